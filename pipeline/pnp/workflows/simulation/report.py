"""A simulation's figures for people: in the terminal, and as one HTML page."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from textwrap import fill, wrap
from typing import NamedTuple

from pnp.content.files.home import TEMPLATES
from pnp.content.game import Game
from pnp.findings.phrasing import counted, listed
from pnp.workflows.simulation.advice import heading, opening
from pnp.workflows.simulation.intervals import Figures

_MOST_BARS = 30
_TEXT_WIDTH = 100
Row = tuple[str, list[Figures | None]]


class Section(NamedTuple):
    title: str
    rows: list[Row]
    """Each label with its rate in each run."""
    signed: bool = False
    note: str = ""


def _sections(runs: Sequence[Figures]) -> list[Section]:
    def rows(part: str, within: str = "") -> list[Row]:
        """The highest rates first; seats stay in their order."""
        names = {item.get("id", item["name"]): item["name"] for run in runs for item in run[part]}
        by_id = [{it.get("id", it["name"]): it.get(within) if within else it for it in run[part]} for run in runs]
        found = [(name, [items.get(id_) for items in by_id]) for id_, name in names.items()]
        return found if part == "seats" else sorted((row for row in found if _rates(row)), key=_rank)

    seats, together = rows("seats"), runs[0]["players"] > 1 and all(run["together"] for run in runs)
    sections = [
        Section("Wins", [("Together", seats[0][1])]) if together else Section("Wins by seat", seats),
        Section("Endings", rows("endings")),
        Section(
            "Impact: what a card's effect adds to its player's chance of winning, in points",
            rows("cards", "impact"),
            signed=True,
            note=_without_effects(runs[0]),
        ),
        Section("Games in which a card was played", rows("cards", "played")),
        Section(
            "Win rate of those who played it, in points above the average",
            rows("cards", "effect"),
            signed=True,
            note="This is a correlation: a card that only a leader can play looks strong too.",
        ),
    ]
    return [section for section in sections if section.rows]


def _rates(row: Row) -> list[float]:
    return [share["rate"] for share in row[1] if share and share["rate"] is not None]


def _rank(row: Row) -> tuple[float, str]:
    return -fmean(_rates(row)), row[0]


def _without_effects(run: Figures) -> str:
    names = [card["name"] for card in run["cards"] if card.get("has_effect") is False]
    return f"With no steps or rules of their own to take away: {listed(names)}." if names else ""


def _rate(share: Figures | None, signed: bool = False) -> str:
    if not share or share["rate"] is None:
        return "–"
    rate, low, high = (f"{100 * share[end]:{'+' if signed else ''}.1f}" for end in ("rate", "low", "high"))
    return f"{rate}{'' if signed else '%'} ({low} to {high})"


def _introduction(runs: Sequence[Figures]) -> str:
    first, bots = runs[0], listed(dict.fromkeys(seat["bot"] for seat in runs[0]["seats"]))
    most = max(run["games"] for run in runs)
    games = "up to " * any(run["games"] < most for run in runs) + counted(most, "game")
    games += " for each value" if len(runs) > 1 else ""
    return f"{games}, {counted(first['players'], 'player')}, {bots} bots, seed {first['seed']}"


def _overview(runs: Sequence[Figures]) -> list[tuple[str, list[str]]]:
    def lengths(turns: Figures, *marks: str) -> str:
        return " to ".join(str(turns[mark]) for mark in marks) if turns["median"] is not None else "–"

    return [
        ("Finished", [f"{run['finished']:,} of {run['games']:,}" for run in runs]),
        ("Won by nobody", [f"{run['without_winner']:,}" for run in runs]),
        ("Mean turns", ["–" if run["mean_turns"] is None else f"{run['mean_turns']:.1f}" for run in runs]),
        ("Turns in 8 games of 10", [lengths(run["turns"], "tenth", "ninetieth") for run in runs]),
        ("Shortest to longest", [lengths(run["turns"], "shortest", "longest") for run in runs]),
    ]


def _caveat(run: Figures) -> str:
    all_random = all(seat["bot"] == "random" for seat in run["seats"])
    return "Random bots waste what needs skill. Confirm a finding with `--bot tree`." if all_random else ""


def _text_only(run: Figures) -> str:
    names = run["text_only"]
    shown = [*names[:12], *([f"{len(names) - 12} more"] if len(names) > 12 else [])]
    return f"Text only, and so with no effect in these games: {listed(shown)}." if names else ""


def as_text(game: Game, runs: Sequence[Figures]) -> str:
    blocks, sections = [("Games", _overview(runs))], _sections(runs)
    blocks += [
        (section.title, [(label, [_rate(share, section.signed) for share in shares]) for label, shares in section.rows])
        for section in sections
    ]
    headings = [heading(run) for run in runs]
    label_width = max(len(label) for _, rows in blocks for label, _ in rows)
    width = max(
        len(cell) for cells in [headings, *(cells for _, rows in blocks for _, cells in rows)] for cell in cells
    )

    def line(label: str, cells: Sequence[str]) -> str:
        return f"  {label:{label_width}}   " + "   ".join(f"{cell:{width}}" for cell in cells).rstrip()

    lines = [f"{game.name}: {_introduction(runs)}", "", "What to look at"]
    lines += (
        fill(text, _TEXT_WIDTH, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False)
        for text in opening(runs)
    )
    for (title, rows), note in zip(blocks, ["", *(section.note for section in sections)], strict=True):
        lines += ["", title, *([line("", headings)] if any(headings) else []), *(line(*row) for row in rows)]
        lines += wrap(note, _TEXT_WIDTH, initial_indent="  ", subsequent_indent="  ")
    lines += ["", "In brackets: 95% confidence intervals."]
    lines += filter(None, [_text_only(runs[0]), _caveat(runs[0])])
    return "\n".join(lines)


def _histogram(runs: Sequence[Figures]) -> list[list[tuple[str, float]]]:
    """For each run, the same spans of turns, each with its height from 0 to 1."""
    lengths = [turns for run in runs for turns, _ in run["turns"]["games_by_length"]]
    if not lengths:
        return []
    low, step = min(lengths), (max(lengths) - min(lengths)) // _MOST_BARS + 1
    counts = [Counter[int]() for _ in runs]
    for run, count in zip(runs, counts, strict=True):
        for turns, games in run["turns"]["games_by_length"]:
            count[turns - (turns - low) % step] += games
    tallest = max(games for count in counts for games in count.values())
    return [[(str(start), count[start] / tallest) for start in range(low, max(lengths) + 1, step)] for count in counts]


def as_html(game: Game, runs: Sequence[Figures]) -> str:
    from jinja2 import Environment

    source = (TEMPLATES / "reports" / "simulation.html").read_text("utf-8")
    return (
        Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
        .from_string(source)
        .render(
            name=game.name,
            introduction=_introduction(runs),
            headings=[heading(run) for run in runs],
            overview=_overview(runs),
            sections=_sections(runs),
            histograms=_histogram(runs),
            advice=opening(runs),
            caveat=_caveat(runs[0]),
            text_only=_text_only(runs[0]),
            rate=_rate,
        )
    )

"""A simulation's figures for people: in the terminal, and as one HTML page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.content.files.home import TEMPLATES
from pnp.content.game import Game
from pnp.findings.phrasing import counted, listed
from pnp.workflows.simulation.results import Figures

_MOST_BARS = 30


class Section(NamedTuple):
    title: str
    rows: list[tuple[str, list[Figures | None]]]
    """Each label with its rate in each run."""
    signed: bool = False


def _sections(runs: Sequence[Figures]) -> list[Section]:
    def rows(part: str, within: str = "") -> list[tuple[str, list[Figures | None]]]:
        by_label = [{item["name"]: item[within] if within else item for item in run[part]} for run in runs]
        labels = dict.fromkeys(name for items in by_label for name in items)
        return [(name, [items.get(name) for items in by_label]) for name in labels]

    seats = rows("seats")
    together = len(seats) > 1 and all(
        set(run["wins_by_seat"]) == {run["finished"] - run["without_winner"]} for run in runs
    )
    sections = [
        Section("Wins", [("Together", seats[0][1])]) if together else Section("Wins by seat", seats),
        Section("Endings", rows("endings")),
        Section("Games in which a card was played", rows("cards", "played")),
        Section("Win rate of those who played it, in points above the average", rows("cards", "effect"), signed=True),
    ]
    return [section for section in sections if section.rows]


def _rate(share: Figures | None, signed: bool = False) -> str:
    if not share or share["rate"] is None:
        return "–"
    rate, low, high = (f"{100 * share[end]:{'+' if signed else ''}.1f}" for end in ("rate", "low", "high"))
    return f"{rate}{'' if signed else '%'} ({low} to {high})"


def _heading(run: Figures) -> str:
    return ", ".join(f"{name} = {value}" for name, value in run["values"].items())


def _introduction(runs: Sequence[Figures]) -> str:
    first, bots = runs[0], listed(dict.fromkeys(seat["bot"] for seat in runs[0]["seats"]))
    games = counted(first["games"], "game") + (" for each value" if len(runs) > 1 else "")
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


def _faults(runs: Sequence[Figures]) -> Iterator[str]:
    for run in runs:
        for fault in run["faults"]:
            where = f" with {_heading(run)}" if run["values"] else ""
            yield f"{counted(fault['games'], 'game')}{where} stopped at {fault['code']}: {fault['message']}."


def _text_only(run: Figures) -> str:
    names = run["text_only"]
    shown = [*names[:12], *([f"{len(names) - 12} more"] if len(names) > 12 else [])]
    return f"Text only, and so with no effect in these games: {listed(shown)}." if names else ""


def as_text(game: Game, runs: Sequence[Figures]) -> str:
    blocks = [("Games", _overview(runs))]
    blocks += [
        (section.title, [(label, [_rate(share, section.signed) for share in shares]) for label, shares in section.rows])
        for section in _sections(runs)
    ]
    headings = [_heading(run) for run in runs]
    label_width = max(len(label) for _, rows in blocks for label, _ in rows)
    width = max(
        len(cell) for cells in [headings, *(cells for _, rows in blocks for _, cells in rows)] for cell in cells
    )

    def line(label: str, cells: Sequence[str]) -> str:
        return f"  {label:{label_width}}   " + "   ".join(f"{cell:{width}}" for cell in cells).rstrip()

    lines = [f"{game.name}: {_introduction(runs)}"]
    for title, rows in blocks:
        lines += ["", title, *([line("", headings)] if any(headings) else []), *(line(*row) for row in rows)]
    lines += ["", "In brackets: 95% confidence intervals."]
    lines += filter(None, [_text_only(runs[0])])
    if faults := list(_faults(runs)):
        lines += [*faults, "`pnp check` shows a game that leads there."]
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
            headings=[_heading(run) for run in runs],
            overview=_overview(runs),
            sections=_sections(runs),
            histograms=_histogram(runs),
            faults=list(_faults(runs)),
            text_only=_text_only(runs[0]),
            rate=_rate,
        )
    )

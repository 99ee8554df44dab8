"""A game's statistics as text and as JSON."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pnp.content.game import Game
from pnp.findings.phrasing import counted, shortened, terminal_width
from pnp.workflows.statistics.decks import DeckStats, Drawing, Tally

_BAR = 24
_MOST_ROWS = 20
_MOST_TURNS = 10
_LONGEST_FRACTION_BITS = 1000


def as_json(game: Game, decks: list[DeckStats], drawing: Drawing) -> dict[str, object]:
    def tallies(rows: list[Tally], key: str) -> list[dict[str, object]]:
        return [{key: row.label or None, "cards": row.cards, "copies": row.copies} for row in rows]

    def odds(turn: int, chance: Fraction, size: int) -> dict[str, object]:
        exact = str(chance) if chance.denominator.bit_length() < _LONGEST_FRACTION_BITS else None
        return {"turn": turn, "seen": min(drawing.seen_by(turn), size), "chance": float(chance), "exact": exact}

    return {
        "game": game.id,
        **drawing._asdict(),
        "decks": [
            {
                "id": stats.deck.id,
                "cards": stats.cards,
                "copies": stats.deck.copies,
                "benched": stats.benched,
                "types": tallies(stats.types, "type"),
                "costs": tallies(stats.costs, "cost"),
                "mean_cost": stats.mean_cost,
                "icons": tallies(stats.icons, "icon"),
                "keywords": tallies(stats.keywords, "keyword"),
                "odds": [
                    {**row._asdict(), "by_turn": [odds(*pair, stats.deck.copies) for pair in enumerate(row.by_turn)]}
                    for row in stats.odds
                ],
            }
            for stats in decks
        ],
    }


def as_lines(game: Game, decks: list[DeckStats], drawing: Drawing) -> Iterator[str]:
    if not decks:
        yield f"{game.name} has no decks of cards."
    for stats in decks:
        size = stats.deck.copies
        benched = f", {stats.benched:,} benched" if stats.benched else ""
        yield f"{game.name}: {stats.deck.name} ({counted(size, 'card')}, {stats.cards:,} different{benched})"
        mean = "" if stats.mean_cost is None else f" (mean {stats.mean_cost:.2f})"
        for title, rows in (("Type", stats.types), (f"Cost{mean}", stats.costs)):
            yield from _chart(title, rows, size)
        for title, rows in (("Icon", stats.icons), ("Keyword", stats.keywords)):
            yield from _chart(title, rows[:_MOST_ROWS], size)
            if len(rows) > _MOST_ROWS:
                yield f"  and {len(rows) - _MOST_ROWS:,} more, which `--format json` lists"
        yield from _odds(stats, drawing)
        yield ""
    if decks:
        yield (
            f"Odds are for one shuffled deck, an opening hand of {drawing.hand} and {counted(drawing.draws, 'draw')}"
            " a turn. Change them with --hand, --draws and --turns, or ask about one --card."
        )


def _chart(title: str, rows: list[Tally], size: int) -> Iterator[str]:
    if rows:
        most = max(row.copies for row in rows)
        cells = [
            [label or "(none)", f"{cards:,}", f"{copies:,}", f"{copies / size:.0%}"] for label, cards, copies in rows
        ]
        heading, *lines = _table([[title, "different", "copies", "share"], *cells])
        yield from ("", heading)
        for line, row in zip(lines, rows, strict=True):
            yield f"{line}  {'█' * -(-row.copies * _BAR // most)}".rstrip()


def _odds(stats: DeckStats, drawing: Drawing) -> Iterator[str]:
    if stats.odds:
        step = -(-drawing.turns // _MOST_TURNS) or 1
        turns = sorted({0, *range(drawing.turns, 0, -step)})
        title = "Chance of drawing" + (f" {drawing.at_least} or more" if drawing.at_least > 1 else "")
        heading = [title, "copies", *(f"turn {turn}" if turn else "hand" for turn in turns)]
        rows = [[row.label, f"{row.copies:,}", *(_percent(row.by_turn[turn]) for turn in turns)] for row in stats.odds]
        yield from ("", *_table([heading, *rows]))


def _percent(chance: Fraction) -> str:
    """Only what is certain reads 0% or 100%."""
    if chance.denominator == 1:
        return f"{chance * 100}%"
    return "<0.1%" if chance < 0.0005 else ">99.9%" if chance >= 0.9995 else f"{float(chance):.1%}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    labels = [shortened(row[0], 40) for row in rows]
    widths = [max(len(row[column]) for row in rows) for column in range(1, len(rows[0]))]
    first = max(18, *map(terminal_width, labels))
    for label, row in zip(labels, rows, strict=True):
        numbers = "  ".join(cell.rjust(width) for cell, width in zip(row[1:], widths, strict=True))
        yield f"  {label}{' ' * (first - terminal_width(label))}  {numbers}"

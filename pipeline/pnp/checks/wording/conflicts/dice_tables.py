"""A table of results against the dice that the sentence above it rolls: 2d6 give 2 to 12."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pnp.checks.wording.conflicts.verdicts import Verdict, conflict, whole
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose

_DICE = re.compile(r"\b(\d?)d(\d{1,3})\b", re.IGNORECASE)
_MODIFIED = re.compile(
    r"[+−]|\b(add\w*|plus|minus|subtract\w*|modifi\w+|bonus|high\w*|low\w*|each|keep)\b", re.IGNORECASE
)
_RESULTS = re.compile(r"(\d{1,3})(?: ?[-–] ?(\d{1,3}))?")


def compare_dice_tables(prose: Prose) -> Iterator[Verdict]:
    outline = prose.outline
    for rows in outline.tables.values():
        first = next(row[0] for row in rows if row)
        above = outline.passages[max(outline.position[first] - 1, 0)]
        dice = set(_DICE.findall(above.text))
        if len(dice) != 1 or above.cell or "roll" not in above.text.lower() or _MODIFIED.search(above.text):
            continue
        [(count, sides)] = dice
        least, most = int(count or 1), int(count or 1) * int(sides)
        lines = [row[0] for row in rows[1:]], *rows[:2]
        for cells, low, high in filter(None, map(_covered, lines)):
            key = "dice table", above.headings, above.sentences[0].text[:20]
            if (low, high) == (least, most):
                yield Verdict(key)
            elif max(least, low) > 1:
                rolled = f"{count}d{sides}, which gives {least}–{most}"
                message = f'"{above.label}" rolls {rolled}, but its table has {low}–{high}'
                finding = conflict(message, "Correct the dice, or the table.", map(whole, (above, cells[0], cells[-1])))
                yield Verdict(key, finding, high > most or low < least)
            break


def _covered(cells: list[Passage]) -> tuple[list[Passage], int, int] | None:
    """The least and the greatest result, if the cells leave none out between those."""
    matches = [_RESULTS.fullmatch(cell.text) for cell in cells]
    spans = [(int(it[1]), int(it[2] or it[1])) for it in matches if it]
    is_unbroken = len(cells) == len(spans) > 2 and all(b[0] == a[1] + 1 for a, b in pairwise(spans))
    return (cells, spans[0][0], spans[-1][1]) if is_unbroken else None

"""Two tables give the same numbers for the same things, in all rows but one."""

from collections.abc import Iterator
from itertools import combinations

from pnp.checks.wording.conflicts.verdicts import Verdict, conflict, whole
from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose

_Column = dict[frozenset[str], Passage]
"""The cells that hold just a number, by the words that name their rows."""
_MOST_COMPARED = 60


def compare_twin_tables(prose: Prose) -> Iterator[Verdict]:
    columns = [column for rows in prose.outline.tables.values() for column in _columns(rows[1:]) if len(column) > 3]
    for one, other in combinations(columns[:_MOST_COMPARED], 2):
        pairs = [(one[name], other[name]) for name in one if name in other]
        agreed = [a.text for a, b in pairs if a.text == b.text]
        if len(set(agreed)) < 2 or len(agreed) < max(3, len(pairs) - 1) or not _are_apart(*pairs[0]):
            continue
        key = "twin tables", *((it.headings, it.under[-1:]) for it in pairs[0])
        odd = next(((a, b) for a, b in pairs if a.text != b.text), None)
        if not odd:
            yield Verdict(key)
            continue
        a, b = odd
        message = f'"{a.label}" has {a.text} for {a.lead}, but "{b.label}" has {b.text}. Their other rows are the same'
        yield Verdict(key, conflict(message, "Correct one of the two.", map(whole, odd)), len(agreed) > 3)


def _columns(rows: list[list[Passage]]) -> list[_Column]:
    found: dict[int, _Column] = {}
    for first, *cells in rows:
        for cell in cells:
            if cell.cell and cell.text.isdecimal() and (name := roots(first.text)):
                found.setdefault(cell.cell.column, {})[name] = cell
    return list(found.values())


def _are_apart(a: Passage, b: Passage) -> bool:
    """Two columns of one table, or a variant's table, are meant to differ."""
    return bool(a.cell and b.cell and a.cell.table != b.cell.table) and a.scope == b.scope

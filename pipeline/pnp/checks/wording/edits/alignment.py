"""Which sentence of today's text each sentence of an earlier one became."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from pnp.checks.wording.reading.statements import Statement

_MOST_COMPARED = 12
"""In a long rewritten stretch, a sentence is looked for only so far from where it stood."""


class Alignment:
    def __init__(self, before: list[Statement], now: list[Statement]) -> None:
        self.kept: dict[Statement, Statement] = {}
        """Each earlier sentence that has not changed, with today's."""
        self.edited: dict[Statement, Statement] = {}
        for old, new in _stretches(before, now, self.kept):
            self._pair(old, new)
        matched = {*self.kept.values(), *self.edited.values()}
        self.added = [statement for statement in now if statement not in matched]
        self.removed = [it for it in before if it not in self.kept and it not in self.edited]
        self._find_moved()

    def _pair(self, old: list[Statement], new: list[Statement]) -> None:
        likely = []
        for index, one in enumerate(old):
            middle = index * len(new) // len(old)
            for other in new[max(middle - _MOST_COMPARED, 0) : middle + _MOST_COMPARED + 1]:
                shared = (Counter(one.shape) & Counter(other.shape)).total()
                is_in_its_place = len(old) == len(new) and new[index] is other
                share = 2 * shared / (len(one.shape) + len(other.shape) + 0.01) + 0.3 * is_in_its_place
                is_retitled = is_in_its_place and one.passage.kind == other.passage.kind == "heading"
                if share >= 0.5 or is_retitled or len(old) == len(new) == 1:
                    likely.append((-share, one.position, other.position, one, other))
        taken = set()
        for *_, one, other in sorted(likely, key=lambda it: it[:3]):
            if one not in self.edited and other not in taken:
                self.edited[one] = other
                taken.add(other)

    def _find_moved(self) -> None:
        by_text = {statement.text: statement for statement in self.added}
        for statement in self.removed:
            if statement.text in by_text:
                self.kept[statement] = by_text.pop(statement.text)
        moved = set(self.kept.values())
        self.added = [statement for statement in self.added if statement not in moved]
        self.removed = [statement for statement in self.removed if statement not in self.kept]


def _stretches(
    before: list[Statement], now: list[Statement], kept: dict[Statement, Statement]
) -> Iterator[tuple[list[Statement], list[Statement]]]:
    matcher = SequenceMatcher(None, [it.text for it in before], [it.text for it in now])
    for change, a, b, c, d in matcher.get_opcodes():
        if change == "equal":
            kept.update(zip(before[a:b], now[c:d], strict=True))
        elif change == "replace":
            yield before[a:b], now[c:d]


def replacements(old: Statement, new: Statement) -> Iterator[tuple[range, range]]:
    """The words that were taken out of a sentence, each time with those that were put in."""
    for change, a, b, c, d in SequenceMatcher(None, old.words, new.words, autojunk=False).get_opcodes():
        if change != "equal":
            yield range(a, b), range(c, d)

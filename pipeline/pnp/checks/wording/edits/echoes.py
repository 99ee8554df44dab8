"""One word of a small set gave way to another, and its phrase stands elsewhere: "the brown bag", "once per game"."""

import re
from collections.abc import Iterator
from itertools import takewhile

from pnp.checks.wording.conflicts.values.cases import are_parallel
from pnp.checks.wording.edits.alignment import replacements
from pnp.checks.wording.edits.edit import Edit, elsewhere, half_changed
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding
from pnp.language.word_forms import word_set

_SETS = (
    word_set("red orange yellow green blue purple pink brown black white grey gray"),
    word_set("turn round game"),
    word_set("wins loses"),
    word_set("win lose"),
    word_set("attacker defender"),
    word_set("attacking defending"),
    word_set("north south east west"),
    word_set("first last"),
)
_GRID = re.compile(r"\b(\d\d?) ?[x×] ?(\d\d?)\b(?! ?[=+x×])")
_MOST_EDITS, _MOST_QUOTED = 200, 3
_RARE = 0.45


def check_changed_phrases(edit: Edit) -> Iterator[Finding]:
    for old, new in list(edit.alignment.edited.items())[:_MOST_EDITS]:
        yield from _changed_words(old, new, edit)
        yield from _changed_grids(old, new, edit)


def _changed_words(old: Statement, new: Statement, edit: Edit) -> Iterator[Finding]:
    changes = list(replacements(old, new))
    if len(changes) != 1 or any(len(words) != 1 for words in changes[0]):
        return
    at, now = changes[0][0][0], changes[0][1][0]
    if not any({old.words[at], new.words[now]} <= words for words in _SETS):
        return
    echoes = [
        (kept, place)
        for other, kept in edit.alignment.kept.items()
        for place, word in enumerate(other.words)
        if word == old.words[at] and other.scope == old.scope and not are_parallel(old, other)
        if _is_an_echo(old, at, other, place, edit)
    ]
    if echoes:
        yield _finding(old.typed(at, at), new, now, new.typed(now, now), echoes)


def _is_an_echo(old: Statement, at: int, other: Statement, place: int, edit: Edit) -> bool:
    """Two words beside it are the same, and the sentences have a telling word in common."""
    sides = (zip(_words_from(old, at, way), _words_from(other, place, way), strict=False) for way in (-1, 1))
    beside = [pair for side in sides for pair in takewhile(lambda pair: pair[0] == pair[1], side)]
    shared = ((old.topic | old.lead) & (other.topic | other.lead)) - {old.roots[at]}
    return len(beside) > 1 and any(edit.before.rarity.get(word, 1) > _RARE for word in shared)


def _words_from(statement: Statement, at: int, way: int) -> list[str]:
    return statement.words[at + 1 :] if way > 0 else statement.words[:at][::-1]


def _changed_grids(old: Statement, new: Statement, edit: Edit) -> Iterator[Finding]:
    before, now = _GRID.findall(old.text), list(_GRID.finditer(new.text))
    if len(before) != len(now):
        return
    for size, grid in zip(before, now, strict=True):
        if size != grid.groups() and min(map(int, size)) > 2:
            echoes = [(it, 0) for it in edit.alignment.kept.values() if size in _GRID.findall(it.text)]
            if echoes := [it for it in echoes if it[0].scope == new.scope and not are_parallel(new, it[0])]:
                yield _finding("×".join(size), new, 0, grid[0], echoes)


def _finding(was: str, new: Statement, at: int, now: str, echoes: list[tuple[Statement, int]]) -> Finding:
    here, there = new.passage.label, elsewhere(new, echoes[0][0])
    message = f'"{here}" changed from "{was}" to "{now}", but {there} still says "{was}" in the same phrase'
    return half_changed(message, [(it.passage, it.quote(place)) for it, place in ((new, at), *echoes[:_MOST_QUOTED])])

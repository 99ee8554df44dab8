"""A name changed, or a card, term or section went, and some places still use the old name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.wording.conflicts.named_parts import NAMED_THINGS, PARTS_OF_A_TURN
from pnp.checks.wording.edits.alignment import replacements
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.english import WORD, is_content, root, roots, stem
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding, Quote
from pnp.findings.phrasing import counted

_DEFINING = re.compile(
    r"\b(called|named|known|termed)( \S+){0,2}$|\b(this is|these are|forms?|becomes?) (the|your|their)$"
)
_MOST_QUOTED = 8
_LONGEST_NAME = 4


class _Use(NamedTuple):
    passage: Passage
    offset: int
    is_styled: bool


def check_changed_names(edit: Edit) -> Iterator[Finding]:
    told: set[tuple[str, ...]] = set()
    yield from _lost_definitions(edit, told)
    known = {word for statement in edit.before.statements for word in statement.topic}
    changes = [
        (old, new, was, now)
        for old, new in edit.alignment.edited.items()
        for was, now in replacements(old, new)
        if 0 < len(was) <= _LONGEST_NAME and 0 < len(now) <= _LONGEST_NAME
    ]
    yield from _half_replaced(changes, known, told, edit)
    for old, new, was, now in changes:
        yield from _renamed(old, new, was, now, known, told, edit)
    yield from _lost_sections(edit, told)


def _key(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in WORD.findall(text.lower()))


def _stem(word: str, passage: Passage) -> str:
    """The heading "Healing" is a use of "Heal"."""
    return root(word.lower()) if passage.kind == "heading" and word.endswith("ing") else stem(word.lower())


def _uses(name: tuple[str, ...], prose: Prose) -> list[_Use]:
    found = []
    for passage in prose.passages:
        if passage.kind == "flavor" or name[0][:-1] not in passage.text.lower():
            continue
        words = list(WORD.finditer(passage.text))
        stems = [_stem(word[0], passage) for word in words]
        plain = [stem(word[0].lower()) for word in words]
        for index, word in enumerate(words):
            if (
                name in (tuple(it[index : index + len(name)]) for it in (stems, plain))
                and word[0].lower() not in passage.linked
            ):
                opens = not passage.text[: word.start()].rstrip(' "“(')[-1:].strip(".!?:")
                is_a_title = not index and bool(passage.marker) and passage.text[word.end() :][:2] in ("", " (", ": ")
                is_styled = (
                    is_a_title
                    or (word[0][0].isupper() and not opens)
                    or any(word[0] in phrase for phrase in passage.bold)
                )
                found.append(_Use(passage, word.start(), is_styled or passage.kind == "heading"))
    return found


def _is_defined_at(statement: Statement, words: range) -> bool:
    """As a heading, as the label of a paragraph or a row, or after "called"."""
    passage, typed = statement.passage, statement.typed(words[0], words[-1])
    is_label = not statement.offset and typed in passage.lead and len(passage.lead.split()) <= len(words) + 3
    is_short = passage.kind in ("heading", "cell", "item") and len(passage.words) <= len(words) + 3
    is_bold = any(_key(phrase) == _key(typed) for phrase in passage.bold)
    return is_label or is_short or is_bold or _is_introduced(statement, words[0])


def _is_introduced(statement: Statement, at: int) -> bool:
    return bool(_DEFINING.search(" ".join(statement.words[max(at - 4, 0) : at])))


def _is_a_new_phrase(statement: Statement, words: list[int], edit: Edit) -> bool:
    """As "Salt Step" is in a book that speaks of salt and of steps, but never of both."""
    last = words[-1] + (root(statement.word(words[-1] + 1)) in NAMED_THINGS)
    key = _key(statement.typed(words[0], last))
    return len(key) > 1 and not _uses(key, edit.before)


def _half_replaced(
    changes: list[tuple[Statement, Statement, range, range]], known: set[str], told: set[tuple[str, ...]], edit: Edit
) -> Iterator[Finding]:
    """A word gave way to a new one in several places, which shows that it was meant to go, with a capital or not."""
    swaps: dict[tuple[str, str], list[tuple[Statement, Statement, range, range]]] = {}
    for old, new, was, now in changes:
        if len(was) == len(now) == 1 and (taken := old.roots[was[0]]) and (put := new.roots[now[0]]):
            swaps.setdefault((taken, put), []).append((old, new, was, now))
    for (_, put), places in swaps.items():
        old, new, was, now = places[0]
        name, new_name = old.typed(was[0], was[0]), new.typed(now[0], now[0])
        is_a_term = any(_is_defined_at(it, words) for it, _, words, _ in places)
        # "Storm" in "Storm card" may stay where it names no card.
        following = {it.roots[words.stop] if words.stop < len(it.roots) else "" for it, _, words, _ in places}
        is_half_a_name = len(following) == 1 and following != {""}
        if len(places) > 1 and put not in known and is_a_term and not is_half_a_name and _key(name) not in told:
            uses = _uses(_key(name), edit.now)
            is_mixed = len({it.typed(words[0], words[0]).islower() for it, _, words, _ in places}) > 1
            if uses and is_mixed:
                told.add(_key(name))
                change = f'"{new.passage.label}" changed "{name}" to "{new_name}"'
                yield _finding(change, name, uses, (new.passage, new.quote(now[0])))


def _renamed(
    old: Statement, new: Statement, was: range, now: range, known: set[str], told: set[tuple[str, ...]], edit: Edit
) -> Iterator[Finding]:
    taken, put = ([n for n in span if it.roots[n]] for it, span in ((old, was), (new, now)))
    if not taken or not put:
        return
    is_new = not known.issuperset(new.topic_of(put)) or _is_a_new_phrase(new, put, edit)
    is_relabelled = is_new and old.topic_of(taken) <= roots(old.passage.lead) - roots(new.passage.lead)
    is_introduced = _is_introduced(old, taken[0])
    is_restyled = old.typed(taken[0], taken[-1]) in old.passage.bold and len(taken) > 1
    if (
        not is_relabelled
        and not ((is_introduced or is_restyled) and is_new)
        and not old.topic_of(taken).isdisjoint(new.topic)
    ):
        return
    was, now = range(taken[0], taken[-1] + 1), range(put[0], put[-1] + 1)
    name, new_name = old.typed(was[0], was[-1]), new.typed(now[0], now[-1])
    key = _key(name)
    is_defined = _is_defined_at(old, was)
    has_capitals = name[0].isupper() and new_name[0].isupper() and was[0] > 0 and old.words[was[0] - 1] not in ':("“'
    noun = old.word(was[-1] + 1)
    if key in told or not key or name == new_name or any(word.isdecimal() for word in old.words[was[0] : was[-1] + 1]):
        return
    uses = _uses(key, edit.now)
    with_noun = _uses((*key, stem(noun)), edit.now) if is_content(noun) else []
    if is_defined or has_capitals:
        styled = [use for use in uses if use.is_styled]
        is_half_a_name = is_content(noun) and old.typed(was[-1] + 1, was[-1] + 1).istitle()
        # A summary may list the "Tide Phase" as just "Tide".
        is_half_a_name = is_half_a_name and not (is_new and is_defined and root(noun) in PARTS_OF_A_TURN)
        uses = with_noun if with_noun or is_half_a_name else uses if is_introduced or name.islower() else styled
        if (
            not is_new
            and (not is_defined or _uses(_key(new_name), edit.before)[1:])
            and not (with_noun and not _uses((*_key(new_name), stem(noun)), edit.before))
        ):
            return
    elif is_new and root(noun) in NAMED_THINGS:
        uses = with_noun
    else:
        return
    if old.passage.kind == "heading" and len(old.passage.words) == len(key):
        uses = [it for it in uses if it.passage.kind != "heading"]  # "Setup" may go while "Board Setup" stays
    if uses:
        told.add(key)
        yield _finding(
            f'"{new.passage.label}" changed "{name}" to "{new_name}"', name, uses, (new.passage, new.quote(now[0]))
        )


def _lost_definitions(edit: Edit, told: set[tuple[str, ...]]) -> Iterator[Finding]:
    """Cards, terms, types, zones and decks."""
    names = edit.now.names
    for name in dict.fromkeys(edit.before.names.defined):
        key = _key(name.text)
        if not key or key in names.spelt or key in told:
            continue
        longer = [other for other in names.spelt if len(other) > len(key) and key[0] in other]
        inside = {
            (use.passage, use.offset + n)
            for other in longer[:20]
            for use in _uses(other, edit.now)
            for n in range(len(" ".join(other)))
        }
        uses = [use for use in _uses(key, edit.now) if (use.passage, use.offset) not in inside]
        uses = [
            use
            for use in uses
            if use.is_styled
            or len(key) > 1
            or name.kind == "term"
            or (use.passage.text[use.offset].isupper() and not _is_order(use))
        ]
        if uses:
            told.add(key)
            yield _finding(f'The {name.kind} "{name.text}" is gone or has another name', name.text, uses)


def _is_order(use: _Use) -> bool:
    """A card called Charge is not meant in "Charge 2 spaces"."""
    return bool(re.match(r"\w+ (\d|an?|the|your|one|two|all|each)\b", use.passage.text[use.offset :]))


def _lost_sections(edit: Edit, told: set[tuple[str, ...]]) -> Iterator[Finding]:
    """A heading or a labelled paragraph was deleted, and its name is still written as a name."""
    titles = {_key(it.text if it.kind == "heading" else it.lead) for it in edit.now.rules}
    for statement in edit.alignment.removed:
        passage = statement.passage
        title = passage.text if passage.kind == "heading" else passage.lead if passage.is_in_book else ""
        title = re.sub(r"^\W*(\w+ )?\d[\d.]*\W+|\s*\(.*", "", title)
        key = _key(title)
        if statement.offset or not key or key in told or any(set(key) <= set(other) for other in titles):
            continue
        uses = [use for use in _uses(key, edit.now) if use.is_styled]
        if uses:
            told.add(key)
            yield _finding(f'The part on "{title}" was taken out of the book', title, uses)


def _finding(change: str, name: str, uses: list[_Use], *changed: tuple[Passage, Quote]) -> Finding:
    message = f'{change}, but "{name}" still stands in {counted(len(uses), "place")}'
    places = [(use.passage, use.passage.quote(use.offset)) for use in uses[:_MOST_QUOTED]]
    return half_changed(message, [*changed, *places], name)

"""`term-variant`: a banned synonym, or a name that is spelt almost right."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from pnp.checks.wording.reading.dictionary import is_word
from pnp.checks.wording.reading.english import WORD, are_related, bases, stem, stems
from pnp.checks.wording.reading.names import Name, Names
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.spelling.lookalikes import Lookalikes, in_american
from pnp.content.game import Game
from pnp.content.model.parts import Term
from pnp.findings.finding import Finding, warning

_MOST_PLACES = 25
"""How many places of one spelling get a finding each."""
_CAPITALISED_PAIR = re.compile(r"\b(?=([A-Z][a-z]{2,})[ -]([A-Z][a-z]{2,})\b)")


def check_variants(game: Game, passages: list[Passage], names: Names, english: bool) -> tuple[list[Finding], set[str]]:
    """The findings, and the lower-case words that they cover."""
    vocabulary = Counter(chain.from_iterable(passage.words for passage in passages))
    misses = _near_misses(vocabulary, passages, names, english)
    findings = list(_banned_words(game, passages, names, {word.lower() for word in vocabulary}))
    told: Counter[str] = Counter()
    for passage in passages if misses else ():
        for word in sorted(misses.keys() & passage.words):
            told[word] += 1
            if told[word] <= _MOST_PLACES and word.lower() not in passage.linked:
                findings.append(_misspelt(passage, word, misses[word]))
    findings += _split_names(passages, names)
    banned = {word for term in game.terms.values() for phrase in term.banned for word in WORD.findall(phrase.lower())}
    return findings, {stem(word.lower()) for word in (*misses, *banned)}


def _banned_words(game: Game, passages: list[Passage], names: Names, vocabulary: set[str]) -> Iterator[Finding]:
    by_first_word: dict[str, list[tuple[list[str], str, Term]]] = {}
    for key, term in game.terms.items():
        for phrase in term.banned:
            if words := WORD.findall(phrase.lower().replace("’", "'")):
                by_first_word.setdefault(stem(words[0]), []).append((words, key, term))
    if not by_first_word:
        return
    starts = {
        word: found
        for word in vocabulary
        if (found := [entry for base in sorted(set(map(stem, bases(word)))) for entry in by_first_word.get(base, ())])
    }
    for passage in passages:
        if passage.kind == "flavor" or not any(word.lower() in starts for word in passage.words):
            continue
        matches = list(WORD.finditer(passage.text))
        words = [match[0].lower() for match in matches]
        told = {passage.subject} if passage.kind == "term" else set()
        for index, word in enumerate(words):
            for banned, key, term in starts.get(word, ()):
                end = index + len(banned)
                if key in told or end > len(words) or not all(map(_is_form_of, words[index:end], banned)):
                    continue
                typed = passage.text[matches[index].start() : matches[end - 1].end()]
                if _is_banned_here(typed, term) and not _is_inside_a_name(words, index, end, names):
                    told.add(key)
                    message = f'"{passage.label}" says "{typed}" where the game\'s term is "{term.name}"'
                    remedy = f'Write "{term.name}", or take the word off that term\'s `not:` list.'
                    yield _finding(passage, matches[index].start(), message, key, remedy)


def _is_form_of(word: str, banned: str) -> bool:
    return banned in bases(word) or stem(word) == stem(banned)


def _is_banned_here(typed: str, term: Term) -> bool:
    """A `not:` list may hold the term itself in other letters, as `stash` for `Stash`, and clauses end a phrase."""
    if re.search(r"[.,;:!?]", typed):
        return any(typed.lower() in phrase.lower() for phrase in term.banned)
    return stems(typed) != stems(term.name) or typed in term.banned


def _is_inside_a_name(words: list[str], start: int, end: int, names: Names) -> bool:
    """As "Movement" is in the name "Movement Rod"."""
    around = [(a, b) for a in range(max(start - 3, 0), start + 1) for b in range(end, min(end + 3, len(words)) + 1)]
    return any(tuple(map(stem, words[a:b])) in names.spelt for a, b in around if (a, b) != (start, end))


def _near_misses(vocabulary: Counter[str], passages: list[Passage], names: Names, english: bool) -> dict[str, Name]:
    """Each word as typed that nearly spells a name, with that name."""
    meant: dict[str, Name] = {}
    joined: dict[str, Name] = {}
    for name in sorted(names.defined, key=lambda name: " " in name.text):
        words = WORD.findall(name.text.lower().replace("’", "'"))
        for word in words:
            if len(word) >= 4:
                meant.setdefault(word.removesuffix("'s"), name)
        if len(words) > 1:
            joined[stem("".join(words))] = name
    whole = {word for word, name in meant.items() if len(name.text) == len(word) or name.kind == "term"}
    regional = {in_american(word.removesuffix("s")): word for word in meant}
    for word in vocabulary if english else ():
        # A long word that the rules write with a capital serves as a name, though nothing defines it.
        if len(word) >= 7 and word.istitle() and word.isalpha():
            meant.setdefault(word.lower(), Name(word, "", ""))
    any_name, whole_name = Lookalikes(meant), Lookalikes(whole)
    in_flavor_only = {word for passage in passages if passage.kind == "flavor" for word in passage.words}
    if in_flavor_only:
        in_flavor_only.difference_update(*(passage.words for passage in passages if passage.kind != "flavor"))
    misses = {}
    for typed in vocabulary:
        word = typed.lower().removesuffix("'s")
        capital = typed[0].isupper()
        if not 4 <= len(word) <= 30 or "'" in word or word in names.words or not (capital or english):
            continue
        ordinary = english and is_word(word)
        if english and (capital or not ordinary) and stem(word) in joined:
            misses[typed] = joined[stem(word)]
            continue
        singular = word.removesuffix("s")
        other = regional.get(in_american(singular)) if english else None
        if other and other.removesuffix("s") != singular and (capital or other in whole):
            misses[typed] = meant[other]
            continue
        lookalikes = any_name if capital else whole_name
        if ordinary or not lookalikes.may_be_near(word):
            continue
        forms = (word, word[:-1]) if word[-1] == "s" else (word,)
        candidates = [(form, other) for form in forms for other in lookalikes.near(form)]
        for form, other in candidates:
            name = meant[other]
            if not name.kind and (typed in in_flavor_only or not _is_rarer(typed, name.text, vocabulary)):
                continue
            if not english and (name.kind == "type" or vocabulary[typed] > 2):
                continue  # types often keep their English names, and a word that recurs is meant
            if _is_slip(word, form, other, capital, names) if english else _is_foreign_slip(form, other):
                misses[typed] = name
                break
    return misses


def _is_rarer(typed: str, other: str, vocabulary: Counter[str]) -> bool:
    if typed.endswith("'s") or vocabulary[typed] > 2:
        return False
    return is_word(other.lower()) or vocabulary[typed] * 2 < vocabulary[other]


def _is_slip(word: str, form: str, other: str, capital: bool, names: Names) -> bool:
    if are_related(word, other) or not bases(word).isdisjoint(names.words):
        return False
    if len(other) < 5 or (len(form) > 3 and is_word(form)):
        return False
    # Short coinages are often a letter apart by chance, and a slip seldom hits the first letter.
    return len(other) >= 7 or (form[0] == other[0] and (capital or len(form) >= 5))


def _is_foreign_slip(word: str, other: str) -> bool:
    """With no dictionary, only a long name with a slip in its middle counts, since endings inflect."""
    return len(other) >= 8 and word[0] == other[0] and word[-3:] == other[-3:] and word.isascii() == other.isascii()


def _split_names(passages: list[Passage], names: Names) -> Iterator[Finding]:
    """A one-word name written as two: Quarter Master for Quartermaster."""
    single = {stem(name.text.lower()): name for name in names.defined if name.text.isalpha()}
    for passage in passages if single else ():
        for match in _CAPITALISED_PAIR.finditer(passage.text):
            name = single.get(stem((match[1] + match[2]).lower()))
            if name and stems(f"{match[1]} {match[2]}") not in names.phrases:
                yield _misspelt(passage, passage.text[match.start() : match.end(2)], name)
                break


def _misspelt(passage: Passage, typed: str, name: Name) -> Finding:
    known = f'the {name.kind} "{name.text}"' if name.kind else f'"{name.text}", as the game has it elsewhere'
    found = re.search(rf"\b{re.escape(typed)}\b", passage.text)
    remedy = f'Spell them alike. If "{typed}" is something else, define it under `terms:`.'
    message = f'"{passage.label}" says "{typed}", which looks like a slip for {known}'
    return _finding(passage, found.start() if found else 0, message, name.subject, remedy)


def _finding(passage: Passage, offset: int, message: str, other: str, remedy: str) -> Finding:
    subjects = dict.fromkeys(filter(None, (passage.subject, other)))
    return warning("term-variant", message, passage.place_at(offset), subjects, remedy)

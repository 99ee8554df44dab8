"""Finds the name that a word nearly spells, in time that does not grow with the number of names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property

_AMERICAN = {"our": "or", "tre": "ter", "bre": "ber", "ise": "ize", "ence": "ense", "eller": "eler", "chae": "che"}
_BRITISH = re.compile(r"(?<=...)(our|tre|bre|ise|ence|eller)|(?<=r)chae")
_CROWD = 8
"""Among more look-alikes than this, a near miss means nothing."""


class Lookalikes:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(words)
        self._ends = {end for word in self._words for end in _ends(word, 3 if len(word) > 7 else 2)}

    @cached_property
    def _by_gap(self) -> dict[str, list[str]]:
        by_gap: dict[str, list[str]] = {}
        for word in self._words:
            for key in {word, *_less_a_letter(word)}:
                by_gap.setdefault(key, []).append(word)
        return by_gap

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        return {_sound(word): word for word in self._words if len(word) >= 7}

    def may_be_near(self, word: str) -> bool:
        """A quick first test: a slip leaves one end of a word whole."""
        return not self._ends.isdisjoint((*_ends(word, 2), *_ends(word, 3), *_ends(word.removesuffix("s"), 3)))

    def near(self, word: str) -> list[str]:
        """The words that are one slip from `word`, or that differ only in doubled letters, accents and one vowel."""
        by_gap = self._by_gap
        found = {other for key in (word, *_less_a_letter(word)) if key in by_gap for other in by_gap[key][: _CROWD + 1]}
        if len(found) > _CROWD:
            return []
        close = sorted(other for other in found if _one_slip(word, other))
        if not close and len(word) >= 7 and (other := self._by_sound.get(_sound(word))):
            bare, other_bare = _undoubled(word), _undoubled(other)
            return [other] if other != word and (bare == other_bare or _one_slip(bare, other_bare)) else []
        return close


def _ends(word: str, length: int) -> tuple[str, str]:
    return word[:length], word[-length:].upper()


def _less_a_letter(word: str) -> Iterator[str]:
    return (word[:index] + word[index + 1 :] for index in range(len(word)))


def _one_slip(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    if one == other:
        return False
    same = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    a, b = one[same:], other[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _undoubled(word: str) -> str:
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return re.sub(r"(.)\1+", r"\1", word)


_NO_VOWELS = str.maketrans("", "", "aeiouy")


def _sound(word: str) -> str:
    return word[0] + "".join(dict.fromkeys(word[1:].translate(_NO_VOWELS)))


def in_american(word: str) -> str:
    """`armour` and `armor` are both English, and still a game should keep to one."""
    if len(word) < 6 or not _BRITISH.search(word):
        return "gray" if word == "grey" else word
    return _BRITISH.sub(lambda match: _AMERICAN[match[0]], word)

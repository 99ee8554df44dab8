"""Finds the name that a word nearly spells, in time that does not grow with the number of names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_REGIONAL = (("our", "or"), ("tre", "ter"), ("bre", "ber"), ("ise", "ize"), ("ence", "ense"), ("grey", "gray"))
_CROWD = 8
"""Among more look-alikes than this, a near miss means nothing."""


class Lookalikes:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_gap: dict[str, list[str]] = {}
        self._by_sound: dict[str, str] = {}
        for word in words:
            for key in {word, *_less_a_letter(word)}:
                self._by_gap.setdefault(key, []).append(word)
            if len(word) >= 7:
                self._by_sound.setdefault(_sound(word), word)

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
    return word[0] + _undoubled(word[1:].translate(_NO_VOWELS))


def are_spellings_of_one_word(one: str, other: str) -> bool:
    """`armour` and `armor`, `traveller` and `traveler`: both are English, and still a game should keep to one."""
    for british, american in (*_REGIONAL, ("ller", "ler"), ("lled", "led"), ("llor", "lor"), ("chae", "che")):
        if max(len(one), len(other)) > 5 or british == "grey":
            one, other = one.replace(british, american), other.replace(british, american)
    return one == other

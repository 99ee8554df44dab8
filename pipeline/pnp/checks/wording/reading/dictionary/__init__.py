"""Which lower-case words are English, and how well known they are."""

import gzip
from bisect import bisect_right
from functools import cache
from pathlib import Path

_PREFIXES = ("re", "un", "de", "pre", "non", "sub", "mis", "dis", "over", "out", "co")


@cache
def _words(name: str) -> list[str]:
    """Sorted; making a set of so many words takes longer than a game's look-ups."""
    return gzip.decompress(Path(__file__).with_name(f"{name}.txt.gz").read_bytes()).decode().split()


def _is_in(name: str, word: str) -> bool:
    words = _words(name)
    return words[bisect_right(words, word) - 1] == word


def is_listed(word: str) -> bool:
    return _is_in("usual", word)


def is_common(word: str) -> bool:
    return _is_in("common", word)


def is_rare(word: str) -> bool:
    """English, but too unusual to be offered as a correction."""
    return _is_in("rare", word)


def is_word(word: str) -> bool:
    """Whether a word is ordinary English, such as `tailor`, or is plainly made from it, as `reroll` is."""
    if len(word) < 4 or is_listed(word):
        return True
    stems = [word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix)]
    return any(len(stem) > 3 and is_listed(stem) for stem in stems)

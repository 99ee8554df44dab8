"""The little English that the wording checks know: words, endings and numbers."""

import gzip
import re
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path

from pnp.language.word_forms import NUMBER_WORDS, singular, singulars, verb_bases, word_set

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
CONDITIONS = word_set("if when whenever while unless until once after before during with without where except upon")
COMMANDS = word_set(
    "add advance attack build buy choose collect deal destroy discard do draw exchange flip gain give go heal keep "
    "look lose make move pass pay pick place play put remove repair repeat reroll return reveal roll score search "
    "sell set shuffle skip spend steal swap take turn use"
)
NUMBERS = {word: number for word, number in NUMBER_WORDS.items() if "-" not in word}
_TIMES = {"twice": "2", "thrice": "3"}
_TOKEN = re.compile(
    r"(?<![\w)])[-−](?=\d)\d{1,12}|\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d+(?:\.\d+)?|" + WORD.pattern + "|[,:;(\ufffc]"
)
_DERIVED_ENDINGS = (
    *((ending, base) for ending in ("er", "ers", "est", "able", "ish", "y", "en", "ic", "al") for base in ("", "e")),
    *(("ly", ""), ("less", ""), ("ness", ""), ("ful", ""), ("like", ""), ("ess", ""), ("ven", "f")),
    *(("an", "a"), ("ans", "a"), ("ian", ""), ("ian", "a"), ("ian", "y"), ("ians", ""), ("i", ""), ("n", "")),
)
_PREFIXES = ("re", "un", "de", "pre", "non", "sub", "mis", "dis", "over", "out", "co")


@cache
def _dictionary() -> list[str]:
    """Sorted; making a set of so many words takes longer than a game's look-ups."""
    return sorted(gzip.decompress(Path(__file__).with_name("english.txt.gz").read_bytes()).decode().split())


def _is_listed(word: str) -> bool:
    words = _dictionary()
    return words[bisect_right(words, word) - 1] == word


def is_word(word: str) -> bool:
    """Whether a lower-case word is ordinary English, such as `tailor`, or is plainly made from it, as `reroll` is."""
    if len(word) < 4 or _is_listed(word):
        return True
    stems = [word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix)]
    return any(len(stem) > 3 and _is_listed(stem) for stem in stems)


def _stripped(word: str, endings: tuple[tuple[str, str], ...]) -> set[str]:
    return {word[: -len(end)] + base for end, base in endings if word.endswith(end) and len(word) > len(end) + 1}


@lru_cache(maxsize=50_000)
def bases(word: str) -> frozenset[str]:
    """The lower-case word and all that it may be a plural, a possessive or a tense of."""
    word = word.removesuffix("'s")
    return frozenset({word, *singulars(word, learned=True), *verb_bases(word)})


def are_related(one: str, other: str) -> bool:
    """Whether one word is a form of the other, or both are forms of a third."""
    return bool(
        bases(one) & bases(other)
        or one in _stripped(other, _DERIVED_ENDINGS)
        or other in _stripped(one, _DERIVED_ENDINGS)
    )


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """One spelling for the singular, plural and possessive of a lower-case word. It need not be a word itself."""
    word = singular({"has": "have", "does": "do", "is": "be", "are": "be"}.get(word, word.removesuffix("'s")))
    if len(word) > 3:
        word = word.removesuffix("e")
    return word[:-1] + {"y": "i", "v": "f"}[word[-1]] if word.endswith(("y", "v")) else word


def stems(phrase: str) -> tuple[str, ...]:
    return tuple(map(stem, WORD.findall(phrase.lower().replace("’", "'"))))


def tokens(sentence: str) -> list[str]:
    """Lower-case words, the punctuation that parts clauses, and numbers as digits however they were written."""
    found: list[str] = []
    spelt = False
    for token in _TOKEN.findall(sentence.lower()):
        number = NUMBERS.get(token)
        if number is not None:
            if spelt and int(found[-1]) >= 20 and int(found[-1]) % (10 if number < 10 else 100) == 0:
                number += int(found.pop())
            found.append(str(number))
        elif token in ("hundred", "dozen", "thousand") and (spelt or found[-1:] == ["a"]):
            times = found.pop()
            number = min({"h": 100, "d": 12, "t": 1000}[token[0]] * (1 if times == "a" else int(times)), 10**9)
            found.append(str(number))
        elif token in _TIMES or (token == "once" and found and found[-1] not in ",:;("):
            found += [_TIMES.get(token, "1"), "times"]
        else:
            found.append(token.replace(",", "").replace("−", "-") if len(token) > 1 else token)
        spelt = number is not None
    return found


def is_number(token: str) -> bool:
    return token[-1].isdecimal()

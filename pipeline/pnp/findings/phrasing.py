"""Small helpers that keep messages in plain English."""

from collections.abc import Iterable
from unicodedata import combining, east_asian_width


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most likely misspells."""
    from difflib import get_close_matches

    by_lower = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(word.lower(), by_lower, n=1, cutoff=0.7)
    return by_lower[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    guess = nearest(word, known)
    return f"Did you mean `{guess}`?" if guess else otherwise


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def player_counts(players: range) -> str:
    """`1 player`, `2 to 4 players`."""
    return counted(players[0], "player") if len(players) == 1 else f"{players[0]} to {players[-1]} players"


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def terminal_width(text: str) -> int:
    """Columns: two for a Chinese character, none for a combining accent."""
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def shortened(text: str, length: int = 60) -> str:
    """One line of at most `length` characters."""
    line = " ".join(text.split())
    return line if len(line) <= length else f"{line[: length - 1]}…"

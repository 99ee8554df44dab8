"""Which encoding a file is in. Findings quote their lines in it, and so it lies below `content`."""

import codecs
import re
from typing import NamedTuple

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_USUAL = "windows-1252"
CODE_PAGES = (
    *(_USUAL, "mac-roman", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255"),
    *("windows-1256", "windows-1257", "cp874", "cp932", "gb18030", "big5hkscs", "cp949"),
)
"""What Excel and Notepad write around the world."""
_LEAD_NEEDED = {_USUAL: 1, "mac-roman": 1.02}
_LEAD_OF_OTHERS = 2
"""A few accents fit several code pages, and are then likely in the usual one: chardet's first choice alone misreads
many a short Western list. Mac Roman never scores far above it; the others do, for a text in their own languages."""
_CLOSE = 1.25


class Encoding(NamedTuple):
    """If it is a guess, `others` are the next best."""

    name: str
    is_guess: bool = False
    others: tuple[str, ...] = ()


def encoding_of(data: bytes, named: str = "") -> Encoding:
    """The one that the designer `named`, else the one that the bytes suggest."""
    as_utf8 = data.decode("utf-8", "ignore")
    strays, accents = len(data) - len(as_utf8.encode()), len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    # UTF-8 never reaches the detector, which is slow to start, and would garble every accent for one stray byte.
    if strays <= (0 if named else accents) and "\0" not in as_utf8:
        return Encoding("utf-8-sig" if as_utf8[:1] == "\ufeff" else "utf-8")
    return Encoding(named) if named else _detect(data)


def _detect(data: bytes) -> Encoding:
    import chardet

    names = {codecs.lookup(name).name: name for name in (*_UNICODE, *CODE_PAGES)}
    found = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data), include_encodings=names, compat_names=False
    )
    scores = {names[codecs.lookup(it["encoding"] or _USUAL).name]: it["confidence"] for it in found}
    best = max(scores, key=lambda name: scores[name] / _LEAD_NEEDED.get(name, _LEAD_OF_OTHERS))
    reading = data.decode(best, "replace")
    others = [name for name in scores if name in CODE_PAGES and data.decode(name, "replace") != reading]
    if _is_well_spelt(reading) and max(scores.values()) <= scores[best] * _CLOSE:
        close = (name for name in others if scores[name] * _CLOSE >= scores[best])
        is_clear = not any(_is_well_spelt(data.decode(name, "replace")) for name in close)
    else:
        is_clear = all(scores[name] < scores[best] for name in others)
    return Encoding(best, not (best in _UNICODE or (best == _USUAL and is_clear)), tuple(others[:2]))


def _is_well_spelt(text: str) -> bool:
    """Nobody needs to be asked whether they typed `Café` or `CafÈ`."""
    words = re.findall(r"[A-Za-z\x80-\U0010ffff]+", text)
    return all(word.isascii() or (word.isalpha() and len(word) > 1 and word[1:].islower()) for word in words)

"""The markup of card and rule text: `**bold**`, `*italic*`, `{name}`, `[[Name]]` and line breaks."""

import re
from typing import Literal, NamedTuple

_TOKEN = re.compile(r"\{\{|\}\}|\\\*|\{[^{}\n]+\}|\[\[[^\[\]]+\]\]|\*+|\n")
_LITERALS = {"{{": "{", "}}": "}", "\\*": "*"}
_FACTOR = r"(?:\d|[XYZNxn]\b)"
_PRODUCT = re.compile(rf"(?:(?<=\d)|(?<=\b[XYZNxn]))\*(?={_FACTOR})")
"""A star between two numbers or variables, as in `X*2`, means "times"."""
_LIKELY_PRODUCT = re.compile(
    rf"(?<=[\w)}}\]])(?<![\u2e80-\uffef])\*(?={_FACTOR}|[({{])|(?<=\d)\*(?=[^\W\u2e80-\uffef])"
)
"""So does the one in `gold*2` or `2*level`, unless it ends italics."""
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[.!?…][*\"”’)])\s+|(?<=[.!?…]\*\*)\s+|\s*\n\s*")


class Mark(NamedTuple):
    """A stretch of text. A `slot` is `{value}` and a `link` is `[[value]]`; `offset` is where it starts."""

    kind: Literal["text", "slot", "link", "break"]
    value: str
    bold: bool = False
    italic: bool = False
    offset: int = 0


def parse_markup(text: str) -> list[Mark]:
    """Any text is valid: a star or a bracket with no partner is an ordinary character."""
    text = text.rstrip()
    tokens = list(_TOKEN.finditer(text))
    styles = _paired_stars(text, tokens) if "*" in text else {}
    marks: list[Mark] = []
    bold = italic = 0
    position = 0

    def add_text(characters: str, offset: int) -> None:
        if characters:
            marks.append(Mark("text", characters, bold > 0, italic > 0, offset))

    for token in tokens:
        start, source = token.start(), token[0]
        add_text(text[position:start], position)
        position = token.end()
        if source in _LITERALS:
            add_text(_LITERALS[source], start)
        elif source == "\n":
            marks.append(Mark("break", "\n", offset=start))
        elif source[0] == "{":
            marks.append(Mark("slot", source[1:-1].strip(), bold > 0, italic > 0, start))
        elif source[0] == "[":
            marks.append(Mark("link", " ".join(source[2:-2].split()), bold > 0, italic > 0, start))
        else:
            changes = styles.get(start, [])
            add_text("*" * (len(source) - sum(map(abs, changes))), start)
            bold += changes.count(2) - changes.count(-2)
            italic += changes.count(1) - changes.count(-1)
    add_text(text[position:], position)
    return marks


def names_in(text: str) -> list[Mark]:
    """Only the slots and links, without their styles, which is much quicker."""
    return [
        Mark("slot", source[1:-1].strip()) if source[0] == "{" else Mark("link", " ".join(source[2:-2].split()))
        for source in _TOKEN.findall(text)
        if source[0] in "{[" and source not in _LITERALS
    ]


def _paired_stars(text: str, tokens: list[re.Match[str]]) -> dict[int, list[int]]:
    """For each run of stars, the styles that it opens (1 italic, 2 bold) and closes (negative)."""
    styles: dict[int, list[int]] = {}
    unclosed: list[tuple[int, int]] = []
    for token in tokens:
        if token[0][0] != "*":
            continue
        start, stars = token.start(), len(token[0])
        before, after = text[start - 1 : start] or " ", text[token.end() : token.end() + 1] or " "
        if stars == 1 and _PRODUCT.match(text, start):
            continue
        while stars and unclosed and not before.isspace():
            opened_at, open_stars = unclosed.pop()
            used = min(stars, open_stars, 2)
            styles.setdefault(opened_at, []).append(used)
            styles.setdefault(start, []).append(-used)
            stars -= used
            if open_stars > used:
                unclosed.append((opened_at, open_stars - used))
        if stars and not after.isspace() and not (token[0] == "*" and _LIKELY_PRODUCT.match(text, start)):
            unclosed.append((start, stars))
    return styles


def sentences(text: str) -> list[str]:
    """Split at full stops and line breaks."""
    return [sentence for sentence in map(str.strip, _SENTENCE_END.split(text)) if sentence]

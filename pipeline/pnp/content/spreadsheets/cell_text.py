"""Turns what designers type in cells (HTML tags, `[coin]`, `:coin:`, `{{coin}}`) into card markup."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from pnp.content.model.replacements import Replacements
from pnp.language.ids import snake_case
from pnp.language.markup import parse_markup
from pnp.language.yaml_values import Text

_TAG = re.compile(
    r"<(/?)(b|strong|i|em|br|p|div|li|ul|ol|hr|u|s|strike|del|span|font|small|big|sup|sub|center|tt)"
    r"""(?:\s+[\w-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s<>"']+))*\s*/?>""",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_NAME = r"[^\W\d][\w -]{0,30}"
_ICON = re.compile(rf"\{{\{{ ?({_NAME})\}}\}}|(?<!\[)\[({_NAME})\](?![\](])|(?<![^\W\d]):([^\W\d][\w-]{{0,30}}):")
_GUARD = re.compile(r"'+[=+@-]")
_LONG_FRACTION = re.compile(r"-?\d{1,12}[.,]\d{9,20}")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")
_SPECIAL = re.compile("[<&{\\[:\\\\\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u2028\u2029\ufeff\ufffe\uffff]")
_STYLES = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_STRUCK = re.compile(r"<(s|strike|del)>(?P<words>[^<]*(?:<(?!/?\1>)[^<]*)*)</\1>", re.IGNORECASE)
_BREAKS = ("br", "p", "div", "li", "hr")


@dataclass
class CellCleaner:
    """Cleans cells, and keeps an example of each kind of change so that it can be told."""

    is_icon: Callable[[str], bool]
    replacements: Replacements
    icons: dict[str, Text] = field(default_factory=dict)
    """Each spelling that became an icon, and the icon's markup at its first place."""
    unknown_icons: dict[str, Text] = field(default_factory=dict)
    tags: dict[str, Text] = field(default_factory=dict)
    struck: dict[str, Text] = field(default_factory=dict)
    rounded: dict[str, Text] = field(default_factory=dict)

    def clean(self, cell: Text, *, plain: bool = False) -> Text:
        """With `plain`, as for a name, styles are dropped and nothing becomes an icon."""
        text: str = cell[1:] if _GUARD.match(cell) else cell
        if _LONG_FRACTION.fullmatch(text) and not plain:
            text = _rounded(text)
            self.rounded.setdefault(cell, Text(text, cell.place))
        if _SPECIAL.search(text):
            text = _CONTROL.sub("", re.sub("[\x0b\x0c\u2028\u2029]", "\n", text)).replace("\t", " ")
            text = self.replacements.sparing_marks(text, lambda rest: self._as_markup(rest, cell, plain))
        if plain:
            text = " ".join(text.split())
        elif "\n" in text:
            text = "\n".join(line.strip() for line in text.split("\n"))
        return cell if text == cell else Text(text.strip(), cell.place)

    def _as_markup(self, text: str, cell: Text, plain: bool) -> str:
        text = self._without_tags(re.sub(r"\\n(?![a-z])", "\n", text), cell, plain)
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
        return text if plain else _ICON.sub(lambda match: self._icon(match, cell), text)

    def _icon(self, match: re.Match[str], cell: Text) -> str:
        name = snake_case(match[1] or match[2] or match[3])
        if self.is_icon(name):
            return self.icons.setdefault(match[0], Text(f"{{{name}}}", cell.place))
        self.unknown_icons.setdefault(match[0], cell)
        return match[0]

    def _without_tags(self, text: str, cell: Text, plain: bool) -> str:
        if not _TAG.search(text):
            return text
        text, parts = self._without_struck(text, cell), []
        stretches = groupby(self._stretches(text, cell), key=lambda stretch: stretch[0])
        joined = [(stars, "".join(words for _, words in alike)) for stars, alike in stretches]
        is_styled = not plain and any(stars for stars, _ in joined)
        for stars, words in joined:
            lines = (_with_lone_stars_escaped(words) if is_styled else words).split("\n")
            parts.append("\n".join(_starred(line, "" if plain else stars) for line in lines))
        return "".join(parts)

    def _without_struck(self, text: str, cell: Text) -> str:
        """A struck word takes one of the spaces around it along."""
        kept, position = "", 0
        for match in _STRUCK.finditer(text):
            self.struck.setdefault(_TAG.sub("", match["words"]).strip(), cell)
            kept += text[position : match.start()]
            position = match.end()
            if re.match(r"[ .,;:]", text[position : position + 1]):
                kept = kept.removesuffix(" ")
        return kept + text[position:]

    def _stretches(self, text: str, cell: Text) -> Iterator[tuple[str, str]]:
        """The text between tags, each with the stars of its style. A tag left open holds to the end."""
        open_styles: set[str] = set()
        position = 0
        at_line_start = True
        for tag in _TAG.finditer(text):
            closes, name = bool(tag[1]), tag[2].lower()
            if words := text[position : tag.start()]:
                yield "".join(open_styles), words
                at_line_start = words.endswith("\n")
            position = tag.end()
            self.tags.setdefault(name, cell)
            if name in _STYLES:
                # `<b>gold<b>` is a slip for `<b>gold</b>`.
                open_styles = open_styles - {_STYLES[name]} if closes else open_styles ^ {_STYLES[name]}
            elif name in _BREAKS:
                if (name == "br" or not at_line_start) and not text.startswith("\n", position):
                    yield "", "\n"
                at_line_start = True
                if name == "li" and not closes:
                    yield "", "• "
        yield "".join(open_styles), text[position:]


def _with_lone_stars_escaped(words: str) -> str:
    """So that the star of `X*2` cannot pair with one that we add."""
    if "*" not in words or any(mark.bold or mark.italic for mark in parse_markup(words)):
        return words
    return re.sub(r"(?<!\\)\*", r"\\*", words)


def _starred(line: str, stars: str) -> str:
    """Stars must touch the words that they style."""
    words = line.strip()
    return line.replace(words, f"{stars}{words}{stars}", 1) if words else line


def _rounded(number: str) -> str:
    value = float(number.replace(",", "."))
    text = f"{value:.2f}" if abs(value) >= 0.1 else f"{float(f'{value:.2g}'):.9f}"
    return text.rstrip("0").rstrip(".").replace(".", "," if "," in number else ".")

"""A book's look: the game's `theme`, our stylesheet, and the designer's CSS on top."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pnp.content.files.home import TEMPLATES
from pnp.findings.finding import ContentError, Place
from pnp.language.yaml_values import Text
from pnp.render.ink.colors import BLACK, WHITE, Color, parse_color
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.source.files import read_source
from pnp.render.text.families import DEFAULT_FAMILY, Families

FOLDER = TEMPLATES / "rulebook"
INK, GREY = "#22201e", "#625e59"
_HEADING_FAMILY = "Alegreya"
_FETCHES = {"image-set", "-webkit-image-set", "src", "image"}
_FONT_LIST = re.compile(r"font[\w-]{0,20}\s*:[^;}]{0,500}", re.IGNORECASE)
_EMOJI_FONT = re.compile(r",[^,!]*emoji[^,!]*", re.IGNORECASE)
"""Pango would take digits and spaces from it too, and emoji are images anyway."""


@dataclass
class Theme:
    color: Color
    accent: Color
    font: str
    heading_font: str
    families: Families
    own_css: str = ""
    """The designer's CSS. Each picture in it is `url(picture:N)` until it is embedded."""

    @property
    def text_color(self) -> Color:
        """Of headings, names and links."""
        return _readable(self.color)

    @property
    def line_color(self) -> Color:
        return self.text_color.mixed(WHITE, 0.75)

    def variables(self, *, low_ink: bool) -> str:
        text = self.text_color
        on_color = (parse_color(INK) or BLACK).on(self.color) if self.color.is_pale else WHITE
        colors = {
            "color": self.color,
            "accent": self.accent,
            "color-text": text,
            "accent-text": _readable(self.accent),
            "tint": WHITE if low_ink else self.color.mixed(WHITE, 0.93),
            "accent-tint": WHITE if low_ink else self.accent.mixed(WHITE, 0.88),
            "line": self.line_color,
            "panel": WHITE if low_ink else self.color,
            "on-panel": text if low_ink else on_color,
            "panel-accent": self.panel_accent(low_ink=low_ink),
        }
        return "".join(f"--{name}:{color.hex};" for name, color in colors.items())

    def panel_accent(self, *, low_ink: bool) -> Color:
        """The colour of the emblem and the frame on the title page."""
        if low_ink:
            return _readable(self.accent)
        if self.accent.contrast(self.color) >= 2.2:
            return self.accent
        return BLACK if self.color.is_pale else WHITE


def read_theme(book: Book) -> Theme:
    """An unknown colour or font falls back in silence here; the checks report it."""
    settings, families = book.game.theme, Families(book.game)
    font = families.find(settings.font) or DEFAULT_FAMILY
    theme = Theme(
        color=parse_color(book.palette.theme.color) or BLACK,
        accent=parse_color(book.palette.accent) or BLACK,
        font=font,
        heading_font=families.find(settings.heading_font) or _HEADING_FAMILY,
        families=families,
    )
    for folder in reversed(dict.fromkeys(book.game.home.template_folders())):
        path = folder / "rulebook.css"
        try:
            theme.own_css += _own_css(book, path) if path.is_file() else ""
        except ContentError as problem:
            book.findings += problem.findings
    return theme


def _readable(color: Color) -> Color:
    """Dark enough for text on white."""
    while color.contrast(WHITE) < 4.5:
        color = color.mixed(BLACK, 0.08)
    return color


def _own_css(book: Book, path: Path) -> str:
    import tinycss2

    try:
        tokens = _checked(book, tinycss2.parse_component_value_list(read_source(book.game, path), True), path)
        css = _FONT_LIST.sub(lambda fonts: _EMOJI_FONT.sub("", fonts[0]), tinycss2.serialize(tokens))
        # Nothing in it can close the `<style>` that it goes into.
        return css.replace("<", "\\3c ") + "\n"
    except RecursionError:
        book.fault("too-large", "This CSS nests too deep", "Look for brackets that are never closed.", Place(str(path)))
        return ""


def _checked(book: Book, tokens: list[Any], path: Path) -> list[Any]:
    """The tokens with each `url()` led to a picture of the game's, and without whatever else would fetch."""
    from tinycss2.ast import URLToken

    kept = []
    for token in tokens:
        place = Place(str(path), token.source_line, token.source_column)
        function = token.lower_name if token.type == "function" else ""
        if token.type == "error":
            book.fault(
                "rulebook-syntax", f"This CSS cannot be read: {token.message}", "Check its brackets and quotes.", place
            )
        elif function in _FETCHES or (token.type == "at-keyword" and token.lower_value in ("import", "font-face")):
            remedy = (
                "Put all rules in this file, name pictures with `url()`, and give fonts under `fonts:` in the game."
            )
            book.fault("rulebook-syntax", "A rulebook's CSS cannot load other styles or fonts", remedy, place)
        elif token.type == "url" or function == "url":
            name = "".join(it.value for it in token.arguments if it.type == "string") if function else token.value
            number = book.picture_number(Text(name, place))
            target = "data:," if number is None else f"picture:{number}"
            kept.append(URLToken(0, 0, target, f"url({target})"))
        else:
            if function:
                token.arguments = _checked(book, token.arguments, path)
            elif token.type.endswith("block"):
                token.content = _checked(book, token.content, path)
            kept.append(token)
    return kept

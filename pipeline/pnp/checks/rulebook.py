"""Faults in a rulebook's Markdown, pictures, CSS and letters, found without setting it."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from pnp.content.files.home import TEMPLATES
from pnp.content.game import Game
from pnp.content.words import UNUSED_WORDS, built_in_words
from pnp.findings.finding import ContentError, Finding, error, in_order
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.yaml_values import Text, place_of
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose
from pnp.render.rulebook.output.pictures import picture_finding, read_picture
from pnp.render.rulebook.output.svg import Drawing
from pnp.render.rulebook.page import cover_facts
from pnp.render.rulebook.theme import Theme, read_theme

_MOST_GLYPH_FINDINGS = 20


def check_rulebook(game: Game) -> list[Finding]:
    """The cards of a generated book are left to the cards' own check."""
    book = Book(game)
    try:
        compose(book, with_cards=False)
    except ContentError as problem:
        book.findings += problem.findings
    book.plain(game.name)
    book.text(game.tagline)
    cover_facts(book)
    if cover := game.theme.cover:
        book.picture(cover)
    theme = read_theme(book)
    own_icons = {path: Text(path.name) for path in book.icons if path.parent != TEMPLATES / "icons"}
    pictures = [
        finding for path, name in (own_icons | book.pictures).items() for finding in _picture(book, theme, path, name)
    ]
    return in_order(
        [*book.findings, *pictures, *_unknown_words(game), *_unknown_fonts(game, theme), *_missing_glyphs(book, theme)]
    )


def _picture(book: Book, theme: Theme, path: Path, name: Text) -> Sequence[Finding]:
    try:
        picture = read_picture(book.game, theme, path, name, 64)
    except ContentError as problem:
        return problem.findings
    if not isinstance(picture, Drawing):
        return ()
    if name.place.file and theme.families.unprintable(set(picture.words), theme.font):
        book.sources.append(Text(picture.words, name.place))
    elif picture.illustration:
        return [picture_finding(fault, path, name) for fault in picture.illustration.warnings]
    return ()


def _unknown_words(game: Game) -> Iterator[Finding]:
    known = built_in_words("en") if game.words else {}
    for key in game.words:
        if key not in known and key not in UNUSED_WORDS:
            remedy = did_you_mean(key, known, "The manual's page on rulebooks says where they are listed.")
            yield error(
                "schema", f"`{key}` is not one of the rulebook's own words", place_of(key), ["rulebook"], remedy
            )


def _unknown_fonts(game: Game, theme: Theme) -> Iterator[Finding]:
    for name in (game.theme.font, game.theme.heading_font):
        if name and not theme.families.find(name):
            remedy = did_you_mean(name, theme.families.files, "Add it to the game's `fonts:`.")
            yield error("undefined-reference", f"There is no font `{name}`", name.place, ["theme"], remedy)


def _missing_glyphs(book: Book, theme: Theme) -> list[Finding]:
    findings: list[Finding] = []
    for text in [*book.sources, *book.game.words.values()]:
        missing = [] if text.isascii() else theme.families.unprintable(set(text), theme.font)
        if missing and len(findings) < _MOST_GLYPH_FINDINGS:
            names = [f"`{it}` (U+{ord(it):04X} {unicodedata.name(it, 'with no name').lower()})" for it in missing[:3]]
            more = [f"{len(missing) - 3} more"] if len(missing) > 3 else []
            message = f"No font of the rulebook has {listed(names + more)}"
            remedy = "Add a font that has it under `fonts:`, or use an icon or other words."
            findings.append(error("missing-glyph", message, text.place, ["rulebook"], remedy))
    return findings

"""Every picture and font that a game names is there, and inside its project."""

from collections.abc import Iterator

from pnp.content import limits
from pnp.content.game import Game
from pnp.content.texts.printed import PICTURE_FIELDS
from pnp.findings.finding import ContentError, Finding
from pnp.language.yaml_values import Node, Text


def check_files(game: Game) -> list[Finding]:
    findings: list[Finding] = []
    found: set[tuple[str, str]] = set()
    for name, subject in _named_files(game):
        if isinstance(name, Text) and name and not _is_field(name) and (name, name.place.file) not in found:
            try:
                game.home.find(name, subject)
                found.add((name, name.place.file))
            except ContentError as problem:
                findings += problem.findings
        if len(findings) >= limits.FINDINGS_PER_FILE:
            break
    return findings


def _is_field(name: str) -> bool:
    """A back's `art: "{art}"` is the picture of its front."""
    return name.startswith("{") and name.endswith("}")


def _named_files(game: Game) -> Iterator[tuple[Node | None, str]]:
    yield from ((path, name) for name, path in game.icons.items())
    for family, files in game.fonts.items():
        yield from ((path, family) for path in files.values())
    yield game.theme.cover, "theme"
    for deck in game.decks.values():
        yield from ((deck.back.get(key), deck.id) for key in PICTURE_FIELDS)
        for card in deck.cards:
            # A benched card may well be waiting for its art.
            for face in (card.fields, card.own_back) if card.copies else ():
                yield from ((face.get(key), card.id) for key in PICTURE_FIELDS)

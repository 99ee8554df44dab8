"""A game and its findings as the plain data that the page shows."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pnp.content.game import Game
from pnp.content.model.parts import Card, Deck
from pnp.content.texts.printed import texts_in
from pnp.content.texts.resolving import plain_text
from pnp.findings.finding import Finding, Place
from pnp.findings.paths import shown_place
from pnp.findings.text_report import source_at
from pnp.language.yaml_values import Text
from pnp.render.ink import paths
from pnp.render.ink.marks import Rect
from pnp.render.sheets.marks import safe_inset
from pnp.workflows.preview.readings import card_readings

_CIRCLE_POINTS = 72


def list_decks(game: Game) -> list[dict[str, Any]]:
    readings = card_readings(game)
    return [
        deck_shape(deck) | {"cards": [_card(card, game) | {"reading": readings.get(card.id)} for card in deck.cards]}
        for deck in game.decks.values()
    ]


def deck_shape(deck: Deck) -> dict[str, Any]:
    inset = safe_inset(deck.size)
    return {
        "id": deck.id,
        "name": deck.name,
        "isPieces": deck.is_pieces,
        "size": deck.size._asdict(),
        "shape": deck.shape,
        "bleed": inset,
        "outlines": {"bleed": _outline(deck, inset), "cut": _outline(deck, 0), "safe": _outline(deck, -inset)},
    }


def _card(card: Card, game: Game) -> dict[str, Any]:
    kind = card.fields.get("type")
    return {
        "id": card.id,
        "name": plain_text(card.name, game, card),
        "type": plain_text(kind, game, card) if isinstance(kind, Text) else "",
        "copies": card.copies,
        "hasBack": bool(card.back) or not game.decks[card.deck].is_pieces,
        "words": " ".join(
            plain_text(text, game, card) for text in texts_in([*card.fields.values(), *card.back.values()])
        ),
        "place": _place(card.place),
    }


def _outline(deck: Deck, grown: float) -> list[tuple[float, float]]:
    """A polygon, from the trim box's corner."""
    trim = Rect(0, 0, deck.size.width, deck.size.height)
    if deck.shape == "hex":
        return paths.hexagon(trim, grown)
    if deck.shape == "circle":
        circle = paths.square_in(trim).grown(grown)
        return [paths.around(circle, step / _CIRCLE_POINTS) for step in range(_CIRCLE_POINTS)]
    right, top = trim.width + grown, trim.height + grown
    return [(-grown, -grown), (right, -grown), (right, top), (-grown, top)]


def list_findings(findings: Sequence[Finding], game: Game | None) -> list[dict[str, Any]]:
    """Errors first. The source is read now, while it is still what was checked."""
    sources: dict[str, list[str]] = {}
    return [
        {
            "code": finding.code,
            "level": finding.level,
            "message": finding.message,
            "place": _place(finding.place),
            "source": source_at(finding.place, sources)[0],
            "quotes": [{"place": _place(place), "label": label, "text": text} for place, label, text in finding.quotes],
            "witness": finding.witness,
            "remedy": finding.remedy,
            "replay": finding.replay,
            "answers": finding.answers,
            "cards": _cards_concerned(finding, game) if game else [],
        }
        for finding in sorted(findings, key=lambda finding: finding.level != "error")
    ]


def _cards_concerned(finding: Finding, game: Game) -> list[str]:
    holders = (game.rules[subject].card for subject in finding.subjects if subject in game.rules)
    return [card for card in dict.fromkeys([*finding.subjects, *holders]) if card and card in game.cards]


def _place(place: Place) -> dict[str, str]:
    """`editor` is the address at which VS Code opens that line."""
    file = Path(place.file)
    can_open = file.is_absolute() and not place.cell
    editor = f"vscode://file{file.as_uri().removeprefix('file://')}:{place.line}" if can_open else ""
    return {"shown": shown_place(place), "editor": editor}

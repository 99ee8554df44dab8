"""How each card is understood, for the page to show under it."""

import re
from typing import Any

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.words import plain_words
from pnp.findings.phrasing import capitalised
from pnp.language.narrator.explaining import explain_card
from pnp.language.tree.logic import Doubt
from pnp.workflows.playing.table import unplayed_texts


def card_readings(game: Game) -> dict[str, dict[str, Any]]:
    """A game that is only text has none."""
    logic = game.logic
    if not logic:
        return {}
    unplayed, words = unplayed_texts(logic) if logic.turn else {}, plain_words()
    return {
        card.id: {
            "sentences": explain_card(logic, words, card.id),
            "doubts": [_doubt(doubt, card) for doubt in reading.doubts if not reading.has_own_logic],
            "isTextOnly": card.id in unplayed,
        }
        for reading in logic.readings
        if reading.is_card and (card := game.cards.get(reading.subjects[0]))
    }


def _doubt(doubt: Doubt, card: Card) -> dict[str, Any]:
    """Its sentence comes in three parts, with the unread word in the middle."""
    sentence, expected = doubt.sentence, doubt.place.column - card.text.place.column - card.text.find(doubt.sentence)
    places = [found.span() for found in re.finditer(rf"(?<!\w){re.escape(doubt.word)}(?!\w)", sentence) if doubt.word]
    start, end = min(places, key=lambda span: abs(span[0] - expected), default=(0, 0))
    return {
        "parts": [part.replace("**", "") for part in (sentence[:start], sentence[start:end], sentence[end:])],
        "reason": f"{capitalised(doubt.reason)}.",
        "wordings": doubt.wordings,
    }

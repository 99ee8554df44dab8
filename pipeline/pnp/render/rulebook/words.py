"""The headings and sentences that we add to a rulebook, in the game's language."""

import re
from collections.abc import Sequence
from html import escape

from pnp.content.game import Game
from pnp.content.words import base_language, built_in_words, filled_in
from pnp.findings.phrasing import listed

_SLOT = re.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


def direction(language: str) -> str:
    return "rtl" if base_language(language) in _RIGHT_TO_LEFT else "ltr"


class Words:
    """English, under our own translation if there is one, under the game's `words:`."""

    def __init__(self, game: Game) -> None:
        self.texts = built_in_words("en") | built_in_words(game.language) | filled_in(game.words)

    def __call__(self, key: str, /, **slots: object) -> str:
        """As HTML; the slots are HTML already."""
        return _SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), escape(self.texts[key]))

    def listed(self, items: Sequence[str], conjunction: str = "and") -> str:
        return listed(items, self(conjunction))

"""The headings and sentences that we add to a rulebook, in the game's language."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from pnp.content.files.home import TEMPLATES
from pnp.content.game import Game
from pnp.content.yaml_text.reader import read_yaml
from pnp.language.yaml_values import Entries, Node, Text

FOLDER = TEMPLATES / "rulebook" / "words"
_SLOT = re.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


def base_language(language: str) -> str:
    """`pt-BR` is `pt`."""
    return re.split("[-_]", language.lower())[0]


def direction(language: str) -> str:
    return "rtl" if base_language(language) in _RIGHT_TO_LEFT else "ltr"


def built_in_words(language: str) -> dict[str, Text]:
    """Empty for a language that we do not ship."""
    files = {path.stem: path for path in FOLDER.glob("*.yaml")}
    path: Path | None = files.get(base_language(language))
    node = read_yaml(path)[0] if path else None
    return _texts(node) if isinstance(node, Entries) else {}


def _texts(entries: Mapping[str, Node]) -> dict[str, Text]:
    return {key: text for key, text in entries.items() if isinstance(text, Text) and text}


class Words:
    """English, under our own translation if there is one, under the game's `words:`."""

    def __init__(self, game: Game) -> None:
        self.texts = built_in_words("en") | built_in_words(game.language) | _texts(game.words)

    def __call__(self, key: str, /, **slots: object) -> str:
        """As HTML; the slots are HTML already."""
        return _SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), escape(self.texts[key]))

    def listed(self, items: Sequence[str], conjunction: str = "and") -> str:
        *first, last = items or [""]
        return f"{', '.join(first)} {self(conjunction)} {last}" if first else last

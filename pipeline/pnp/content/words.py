"""The headings and sentences that ship for rulebooks and the narrator, by language."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from pnp.content.files.home import TEMPLATES
from pnp.content.yaml_text.reader import read_yaml
from pnp.language.yaml_values import Entries, Node, Text

if TYPE_CHECKING:
    from pnp.language.narrator.explaining import PlainWords

FOLDER = TEMPLATES / "rulebook" / "words"
UNUSED_WORDS = ("in", "not")
"""No sentence holds these any more, but stored games and translations may still reword them."""


def base_language(language: str) -> str:
    """`pt-BR` is `pt`."""
    return re.split("[-_]", language.lower())[0]


def built_in_words(language: str) -> dict[str, Text]:
    """Empty for a language that we do not ship."""
    path = {path.stem: path for path in FOLDER.glob("*.yaml")}.get(base_language(language))
    node = read_yaml(path)[0] if path else None
    return filled_in(node) if isinstance(node, Entries) else {}


def filled_in(words: Mapping[str, Node]) -> dict[str, Text]:
    return {key: text for key, text in words.items() if isinstance(text, Text) and text}


@cache
def plain_words() -> "PlainWords":
    """For the narrator outside a rulebook, where all is English and plain text."""
    from pnp.language.narrator.explaining import PlainWords  # slow to load, and a game of text has no use for it

    return PlainWords(built_in_words("en"))

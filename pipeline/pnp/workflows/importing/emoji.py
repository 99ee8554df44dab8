"""Emoji that no font has become the built-in icons of the same name."""

import re
import unicodedata
from collections import Counter

from pnp.content.game import Game
from pnp.content.spreadsheets.cards import some
from pnp.content.texts.icons import built_in_icons
from pnp.content.texts.resolving import Run
from pnp.language.yaml_values import Text
from pnp.render.faces.renderer import Renderer
from pnp.render.text.families import DEFAULT_FAMILY
from pnp.workflows.importing.deck import ImportedDeck

_EMOJI = re.compile("(?<!\u200d)([\u2300-\u2bff\U0001f300-\U0001faff])\ufe0f?(?![\u200d\ufe0f])")
_NOT_WORDS = ("name", "id", "art", "notes", "template")
_AMBIGUOUS = {"of", "with", "and", "circle", "square", "triangle", "hand"}
"""Words of a name whose icon would lose the point: a blue circle is about its colour, an ear of rice is no ear."""
_CALLED = {"gem stone": "gem", "high voltage sign": "lightning", "droplet": "water", "ear of rice": "wheat"}


def draw_emoji_as_icons(decks: list[ImportedDeck], game: Game) -> bool:
    """Whether any deck changed."""
    cells = [
        (deck, card, key, value)
        for deck in decks
        for card in deck.cards
        for key, value in card.items()
        if isinstance(value, Text) and key not in (*_NOT_WORDS, *deck.hide) and _EMOJI.search(value)
    ]
    if not cells:
        return False
    typesetter = Renderer(game).typesetter
    taken = {*game.values, *(key for deck in decks for card in deck.cards for key in card)}
    named = {
        emoji: icon
        for emoji in {emoji for *_, value in cells for emoji in _EMOJI.findall(value)}
        if (icon := _icon_for(emoji))
        and icon not in taken
        and typesetter.paragraph([Run("text", emoji)], DEFAULT_FAMILY, False, False).missing
    }
    # Two emoji that mean different things must not print alike.
    uses = Counter(named.values())
    icons = {emoji: f"{{{icon}}}" for emoji, icon in named.items() if uses[icon] == 1}
    for _, card, key, value in cells:
        card[key] = Text(_EMOJI.sub(lambda match: icons.get(match[1], match[0]), value), value.place)
    for deck in decks:
        own = {e: card for owner, card, _, value in cells if owner is deck for e in _EMOJI.findall(value) if e in icons}
        if own:
            changes = some([f"{emoji} as `{icons[emoji]}`" for emoji in own])
            deck.tell(f"Emoji that no font has print as icons: {changes}", next(iter(own.values())))
    return bool(icons)


def _icon_for(emoji: str) -> str:
    name = unicodedata.name(emoji, "").lower()
    words = name.removesuffix(" face").split()
    if name in _CALLED or not words or _AMBIGUOUS.intersection(words):
        return _CALLED.get(name, "")
    return next((icon for icon in ("_".join(words), words[-1]) if icon in built_in_icons()), "")

"""Every text of a game that is printed with markup."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.language.word_forms import word_set
from pnp.language.yaml_values import Entries, Node, Text

PICTURE_FIELDS = frozenset({"art"})
_NO_DECLARATIONS = word_set("decks pieces rules terms examples accept setup turn phrases editions")


class PrintedText(NamedTuple):
    text: Text
    subject: str
    card: Card | None = None
    """The card whose fields it may name."""


def printed_texts(game: Game) -> Iterator[PrintedText]:
    for card in game.all_cards():
        shown = [value for face in (card.fields, card.back) for key, value in face.items() if key not in PICTURE_FIELDS]
        yield from (PrintedText(text, card.id, card) for text in texts_in([*shown, card.source.get("ruling")]))
    for rule in game.rules.values():
        own = [rule.source.get(key) for key in ("name", "text", "ruling")]
        yield from (PrintedText(text, rule.id, game.cards.get(rule.card or "")) for text in texts_in(own))
    for table in game.tables.values():
        cells = [table.name, table.text, *table.columns, *(cell for row in table.rows for cell in row[1:])]
        yield from (PrintedText(text, table.id) for text in cells)
    yield from (PrintedText(term.means, name) for name, term in game.terms.items())
    yield from (PrintedText(example.text, example.id) for example in game.examples)
    yield from (PrintedText(described.text, described.id) for described in game.descriptions)
    yield from (PrintedText(game.editions[it].text, it) for it in game.editions_in_play)
    yield PrintedText(game.tagline, "tagline")
    yield from (PrintedText(credit, "credits") for credit in game.credits)


def declared_words(game: Game) -> Iterator[str]:
    """Every key and value of the settings and declarations: words that the designer has a use for."""
    yield from (edition.name for edition in game.editions.values())
    for key, section in game.document.items():
        if key not in _NO_DECLARATIONS:
            yield from _keys_and_values(section)


def _keys_and_values(node: Node) -> Iterator[str]:
    if isinstance(node, Text):
        yield node
        return
    if isinstance(node, Entries):
        yield from node
    for child in node.values() if isinstance(node, Entries) else node:
        yield from _keys_and_values(child)


def texts_in(nodes: Iterable[Node | None]) -> Iterator[Text]:
    for node in nodes:
        if isinstance(node, Text):
            yield node
        elif node:
            yield from texts_in(node.values() if isinstance(node, Entries) else node)

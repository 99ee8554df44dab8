"""Everything that a game gives a name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp.checks.wording.reading.english import WORD, stems
from pnp.checks.wording.reading.passages import Passage
from pnp.content.game import Game
from pnp.content.texts.printed import declared_words
from pnp.language.ids import spoken
from pnp.language.yaml_values import Entries, Items, Node, Text

_LONGEST_NAME = 60


class Name(NamedTuple):
    text: str
    kind: str
    """What a message calls it: `card`, `term`, `zone`, `deck` or `type`."""
    subject: str


@dataclass
class Names:
    defined: list[Name]
    """The names that prose is expected to spell exactly."""
    others: set[str]
    """Ids, states, headings and the values of cards' fields: named, though no spelling is held against them."""
    headings: set[str]

    @cached_property
    def words(self) -> frozenset[str]:
        """Each word of any name, in lower case."""
        everything = " ".join([*(name.text for name in self.defined), *self.others])
        return frozenset(WORD.findall(everything.lower().replace("’", "'")))

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Each word of a name that the game's data gives, in lower case. A heading can have a typo like any text."""
        everything = " ".join([*(name.text for name in self.defined), *(self.others - self.headings)])
        return frozenset(WORD.findall(everything.lower().replace("’", "'")))

    @cached_property
    def spelt(self) -> frozenset[tuple[str, ...]]:
        """The stems of each defined name."""
        return frozenset(stems(name.text) for name in self.defined)

    @cached_property
    def phrases(self) -> frozenset[tuple[str, ...]]:
        """The stems of every name."""
        return self.spelt | set(map(stems, self.others))


def names_of(game: Game, passages: list[Passage]) -> Names:
    defined = [Name(term.name, "term", key) for key, term in game.terms.items()]
    headings = {passage.text for passage in passages if passage.kind == "heading"}
    others: set[str] = {game.name, *headings}
    types = set()
    for deck in game.decks.values():
        others |= {deck.id, deck.name}
        for card in deck.cards:
            defined.append(Name(card.name, "card", card.id))
            for key, value in (*card.fields.items(), *card.back.items()):
                others.add(key)
                if key == "type" and isinstance(value, Text):
                    types.add(str(value))
                elif key not in ("name", "text", "flavor", "art", "notes"):
                    others.update(text for text in _texts(value, 2) if text.count(" ") < 3 or "," in text)
    defined += [Name(name, "type", "") for name in sorted(types)]
    defined += [Name(spoken(zone), "zone", zone) for zone in game.zones]
    defined += [Name(deck.name, "deck", deck.id) for deck in game.decks.values()]
    for rule in game.rules.values():
        others |= {rule.id, rule.name, rule.section}
    for table in game.tables.values():
        others |= {table.name, *table.columns, *(cell for row in table.rows for cell in row if cell.count(" ") < 3)}
    others.update(text for text in declared_words(game) if text.count(" ") < 3)
    parts = {spoken(part) for name in others if len(name) <= _LONGEST_NAME for part in name.split(",")}
    return Names([name for name in defined if len(name.text) <= _LONGEST_NAME], parts, headings)


def _texts(node: Node, depth: int) -> Iterator[str]:
    if isinstance(node, Text):
        yield node
    elif depth:
        if isinstance(node, Entries):
            yield from node
        for child in node if isinstance(node, Items) else node.values():
            yield from _texts(child, depth - 1)

"""Which cards a combination of editions has."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pnp.content.editions.combining import Combined, nothing_to_remove
from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.texts.resolving import as_text, plain_text
from pnp.language.ids import snake_case

_COUNTING = {"name", "id", "copies", "notes"}


def cards_in_play(cards: Sequence[Card], combined: Combined) -> list[Card]:
    """The base game's first. A removed card is benched, so that texts may still name it."""
    if not combined.editions:
        return list(cards)
    order = {edition: index for index, edition in enumerate(("", *combined.in_play))}
    combined.absent.update(name for card in cards for name in (card.id, *map(snake_case, card.source.entries("rules"))))
    kept = sorted((card for card in cards if card.edition in order), key=lambda card: order[card.edition])
    for edition in map(combined.editions.__getitem__, combined.in_play):
        for name in edition.removes.get("cards", ()):
            if snake_case(name) not in combined.absent and not any(_is_called(card, name) for card in cards):
                combined.findings.append(nothing_to_remove("cards", name, [card.id for card in cards], edition))
            gone = {id(card): card.id for card in kept if card.edition != edition.id and _is_called(card, name)}
            anew = {card.id for card in kept if card.edition == edition.id} & {*gone.values()}
            combined.replaced.update({("cards", it): edition.id for it in anew})
            kept = [replace(it, copies=0) if id(it) in gone else it for it in kept if gone.get(id(it)) not in anew]
    kept = _with_reprints_counted(kept)
    combined.absent -= {*map(snake_case, combined.document.entries("rules"))}
    combined.absent -= {name for card in kept for name in (card.id, *map(snake_case, card.source.entries("rules")))}
    return [replace(card, source=combined.without_absent_names(card.source)) for card in kept]


def _is_called(card: Card, name: str) -> bool:
    return snake_case(name) in (card.id, snake_case(card.name))


def _with_reprints_counted(cards: list[Card]) -> list[Card]:
    """An edition that lists a card of the same deck again, and says nothing else of it, adds copies."""
    first: dict[tuple[str, str], int] = {}
    kept: list[Card] = []
    for card in cards:
        index = first.setdefault((card.deck, card.id), len(kept))
        earlier = kept[index] if index < len(kept) else card
        agrees = all(key in _COUNTING or earlier.source.get(key) == value for key, value in card.source.items())
        if earlier.edition != card.edition and agrees:
            kept[index] = replace(earlier, copies=earlier.copies + card.copies)
        else:
            kept.append(card)
    return kept


def copies_to_add(game: Game, owned: Game) -> Counter[str]:
    """What whoever has the cards of `owned` must print: new ones, more copies, and those that now read otherwise."""

    def words(card: Card, of: Game) -> list[str]:
        return [plain_text(as_text(value), of, card) for face in (card.fields, card.back) for value in face.values()]

    copies = Counter({card.id: card.copies for card in game.all_cards()})
    for card in owned.all_cards():
        if card.id in copies and words(card, owned) == words(game.cards[card.id], game):
            copies[card.id] -= card.copies
    return +copies

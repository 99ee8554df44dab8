"""Cards that would share an id: more copies, the same card in another deck, or a mistake."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from pnp.content import limits
from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, Quote, error
from pnp.findings.phrasing import listed

_NO_DIFFERENCE = ("copies", "notes", "invented", "id")
_MINUS = re.compile(r"(?<!\w)[-–](?=\w)|(?<=\w)[-–](?!\w)")


def with_unique_ids(cards: Sequence[Card]) -> tuple[list[Card], list[Finding]]:
    """Every card still prints. The first card in play keeps the id; an exact repeat in its deck adds to its copies."""
    kept: dict[int, Card] = {}
    findings: list[Finding] = []
    taken = {card.id for card in cards}
    first_in_game: dict[str, int] = {}
    first_in_deck: dict[tuple[str, str], int] = {}
    twins: dict[tuple[str, str, str], int] = {}
    compared: set[int] = set()
    numbers: dict[str, int] = {}
    for index, card in sorted(enumerate(cards), key=lambda pair: not pair[1].copies):
        first = first_in_game.setdefault(card.id, index)
        neighbour = first_in_deck.setdefault((card.deck, card.id), index)
        if first == index:
            kept[index] = card
            continue
        if neighbour not in compared:
            compared.add(neighbour)
            twins[card.deck, card.id, _content(cards[neighbour])] = neighbour
        twin = twins.setdefault((card.deck, card.id, _content(card)), index)
        if twin != index:
            kept[twin] = replace(kept[twin], copies=kept[twin].copies + card.copies)
            if card.copies and not card.place.cell and card.place != cards[twin].place and len(card.source) > 1:
                findings.append(_repeated(cards[twin], card))
            continue
        other = cards[first if neighbour == index else neighbour]
        if card.copies and len(findings) < limits.FINDINGS_PER_FILE and _is_mistake(other, card):
            findings.append(_clash(other, card))
        stem = identifier = f"{card.deck}_{card.id}" if neighbour == index else card.id
        while identifier in taken:
            numbers[stem] = numbers.get(stem, 1) + 1
            identifier = f"{stem}_{numbers[stem]}"
        taken.add(identifier)
        kept[index] = replace(card, id=identifier)
    return [kept[index] for index in sorted(kept)], findings


def _content(card: Card) -> str:
    return repr(sorted((key, repr(value)) for key, value in card.source.items() if key not in _NO_DIFFERENCE))


def _is_mistake(first: Card, second: Card) -> bool:
    """One name may recur in another deck, or in another row of a spreadsheet, as long as it says the same."""
    if _signs(first.name) != _signs(second.name):
        return "id" in first.source or "id" in second.source
    if first.text and second.text and first.text.split() != second.text.split():
        return True
    if first.name.casefold() != second.name.casefold():
        return "id" in first.source or "id" in second.source
    return first.deck == second.deck and not second.place.cell


def _signs(name: str) -> list[str]:
    """What tells `+1` from `-1` and `A♠` from `A♥`, though an id drops it."""
    return [sign for sign in _MINUS.sub("\N{MINUS SIGN}", name) if unicodedata.category(sign).startswith("S")]


def _quotes(*cards: Card) -> list[Quote]:
    return [Quote(card.place, card.name, card.text) for card in cards]


def _repeated(first: Card, second: Card) -> Finding:
    message = f'"{second.name}" is listed twice, exactly alike'
    remedy = "If you want both, keep one and raise its `copies`."
    return error("duplicate-card", message, second.place, [first.id], remedy, quotes=_quotes(first, second))


def _clash(first: Card, second: Card) -> Finding:
    keys = [key for key in {**first.source, **second.source} if key not in _NO_DIFFERENCE]
    differing = listed(f"`{key}`" for key in keys if first.source.get(key) != second.source.get(key))
    shared = f'are called "{second.name}"' if first.name == second.name else f"have the id `{first.id}`"
    message = f"Two cards {shared}" + (f", but differ in {differing}" if differing else "")
    remedy = "Rename or remove one. If both are meant, give each its own `id`."
    return error("duplicate-card", message, second.place, [first.id], remedy, quotes=_quotes(first, second))

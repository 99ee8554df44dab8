"""Cards that are shuffled together must look alike from behind."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, Quote, warning
from pnp.findings.phrasing import listed
from pnp.render.faces.renderer import Renderer

if TYPE_CHECKING:
    from pnp.language.tree.logic import Logic
    from pnp.language.tree.state import Zone

_MOST_NAMED = 4


def check_backs(game: Game, renderer: Renderer, *, all_print: bool = False) -> list[Finding]:
    """The back that a deck gets when it has none counts only if backs are known to print."""
    if not game.logic:
        return []
    all_print = all_print or game.print_defaults.backs not in ("", "none")
    findings, reported = [], set()
    for zone, deck_ids in _hidden_piles(game.logic):
        decks = [game.decks[key] for key in deck_ids if key in game.decks]
        # In a deck whose every card has a back of its own, players are meant to see which is next.
        decks = [deck for deck in decks if not all(card.own_back for card in deck.cards)] or decks * (len(decks) > 1)
        cards = [card for deck in decks for card in deck.cards if card.copies]
        if not (all_print or any(card.back or renderer.front(card).continued for card in cards)):
            continue
        kinds = _one_of_each_back(game, cards, renderer)
        if len(kinds) > 1 and (ids := frozenset(card.id for card in kinds)) not in reported:
            reported.add(ids)
            findings.append(_finding(game, zone, kinds))
    return findings


def _hidden_piles(logic: Logic) -> Iterator[tuple[Zone, list[str]]]:
    """Each zone that nobody sees, with the decks that start there or that the setup is sure to bring there."""
    from pnp.language.tree.state import SeenBy
    from pnp.language.tree.steps import Draw, walk_steps

    holds = {zone.name: list(zone.starts_with) for zone in logic.zones.values()}
    for step in walk_steps(logic.setup):
        if isinstance(step, Draw) and step.destination:
            source, destination = step.source.zone.name, step.destination.zone.name
            holds[destination] = list(dict.fromkeys([*holds[destination], *holds[source]]))
    return ((zone, holds[zone.name]) for zone in logic.zones.values() if zone.seen_by is SeenBy.NOBODY)


def _one_of_each_back(game: Game, cards: list[Card], renderer: Renderer) -> list[Card]:
    """A deck's back that shows something of each front does so on purpose, and is one kind."""
    samples = {(card.deck, card.id if card.own_back or renderer.front(card).continued else ""): card for card in cards}
    kinds: dict[str, Card] = {}
    for card in sorted(samples.values(), key=lambda card: bool(card.own_back)):
        back = renderer.back(card, default=not game.decks[card.deck].is_pieces)
        kinds.setdefault(back.looks if back else "", card)
    return sorted(kinds.values(), key=lambda card: card.place)


def _finding(game: Game, zone: Zone, kinds: list[Card]) -> Finding:
    quotes = [
        Quote(card.place, str(card.name), "has a back of its own")
        if card.own_back
        else Quote(game.decks[card.deck].place, str(game.decks[card.deck].name), "has this deck's back")
        for card in kinds[:_MOST_NAMED]
    ]
    names = [f'"{quote.label}"' for quote in quotes] + ["others"] * (len(kinds) > _MOST_NAMED)
    message = f"`{zone.name}` lies face down, but {listed(names)} have different backs, which gives them away"
    remedy = 'Give them all the same back, such as `back: {name: Loot, icon: cards, color: "#1d4e89"}`.'
    subjects = [zone.name, *dict.fromkeys(card.deck for card in kinds)]
    return warning("mixed-backs", message, zone.place, subjects, remedy, quotes=quotes)

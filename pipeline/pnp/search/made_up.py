"""Trying cards together by laying them out in a real position, which is far quicker than playing until they meet.

What turns up there is only a lead: it becomes an aim for legal play.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from pnp.engine.compiling.piles import mover
from pnp.engine.position import Position
from pnp.engine.runtime.journal import Entry
from pnp.engine.runtime.layout import Entity, Pile
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree.rules import Form
from pnp.language.tree.state import Owner
from pnp.search.explorer import Explorer, Sighting
from pnp.search.roaming import Roaming
from pnp.search.styles import Style
from pnp.search.survey.loops import Cycle
from pnp.search.survey.routines import Routines
from pnp.search.survey.sites import Site, callers_of

Cards = tuple[str, ...]
_MOST_TOGETHER = 6
_TRIES_PER_GROUP = 3
_MOST_ANSWERS = 150


class Lead(NamedTuple):
    key: Hashable
    """That of a fault, a clash or an open question."""
    cards: Cards
    sighting: Sighting | None
    laid: Sequence[tuple[Entity, Pile]]
    journal: Sequence[Entry]


def cards_that_meet(routines: Routines, sites: Sequence[Site]) -> list[Cards]:
    """For each event or field that some card has a rule about, the cards that touch it."""
    callers, logic = callers_of(routines, sites), routines.logic
    pools: dict[object, list[str]] = {}
    for rule in (rule for rule in logic.rules if rule.card and rule.form and not rule.is_ending):
        pools.setdefault(rule.action or rule.field, []).append(rule.card)
    for routine in routines.all:
        if routine.ability and len(routine.events) == 1:
            pools.setdefault(routine.events[0], []).append(routine.card)
    if any(site.routine.card for site in callers.get(routines.play, ())):
        pools.setdefault(routines.play, []).extend(routine.card for routine in routines.all if routine.ability)
    for event, cards in pools.items():
        cards += (site.routine.card for site in callers.get(event, ()) if site.routine.card)
    return [tuple(dict.fromkeys(cards)) for cards in pools.values()]


def groups(cycles: Sequence[Cycle], pools: Sequence[Cards], random: Random) -> Iterator[Cards]:
    """The cards of each cycle; then, pool by pool in turn, groups that hold every pair and then every triple."""
    yield from filter(None, (tuple(it.routine.card for it in cycle if it.routine.card) for cycle in cycles))
    waiting = [_covering(pool, random) for pool in pools]
    while waiting:
        if group := next(waiting[0], None):
            yield group
            waiting.append(waiting[0])
        del waiting[0]


def _covering(pool: Cards, random: Random) -> Iterator[Cards]:
    for size in (1, 2, 3):
        covered: set[tuple[str, ...]] = set()
        for members in combinations(pool, size):
            if members not in covered:
                more = {*members, *random.sample(pool, min(len(pool), _MOST_TOGETHER - size))}
                covered.update(combinations([card for card in pool if card in more], size))
                # A card by itself meets its own second copy.
                yield members * 2 if size == 1 else (*members, *sorted(more.difference(members)))


class MadeUp:
    def __init__(self, roaming: Roaming, waiting: Iterator[Cards], random: Random) -> None:
        self.roaming, self.machine, self.random, self._waiting = roaming, roaming.machine, random, waiting
        self.work, self.is_done = 0, False
        self.leads: dict[Hashable, Lead] = {}
        self._explorer = Explorer(self.machine)
        self._move = mover(self.machine.compiler, Origin(self.machine.logic.turn_place))
        self._with_rules = {rule.card for rule in self.machine.logic.rules if rule.form is not Form.NONE}

    def try_once(self) -> list[Lead]:
        before, cards, new = self.machine.spent, next(self._waiting, None), []
        self.is_done = cards is None or not self.roaming.between_turns or self._explorer.gave_up
        for _ in range(0 if self.is_done else _TRIES_PER_GROUP):
            start, seed = self.random.choice(self.roaming.between_turns), self.random.random()
            for lead in self._play(start, cards or (), seed):
                if lead.key not in self.leads and lead.key not in self.roaming.explorer.sightings:
                    self.leads[lead.key] = self._with_fewest_cards(lead, start, seed)
                    new.append(self.leads[lead.key])
        self.work += 20 + self.machine.spent - before
        return new

    def _with_fewest_cards(self, lead: Lead, start: Position, seed: float) -> Lead:
        for card in lead.cards:
            fewer = list(lead.cards)
            fewer.remove(card)
            self._explorer = Explorer(self.machine)
            lead = next((it for it in self._play(start, tuple(fewer), seed) if it.key == lead.key), lead)
        return lead

    def _play(self, start: Position, cards: Cards, seed: float) -> list[Lead]:
        explorer, position, random, layout = self._explorer, start.copy(), Random(seed), self.machine.layout
        player = position.state.cells[layout.slots[built_ins.ACTIVE][None]]
        laid = self._lay_out(position, player, cards)
        style, journal = Style(random, player, set(cards)), list[Entry]()
        explorer.sightings.clear()
        explorer.questions.differences.clear()
        for _ in range(_MOST_ANSWERS if laid else 0):
            decision = position.decision
            if position.is_over or not (decision or position.turns <= start.turns + len(layout.players)):
                break
            explorer.advance(position, style(position, decision) if decision else None)
            journal += explorer.journal
        else:
            if position.decision:
                explorer.probe(position, may_guess=self.roaming.explorer.finished > 0)
        found: dict[Hashable, Sighting | None] = dict.fromkeys(explorer.questions.differences)
        return [Lead(key, cards, sighting, laid, journal) for key, sighting in (found | explorer.sightings).items()]

    def _lay_out(self, position: Position, player: Entity, cards: Cards) -> list[tuple[Entity, Pile]]:
        """Only in zones that such cards really reach, and never more than have lain there."""
        cells, layout, laid = position.state.cells, self.machine.layout, list[tuple[Entity, Pile]]()
        for kind in cards:
            card = next((it for it in layout.copies[kind] if all(it is not other for other, _ in laid)), None)
            room = {zone: most for (deck, zone), most in self.roaming.most_held.items() if card and deck == card.deck}
            zones = [zone for zone in room if zone.active and kind in self._with_rules]
            zones += (zone for zone in room if zone.is_played_from)
            for zone in (zone for zone in zones if zone.owner is not Owner.CARD):
                pile = layout.piles[zone][player if zone.owner is Owner.PLAYER else None]
                spare = [it for it in cells[pile.cell] if all(it is not other for other, _ in laid)]
                if card and len(cells[pile.cell]) - len(spare) < room[zone]:
                    if spare and cells[card.where] and card not in spare and len(cells[pile.cell]) >= room[zone]:
                        self._move(cells, spare[0], cells[card.where], True)
                    self._move(cells, card, pile, False)
                    laid.append((card, pile))
                    break
        cells[layout.moves] = ()
        return laid

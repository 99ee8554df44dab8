"""Which events of a game bear on its fault, and how things stood where the fault reads them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pnp.engine.machine import Machine
from pnp.engine.records.story import cards_named
from pnp.engine.runtime import journal as noted
from pnp.engine.runtime.layout import Entity, Pile
from pnp.engine.runtime.state import Fault
from pnp.engine.runtime.words import field_is, pile_name, say
from pnp.language.tree.expressions import NOTHING, Expr, FieldOf, ZoneOf
from pnp.language.tree.state import Field, Owner
from pnp.search.explorer import key_of
from pnp.search.survey.conditions import written_out
from pnp.search.survey.survey import Survey
from pnp.search.witness import Witness

_MOST_FACTS, _MOST_CARDS = 3, 13


class Relevance:
    def __init__(self, survey: Survey, machine: Machine, witness: Witness, subjects: Sequence[str]) -> None:
        self.machine, self.state, key = machine, witness.state, key_of(witness.what)
        hazards = [hazard for hazard in survey.hazards if key in hazard.fault_keys]
        conditions = [hazard.fails for hazard in hazards] + [lead for it in hazards for lead, _ in it.leads]
        conditions += (rule.when for rule in survey.logic.rules if rule.id in subjects)
        self._cards = {*subjects, *(rule.card for rule in survey.logic.rules if rule.id in subjects)}
        parts = (part for condition in conditions for part in written_out(condition).walk())
        self._is_about_numbers = all(hazard.code in ("out-of-range", "broken-invariant") for hazard in hazards)
        self._read = list(dict.fromkeys(part for part in parts if isinstance(part, FieldOf | ZoneOf)))
        if any(hazard.rule and hazard.rule.is_ending for hazard in hazards):
            measures = (part for it in hazards if it.rule for measure in it.rule.ranking for part in measure.walk())
            self._read = [part for part in measures if isinstance(part, FieldOf) and part.field.owner is Owner.PLAYER]
        self._cells = {place for part in self._read for place in self._places(part)}

    def _places(self, part: FieldOf | ZoneOf) -> Iterator[tuple[Field, Entity | None] | Pile]:
        """Its owner at the fault; where that is not known, every player."""
        layout, kind = self.machine.layout, (part.field if isinstance(part, FieldOf) else part.zone).owner
        for owner in self._owners(part.owner or NOTHING) or (layout.players if kind is Owner.PLAYER else ()):
            if isinstance(part, FieldOf):
                yield part.field, owner
            elif owner in layout.piles[part.zone]:
                yield layout.piles[part.zone][owner]

    def _owners(self, owner: Expr) -> list[Entity | None]:
        is_at_a_step = not self.state.outcome and self.state.fault and self.state.fault.finding.code != "unresolved-tie"
        with suppress(Fault, KeyError):
            if is_at_a_step or owner == NOTHING:
                return [self.machine.compiler.evaluate(owner)(self.state.cells, self.state.frame)]
        return []

    def matters(self, entry: noted.Entry) -> bool:
        match entry:
            case noted.Wrote(field, owner):
                return (field, owner) in self._cells and self._is_about_numbers
            case noted.Moved(card, source, destination):
                is_emptied = source in self._cells and source and not source.owner
                return bool(is_emptied) or (card.kind in self._cards and destination.zone.active)
            case noted.Cancelled(_, _, card):
                return card is not None and card.kind in self._cards
        return isinstance(entry, noted.WentOut)

    def situation(self) -> list[str]:
        cells, facts = self.state.cells, []
        for place in dict.fromkeys(place for part in self._read for place in self._places(part)):
            if isinstance(place, Pile):
                cards = sorted(cells[place.cell], key=lambda card: card.index)
                facts.append(f"{cards_named(cards, _MOST_CARDS) if cards else 'no cards'} in {pile_name(place)}")
            elif not place[0].is_built_in and place[0].told_as != "nothing":
                field, owner = place
                value = cells[self.machine.layout.slots[field][owner]]
                if value != field.start:
                    facts.append(field_is(field, say(owner) if owner else None, say(value)).replace(" now ", " "))
        return facts[: max(_MOST_FACTS, len(self.machine.layout.players))]

"""What one player can see of a game."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from pnp.engine.hidden import can_see, can_see_into
from pnp.engine.machine import Machine
from pnp.engine.rules.events import event_frame
from pnp.engine.runtime.layout import BLANKS, Entity, Pile
from pnp.engine.runtime.state import Fault, State
from pnp.engine.steps.offers import Option
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import Constant
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.state import Field, Owner
from pnp.language.tree.steps import Do
from pnp.language.tree.types import Kind


class View:
    def __init__(self, machine: Machine, state: State, viewer: Entity | None) -> None:
        self._machine, self._state, self._layout = machine, state, machine.layout
        self.viewer = viewer
        self.players = machine.layout.players

    def sees(self, card: Entity, passed_through: Pile | None = None) -> bool:
        """Whether they know a card: by where it lies now, or by a pile that it was in."""
        cells, face_down = self._state.cells, self._layout.slots.get(built_ins.FACE_DOWN)
        was_in_view = passed_through and can_see_into(cells, passed_through, self.viewer)
        if was_in_view and not (face_down and cells[face_down[card]]):
            return True
        return can_see(self._layout, cells, card, self.viewer)

    def cards_in_sight(self) -> list[Entity]:
        return [card for card in self._layout.cards if self.pile_of(card) and self.sees(card)]

    def pile_of(self, card: Entity) -> Pile | None:
        pile: Pile | None = self._state.cells[card.where]
        return pile

    def piles(self, owner: Entity | None) -> Iterator[tuple[Pile, tuple[Entity | None, ...]]]:
        """The zones of the game, a player or a card, top card first. A hidden card is `None`."""
        for piles in self._layout.piles.values():
            if owner in piles:
                cards = self._state.cells[piles[owner].cell]
                yield piles[owner], tuple(card if self.sees(card) else None for card in cards)

    def cards_in(self, pile: Pile) -> tuple[Entity, ...]:
        """The hidden ones too, whose backs and places all can see."""
        cards: tuple[Entity, ...] = self._state.cells[pile.cell]
        return cards

    def likeness(self, card: Entity) -> Hashable:
        """The same for copies between which there is nothing to choose."""
        return self._layout.likeness(self._state.cells, card) if self.sees(card) else card

    def fields(self, owner: Entity | None) -> Iterator[tuple[Field, Any]]:
        """The fields of the game, a player or a card, with their modifiers applied."""
        for field, slots in self._layout.slots.items():
            if (owner is None) == (field.owner is Owner.GAME) and slots.get(owner, 0) >= len(BLANKS):
                yield field, self.value(field, owner)

    def value(self, field: Field, owner: Entity | None = None) -> Any:
        """`None` for a built-in field that this game does not use."""
        read, slots = self._machine.compiler.modifiers.reader(field), self._layout.slots.get(field)
        if read is None:
            return self._state.cells[slots[owner]] if slots else None
        with self._machine.noting(None):
            return self._machine.read(lambda cells, _: read(cells, owner), self._state, owner)

    def distinct_answers(self) -> list[int]:
        """Of the options that differ only in which of several like cards they take, the first."""
        options = self._state.pending.options if self._state.pending else ()

        def identity(value: Any) -> Hashable:
            if isinstance(value, tuple):
                return tuple(map(identity, value))
            return self.likeness(value) if isinstance(value, Entity) and value.kind else value

        return sorted({identity(option): index for index, option in reversed(list(enumerate(options)))}.values())

    def forbidding(self, card: Entity, actions: Sequence[Do] = ()) -> list[Rule]:
        """The rules that keep the one who is asked from taking a card for those, or any on offer."""
        decision, compiler, found = self._state.pending, self._machine.compiler, list[Rule]()
        if decision is None:
            return found
        for step in actions or decision.question.actions:
            parameters = compiler.logic.actions[step.action].parameters
            if parameters and parameters[0].domain.type.kind is Kind.CARD and not step.given[0]:
                frame = event_frame(decision.player, self._state.frame)
                for parameter, given in zip(parameters, step.given, strict=True):
                    frame[parameter.key] = given.value if isinstance(given, Constant) else parameter.domain.type.blank
                frame[parameters[0].key] = card
                with self._machine.noting(None), suppress(Fault):
                    rules = compiler.logic.rules_about(step.action, Form.FORBID)
                    found += (rule for rule in rules if compiler.force.applies(rule)(self._state.cells, frame))
        return list(dict.fromkeys(found))

    def candidates(self, step: Do) -> tuple[Entity, ...]:
        """The cards from which the one who is asked would pick for an action, were they all legal."""
        decision, compiler = self._state.pending, self._machine.compiler
        if decision and (source := step.among or compiler.logic.actions[step.action].parameters[0].among):
            evaluate = compiler.shared(("candidates", source), lambda: compiler.evaluate(source))
            frame = self._state.frame if step.among else event_frame(decision.player, self._state.frame)
            # The list may read a name that a later step gives.
            with self._machine.noting(None), suppress(Fault, KeyError):
                return tuple(filter(None, evaluate(self._state.cells, dict(frame))))
        return ()

    def requiring(self) -> list[Rule]:
        """The rules that say what must be done in the choice that waits, and so shut out all else."""
        decision, compiler, found = self._state.pending, self._machine.compiler, list[Rule]()
        for option in decision.options if decision else ():
            if decision and isinstance(option, Option) and isinstance(step := option.offer.step, Do):
                keys = (parameter.key for parameter in compiler.logic.actions[step.action].parameters)
                frame = event_frame(decision.player, self._state.frame) | dict(zip(keys, option.given, strict=True))
                with self._machine.noting(None), suppress(Fault):
                    rules = compiler.logic.rules_about(step.action, Form.MUST)
                    found += (rule for rule in rules if compiler.force.applies(rule)(self._state.cells, frame))
        return list(dict.fromkeys(found))

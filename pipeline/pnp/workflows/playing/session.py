"""A game at the terminal: people and bots at one table, with undo."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from random import Random
from typing import Any

from pnp.bots.playing import Bot, random_bot
from pnp.engine.hidden import can_see, can_see_into
from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.engine.records.script import option_label
from pnp.engine.records.story import tell
from pnp.engine.runtime.journal import Entry
from pnp.engine.runtime.layout import BLANKS, Entity, Pile
from pnp.engine.runtime.state import State
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import capitalised, counted
from pnp.language.ids import spoken
from pnp.language.tree import built_ins
from pnp.language.tree.state import Field, Owner
from pnp.language.tree.types import Kind

_MOST_CARDS_LISTED = 30


class Table:
    def __init__(self, machine: Machine, bots: Sequence[Bot | None], seed: int) -> None:
        """A seat with no bot is a person's."""
        self.machine, self.bots, self.seed = machine, bots, seed
        self.answers: list[int] = []
        self.journal: list[Entry] = []
        self._told: dict[Entity | None, int] = {}
        self._before: list[tuple[State, int, int]] = []
        with machine.noting(self.journal):
            self.state = machine.new_game()
        self._go_on()

    @property
    def asked(self) -> Entity | None:
        """The person who must answer; `None` once the game is over."""
        return self.state.pending.player if self.state.pending and not self.state.is_over else None

    def answer(self, index: int) -> None:
        self._before.append((self.state.copy(), len(self.answers), len(self.journal)))
        self._take(index)
        self._go_on()

    def undo(self) -> bool:
        if not self._before:
            return False
        self.state, answers, entries = self._before.pop()
        del self.answers[answers:], self.journal[entries:]
        self._told = {viewer: min(told, entries) for viewer, told in self._told.items()}
        return True

    def _take(self, index: int) -> None:
        self.answers.append(index)
        with self.machine.noting(self.journal):
            self.machine.run(self.state, index)

    def _go_on(self) -> None:
        while (decision := self.state.pending) and not self.state.is_over:
            bot = self.bots[decision.player.index] if decision.player and not decision.is_chance else random_bot
            if bot is None:
                return
            # Luck depends on the point in the game, so that undoing and redoing rolls the same dice.
            self._take(bot(Position(self.machine, self.state), Random(f"{self.seed}:{len(self.answers)}")))

    def _namer(self, viewer: Entity | None) -> Callable[[Any], str]:
        layout, cells = self.machine.layout, self.state.cells
        at = layout.slots.get(built_ins.CARD_AT)

        def name(value: Any) -> str:
            if type(value) is tuple and value and isinstance(value[0], Entity):
                return ", ".join(map(name, value))
            if not isinstance(value, Entity) or not value.kind:
                return say(value)
            place = f" at {cells[at[value]]}" if at and cells[at[value]] else ""
            return (value.name if can_see(layout, cells, value, viewer) else "a hidden card") + place

        return name

    def news(self, viewer: Entity | None) -> Iterator[str]:
        """What has happened since `viewer` last looked, as far as they may know."""
        layout, cells = self.machine.layout, self.state.cells

        def sees(card: Entity, pile: Pile | None) -> bool:
            face_down = layout.slots.get(built_ins.FACE_DOWN)
            passed_in_view = pile and can_see_into(cells, pile, viewer) and not (face_down and cells[face_down[card]])
            return bool(passed_in_view) or can_see(layout, cells, card, viewer)

        for heading, clauses in tell(self.journal[self._told.get(viewer, 0) :], sees):
            if heading or clauses:
                yield ": ".join(filter(None, (heading, capitalised("; ".join(clauses))))) + "."
        self._told[viewer] = len(self.journal)

    def options(self) -> list[tuple[str, int]]:
        """Each with its index. Of copies that lie together and differ in nothing, one is enough."""
        assert self.state.pending
        distinct: dict[Hashable, tuple[str, int]] = {}
        for index, option in enumerate(self.state.pending.options):
            label = option_label(option, self._namer(self.asked))
            distinct.setdefault((label, option_label(option, self._identity)), (label, index))
        return list(distinct.values())

    def _identity(self, value: Any) -> str:
        if not isinstance(value, Entity) or not value.kind:
            return repr(value)
        layout, cells = self.machine.layout, self.state.cells
        has_state = any(slots.get(value, 0) >= len(BLANKS) for slots in layout.slots.values())
        is_plain = not has_state and not any(value in piles for piles in layout.piles.values())
        return str(id(cells[value.where]) if is_plain and can_see(layout, cells, value, self.asked) else id(value))

    def view(self, viewer: Entity | None) -> Iterator[str]:
        """The fields and zones of the game, of each player, and of each card in sight that has any."""
        layout, cells, name = self.machine.layout, self.state.cells, self._namer(viewer)
        in_sight = [card for card in layout.cards if cells[card.where] and can_see(layout, cells, card, viewer)]
        for owner in (None, *layout.players, *in_sight):
            facts = [*self._fields(owner, name), *self._zones(owner, viewer)]
            if facts:
                yield f"{name(owner) if owner else 'On the table'}: {'; '.join(facts)}"

    def _fields(self, owner: Entity | None, name: Callable[[Any], str]) -> Iterator[str]:
        for field, slots in self.machine.layout.slots.items():
            is_shown = (field.place.file and field.told_as != "nothing") or field is built_ins.OUT
            if is_shown and (owner is None) == (field.owner is Owner.GAME) and slots.get(owner, 0) >= len(BLANKS):
                value = self._value(field, owner)
                if value is True:
                    yield spoken(field.name)
                elif value or (field.domain.type.kind is Kind.NUMBER and field.owner is not Owner.CARD):
                    yield f"{spoken(field.name)} {name(value)}"

    def _value(self, field: Field, owner: Entity | None) -> Any:
        machine, read = self.machine, self.machine.compiler.modifiers.reader(field)
        if read is None:
            return self.state.cells[machine.layout.slots[field][owner]]
        return machine.read(lambda cells, _: read(cells, owner), self.state, owner)

    def _zones(self, owner: Entity | None, viewer: Entity | None) -> Iterator[str]:
        layout, cells = self.machine.layout, self.state.cells
        for zone, piles in layout.piles.items():
            if cards := owner in piles and cells[piles[owner].cell]:
                seen = tuple(card for card in cards if can_see(layout, cells, card, viewer))[:_MOST_CARDS_LISTED]
                rest = (
                    [counted(len(cards) - len(seen), "more card" if seen else "card")] if len(seen) < len(cards) else []
                )
                yield f"{spoken(zone.name)}: {', '.join([*map(self._namer(viewer), seen), *rest])}"

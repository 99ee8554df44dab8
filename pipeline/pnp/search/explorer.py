"""Playing a game one question or turn at a time, and keeping what turns up."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from pnp.engine.loops import endless_loop
from pnp.engine.machine import Machine
from pnp.engine.position import Trail
from pnp.engine.runtime import journal as noted
from pnp.engine.runtime.state import Fault, State
from pnp.language.tree.rules import Form
from pnp.language.tree.state import Owner
from pnp.search.open_questions import QuestionWatcher
from pnp.search.trigger_order import OrderWatcher


class Sighting(NamedTuple):
    """A fault or a clash, and the game that shows it."""

    what: Fault | noted.Clashed
    machine: Machine
    trail: Trail
    turns: int


def key_of(what: Fault | noted.Clashed) -> Hashable:
    return what.key if isinstance(what, Fault) else frozenset(rule.id for rule in what)


class Explorer:
    def __init__(self, machine: Machine, *, thrifty: bool = True) -> None:
        self.machine = machine
        self.sightings: dict[Hashable, Sighting] = {}
        self.endings: set[str] = set()
        self.played: set[tuple[str, str]] = set()
        self.journal: list[noted.Entry] = []
        """What happened in the last call of `start` or `advance`."""
        self.games = self.finished = 0
        self.gave_up = False
        self.watcher = OrderWatcher(machine, thrifty=thrifty)
        self.questions = QuestionWatcher(machine)
        modifiers, layout = machine.compiler.modifiers, machine.layout
        self._modified = [
            (read, owner)
            for field in modifiers.rules
            if field.owner is not Owner.CARD and (read := modifiers.reader(field))
            for owner in layout.owners(field.owner)
        ]

    def start(self) -> State:
        self._listen()
        state = self.machine.new_game(turns=0)
        self._absorb(state, None)
        return state

    def advance(self, state: State, answer: int | None, trail: Trail) -> Trail:
        """Answer the question that waits; with none, begin the next turn."""
        self._listen()
        earlier = trail
        if answer is None:
            state.pause_at = state.turns + 1
            self._read_modified(state)
        else:
            trail = (state.turns, answer, trail)
        before = state.copy()
        if not state.fault:
            self.machine.run(state, answer)
        self._absorb(state, trail)
        if not state.fault:
            self.questions.watch(before, answer, earlier, self.journal)
        return trail

    def probe(self, state: State, trail: Trail) -> bool:
        """Whether the turn can never end from here. A loop that asks questions is found sooner so."""
        state.fault = endless_loop(self.machine, state)
        if state.fault:
            self._sight(state.fault, state, trail)
            self.games += 1
        return state.fault is not None

    def _listen(self) -> None:
        self.journal = self.machine.journal = []
        self.machine.before_triggers = self.watcher

    def _read_modified(self, state: State) -> None:
        """A modifier can break its range, or clash, whether or not a step reads its field."""
        try:
            for read, owner in self._modified:
                read(state.cells, owner)
        except Fault as fault:
            state.fault = fault.with_traceback(None)

    def _absorb(self, state: State, trail: Trail) -> None:
        self.machine.journal = self.machine.before_triggers = None
        self.machine.spent += 8 + 5 * len(self.journal)
        for entry in self.journal:
            if type(entry) is noted.Played:
                self.played.add((entry.card.kind, entry.ability))
            elif type(entry) is noted.WentOut:
                self.endings.add(entry.ending)
            elif type(entry) is noted.Applied and entry.rules[0].is_ending:
                self.endings.update(rule.id for rule in entry.rules)
            elif type(entry) is noted.Clashed and (state.testing or entry.first.form is Form.AFTER):
                self._sight(entry, state, trail)
        if state.fault:
            self._sight(state.fault, state, trail)
            self.gave_up |= state.fault.is_costly
        if state.outcome:
            self.endings.add(state.outcome.ending)
        self.games += state.is_over
        self.finished += state.outcome is not None

    def _sight(self, what: Fault | noted.Clashed, state: State, trail: Trail) -> None:
        known = self.sightings.get(key_of(what))
        if not known or state.turns < known.turns:
            self.sightings[key_of(what)] = Sighting(what, self.machine, trail, state.turns)

"""Whether two triggers with no stated order give different results in the other order."""

from collections.abc import Hashable

from pnp.engine.loops import resume
from pnp.engine.machine import Machine
from pnp.engine.rules.triggers import Trigger
from pnp.engine.runtime.journal import Clashed, Entry
from pnp.engine.runtime.state import PAUSE, State
from pnp.language.tree.rules import Rule
from pnp.search.results import result_of, telling

Course = tuple[Entry, ...]
_STATES_PER_ORDER = 300
_LONG_CHAIN = 1_000


class OrderWatcher:
    """Both orders are played through every roll and choice, so that luck alone never makes a difference."""

    def __init__(self, machine: Machine, *, thrifty: bool = True) -> None:
        self.machine = machine
        self.thrifty = thrifty
        self._tried: set[Hashable] = set()
        self.courses: dict[tuple[Rule, Rule], tuple[Course, Course]] = {}
        """For each pair whose order matters, what happens if the first comes first, and if the second does."""
        self._spent: dict[Hashable, int] = {}
        self._total = 0

    def __call__(self, state: State, again: int) -> None:
        machine, precedence = self.machine, self.machine.logic.precedence
        first, *rest = state.frame["triggers"]
        if not self._holds(state, first):
            # It may still fire after another that does.
            rest = [other for other in rest if self._holds(state, other)]
        for other in rest:
            pair, others = (first[0], other[0]), [t for t in state.frame["triggers"][1:] if t is not other]
            if pair[0].id == pair[1].id and pair[0].card == pair[1].card:
                continue
            if precedence.ordered(*pair) or any(precedence.comes_after(pair[1], rule) for rule, _ in others):
                continue
            kind = (pair, self._holds(state, first), self._holds(state, other))
            if self.thrifty and not self._is_worth_trying(state, pair, kind):
                continue
            before = machine.spent
            results = [self._results(state, again, (*order, *others)) for order in ((first, other), (other, first))]
            self._spent[kind] = self._spent.get(kind, 0) + machine.spent - before
            self._total += machine.spent - before
            if all(results) and results[0].keys() != results[1].keys() and machine.journal is not None:
                self.courses[pair] = telling(results[0], results[1]), telling(results[1], results[0])
                machine.journal.append(Clashed(*pair))

    def _holds(self, state: State, trigger: Trigger) -> bool:
        return bool(self.machine.compiler.force.holds(trigger[0])(state.cells, state.frame | dict(trigger[1])))

    def _is_worth_trying(self, state: State, pair: tuple[Rule, Rule], kind: tuple[Hashable, ...]) -> bool:
        """Each new way for a pair to meet is tried; after that it has a share of the work, larger if both fire."""
        if pair in self.courses or (kind in self._spent and 3 * self._total > self.machine.spent):
            return False
        if self._spent.get(kind, 0) * (6 if all(kind[1:]) else 60) > self.machine.spent:
            return False
        known = len(self._tried)
        self._tried.add((pair, tuple(state.cells)))
        return len(self._tried) > known

    def _results(self, state: State, again: int, triggers: tuple[Trigger, ...]) -> dict[Hashable, Course]:
        """Everything that the triggers can lead to in this order; nothing if that is too much to list."""
        start = state.copy()
        start.frame["triggers"], start.stack, start.pc = triggers, (PAUSE, {}, None), again
        start.pending, start.after_turn = None, PAUSE
        start.step_limit = start.steps_taken + _LONG_CHAIN
        results: dict[Hashable, Course] = {}
        seen: set[Hashable] = set()
        waiting: list[tuple[State, int | None, Course]] = [(start, None, ())]
        for _ in range(_STATES_PER_ORDER):
            if not waiting:
                return results
            before, answer, course = waiting.pop()
            after, journal = before.copy(), list[Entry]()
            with self.machine.noting(journal):
                resume(self.machine, after, answer)
            self.machine.spent += 30 + len(after.cells) // 5 + 5 * len(journal)
            if after.steps_taken > after.step_limit:
                return {}
            course = (*course, *journal)
            if after.is_over or not after.pending:
                results.setdefault(self._result(after), course)
            elif (key := after.key()) not in seen:
                seen.add(key)
                waiting += ((after, answer, course) for answer in after.answers())
        return {}

    def _result(self, state: State) -> Hashable:
        event = [value for key, value in state.returned.items() if key.startswith("event.")] if not state.frame else []
        return result_of(self.machine.layout, state), *([] if state.is_over else event)

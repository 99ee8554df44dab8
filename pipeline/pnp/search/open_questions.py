"""Whether an answer that the engine had to assume makes a difference.

The same move is made under the assumed answer and under each other one. All luck and choices are followed until the
doubtful part is over, so that luck alone never makes a difference.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pnp.engine.machine import Machine
from pnp.engine.position import Trail
from pnp.engine.runtime.journal import Assumed, Entry
from pnp.engine.runtime.state import State
from pnp.engine.script import option_label
from pnp.engine.steps.flow import IN_EACH
from pnp.language.tree.open_questions import ANSWERS, Answer, OpenQuestion, Topic
from pnp.search.results import likeness_of, result_of, telling

_POSITIONS_PER_ANSWER = 120
_SHARE_OF_WORK = 10
_FREE_WORK = 600_000
_OUTLINE = 40


class Difference(NamedTuple):
    """Two answers to one question, and what happens under each from the position that `trail` leads to."""

    assumed: Assumed
    other: Answer
    machine: Machine
    trail: Trail
    turns: int
    journals: tuple[Sequence[Entry], Sequence[Entry]]
    choices: tuple[Sequence[str], Sequence[str]]
    """The options that then wait, which may be all that differs."""


class _End(NamedTuple):
    journal: tuple[Entry, ...]
    state: State


class QuestionWatcher:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.differences: dict[Topic, Difference] = {}
        self._outlines: set[Hashable] = set()
        self._spent = Counter[Topic]()
        self.focus: Hashable = None
        """A topic that play is aiming at is tried at every chance."""

    def watch(self, before: State, answer: int | None, trail: Trail, journal: Sequence[Entry]) -> None:
        """`journal` is what followed `answer`. Each topic has a share of the work, larger for a new course."""
        machine = self.machine
        for assumed in dict.fromkeys(entry for entry in journal if type(entry) is Assumed):
            topic, outlines = assumed.topic, len(self._outlines)
            self._outlines.add((topic, *map(type, journal[:_OUTLINE])))
            share = _SHARE_OF_WORK * (1 if len(self._outlines) > outlines else 3)
            has_time = self._spent[topic] * share * max(len(self._spent), 2) <= machine.spent + _FREE_WORK
            known = self.differences.get(topic)
            if (has_time or topic == self.focus) and (not known or 2 * before.turns < known.turns):
                started = machine.spent
                if difference := self._compare(before, answer, trail, assumed):
                    self.differences[topic] = difference
                self._spent[topic] += (machine.spent - started) * (topic != self.focus)

    def _compare(self, before: State, answer: int | None, trail: Trail, assumed: Assumed) -> Difference | None:
        usual = self._ends(before, answer, assumed, assumed.answer)
        for other in ANSWERS[assumed.topic.question] if usual else ():
            if other not in (assumed.answer, Answer.UNPLAYABLE, Answer.SEAT_ORDER):
                ends = self._ends(before, answer, assumed, other)
                if ends and ends.keys() != usual.keys():
                    ours, theirs = telling(usual, ends), telling(ends, usual)
                    journals, choices = (ours.journal, theirs.journal), (_options(ours.state), _options(theirs.state))
                    return Difference(assumed, other, self.machine, trail, before.turns, journals, choices)
        return None

    def _ends(self, before: State, answer: int | None, assumed: Assumed, trying: Answer) -> dict[Hashable, _End]:
        """Everything that the move can lead to; nothing if that is too much to list."""
        machine, ends, seen = self.machine, dict[Hashable, _End](), set[Hashable]()
        waiting, depth = [(_End((), before), answer)], _loops_entered(before)
        machine.answers[assumed.topic] = trying
        try:
            for _ in range(_POSITIONS_PER_ANSWER):
                if not waiting:
                    return ends
                (earlier, state), answer = waiting.pop()
                state, journal = state.copy(), list[Entry]()
                with machine.noting(journal):
                    machine.run(state, answer)
                machine.spent += 30 + len(state.cells) // 5
                end = _End((*earlier, *journal), state)
                is_within = assumed.topic.question is OpenQuestion.EACH_PLAYER and _loops_entered(state) - depth
                if state.is_over or not state.pending or not is_within:
                    offered = state.pending.options if state.pending and not state.is_over else ()
                    machine.spent += len(offered) + len(state.cells) // 3
                    ends.setdefault((result_of(machine.layout, state), frozenset(map(likeness_of, offered))), end)
                elif (key := state.key()) not in seen:
                    seen.add(key)
                    options = state.pending.options
                    waiting += ((end, options.index(option)) for option in machine.layout.unalike(state.cells, options))
            return {}
        finally:
            del machine.answers[assumed.topic]


def _options(state: State) -> list[str]:
    asked = state.pending if not state.is_over else None
    return list(dict.fromkeys(map(option_label, asked.options))) if asked else []


def _loops_entered(state: State) -> set[Hashable]:
    """Each `each` that is under way, with the members that it has left."""
    frames, below = [state.frame], state.stack
    while below:
        _, frame, below = below
        frames.append(frame)
    return {item for frame in frames for item in frame.items() if item[0].startswith(IN_EACH)}

"""Answering by trying a few options, and going on from the one that comes nearest to an aim."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from random import Random

from pnp.engine.position import Position
from pnp.engine.runtime.state import Decision
from pnp.search.explorer import Explorer
from pnp.search.results import likeness_of

_MOST_UNTRIED, _MOST_KNOWN = 8, 12
_SLIGHT = 1e-6
_TRIES_TO_JUDGE = 12


class Lookahead:
    """It remembers what each option gained last time, and at which questions no option ever matters."""

    def __init__(self, explorer: Explorer, random: Random) -> None:
        self.explorer, self.random = explorer, random
        self._gains: dict[Hashable, dict[Hashable, float]] = defaultdict(dict)
        self._in_vain = Counter[Hashable]()

    def forget_gains(self) -> None:
        self._gains.clear()

    def answer(
        self, position: Position, decision: Decision, role: Hashable, usual: int, cost: Callable[[Position], float]
    ) -> Position:
        """The position after the `usual` answer, unless another one costs less."""
        key, options = (id(decision.question), role), decision.options
        in_vain = self._in_vain[key]
        if in_vain > _TRIES_TO_JUDGE and self.random.random() * in_vain > _TRIES_TO_JUDGE / 4:
            self.explorer.advance(position, usual)
            return position
        gains, before = self._gains[key], cost(position)
        others = {likeness_of(option): index for index, option in enumerate(options)}
        position.machine.spent += 4 + len(options)
        best = self._after(position, decision, usual)
        least = first = cost(best)
        others.pop(own := likeness_of(options[usual]))
        gains[own] = before - least
        waiting = list(others)
        self.random.shuffle(waiting)
        # One option gets a fresh look each time, in case things have changed.
        untried = waiting[:1] + [it for it in waiting[1:] if it not in gains][: _MOST_UNTRIED if in_vain < 1 else 2]
        known = sorted((it for it in waiting[1:] if it in gains), key=lambda it: -gains[it])
        matters = False
        for tried, likeness in enumerate(untried + known[: _MOST_KNOWN if in_vain < 1 else 1]):
            if tried >= len(untried) and gains[likeness] <= before - least + _SLIGHT:
                break
            after = self._after(position, decision, others[likeness])
            reached = cost(after)
            gains[likeness], matters = before - reached, matters or reached != first
            if reached < least:
                best, least = after, reached
        self._in_vain[key] = min(in_vain, 0) - _TRIES_TO_JUDGE if matters else in_vain + 1
        return best

    def _after(self, position: Position, decision: Decision, answer: int) -> Position:
        """Dice that are thrown together count only together, so the others follow: alike, or by chance."""
        after = position.copy()
        self.explorer.advance(after, answer)
        if decision.question.kind == "rolls":
            are_alike = self.random.random() < 0.5
            for _ in range(8):
                if not after.decision or after.decision.question is not decision.question:
                    break
                self.explorer.advance(after, answer if are_alike else self.random.randrange(len(decision.options)))
        return after

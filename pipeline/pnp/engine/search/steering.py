"""Play that is steered toward what has not happened yet.

Whenever something happens for the first time, or in fewer turns than before, the state is kept. Most games then start
from a kept state and not from setup, so that luck builds on luck.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from pnp.engine.journal import Played
from pnp.engine.search.explorer import Explorer, Trail
from pnp.engine.search.features import features
from pnp.engine.search.goals import Goal, goals
from pnp.engine.state import Decision, State

LONGEST_GAME = 600
_TRIES_WHILE_NEW = 3
_EXCURSION_TURNS = (1, 1, 2, 2, 4, 8, 16, 48)
_KEPT_PER_DISTANCE = 6
_HABIT = 0.92

Policy = Callable[[Decision], int]


@dataclass(slots=True, eq=False)
class _Kept:
    state: State
    trail: Trail
    last_played: str
    uses: int = 0


class Steering:
    def __init__(self, explorer: Explorer, seed: int) -> None:
        self.explorer = explorer
        self.machine = explorer.machine
        self.random = Random(seed)
        self.unfinished: list[tuple[State, Trail]] = []
        """Random games that were still going at the turn limit."""
        self._earliest: dict[Hashable, int] = {}
        self._kept: dict[Hashable, _Kept] = {}
        self._features: list[Hashable] = []
        self._new: list[_Kept] = []
        self._nearest: dict[Goal, dict[int, list[_Kept]]] = {goal: {} for goal in goals(explorer)}
        self._from_setup = self._total = 0

    def run(self, budget: int, goal_is_met: Callable[[], bool] = lambda: False) -> None:
        machine, limit = self.machine, self.machine.spent + budget
        while machine.spent < limit and not goal_is_met():
            before = machine.spent
            if not self._features or 4 * self._from_setup <= self._total:
                state = self.explorer.start()
                is_plain = self.random.random() < 0.6 or not self._total
                self._play(_Kept(state, None, ""), self._by_chance if is_plain else self._habits(), LONGEST_GAME, limit)
                self._from_setup += machine.spent - before
            else:
                kept = self._choose_kept()
                kept.uses += 1
                policy = self._by_chance if self.random.random() < 0.3 else self._habits()
                self._play(kept, policy, kept.state.turns + self.random.choice(_EXCURSION_TURNS), limit)
            machine.spent += 10
            self._total += machine.spent - before

    def _choose_kept(self) -> _Kept:
        random = self.random
        approached = [levels for levels in self._nearest.values() if levels]
        if approached and random.random() < 0.5:
            # The nearest so far may be doomed, so those just behind it get their turn too.
            levels = random.choice(approached)
            behind = min(int(random.expovariate(1 / random.choice((0.5, 2, 8)))), len(levels) - 1)
            return random.choice(levels[sorted(levels)[-1 - behind]])
        while self._new and self._new[-1].uses >= _TRIES_WHILE_NEW:
            self._new.pop()
        if self._new and random.random() < 0.6:
            return self._new[-1]
        return min((self._kept[random.choice(self._features)] for _ in range(3)), key=lambda kept: kept.uses)

    def _by_chance(self, decision: Decision) -> int:
        return int(self.random.random() * len(decision.options))

    def _habits(self) -> Policy:
        """Streaks: at some points in the rules the answer is nearly always the same, often the first or the last."""
        random, habits = self.random, dict[Hashable, float | None]()
        all_dice = random.choice((0.0, 0.999, 0.999, None, None, None))

        def policy(decision: Decision) -> int:
            take = decision.question.take
            if take not in habits:
                own = random.choice((0.0, 0.999, random.random(), random.random(), None, None))
                habits[take] = all_dice if decision.question.kind == "rolls" and all_dice is not None else own
            habit = habits[take]
            return int(
                (habit if habit is not None and random.random() < _HABIT else random.random()) * len(decision.options)
            )

        return policy

    def _play(self, start: _Kept, policy: Policy, last_turn: int, limit: int) -> None:
        explorer, earliest, machine = self.explorer, self._earliest, self.machine
        state, trail, last_played = start.state.copy(), start.trail, start.last_played
        while not state.is_over and (state.pending or state.turns < last_turn):
            if machine.spent > limit:
                return
            trail = explorer.advance(state, policy(state.pending) if state.pending else None, trail)
            if state.is_over:
                return
            found: list[Hashable] = []
            for entry in explorer.journal:
                found += features(entry, last_played)
                if type(entry) is Played:
                    last_played = entry.card.kind
            if self._nearest and not state.pending:
                self._approach(state, trail, last_played)
            if new := [feature for feature in found if state.turns < earliest.get(feature, LONGEST_GAME)]:
                self._keep(new, _Kept(state.copy(), trail, last_played))
        if last_turn == LONGEST_GAME and not state.is_over and policy == self._by_chance:
            self.unfinished.append((state, trail))

    def _approach(self, state: State, trail: Trail, last_played: str) -> None:
        """Keep a few states at each distance from each goal."""
        for goal, levels in list(self._nearest.items()):
            if goal.is_reached():
                del self._nearest[goal]
            elif (level := goal.nearness(state.cells)) is not None:
                alike = levels.setdefault(level, [])
                if len(alike) < _KEPT_PER_DISTANCE or self.random.random() < 0.1:
                    alike.append(_Kept(state.copy(), trail, last_played))
                if len(alike) > _KEPT_PER_DISTANCE:
                    alike.remove(max(alike[:-1], key=lambda kept: kept.state.turns + kept.uses * kept.uses))

    def _keep(self, new: list[Hashable], kept: _Kept) -> None:
        for feature in new:
            if feature not in self._kept:
                self._features.append(feature)
            self._earliest[feature], self._kept[feature] = kept.state.turns, kept
        self._new.append(kept)

    def run_setups(self, budget: int) -> None:
        """For a game that has a `setup` but no `turn` yet."""
        limit = self.machine.spent + budget
        while self.machine.spent < limit:
            state = self.explorer.start()
            self._play(_Kept(state, None, ""), self._habits(), 0, limit)
            if not state.pending:
                return

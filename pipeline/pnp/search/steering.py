"""Play that is steered toward what has not happened yet.

Several ways to play share the work. Whole games start from setup. Excursions start from a state that was kept because
something happened there for the first time, or sooner than before. Climbs retry one round until it comes nearer to a
goal, and go on from there, so that luck builds on luck. With a `bot_aim`, charmed games keep the best of several tries
at each turn.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random

from pnp.engine.position import Trail
from pnp.engine.runtime.journal import Played
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Decision, Evaluator, State
from pnp.engine.steps.offers import Option
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import Op
from pnp.language.tree.rules import Form
from pnp.search.explorer import Explorer
from pnp.search.features import features, in_a_row
from pnp.search.goals import Goal, edges, goals, thresholds

LONGEST_GAME = 600
_TRIES_WHILE_NEW = 3
_TRIES_PER_CLIMB = (8, 20, 64)
_EXCURSION_TURNS = (1, 1, 1, 2, 2, 4, 8, 24)
_FEWEST_CHARMED_TRIES, _MOST_CHARMED_TRIES = 6, 20
_MOST_STALLED_TURNS = 16
_KEPT_PER_DISTANCE = 6
_FRESH_CLIMBS = 0.4
_LONG_TURN = 400
_HABIT = 0.92

Policy = Callable[[Decision], int]


@dataclass(slots=True, eq=False)
class _Kept:
    state: State
    trail: Trail
    last_played: str = ""
    uses: int = 0


class Steering:
    def __init__(self, explorer: Explorer, seed: int) -> None:
        self.explorer = explorer
        self.machine = explorer.machine
        self.random = Random(seed)
        self.unfinished: list[tuple[State, Trail]] = []
        """Random games that were still going at the turn limit."""
        self._kept: dict[Hashable, _Kept] = {}
        self._features: list[Hashable] = []
        self._new: list[_Kept] = []
        self._nearest: dict[Goal, dict[int, list[_Kept]]] = {
            goal: {} for goal in (*goals(explorer), *edges(explorer), *thresholds(explorer))
        }
        self._climbs = dict.fromkeys(self._nearest, 0)
        self._spent = dict.fromkeys((self._whole_game, self._excursion, self._climb), 0)
        self._limit = self._long_turns = 0
        self._aim = self.machine.compiler.evaluate(self.machine.logic.aim) if self.machine.logic.aim else None

    def run(self, budget: int, is_done: Callable[[], bool] = lambda: False) -> None:
        machine, self._limit = self.machine, self.machine.spent + budget
        while machine.spent < self._limit and not is_done() and not self.explorer.gave_up:
            before, way = machine.spent, min(self._spent, key=self._spent.__getitem__)
            way()
            machine.spent += 10
            self._spent[way] += machine.spent - before

    def run_setups(self, budget: int) -> None:
        """For a game that has a `setup` but no `turn` yet."""
        self._limit = self.machine.spent + budget
        while self.machine.spent < self._limit and (state := self.explorer.start()).pending:
            self._play(_Kept(state, None), self._habits(), 0)

    def run_charmed(self, budget: int, is_done: Callable[[], bool]) -> None:
        """Games in which each turn is tried until it goes well for the first player, or for the team."""
        machine, self._limit = self.machine, self.machine.spent + budget
        active, hero = machine.layout.slots[built_ins.ACTIVE][None], machine.layout.players[0]
        as_team = any(
            rule.form is Form.WIN and rule.value and rule.value.applies(Op.EVERYONE) for rule in machine.logic.rules
        )
        while self._aim and machine.spent < self._limit and not is_done() and not self.explorer.gave_up:
            kept = self._set_up()
            best, stalled = -inf, 0
            while not kept.state.is_over and stalled < _MOST_STALLED_TURNS and machine.spent < self._limit:
                player = kept.state.cells[active]
                worth = partial(self._worth, self._aim, player if as_team else hero)
                kept = self._best_turn(kept, worth, as_team or player is hero)
                best, stalled = (reached, 0) if (reached := worth(kept)) > best else (best, stalled + 1)
            machine.spent += 10

    def _set_up(self) -> _Kept:
        """A new game, just before its first turn."""
        return self._play(_Kept(self.explorer.start(), None), self._by_chance, 0)

    def _best_turn(self, start: _Kept, worth: Callable[[_Kept], float], is_helped: bool) -> _Kept:
        before, tries = worth(start), list[tuple[float, _Kept]]()
        while len(tries) < _MOST_CHARMED_TRIES:
            end = self._play(start, self._any_policy(), 1)
            tries.append((worth(end), end))
            best = max(value for value, _ in tries)
            if (
                (best > before and len(tries) >= _FEWEST_CHARMED_TRIES)
                if is_helped
                else best >= before or len(tries) > 3
            ):
                break
        return max(tries, key=lambda tried: tried[0])[1]

    def _worth(self, aim: Evaluator, player: Entity, kept: _Kept) -> float:
        """An end has been noted by now, and a game that goes on may reach another."""
        is_lost = kept.state.is_over or kept.state.cells[self.machine.layout.slots[built_ins.OUT][player]]
        return -inf if is_lost else self.machine.read(aim, kept.state, player) or 0

    def leave_edges(self) -> None:
        """Spend the rest on the endings and cards that have not been reached."""
        self._nearest = {goal: levels for goal, levels in self._nearest.items() if goal.is_reached}

    def _whole_game(self) -> None:
        is_plain = not self._features or self.random.random() < 0.6
        start, policy = _Kept(self.explorer.start(), None), self._by_chance if is_plain else self._habits()
        end = self._play(start, policy, LONGEST_GAME, curious=self.random.random() < 0.5)
        if is_plain and end.state.turns == LONGEST_GAME and not end.state.is_over and not end.state.pending:
            self.unfinished.append((end.state, end.trail))

    def _excursion(self) -> None:
        random = self.random
        while self._new and self._new[-1].uses >= _TRIES_WHILE_NEW:
            self._new.pop()
        if not self._features:
            return self._whole_game()
        rarely_used = min((self._kept[random.choice(self._features)] for _ in range(3)), key=lambda kept: kept.uses)
        kept = self._new[-1] if self._new and random.random() < 0.6 else rarely_used
        kept.uses += 1
        self._play(kept, self._any_policy(), random.choice(_EXCURSION_TURNS), curious=random.random() < 0.7)
        return None

    def _climb(self) -> None:
        random, open_goals = self.random, [goal for goal, levels in self._nearest.items() if levels]
        if not open_goals:
            return self._excursion()
        goal = min(open_goals, key=self._climbs.__getitem__)
        before, levels = self.machine.spent, self._nearest[goal]
        # The nearest state so far may be doomed, so those behind it get their turn too.
        behind = int(len(levels) * random.random() ** random.choice((1, 4)))
        level = sorted(levels)[-1 - behind]
        kept = min(random.choices(levels[level], k=2), key=lambda kept: kept.state.turns)
        kept.uses += 1
        if random.random() < _FRESH_CLIMBS:
            kept, level = self._set_up(), min(levels) - 1
        policy, failures, patience = self._any_policy(), 0, random.choice(_TRIES_PER_CLIMB)
        while (
            failures < patience
            and not kept.state.is_over
            and self.machine.spent < self._limit
            and goal in self._nearest
        ):
            end = self._play(kept, policy, len(self.machine.layout.players) * (1 + failures % 4 // 3))
            reached = None if end.state.is_over or end.state.pending else goal.nearness(end.state.cells)
            if reached is not None and reached > level:
                policy = self._echo(end.trail, kept.trail)
                kept, level, failures = end, reached, 0
            else:
                failures += 1
                policy = self._any_policy()
        self._climbs[goal] += self.machine.spent - before
        return None

    def _echo(self, trail: Trail, since: Trail) -> Policy:
        """The answers that have just gone well, once more."""
        answers = []
        while trail and trail is not since:
            _, answer, trail = trail
            answers.append(answer)
        return lambda decision: answers.pop() % len(decision.options) if answers else self._by_chance(decision)

    def _any_policy(self) -> Policy:
        return self._by_chance if self.random.random() < 0.5 else self._habits()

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
            luck = habit if habit is not None and random.random() < _HABIT else random.random()
            return int(luck * len(decision.options))

        return policy

    def _play(self, start: _Kept, policy: Policy, turns: int, *, curious: bool = False) -> _Kept:
        explorer, kept = self.explorer, self._kept
        state, trail, last_played = start.state.copy(), start.trail, start.last_played
        last_turn, asked = state.turns + turns, 0
        while not state.is_over and (state.pending or state.turns < last_turn) and self.machine.spent <= self._limit:
            answer = policy(state.pending) if state.pending else None
            if curious and state.pending and not state.pending.is_chance:
                answer = self.random.choice(self._new_pairs(state.pending, last_played) or [answer])
            trail = explorer.advance(state, answer, trail)
            asked = asked + 1 if state.pending else 0
            if state.is_over or (asked == _LONG_TURN and self._gives_up_turn(state, trail)):
                break
            found: list[Hashable] = []
            for entry in explorer.journal:
                found += features(entry, last_played)
                if type(entry) is Played:
                    last_played = entry.card.kind
            if self._nearest and not state.pending:
                self._approach(state, trail, last_played)
            if new := [feature for feature in found if feature not in kept or state.turns < kept[feature].state.turns]:
                self._new.append(_Kept(state.copy(), trail, last_played))
                self._features += (feature for feature in dict.fromkeys(new) if feature not in kept)
                kept.update(dict.fromkeys(new, self._new[-1]))
        return _Kept(state, trail, last_played)

    def _new_pairs(self, decision: Decision, last_played: str) -> list[int | None]:
        """The options that play a card which has not yet followed the last one."""
        plays = (
            (i, option.given)
            for i, option in enumerate(decision.options)
            if type(option) is Option and option.offer.is_play
        )
        return [index for index, given in plays if given[0] and in_a_row(last_played, *given) not in self._kept]

    def _gives_up_turn(self, state: State, trail: Trail) -> bool:
        """One turn that goes on and on must not use up the budget, unless every game has such a turn."""
        self._long_turns += 1
        return self.explorer.probe(state, trail) or self.explorer.finished > 0 or self._long_turns < 3

    def _approach(self, state: State, trail: Trail, last_played: str) -> None:
        """Keep a few states at each distance from each goal."""
        self.machine.spent += len(self._nearest)
        for goal, levels in list(self._nearest.items()):
            if goal.is_reached and goal.is_reached():
                del self._nearest[goal]
            elif (level := goal.nearness(state.cells)) == 0 and goal.is_threshold:
                del self._nearest[goal]
                self._new.append(_Kept(state.copy(), trail, last_played))
            elif level is not None:
                alike = levels.setdefault(level, [])
                is_soonest = all(state.turns < kept.state.turns for kept in alike)
                if is_soonest or len(alike) < _KEPT_PER_DISTANCE or self.random.random() < 0.05:
                    if len(alike) == _KEPT_PER_DISTANCE:
                        alike.remove(max(alike, key=lambda kept: kept.state.turns + kept.uses))
                    alike.append(_Kept(state.copy(), trail, last_played))

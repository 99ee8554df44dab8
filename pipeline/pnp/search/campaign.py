"""Sharing the work of a search among its parts.

It goes in rounds, and no round depends on how many follow. So more effort finds all that less effort did.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Hashable, Sequence
from random import Random

from pnp.engine.machine import Machine
from pnp.engine.position import Trail
from pnp.language.tree.open_questions import Topic
from pnp.search.exhaustive import explore_all
from pnp.search.explorer import Explorer, Sighting
from pnp.search.made_up import MadeUp, cards_that_meet, groups
from pnp.search.open_questions import Difference
from pnp.search.pursuit import Pursuit
from pnp.search.roaming import Roaming
from pnp.search.survey.aims import Aim
from pnp.search.survey.survey import Survey

MOST_WORK = _TEN_SECONDS = 8_500_000
_LEAST_WORK = 600_000
"""For one round."""
_WORK_FOR_EVERY_GAME = 200_000
_WORK_PER_TRY = 450_000
_LEAST_ROAMING = 100_000
_GAMES_IN_VAIN = 30
_ROAMING_SHARE, _MADE_UP_SHARE = 0.15, 0.08


def _budget(survey: Survey) -> int:
    """A larger game has more to aim at, and longer games. But the same work takes longer where many rules listen."""
    slowness = min(1.45, 1 + max(0, len(survey.logic.rules) - 15) / 150)
    return min(MOST_WORK, int(_TEN_SECONDS / slowness), max(_LEAST_WORK, 1_000 * survey.size * (survey.size + 40)))


class Campaign:
    def __init__(self, survey: Survey, machines: Sequence[Machine], is_enough: Callable[[Campaign], bool]) -> None:
        self.survey, self.random, self.is_enough = survey, Random(0), is_enough
        self.explorers = [Explorer(machine) for machine in machines]
        self.open = list(self.explorers)
        """Those for whose number of players some games are still unplayed."""
        self.traps: list[tuple[Explorer, Trail, int]] = []
        """Positions from which no game ends."""
        self.roamings = {explorer: Roaming(explorer, self.random) for explorer in self.explorers}
        self.pursuits: list[Pursuit] = []
        self.made_up: MadeUp | None = None
        self.budget = _budget(survey)
        self._rounds = 0
        for explorer in self.explorers:
            explorer.linked = frozenset(site.key for cycle in survey.cycles for site in cycle)

    @property
    def work(self) -> int:
        return sum(explorer.machine.spent for explorer in self.explorers)

    def sightings(self) -> dict[Hashable, Sighting]:
        """Each with the fewest players that show it."""
        return dict(ChainMap(*(explorer.sightings for explorer in self.explorers)))

    def differences(self) -> dict[Topic, Difference]:
        return dict(ChainMap(*(explorer.questions.differences for explorer in self.explorers)))

    def has_seen(self, wanted: Hashable) -> bool:
        return any(
            wanted in it.seen or wanted in it.sightings or wanted in it.questions.differences for it in self.explorers
        )

    def play_round(self, aims: Callable[[], Sequence[Aim]]) -> None:
        self._rounds += 1
        limit = self.work + self.budget
        if self.survey.logic.turn and self._rounds.bit_count() == 1:
            self._play_every_game(self._rounds * min(_WORK_FOR_EVERY_GAME, self.budget // 3))
        if self.open and not self.made_up and not self.was_cut_short():
            self._begin(aims())
        for pursuit in self.pursuits:
            pursuit.games_in_vain = 0
        roamed = sum(self.roamings[explorer].work for explorer in self.open)
        while self.open and self.work < limit and not self.was_cut_short() and self._step(roamed):
            pass

    def was_cut_short(self) -> bool:
        return any(explorer.gave_up for explorer in self.explorers) or self.is_enough(self)

    def _play_every_game(self, budget: int) -> None:
        """More players only make more games, so it ends at the first count that has too many."""
        for explorer in list(self.open):
            closure = explore_all(explorer, explorer.start(), budget)
            if not closure.complete:
                return
            self.open.remove(explorer)
            self.traps += [(explorer, *closure.trap)] if closure.trap else []

    def _begin(self, aims: Sequence[Aim]) -> None:
        survey = self.survey
        waiting = groups(survey.cycles, cards_that_meet(survey.routines, survey.sites), self.random)
        self.made_up = MadeUp(self.roamings[self.open[0]], waiting, self.random)
        for aim in aims:
            self._pursue(aim)

    def _pursue(self, aim: Aim) -> None:
        self.pursuits.append(Pursuit(aim, tuple(self.open), self.random))
        for explorer in dict.fromkeys((*self.open[:3], self.open[-1])):
            self.pursuits[-1].watch(explorer)

    def _step(self, roamed_before: int) -> bool:
        """One try by whichever part is owed work; `False` once none has anything left to try."""
        roamings, made_up, work = [self.roamings[explorer] for explorer in self.open], self.made_up, self.work
        roaming, roamed = min(roamings, key=lambda it: it.work), sum(it.work for it in roamings)
        most_work = min(_WORK_PER_TRY, self.budget // 2)
        is_warming_up = roamed - roamed_before < min(_LEAST_ROAMING, self.budget // 4) or not roaming.work
        still_finds = any(it.work_in_vain < _LEAST_ROAMING // len(roamings) for it in roamings)
        still_finds &= roamed - roamed_before < self.budget // 2
        if is_warming_up or (still_finds and roamed < _ROAMING_SHARE * work):
            roaming.try_once(most_work)
        elif made_up and not made_up.is_done and made_up.work < _MADE_UP_SHARE * work:
            self._try_made_up(made_up)
        elif pursuit := self._most_promising():
            # Where there is much to aim at, each aim begins with short tries.
            short = min(most_work, self.budget // 10 // len(self.pursuits) + pursuit.work // 3)
            pursuit.try_once(most_work if pursuit.aim.is_at_the_end else short)
        elif still_finds:
            roaming.try_once(most_work)
        elif made_up and not made_up.is_done and made_up.work < _MADE_UP_SHARE * self.budget * self._rounds:
            self._try_made_up(made_up)
        else:
            return False
        return True

    def _try_made_up(self, made_up: MadeUp) -> None:
        for lead in made_up.try_once():
            self._pursue(self.survey.aim_with(lead.cards, lead.key))

    def _most_promising(self) -> Pursuit | None:
        """The one that has spent least; what it spent since it last came nearer counts twice."""
        waiting = [it for it in self.pursuits if it.games_in_vain < _GAMES_IN_VAIN * min(it.weight, 4)]
        while waiting:
            pursuit = min(waiting, key=lambda it: (it.work_in_vain + it.work + 4_000) / it.weight)
            if not self._is_met(pursuit.aim):
                return pursuit
            waiting.remove(pursuit)
            self.pursuits.remove(pursuit)
            pursuit.stop_watching()
        return None

    def _is_met(self, aim: Aim) -> bool:
        return self.has_seen(aim.wanted) or any(map(self.has_seen, aim.hazard.fault_keys if aim.hazard else ()))

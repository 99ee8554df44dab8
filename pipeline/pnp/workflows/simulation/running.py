"""Sharing games out over the cores."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from pnp.bots.impact import paired_games, with_blanks
from pnp.bots.roster import BOTS
from pnp.bots.tally import Tally, play_games
from pnp.engine.machine import Machine
from pnp.workflows.playing.opening import machine_for, open_playable
from pnp.workflows.simulation.varying import Settings, with_settings
from pnp.workflows.workers import cores, shared_out

_SECONDS_TO_JUDGE = 0.05
_SECONDS_WORTH_SHARING = 1.0
_SECONDS_PER_BATCH = 0.25


class Run(NamedTuple):
    """All that another process needs to play its part."""

    path: Path
    players: int
    bots: tuple[str, ...]
    seed: int
    turns: int
    values: Settings = ()
    editions: tuple[str, ...] = ()
    impact: bool = False


def simulate(run: Run, machine: Machine, games: int, jobs: int | None, progress: Callable[[int], None]) -> Tally:
    """The clock decides only how the work is shared out, never its result."""
    total, started = Tally(), time.perf_counter()
    jobs = jobs or cores()
    while total.games < games:
        each = max((time.perf_counter() - started) / max(total.games, 1), 1e-6)
        size = max(1, min(int(_SECONDS_PER_BATCH / each), 2 * total.games))
        if (
            jobs > 1
            and total.games
            and each * total.games > _SECONDS_TO_JUDGE
            and each * (games - total.games) > _SECONDS_WORTH_SHARING
        ):
            batches = _in_parallel(run, range(total.games, games), max(1, int(_SECONDS_PER_BATCH / each)), jobs)
        else:
            batches = (_play(run, it, machine) for it in [range(total.games, min(total.games + size, games))])
        with closing(batches):
            for tally in batches:
                total.add(tally)
                progress(total.games)
    return total


def _in_parallel(run: Run, numbers: range, size: int, jobs: int) -> Generator[Tally, None, None]:
    return shared_out(_play, [(run, numbers[start : start + size]) for start in range(0, len(numbers), size)], jobs)


@cache
def _own_machine(run: Run) -> Machine:
    return machine_for(with_settings(open_playable(run.path, run.editions), run.values), run.players)


@lru_cache(maxsize=1)
def _with_blanks(machine: Machine) -> Machine:
    return Machine(with_blanks(machine.logic), len(machine.layout.players))


def _play(run: Run, numbers: range, machine: Machine | None = None) -> Tally:
    machine = machine or _own_machine(run)
    tally = play_games(machine, [BOTS[name](machine) for name in run.bots], run.seed, numbers, run.turns)
    if run.impact:
        machine = _with_blanks(machine)
        tally.pairs = paired_games(machine, [BOTS[name](machine) for name in run.bots], run.seed, numbers, run.turns)
    return tally

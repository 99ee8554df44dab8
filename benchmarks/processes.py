"""Timing whole processes, on Linux and macOS."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Seconds, with those of the processes that it waited for."""
    megabytes: float
    """The peak of its largest process."""


def run(command: Sequence[str | Path], folder: Path) -> Cost:
    """A command that fails ends the benchmark, since its time would mean nothing."""
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            said.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said.read().decode(errors='replace')[-3000:]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _PEAK_UNIT / 1e6)


def in_turns(commands: Sequence[Sequence[str | Path]], folder: Path, rounds: int) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment falls on all alike."""
    costs = [[run(command, folder) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*own, strict=True))) for own in zip(*costs, strict=True)]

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


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Seconds, with those of the processes that it waited for."""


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
    return Cost(wall, usage.ru_utime + usage.ru_stime)


def peak_megabytes(command: Sequence[str | Path], folder: Path) -> float:
    """The most that a process and its children hold together. Looking slows it, so this is a run of its own."""
    peak = 0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
            rows = [[int(number) for number in line.split()] for line in table.splitlines()]
            peak = max(peak, sum(kilobytes for *ids, kilobytes in rows if process.pid in ids))
            time.sleep(0.03)
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed.")
    return peak * 1024 / 1e6


def in_turns(commands: Sequence[Sequence[str | Path]], folder: Path, rounds: int) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment falls on all alike."""
    costs = [[run(command, folder) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*own, strict=True))) for own in zip(*costs, strict=True)]

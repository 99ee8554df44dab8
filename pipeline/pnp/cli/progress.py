"""A line that says what long work is doing, and is gone when it ends."""

import shutil
import sys
import time
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Self

_SECONDS_UNTIL_LONG = 2
_SECONDS_A_TICK = 0.5


def show_progress(doing: str = "") -> None:
    """Only a terminal shows it. With no words, the line is wiped."""
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        print(f"\r{(doing and doing + '…')[:width]:{width}}\r", end="", file=sys.stderr, flush=True)


def progress_bar(done: int, total: int) -> None:
    filled = 30 * done // total
    show_progress(f"[{'#' * filled:.<30}] {done:,} of {total:,}")


class Ticker:
    """Shows the latest step of a build until it is told of none.

    A terminal gets one line with the seconds gone. A log gets a line for each step, once the build has run a while.
    """

    def __init__(self) -> None:
        self._doing, self._logged = "", ""
        self._started = time.monotonic()
        self._lock, self._ended = Lock(), Event()

    def __enter__(self) -> Self:
        Thread(target=self._tick, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self("")

    def __call__(self, doing: str) -> None:
        with self._lock:
            if not self._doing:
                self._started = time.monotonic()
            self._doing = doing
            show_progress(self._line())

    def _line(self) -> str:
        seconds = time.monotonic() - self._started
        return f"{seconds:.0f} s: {self._doing}" if self._doing and seconds >= _SECONDS_UNTIL_LONG else self._doing

    def _tick(self) -> None:
        while not self._ended.wait(_SECONDS_A_TICK):
            with self._lock, suppress(OSError):
                if self._line() == self._doing:
                    continue
                show_progress(self._line())
                if not sys.stderr.isatty() and self._doing != self._logged:
                    self._logged = self._doing
                    print(f"{self._line()}…", flush=True)

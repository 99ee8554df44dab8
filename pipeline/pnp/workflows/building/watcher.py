"""Noticing that a game's files were saved.

It asks for the times of the few files that matter. That also works on shared and synced drives, which send no events,
and misses no save that falls in the middle of a build.
"""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from pnp.content.files.discovery import yaml_files
from pnp.content.files.home import Home
from pnp.findings.finding import ContentError
from pnp.workflows.building.cache import changed_since, surroundings_hash

_PAUSE_SECONDS = 0.04
_SETTLE_SECONDS = 0.02
_REST_PER_WORK = 15
"""A game of very many files is looked at less often, so that watching leaves the computer idle."""

_Stamp = tuple[int, int, int] | None


class Watcher:
    """Make it before the games are first read, and tell it what else they turn out to read."""

    def __init__(self, homes: Sequence[Home]) -> None:
        self._homes = homes
        self._lock = Lock()
        self._found = self._find()
        self._stamps: dict[Path, _Stamp] = {}
        self._since = time.time_ns()
        self._has_missed_one = False

    def include(self, paths: Iterable[Path]) -> None:
        """Watch these too, whether or not they exist."""
        with self._lock:
            new = set(paths) - self._stamps.keys()
            self._stamps |= {path: _stamp(path) for path in new}
            self._has_missed_one |= changed_since(self._since, new)

    def wait(self, stop: Event) -> bool:
        """True once something was saved and is no longer being written; false if `stop` comes first."""
        while True:
            started = time.thread_time()
            if self._has_changed():
                break
            if stop.wait(max(_PAUSE_SECONDS, (time.thread_time() - started) * _REST_PER_WORK)):
                return False
        while not stop.wait(_SETTLE_SECONDS):
            if not self._has_changed():
                return True
        return False

    def _has_changed(self) -> bool:
        """Since the last time that this was asked."""
        with self._lock:
            now = time.time_ns()
            found, stamps = self._find(), {path: _stamp(path) for path in self._stamps}
            if (found, stamps) == (self._found, self._stamps) and not self._has_missed_one:
                return False
            self._found, self._stamps, self._since, self._has_missed_one = found, stamps, now, False
            return True

    def _find(self) -> list[object]:
        found: list[object] = []
        for home in self._homes:
            with suppress(ContentError, OSError):
                found += [surroundings_hash(home), *map(_stamp, yaml_files(home))]
        return found


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # A folder's time changes with each of an editor's own hidden files.
    return None if path.is_dir() else (status.st_size, status.st_mtime_ns, status.st_ino)

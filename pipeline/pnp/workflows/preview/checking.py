"""The slow checks, in a process of their own, so that they never hold up a card and a new save can end them."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event, Lock, Thread
from typing import NamedTuple

from pnp.findings.finding import ContentError, Finding, UsageError, in_order
from pnp.render.faces.renderer import Renderer
from pnp.workflows.checking.check import check_path
from pnp.workflows.checking.since import check_uncommitted_edits
from pnp.workflows.opening import check_for_print, open_game
from pnp.workflows.preview.view import Source
from pnp.workflows.workers import Worker

_HEAD_START_SECONDS = 0.3
_ABOUT_FIT = ("text-overflow", "missing-glyph")


class Progress(NamedTuple):
    """Play comes after the other checks, and adds to them."""

    findings: list[Finding]
    is_final: bool
    summary: str = ""
    inputs: frozenset[Path] = frozenset()
    edits: Sequence[Finding] = ()
    """Those of the findings that are about what has changed since the last commit."""


class Checker:
    """Runs the checks of the latest save."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._lock = Lock()
        self._idle: Worker | None = None
        self._busy: Worker | None = None
        self._cancelled = Event()

    def start(self, report: Callable[[Progress], None]) -> None:
        self.cancel()
        self._cancelled = Event()
        Thread(target=self._run, args=(report, self._cancelled), daemon=True).start()

    def cancel(self) -> None:
        with self._lock:
            self._cancelled.set()
            if self._busy:
                self._busy.stop()
            self._busy = None

    def close(self) -> None:
        self.cancel()
        if self._idle:
            self._idle.stop()

    def _run(self, report: Callable[[Progress], None], cancelled: Event) -> None:
        cancelled.wait(_HEAD_START_SECONDS)
        with self._lock:
            if cancelled.is_set():
                return
            worker = self._busy = self._idle or _yielding_worker()
            self._idle = None
        try:
            worker.start(_without_play, self._source)
            report(progress := worker.finish())
            if not progress.is_final:
                worker.start(_with_play, self._source, progress)
                report(worker.finish())
        except (UsageError, RuntimeError) as failure:
            if not cancelled.is_set():
                report(Progress([], True, f"The checks could not finish: {str(failure).strip().splitlines()[-1]}"))
                worker.stop()
            return
        with self._lock:
            if not cancelled.is_set():
                self._idle, self._busy = worker, None


def _yielding_worker() -> Worker:
    worker = Worker()
    if hasattr(os, "nice"):
        worker.start(os.nice, 10)
    return worker


def _without_play(source: Source) -> Progress:
    try:
        opened = open_game(*source)
        renderer = Renderer(opened.game)
        findings = check_for_print(opened, renderer)
    except ContentError as problem:
        return Progress(list(problem.findings), True)
    edits = check_uncommitted_edits(opened.original, findings)
    # A commit settles those findings, and git notes each one in this file.
    commits = (folder / ".git/logs/HEAD" for folder in (source.path, *source.path.parents) if edits)
    inputs = frozenset(opened.asked | renderer.inputs() | set(filter(Path.is_file, commits)))
    return Progress(in_order([*findings, *edits]), opened.game.logic is None, inputs=inputs, edits=edits)


def _with_play(source: Source, earlier: Progress) -> Progress:
    checked = check_path(source.path, asset_dirs=source.asset_dirs, editions=source.editions.names)
    # What does not fit in a translation is an error while that translation is shown.
    unfit = [finding for finding in earlier.findings if source.lang and finding.code in _ABOUT_FIT]
    shown = {(finding.code, finding.place) for finding in unfit}
    others = [finding for finding in checked.findings if (finding.code, finding.place) not in shown]
    return Progress(in_order([*unfit, *others, *earlier.edits]), True, checked.summary())

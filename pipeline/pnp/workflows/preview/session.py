"""One game, kept up to date: its last good view, its findings, and a way to wait for news."""

import json
import os
import traceback
from functools import partial
from pathlib import Path
from threading import Condition, Event, Thread
from typing import Any

from pnp.content.files.discovery import game_id, home_of
from pnp.findings.finding import ContentError, Finding, UsageError
from pnp.workflows.building.watcher import Watcher
from pnp.workflows.checking.check import found_in_play
from pnp.workflows.preview.additions import add_answer
from pnp.workflows.preview.checking import Checker, Progress
from pnp.workflows.preview.listing import list_findings
from pnp.workflows.preview.play.desk import Desk
from pnp.workflows.preview.play.scene import Data
from pnp.workflows.preview.view import Source, View


class Session:
    def __init__(self, source: Source) -> None:
        home = home_of(source.path, source.asset_dirs)
        self.view: View | None = None
        self._source = source
        self._news = Condition()
        self._state: dict[str, Any] = {"name": game_id(home), "version": "", "decks": [], "findings": [], "view": ""}
        self._save = ""
        self._findings: list[Finding] = []
        self._closed = Event()
        self._desk: Desk | None = None
        self._checker = Checker(source)
        self._watcher = Watcher([home])
        self._reload()
        self._thread = Thread(target=self._follow, daemon=True)
        self._thread.start()

    def state_after(self, revision: str, timeout: float) -> bytes:
        """The state as JSON, as soon as it is other than `revision`."""
        with self._news:
            self._news.wait_for(lambda: self._state["revision"] != revision or self._closed.is_set(), timeout)
            state = dict(self._state)
        return json.dumps(state).encode()

    def at_table(self, command: Data) -> Data:
        """Raises `LookupError` while no save has been read."""
        with self._news:
            if (view := self.view) is None:
                raise LookupError(command)
            desk = self._desk = self._desk or Desk(view)
        try:
            return desk.handle(command, view)
        except (UsageError, ContentError, OSError):
            raise
        except Exception as fault:
            traceback.print_exc()
            raise UsageError(f"pnp failed at this table, which is a fault of its own: {fault!r}") from None

    def answer_question(self, line: str, shown_view: str) -> Path:
        """Writes one of the lines that a finding offers."""
        with self._news:
            is_offered = any(line in finding.answers for finding in self._findings)
            if not self.view or not is_offered or shown_view != self._save:
                raise UsageError("The game has changed since this page read it, so nothing was written. Try again.")
            return add_answer(self.view, line)

    def watch_what_was_drawn(self) -> None:
        if self.view:
            self._watcher.include(self.view.inputs())

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self._checker.close()
        self._publish()

    def _follow(self) -> None:
        while self._watcher.wait(self._closed):
            self._reload()

    def _reload(self) -> None:
        self._save = save = _new_mark()
        self._checker.cancel()
        view, findings, problem = self._read()
        self._watcher.include([*(view.inputs() if view else ()), *(Path(finding.place.file) for finding in findings)])
        is_whole = bool(view and view.is_whole)
        with self._news:
            if view and (is_whole or not (self.view and self.view.is_whole)):
                game, self.view = view.game, view
                self._state |= {"name": game.name, "version": game.version, "decks": view.decks, "view": save}
                self._state["editions"] = {edition.id: edition.name for edition in game.editions.values()}
            # The last findings stay up until the new ones are in, so that the page does not jump at each save.
            listed = self._state["findings"] if is_whole and self._findings else self._listed(findings)
            self._findings = self._findings if is_whole else []
            self._publish(
                findings=listed,
                isBroken=not is_whole,
                isOld=self._state["view"] not in (save, ""),
                problem=problem,
                work="checking" if is_whole else "",
                summary="",
            )
        if is_whole:
            self._checker.start(partial(self._checked, save))

    def _read(self) -> tuple[View | None, list[Finding], str]:
        try:
            view = View(self._source)
        except ContentError as fault:
            return None, list(fault.findings), ""
        except (UsageError, OSError) as fault:
            return None, [], str(fault)
        except Exception as fault:
            # The next save may well be readable, so the watching goes on.
            traceback.print_exc()
            return None, [], f"pnp failed on this save, which is a fault of its own: {fault!r}"
        return view, view.findings, ""

    def _checked(self, save: str, progress: Progress) -> None:
        self._watcher.include(progress.inputs)
        with self._news:
            if save != self._save:
                return
            waiting = [] if progress.is_final else [it for it in self._findings if it.code in found_in_play()]
            fresh = {finding.code for finding in progress.findings}
            self._findings = [*progress.findings, *(finding for finding in waiting if finding.code not in fresh)]
            work = "" if progress.is_final else "playing"
            self._publish(findings=self._listed(self._findings), work=work, summary=progress.summary)

    def _listed(self, findings: list[Finding]) -> list[dict[str, Any]]:
        return list_findings(findings, self.view.game if self.view else None)

    def _publish(self, **changes: object) -> None:
        with self._news:
            self._state |= {**changes, "revision": _new_mark()}
            self._news.notify_all()


def _new_mark() -> str:
    """Not a count, which would begin again when the preview is restarted under an open page."""
    return os.urandom(6).hex()

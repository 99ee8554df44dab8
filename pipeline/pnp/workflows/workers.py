"""Work in a second process.

`multiprocessing` would fork, or run the caller's script again; a plain interpreter on pipes does neither.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any, ParamSpec, Self, TypeVar

from pnp.findings.finding import ContentError, UsageError
from pnp.workflows.garbage import collect_seldom

_P = ParamSpec("_P")
_T = TypeVar("_T")
_START = "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); import {0}; {0}.serve()"


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """Runs module-level functions in the order asked, and is stopped on leaving a `with`."""

    def __init__(self) -> None:
        # Without -P, a Python file in a stranger's game folder could stand in for one of the standard library's.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START.format(__name__)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C is for the parent, which then stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._unanswered = 0
        self._send(sys.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, function: Callable[_P, object], *args: _P.args, **kwargs: _P.kwargs) -> None:
        self._unanswered += 1
        self._send((function, args, kwargs))

    def finish(self) -> Any:
        """The result of the last call started, or its exception."""
        assert self._process.stdout
        answer = None
        while self._unanswered:
            self._unanswered -= 1
            try:
                answer = pickle.load(self._process.stdout)
            except (EOFError, ValueError, pickle.UnpicklingError):
                raise UsageError("A part of the build was stopped, perhaps for lack of memory. Try again.") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # `finish` reports a worker that has died
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()


def shared_out(function: Callable[..., _T], calls: Sequence[tuple[object, ...]]) -> Generator[_T, None, None]:
    """The result of each call, in order, from as many workers as there are cores."""
    count = min(cores(), len(calls))
    idle: SimpleQueue[Worker] = SimpleQueue()

    def call(arguments: tuple[object, ...]) -> _T:
        worker = idle.get()
        try:
            worker.start(function, *arguments)
            result: _T = worker.finish()
            return result
        finally:
            idle.put(worker)

    # The workers are stopped first, which ends the threads that wait for them.
    with ThreadPoolExecutor(count) as threads, ExitStack() as workers:
        for _ in range(count):
            idle.put(workers.enter_context(Worker()))
        yield from threads.map(call, calls)


def serve() -> None:
    """The worker's side: answer calls until the parent goes."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    collect_seldom()
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, args, kwargs = pickle.load(sys.stdin.buffer)
            try:
                answer = function(*args, **kwargs)
            except (ContentError, UsageError) as fault:
                answer = fault
            except Exception:
                answer = RuntimeError(traceback.format_exc())
            answers.write(pickle.dumps(answer))
            answers.flush()
    os._exit(0)

"""`pnp build`. An unchanged game is answered from here, before anything slow is imported."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.content.files.discovery import game_id, home_of
from pnp.content.files.home import Home
from pnp.findings.finding import UsageError
from pnp.workflows.building import cache
from pnp.workflows.building.options import BuildOptions, validate
from pnp.workflows.building.result import Built
from pnp.workflows.output import folder_in
from pnp.workflows.settings import local_paper, read_settings

__all__ = ["BuildOptions", "Built", "build_game", "build_games"]

Progress = Callable[[str], None]


def build_game(
    path: Path, options: BuildOptions | None = None, progress: Progress = lambda _: None, *, parallel: bool = True
) -> Built:
    """Check the game and write what has changed. Faults of its content are in the result's `findings`."""
    options = options or BuildOptions()
    validate(options)
    started = time.time_ns()
    program = cache.program_hash()
    request = _Request.of(path, options, program)
    if options.cache and (built := _last_result(request)):
        return built

    from pnp.workflows.building.sharing import get_ready, looks_large
    from pnp.workflows.workers import cores, new_worker

    with ExitStack() as stack:
        # Once WeasyPrint is loaded here, a second process would spend longer loading it than it saves.
        for_rulebook = options.wants("rulebook") and "weasyprint" not in sys.modules
        for_cards = looks_large(request.home)
        worker = None
        if parallel and cores() > 1 and (for_rulebook or for_cards):
            worker = stack.enter_context(new_worker())
            # A rulebook that may still be up to date is not worth holding up a large deck for.
            may_be_reused = for_cards and options.cache and "rulebook.pdf" in request.record.outputs
            worker.start(get_ready, path, options, for_rulebook=for_rulebook and not may_be_reused)

        from pnp.workflows.building.run import Run

        run = Run(path, options, request.folder, request.record, program, progress, worker)
        built = run.build()
        built.inputs = run.inputs
    _save_record(request, built, run.inputs, started, may_be_reused=options.since is None and not options.mark_printed)
    return built


def build_games(paths: Sequence[Path], options: BuildOptions, progress: Progress = lambda _: None) -> Iterator[Built]:
    """Each game's result, in order. Games that need work are shared out among the cores."""
    validate(options)
    folders: dict[str, Path] = {}
    for path in paths:
        folder = _folder(path, options)
        if (other := folders.setdefault(str(folder).casefold(), path)) != path:
            raise UsageError(f"{other} and {path} would both be written to {folder}. Rename one, or build them apart.")
    if len(paths) == 1:
        yield build_game(paths[0], options, progress)
        return
    program = cache.program_hash()
    ready = {path: _last_result(_Request.of(path, options, program)) for path in paths if options.cache}
    stale = [path for path in paths if not ready.get(path)]
    if len(stale) > 1:
        from pnp.workflows.workers import shared_out

        results = shared_out(_build_one_of_many, [(path, options, False) for path in stale])
    else:
        results = (_build_one_of_many(path, options, True) for path in stale)
    try:
        for number, path in enumerate(paths, 1):
            progress(f"Building {game_id(home_of(path))} ({number} of {len(paths)})")
            yield ready.get(path) or next(results)
    finally:
        results.close()


def _build_one_of_many(path: Path, options: BuildOptions, parallel: bool) -> Built:
    """What is wrong for one game does not stop the others."""
    built = Built(game_id(home_of(path)), _folder(path, options))
    try:
        return build_game(path, options, parallel=parallel)
    except UsageError as problem:
        return replace(built, problems=[f"{built.game_id}: {problem}"])


def _folder(path: Path, options: BuildOptions) -> Path:
    """A translation has a folder of its own below the game's."""
    return folder_in(
        Path(options.out), options.choice.folder(game_id(home_of(path))), *([options.lang] if options.lang else [])
    )


class _Request(NamedTuple):
    """One game with its options and surroundings, and the record of the last build to its folder."""

    home: Home
    folder: Path
    record: cache.Record
    hash: str

    @staticmethod
    def of(path: Path, options: BuildOptions, program: str) -> "_Request":
        home, folder = home_of(path, map(Path, options.asset_dirs)), _folder(path, options)
        around = Path.cwd(), read_settings(), local_paper(), cache.surroundings_hash(home)
        request = cache.digest(program, home, replace(options, cache=True), around)
        return _Request(home, folder, cache.read_record(folder), request)


def _last_result(request: _Request) -> Built | None:
    """The last result, if nothing that it was made from has changed and its files are as we left them."""
    record, folder = request.record, request.folder
    if not record.is_up_to_date(request.hash, request.home):
        return None
    with suppress(KeyError, TypeError, ValueError):
        last = record.result
        findings = [cache.finding_from_json(values) for values in last["findings"]]
        built = Built(last["id"], folder, findings, dict(last["about"]), notes=last["notes"], advice=last["advice"])
        if all(map(record.holds, built.files)):
            return replace(built, inputs=set(map(Path, record.inputs)))
    return None


def _save_record(request: _Request, built: Built, inputs: set[Path], started: int, *, may_be_reused: bool) -> None:
    record = request.record
    if not built.folder.is_dir():
        return
    record.call = request.hash if may_be_reused and not built.exit_status else ""
    record.inputs = {str(path): cache.input_hash(path, request.home) for path in sorted(inputs)} if record.call else {}
    if cache.changed_since(started, inputs):
        record.call = ""
        record.outputs |= {name: ["", record.outputs[name][1]] for name in built.rebuilt}
    findings = [cache.finding_as_json(finding) for finding in built.findings] if record.call else []
    record.result = {
        "id": built.game_id,
        "findings": findings,
        "about": built.about,
        "notes": built.notes,
        "advice": built.advice,
    }
    cache.write_record(built.folder, record)

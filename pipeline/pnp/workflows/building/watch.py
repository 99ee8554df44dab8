"""`pnp build --watch`."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from threading import Event

from pnp.content.files.discovery import home_of
from pnp.findings.finding import UsageError
from pnp.workflows.building.build import BuildOptions, Built, build_games
from pnp.workflows.building.watcher import Watcher


def rebuilds(
    paths: Sequence[Path], options: BuildOptions, progress: Callable[[str], None], stop: Event | None = None
) -> Iterator[list[Built] | UsageError]:
    """The result of a build now, and of one after each save. Only the first may fail for a wrong call."""
    if options.mark_printed:
        raise UsageError("With `--watch`, `--mark-printed` would count every save as printed. Run it by itself.")
    watcher = Watcher([home_of(path, options.asset_dirs) for path in paths])

    def build() -> list[Built]:
        results = list(build_games(paths, options, progress))
        for built in results:
            watcher.include([*built.inputs, *(Path(finding.place.file) for finding in built.findings)])
        return results

    yield build()
    while watcher.wait(stop or Event()):
        try:
            yield build()
        except UsageError as problem:
            yield problem

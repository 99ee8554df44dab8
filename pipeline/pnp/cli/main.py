"""The `pnp` command: its subcommands, and the one place where a failure becomes a message and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from pnp.cli.plain_help import PlainHelpCommand
from pnp.version import __version__
from pnp.workflows.garbage_collector import collect_seldom

COMMANDS: list[str] = [
    "new",
    "import_",
    "pull",
    "preview",
    "check",
    "explain",
    "build",
    "stats",
    "simulate",
    "play",
    "replay",
    "rename",
    "diff",
    "translate",
    "export",
    "calibrate",
]
"""In the order of `--help`. Each is the function of that name in the module of that name."""

_ALSO_CALLED = {"print": "build", "make": "build", "init": "new", "create": "new", "validate": "check", "test": "check"}
_EXAMPLES = """\b
Examples:
  pnp new my-game             start a small game of your own
  pnp preview my-game         see its cards, redrawn at each save
  pnp check my-game           find its mistakes and contradictions
  pnp build my-game           print its cards and rulebook to output/
  pnp explain rule-conflict   read what a finding means
"""


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pnp {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Check, play and print tabletop games that are kept in YAML."""


# Rich's help takes longer to import than all the rest.
app = typer.Typer(
    callback=_options,
    epilog=_EXAMPLES,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _name in COMMANDS:
    _command = getattr(import_module(f"pnp.cli.{_name}"), _name)
    # Left to itself, the list of commands would cut each summary off at the edge of the screen.
    _summary = (_command.__doc__ or "").partition("\n")[0]
    app.command(_name.rstrip("_"), cls=PlainHelpCommand, short_help=_summary)(_command)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 1 for errors in the content, 2 for a wrong call."""
    first = next(iter(sys.argv[1:] if arguments is None else arguments), "")
    if first in _ALSO_CALLED:
        print(f"Error: No such command '{first}'. Did you mean '{_ALSO_CALLED[first]}'?", file=sys.stderr)
        return 2
    try:
        typer.main.get_command(app).main(arguments, prog_name="pnp")
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    except KeyboardInterrupt:
        return 130
    except Exception as failure:
        return _report(failure)
    return 0


def _report(failure: Exception) -> int:
    from pnp.findings.finding import ContentError, UsageError
    from pnp.findings.text_report import print_findings

    if isinstance(failure, ContentError):
        print_findings(failure.findings, sys.stderr)
        return 1
    if isinstance(failure, OSError):
        where = f"`{os.fsdecode(failure.filename)}`: " if isinstance(failure.filename, str | bytes) else ""
        print(f"error: {where}{failure.strerror or failure}", file=sys.stderr)
    elif isinstance(failure, UsageError):
        print(f"error: {failure}", file=sys.stderr)
    else:
        raise failure
    return 2


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe or an old terminal cannot take every letter of a card's name.
            stream.reconfigure(errors="replace")
    collect_seldom()
    if sys.argv[1:2] == ["build"]:
        from pnp.workflows.workers import start_spare

        start_spare("pnp.workflows.opening")
    status = main()
    gc.freeze()  # or Python would search every object for garbage once more on its way out
    sys.exit(status)

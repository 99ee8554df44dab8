"""Help that names no Python type."""

from functools import partial
from typing import Any

from typer.core import TyperArgument, TyperCommand


class PlainHelpCommand(TyperCommand):
    """Shows `PATH` and `DIR` where Typer would show `PATH <list[Path]>` and `{DIR}`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for parameter in self.params:
            if isinstance(parameter, TyperArgument):
                parameter.get_help_record = partial(_help_record, parameter)  # type: ignore[method-assign]

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


def _help_record(argument: TyperArgument, _context: Any) -> tuple[str, str]:
    return argument.metavar or "", argument.help or ""

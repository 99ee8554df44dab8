"""Values handed to a command as they were typed.

Typer loads Pydantic to convert anything but `True` and `False`, which takes as long as the rest of an unchanged build.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from typer.core import TyperGroup

from pnp.cli.plain_help import PlainHelpCommand

_ALSO_CALLED = {"print": "build", "make": "build", "init": "new", "create": "new", "validate": "check", "test": "check"}


class SwitchesGroup(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args and args[0] in _ALSO_CALLED:
            ctx.fail(f"No such command '{args[0]}'. Did you mean '{_ALSO_CALLED[args[0]]}'?")
        return super().resolve_command(ctx, args)

    def get_params(self, ctx: Any) -> Any:
        return _off_by_default(super().get_params(ctx))


class AsTypedCommand(PlainHelpCommand):
    """Only for a command whose parameters are all optional, and are text, lists of text or switches."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for parameter in self.params:
            parameter.process_value = partial(_as_typed, parameter.process_value)  # type: ignore[method-assign]

    def get_params(self, ctx: Any) -> Any:
        return _off_by_default(super().get_params(ctx))


def _as_typed(convert: Callable[[Any, Any], Any], context: Any, value: Any) -> Any:
    return value if value is None or isinstance(value, str | bool | list | tuple) else convert(context, value)


def _off_by_default(parameters: list[Any]) -> list[Any]:
    """Typer's own switches, such as `--help`, default to `None`."""
    for parameter in parameters:
        if parameter.default is None and not parameter.expose_value:
            parameter.default = False
    return parameters

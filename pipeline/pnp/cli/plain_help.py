"""Help that names no Python type."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


class PlainHelpCommand(TyperCommand):
    """Shows `PATH` and `DIR` where Typer would show `PATH <list[Path]>` and `{DIR}`."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        parameters = self.get_params(ctx)
        arguments = [(it.metavar or "", it.help or "") for it in parameters if isinstance(it, TyperArgument)]
        options = [it.get_help_record(ctx) for it in parameters if not isinstance(it, TyperArgument)]
        for title, rows in (("Arguments", arguments), ("Options", list(filter(None, options)))):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

"""The options by which several commands choose expansions and variants."""

from typing import Annotated

import typer

Editions = Annotated[
    list[str] | None,
    typer.Option("--edition", metavar="NAME", help="Add this expansion or variant, or `all`; may be repeated."),
]
Alone = Annotated[bool, typer.Option("--alone", help="Only what the editions add to the base game.")]

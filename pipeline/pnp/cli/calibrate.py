"""`pnp calibrate`."""

from pathlib import Path
from typing import Annotated

import typer


def calibrate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Write DIR/calibration.pdf.")] = Path("output"),
    paper: Annotated[str | None, typer.Option("--paper", metavar="PAPER", help="a4, letter and so on.")] = None,
    flip: Annotated[str, typer.Option(metavar="long|short", help="The edge that duplex turns over.")] = "long",
    orientation: Annotated[str, typer.Option(metavar="portrait|landscape", help="How the page lies.")] = "portrait",
    offset: Annotated[str | None, typer.Option(metavar="X,Y", help="What you read from the page, in mm.")] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep --offset and --paper for all your builds.")] = False,
) -> None:
    """Measure how far your printer's backs miss its fronts, and save the correction.

    \b
    Examples:
      pnp calibrate                          write the page to print and read
      pnp calibrate --offset 0.5,-1 --save   correct every duplex build from now on
    """
    from pnp.findings.paths import shown_path
    from pnp.render.sheets.setup import paper_name
    from pnp.workflows.building.calibrate import write_calibration

    page, setup, saved_to = write_calibration(out, paper, flip, orientation, offset, save=save)
    if saved_to:
        print(f"Saved in {saved_to}, for all your games.")
    print(
        f"Wrote {shown_path(page)}. Print it on {paper_name(setup.paper)} at 100% (actual size), duplex, "
        f"flipping on the {setup.flip} edge, and follow the steps on its back."
    )

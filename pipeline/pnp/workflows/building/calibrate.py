"""Writing the calibration page, and keeping what was read from it."""

from pathlib import Path

from pnp.content.model.settings import PrintDefaults
from pnp.findings.finding import UsageError
from pnp.render.sheets.calibration import calibration_pdf
from pnp.render.sheets.setup import Setup
from pnp.workflows.building.options import BuildOptions, settle, written_offset
from pnp.workflows.output import write_atomically
from pnp.workflows.settings import offset_key, save_settings


def write_calibration(
    out: Path, paper: str | None, flip: str, orientation: str, offset: str | None, *, save: bool
) -> tuple[Path, Setup, Path | None]:
    """The page's path, how it is to be printed, and where the settings were saved. It uses any saved offset."""
    if save and offset is None and paper is None:
        raise UsageError("There is nothing to save. Add `--offset X,Y` as read from the page, or `--paper`.")
    options = BuildOptions(paper=paper, flip=flip, orientation=orientation, offset=offset, backs="duplex")
    setup = settle(options, PrintDefaults()).setup
    is_landscape = setup.orientation == "landscape"
    command = "pnp calibrate" + " --flip short" * (setup.flip == "short") + " --orientation landscape" * is_landscape
    page, pdf = out / "calibration.pdf", calibration_pdf(setup, command)
    changes = {} if paper is None else {"paper": paper}
    if offset is not None:
        changes[offset_key("landscape" if is_landscape else "portrait", setup.flip)] = written_offset(setup.offset)
    saved_to = save_settings(changes) if save else None
    write_atomically(page, pdf)
    return page, setup, saved_to

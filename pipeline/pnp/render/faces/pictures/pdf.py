"""A canvas that gives the same bytes for the same input."""

from pathlib import Path
from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # ReportLab would name Helvetica on every page, and print shops reject a font that is not embedded.
        self._preamble = ""

    def drawInlineImage(self, image: Any, x: float, y: float, *size: Any, **options: Any) -> Any:
        # Pictures in an SVG arrive here. Inline ones lose their transparency, and fail without ASCII85.
        from reportlab.lib.utils import ImageReader

        width, height = (*size, options.get("width"), options.get("height"))[:2]
        return self.drawImage(ImageReader(image), x, y, width, height, mask="auto")


def new_canvas(
    file: str | Path | IO[bytes], pagesize: tuple[float, float] | tuple[float, float, str], title: str
) -> Canvas:
    rl_config.useA85 = 0
    target = str(file) if isinstance(file, Path) else file
    canvas = _Canvas(target, pagesize=(pagesize[0], pagesize[1]), invariant=1, pageCompression=1)
    canvas.setTitle(title)
    canvas.setCreator("pnp")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas

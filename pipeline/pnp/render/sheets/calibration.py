"""A two-sided page from which a person reads how far their printer's backs miss its fronts."""

from pnp.content.sizes import MM, Size
from pnp.findings.finding import UsageError
from pnp.render.ink import paths
from pnp.render.ink.canvas import Canvas
from pnp.render.sheets.setup import Setup, in_mm
from pnp.render.text.labels import draw_label

_REACH_MM = 6
_HALF = 40 * MM


def calibration_pdf(setup: Setup, command: str) -> bytes:
    """A plain cross on the front, and behind it scales that count on from the offset already applied."""
    page = setup.pages()[0]
    if page.width < 145 * MM or page.height < 200 * MM:
        raise UsageError(
            "The calibration page needs A5 paper or larger, and A4 in landscape. Choose another `--paper`."
        )
    canvas = Canvas(page, "Duplex calibration", setup.flip)
    x, y = page.width / 2, page.height / 2
    front = [
        f"Print both pages on one sheet, at 100%, flipping on the {setup.flip} edge.",
        "Then turn the sheet over, and read the other side against a light.",
    ]
    _write(canvas, page, y + 62 * MM, "Duplex calibration: front", front)
    canvas.set_line_width(0.9)
    canvas.lines([(x - _HALF, y, x + _HALF, y), (x, y - _HALF, x, y + _HALF)])
    _write(
        canvas, page, y - 46 * MM, "", ["Each line of the cross is 80 mm long. If not, the printer scaled the page."]
    )
    canvas.end_page()

    back = [
        "Hold this side towards you, upright, against a window or a lamp.",
        "Read X where the front’s upright line crosses the X scale, and Y where its level line crosses the Y scale.",
    ]
    _write(canvas, page, y + 62 * MM, "Duplex calibration: back", back)
    right, down = setup.offset
    _scales(canvas, x + right, y - down, setup.offset)
    now = f"This page used an offset of {in_mm(right)},{in_mm(down)}. If the lines meet the arrows, that is right."
    _write(canvas, page, y - 52 * MM, "", [now, "If not, save what you read, and print the page again to check:"])
    draw_label(canvas, f"{command} --offset X,Y --save", x, y - 72 * MM, 10, align="center", bold=True)
    return canvas.pdf()


def _write(canvas: Canvas, page: Size, y: float, heading: str, lines: list[str]) -> None:
    if heading:
        draw_label(canvas, heading, page.width / 2, y + 8 * MM, 18, align="center", bold=True)
    size = min(10.0, page.width / 56)
    for number, line in enumerate(lines):
        draw_label(canvas, line, page.width / 2, y - (number + 0.5) * 5.5 * MM, size, align="center")


def _scales(canvas: Canvas, x: float, y: float, offset: tuple[float, float]) -> None:
    """Each tick bears the offset that would bring the backs onto a line seen there."""
    for name, applied, turn in (("X", offset[0], 0), ("Y", offset[1], -90)):
        with canvas.at(x, y, turn=turn):
            middle = round(2 * applied / MM)
            base = 24 * MM
            for half_mm in range(middle - 2 * _REACH_MM, middle + 2 * _REACH_MM + 1):
                at = half_mm * MM / 2 - applied
                length = MM * (1.5 if half_mm % 2 else 3 if half_mm % 4 else 6.5)
                canvas.set_line_width(0.2 if half_mm % 2 else 0.35)
                canvas.lines([(at, base, at, base + length)])
                if half_mm % 4 == 0:
                    _upright(canvas, f"{half_mm // 2}", at, base + length + 1.8 * MM, turn, 5.5)
            _upright(canvas, name, 0, base + 13 * MM, turn, 12)
            arrow = paths.polygon([(0, base - 0.5 * MM), (-MM, base - 3.5 * MM), (MM, base - 3.5 * MM)])
            canvas.add_operators(f"{arrow} f")
    canvas.set_line_width(0.35)
    canvas.circle(x, y, 3 * MM)


def _upright(canvas: Canvas, text: str, x: float, y: float, turn: int, size: float) -> None:
    with canvas.at(x, y, turn=-turn):
        draw_label(canvas, text, 0, -size / 3, size, align="center", bold=size > 10)

import io

import pdfplumber
import pytest

from pnp.render.ink.canvas import Canvas
from pnp.render.text.labels import draw_label, label_width


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_a_label_is_plain_text_at_its_anchor(align, share):
    text = "Łódź Ж **{gem}** (1 \\ 2)"
    canvas = Canvas((400, 100), "Labels")
    draw_label(canvas, text, 200, 40, 10, align=align)
    with pdfplumber.open(io.BytesIO(canvas.pdf())) as pdf:
        chars = pdf.pages[0].chars
    assert "".join(char["text"] for char in chars) == text
    assert chars[0]["x0"] == pytest.approx(200 - share * label_width(text, 10), abs=0.05)
    assert chars[-1]["x1"] - chars[0]["x0"] == pytest.approx(label_width(text, 10), abs=0.05)

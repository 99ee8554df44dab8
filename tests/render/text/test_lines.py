import io
import shutil
import subprocess

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from pnp.content.files.home import TEMPLATES
from support.faces import Proof, deck, near, system_font


@pytest.fixture
def set_text(game_from):
    def run(text, keys="", font=None):
        box = f"boxes: {{words: {{text: '{{text}}', left: 10pt, top: 10pt, right: 10pt, size: 12, {keys}}}}}"
        files = {"templates/t.yaml": box, **({"own.ttf": font} if font else {})}
        top = {"fonts": {"Own": "own.ttf"}} if font else {}
        return Proof(game_from(deck({"name": "Card", "text": text}, template="t", top=top), files))

    return run


@pytest.mark.parametrize("keys", ["", "font: Alegreya, italic: true", "font: Cinzel, bold: true", "font: Oswald"])
def test_text_reads_back_as_typed(set_text, keys):
    text = "Abúhukü Łódź Ω Ж “curly” R&D <3 AVATAR To. office 1.10 → ★ ♠ ⚄ ✓"
    proof = set_text(text, keys)
    assert proof.codes == []
    assert proof.text().startswith(text)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_kerning_does_not_split_words(set_text):
    text = "AVATAR WAVY Tokyo P.A.Y. f’j L’Type"
    for keys in ("", "font: Alegreya, bold: true", "font: Alegreya, italic: true"):
        ran = subprocess.run(["pdftotext", "-", "-"], input=set_text(text, keys).pdf, capture_output=True, check=True)
        assert text in " ".join(ran.stdout.decode().split())


def test_pairs_are_kerned(set_text):
    first, second = set_text("To").objects("char")[:2]
    assert second["x0"] < first["x1"] - 0.4


def test_accents_are_composed(set_text):
    assert set_text("Cafe\u0301").lines() == ["Caf\u00e9"]


def test_a_letter_that_no_font_has_is_reported_and_not_drawn(set_text):
    proof = set_text("Go 嵐 now")
    assert proof.codes == ["missing-glyph"]
    assert "U+5D50" in proof.findings[0].message
    assert proof.findings[0].subjects == ("card",)
    assert proof.lines() == ["Go  now"]


def test_styles_use_their_own_embedded_fonts(set_text):
    proof = set_text("a **b** *c* ***d***")
    fonts = {char["text"]: char["fontname"].partition("+")[2] for char in proof.objects("char")[:7]}
    assert [fonts[letter] for letter in "abcd"] == [f"SourceSans3-{s}" for s in ("Regular", "Bold", "It", "BoldIt")]
    with pikepdf.open(io.BytesIO(proof.pdf)) as pdf:
        assert pdf.check_pdf_syntax() == []
    assert b"Helvetica" not in proof.pdf


@pytest.mark.parametrize("text", ["{square}", "*Gain {square}*"])
def test_an_icon_sits_on_the_baseline_at_the_right_edge(set_text, text):
    proof = set_text(text, "align: right")
    [icon] = [shape for shape in proof.objects("curve") + proof.objects("rect") if shape["top"] < 50]
    baseline = set_text("Gain").objects("char")[0]["matrix"][5]
    assert icon["x1"] == pytest.approx(170 - 0.6 - 12 * 56 / 512, abs=0.1)
    assert icon["y0"] == pytest.approx(baseline, abs=1)


def test_an_amount_stays_with_its_icon(set_text):
    assert [line.strip() for line in set_text("mmmm 2 {gem}", "width: 52pt").lines()] == ["mmmm", "2"]


def test_postscript_outlines_are_converted(set_text):
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for corner in ((1000, 0), (1000, 700), (0, 700)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "A"])
    builder.setupCharacterMap({65: "A"})
    builder.setupCFF("Block", {}, dict.fromkeys((".notdef", "A"), pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "A"), (1000, 0)))
    builder.setupHorizontalHeader()
    builder.save(file := io.BytesIO())
    proof = set_text("A b", "font: Own, color: blue", file.getvalue())
    assert proof.lines() == ["A b"]
    assert near(proof.image().getpixel((16, 16)), (0, 0, 255))


@pytest.mark.parametrize("length", [0, 11, 5000])
def test_a_damaged_font_is_reported_and_the_text_still_prints(set_text, length):
    proof = set_text("Hello", "font: Own", (TEMPLATES / "fonts" / "Oswald-Bold.ttf").read_bytes()[:length] + b"?")
    assert proof.codes == ["bad-font"]
    assert proof.lines() == ["Hello"]


def test_hebrew_runs_right_to_left_round_numbers_and_latin(set_text):
    proof = set_text("אב 12 (גד) Big Deck הו", font=system_font("NotoSansHebrew-Regular.ttf"))
    assert [line.replace("(", ")") for line in proof.lines()] == ["וה Big Deck )דג) 12 בא"]
    assert max(char["x1"] for char in proof.objects("char") if char["size"] > 5) == pytest.approx(170, abs=0.1)


def test_arabic_letters_join(set_text):
    font = system_font("NotoSansArabic-Regular.ttf")
    alone = set_text("ب", font=font).objects("char")[0]["width"]
    last, middle, first = set_text("ببب", font=font).objects("char")[:3]
    assert max(first["width"], middle["width"]) < alone / 2 < last["width"]


def test_a_devanagari_vowel_sign_goes_before_its_consonant(set_text):
    proof = set_text("कि", font=system_font("NotoSansDevanagari-Regular.ttf"))
    assert proof.lines() == ["िक"]
    assert proof.text().startswith("कि")


@pytest.mark.parametrize("width", [40, 52, 64, 76])
def test_japanese_wraps_but_never_strands_punctuation(set_text, width):
    text = "カードを引き、「手札」から**捨てる**。ちょっと待って。"
    lines = set_text(text, f"width: {width}pt", system_font("DroidSansFallbackFull.ttf")).lines()
    assert "".join(lines) == text.replace("*", "")
    assert len(lines) > 3
    assert not any(line[0] in "、。」ーょっ" or line[-1] == "「" for line in lines)

import io
import subprocess
import sys

import pytest
from PIL import Image, ImageCms

from support.faces import Proof, deck, near, picture

TEMPLATE = "boxes: {ground: {fill: blue}, art: {image: '{art}', color: lime}}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 14">{}</svg>'
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def shown(game_from):
    def show(files, others=None, low_ink=False):
        cards = [{"name": f"Card {number}", "art": name} for number, name in enumerate(files)]
        game = game_from(deck(*cards, template="t"), {"templates/t.yaml": TEMPLATE, **files, **(others or {})})
        return Proof(game, low_ink)

    return show


def test_each_card_has_its_own_art_in_any_format(shown):
    files = {
        "my art/é.png": (picture("red"), RED),
        "b.jpg": (picture("yellow", kind="JPEG"), (255, 255, 0)),
        "cmyk.jpg": (picture((0, 255, 255, 0), kind="JPEG", mode="CMYK"), (227, 6, 19)),
        "alpha.png": (picture((255, 0, 0, 128), mode="RGBA"), (128, 0, 127)),
        "palette.png": (picture("red", mode="P"), RED),
        "deep.png": (picture(32768, mode="I;16"), (128, 128, 128)),
        "colour.svg": (SVG.format('<rect width="10" height="14" fill="red"/>'), RED),
        "plain.svg": (SVG.format('<path d="M0 0h10v14h-10z"/>'), (0, 255, 0)),
        "round.svg": (SVG.format('<circle cx="5" cy="7" r="4"/>'), (0, 255, 0)),
        "linked.svg": (SVG.format('<image href="inner.png" width="10" height="14"/>'), RED),
    }
    proof = shown({name: data for name, (data, _) in files.items()}, {"inner.png": picture(size=(10, 14))})
    assert proof.codes == []
    for page, (name, (_, color)) in enumerate(files.items()):
        assert near(proof.image(page, dpi=20).getpixel((25, 35)), color), name
    assert {"inner.png", "b.jpg", "t.yaml"} <= {path.name for path in proof.renderer.inputs()}


def test_a_photo_is_turned_upright(shown):
    image, exif = Image.new("RGB", (1050, 750), "blue"), Image.Exif()
    image.paste("red", (0, 0, 500, 750))
    exif[0x0112] = 6
    image.save(file := io.BytesIO(), "JPEG", exif=exif)
    page = shown({"a.jpg": file.getvalue()}).image()
    assert near(page.getpixel((170, 20)), RED)
    assert near(page.getpixel((10, 230)), BLUE)


def test_a_colour_profile_is_obeyed(shown):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    files = {
        "swapped.jpg": picture(kind="JPEG", icc_profile=swapped),
        "swapped.png": picture(mode="RGBA", icc_profile=swapped),
        "damaged.png": picture(icc_profile=b"nonsense"),
        "usual.jpg": picture(kind="JPEG", icc_profile=srgb, size=(750, 1050)),
    }
    proof = shown(files, {"templates/t.yaml": "boxes: {art: {image: '{art}'}}"})
    for page, color in enumerate([BLUE, BLUE, RED, RED]):
        assert near(proof.image(page, dpi=20).getpixel((25, 35)), color)
    assert files["usual.jpg"] in proof.pdf


def test_coarse_art_is_reported_and_fine_art_scaled_down(shown):
    proof = shown({f"{dpi}.png": picture(size=(dpi * 5 // 2, dpi * 7 // 2)) for dpi in (190, 200, 800)})
    assert [(f.code, f.level, f.subjects) for f in proof.findings] == [("low-resolution", "warning", ("card_0",))]
    assert "190 dpi" in proof.findings[0].message
    assert proof.objects("image", 1)[0]["srcsize"] == (500, 700)
    assert 750 <= proof.objects("image", 2)[0]["srcsize"][0] < 900


def test_low_ink_leaves_flat_art_as_paper(shown):
    proof = shown(
        {"a.png": picture("black"), "b.svg": SVG.format('<rect width="10" height="14" fill="red"/>')}, low_ink=True
    )
    assert [proof.image(page).getpixel((90, 120)) for page in (0, 1)] == [(255, 255, 255)] * 2


MULTIPLYING = "".join(f'<g id="n{n}"><use href="#n{n + 1}"/><use href="#n{n + 1}"/></g>' for n in range(30))
BAD = {
    "empty.png": (b"", "bad-image"),
    "cut.png": (picture()[:300], "bad-image"),
    "cut.jpg": (picture(kind="JPEG")[:900], "bad-image"),
    "huge.png": (picture(0, (9000, 9000), mode="1"), "too-large"),
    "open.svg": ("<svg>", "bad-image"),
    "path.svg": (SVG.format('<path d="L"/>'), "picture-differs"),
    "entity.svg": ('<!DOCTYPE svg [<!ENTITY x SYSTEM "../outside.png">]>' + SVG.format("&x;"), "bad-image"),
    "nested.svg": ('<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + SVG.format("&b;"), "bad-image"),
    "outside.svg": (SVG.format('<image href="../outside.png"/>'), "bad-image"),
    "scheme.svg": (SVG.format('<image href="file:outside.png"/>'), "bad-image"),
    "use.svg": (SVG.format('<use href="other.svg#a"/>'), "bad-image"),
    "style.svg": (SVG.format('<style>@import "other.css";</style>'), "bad-image"),
    "ring.svg": (SVG.format('<g id="a"><use href="#a"/></g>'), "too-large"),
    "many.svg": (SVG.format(MULTIPLYING), "too-large"),
    "deep.svg": (SVG.format("<g>" * 500 + "</g>" * 500), "too-large"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_picture_is_a_finding_and_the_card_still_prints(shown, name):
    data, code = BAD[name]
    proof = shown({name: data}, {"../outside.png": picture(size=(9, 9))})
    assert proof.codes == [code]
    assert name in proof.findings[0].message
    assert proof.image(dpi=20).getpixel((25, 35)) == BLUE


def test_a_picture_that_is_cut_short_is_still_found_once_weasyprint_is_loaded(tmp_path):
    (tmp_path / "cut.png").write_bytes(BAD["cut.png"][0])
    script = (
        "import pathlib; from pnp.render.rulebook.paper.pango import load_weasyprint; load_weasyprint(); "
        "from pnp.render.faces.pictures.bitmaps import Raster; Raster(pathlib.Path('cut.png'))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "BadPicture: is damaged" in done.stderr

import base64
import io
import pickle

import pytest
from PIL import Image, ImageChops, ImageStat

from pnp.content.files.home import TEMPLATES
from pnp.render.ink.images import svg_image
from support.faces import Proof, deck, near, picture

RED, BLUE, WHITE, PINK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (255, 127, 127)
ALL = 'width="100" height="100"'
BLEND = '<linearGradient id="g"><stop stop-color="red" {0}/><stop offset="1" stop-color="{1}" {0}/></linearGradient>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def embedded(data):
    return f'<image {ALL} href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


def turned_photo():
    image, exif = Image.new("RGB", (40, 40), "blue"), Image.Exif()
    image.paste("red", (0, 0, 40, 20))
    exif[0x0112] = 3
    image.save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


@pytest.fixture
def printed(game_from):
    def show(body, files=None, **top):
        template = "boxes: {art: {image: '{art}', color: blue}, stamp: {text: '{card.stamp}', opacity: 0}}"
        text = deck({"name": "A", "art": "a.svg"}, template="t", size="100pt", top=top)
        return Proof(game_from(text, {"templates/t.yaml": template, "a.svg": svg(body), **(files or {})}))

    return show


EFFECTS = {
    "stop opacity": (BLEND.format('stop-opacity=".5"', "red") + f'<rect {ALL} fill="url(#g)"/>', PINK),
    "mask": (f'<mask id="m"><rect {ALL} fill="grey"/></mask><rect {ALL} fill="red" mask="url(#m)"/>', PINK),
    "pattern": (f'<pattern id="p" width="1" height="1"><rect {ALL} fill="red"/></pattern><rect {ALL} fill="url(#p)"/>', RED),
    "marker": ('<marker id="m" overflow="visible"><circle r="9" fill="red"/></marker><path d="M0 0L50 25" marker-end="url(#m)"/>', RED),
    "gradient stroke": (BLEND.format("", "red") + '<path d="M0 0L100 50" stroke="url(#g)" stroke-width="9"/>', RED),
    "blend": (f'<style>.m{{mix-blend-mode:multiply}}</style><rect {ALL} fill="yellow"/><rect class="m" {ALL} fill="#f0f"/>', RED),
    "filter": (f'<filter id="f"><feFlood flood-color="red"/></filter><rect {ALL} fill="lime" filter="url(#f)"/>', RED),
    "wide filter": ('<filter id="f" filterUnits="userSpaceOnUse" x="-900" y="-900" width="2000" height="2000"><feOffset dx="-100"/></filter><g opacity=".99"><rect x="100" width="100" height="50" fill="red" filter="url(#f)"/></g>', RED),
    "unused web font": (f'<style>@font-face{{src:url(a.woff)}}</style><rect {ALL} fill="red"/>', RED),
    "inherited fill rule": ('<g fill-rule="evenodd"><path d="M0 0H100V100H0ZM9 9H90V90H9Z"/></g>', WHITE),
    "no colour, with a mask": (f'<clipPath id="c"><rect {ALL}/><circle r="1"/></clipPath><rect {ALL} clip-path="url(#c)"/>', BLUE),
    "WebP": (embedded(picture(size=(9, 9), kind="WEBP", lossless=True)), RED),
    "turned photo": (embedded(turned_photo()), BLUE),
    "wide colour": (f'<rect {ALL} style="fill:red;fill:color(display-p3 1 0 0)"/>', RED),
    "variable": (f'<rect {ALL} fill="var(--fill-0, red)"/>', RED),
    "alpha": (f'<rect {ALL} fill="#ff000080"/>', PINK),
}  # fmt: skip


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_prints(printed, name):
    body, color = EFFECTS[name]
    proof = printed(body)
    assert proof.codes == []
    assert near(proof.image().getpixel((50, 25)), color)


VECTORS = {
    "shapes": '<rect x="5" y="5" width="40%" height="30" rx="9" fill="teal"/><ellipse cx="70" cy="30" rx="25" ry="9" fill="red"/><polygon points="9,60 90,60 50,95" fill="gold"/>',
    "strokes": '<g fill="none" stroke="navy" stroke-width="8"><path d="M9 9L50 40L90 9" stroke-linejoin="round"/><circle cx="50" cy="70" r="20" stroke-dasharray="20 9"/></g>',
    "groups": '<g opacity=".5" transform="rotate(20 50 50) scale(.9)"><rect id="r" width="60" height="60" fill="red"/><use href="#r" x="30" y="30"/></g>',
    "clip": f'<clipPath id="c"><circle r="30" transform="translate(50 50)"/></clipPath><rect {ALL} fill="red" clip-path="url(#c)"/>',
    "gradients": BLEND.format("", "blue") + f'<radialGradient id="r" href="#g" fx=".3"/><rect {ALL} fill="url(#g)"/><circle cx="40" cy="60" r="30" fill="url(#r)"/>',
    "sheet": f'<style>rect{{fill:red}} g .a{{fill:lime}}</style><rect {ALL} fill="blue"/><g><rect class="a" width="50" height="50"/></g>',
}  # fmt: skip


@pytest.mark.parametrize("name", VECTORS)
def test_plain_drawings_stay_vectors_and_match_resvg(printed, name):
    proof = printed(VECTORS[name])
    assert proof.objects("image") == []
    expected = Image.alpha_composite(Image.new("RGBA", (400, 400), "white"), svg_image(svg(VECTORS[name]), 400))
    assert max(ImageStat.Stat(ImageChops.difference(proof.image(dpi=288), expected.convert("RGB"))).mean) < 1.5


def test_the_rest_is_drawn_at_print_resolution(printed):
    [image] = printed(EFFECTS["filter"][0]).objects("image")
    assert image["srcsize"][0] >= 100 / 72 * 300


def test_a_label_is_text_in_the_games_font(printed):
    font = {"own.ttf": (TEMPLATES / "fonts" / "Oswald-Regular.ttf").read_bytes()}
    label = '<text x="50" y="50" text-anchor="middle" font-family="Pirate">Ahoy</text>'
    proof = printed(label, font, fonts={"Pirate": "own.ttf"})
    word = proof.words()["Ahoy"]
    assert proof.codes == []
    assert (word["x0"] + word["x1"]) / 2 == pytest.approx(50, abs=0.5)
    assert any("Oswald" in char["fontname"] for char in proof.objects("char"))


@pytest.mark.parametrize("family", ["Cinzel", "Alegreya", "'Exo 2'", "Oswald-Bold", "sans-serif"])
def test_styled_text_is_drawn(printed, family):
    proof = printed(f'<text y="70" style="font-size:70px;font-family:{family}" fill="red"><tspan>MM</tspan></text>')
    assert proof.codes == []
    assert ImageStat.Stat(proof.image()).mean[1] < 240


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<text font-family="Papyrus">A</text>', "Papyrus"),
        ("<text>車</text>", "車"),
        ("<flowRoot><flowPara>A</flowPara></flowRoot>", "flowed text"),
        ("<foreignObject/>", "background blur"),
        (f'<meshgradient id="m"/><rect {ALL} fill="url(#m)"/>', "mesh"),
    ],
)
def test_what_cannot_print_is_named(printed, body, cause):
    [finding] = printed(body).findings
    assert (finding.code, finding.level) == ("picture-differs", "warning")
    assert "a.svg" in finding.message
    assert cause in finding.message


@pytest.mark.parametrize("root", ["", 'width="1" height="900000"', 'viewBox="0 0 0 0"', 'width="5em" height="1e999"'])
def test_an_odd_size_is_drawn_or_reported(printed, root):
    proof = printed("", {"a.svg": f'<svg {root}><rect width="9" height="9" fill="red"/></svg>'})
    assert proof.codes == ["bad-image"] or proof.objects("image")


def test_a_face_with_drawings_and_emoji_can_go_to_another_process(printed):
    for body in ('<g display="none"><text id="t" y="50">A🔴</text></g><use href="#t"/>', EFFECTS["mask"][0]):
        proof = printed(body)
        before, proof.faces = proof.image(), pickle.loads(pickle.dumps(proof.faces))
        assert proof.image() == before

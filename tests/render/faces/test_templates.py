import json
import re
from pathlib import Path

import pytest

from pnp.content.files.home import TEMPLATES
from pnp.content.schema.validation import validate
from pnp.content.yaml_text.reader import read_yaml
from pnp.render.faces.templates.schema import SCHEMA
from pnp.render.faces.templates.scope import FACTS
from support.faces import Proof, deck, near, picture

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = (DOCS / "templates.md").read_text(encoding="utf-8")
RED, WHITE = (255, 0, 0), (255, 255, 255)


@pytest.fixture
def drawn(game_from):
    def draw(template, *cards, files=None, **keys):
        cards = [{"name": f"Card {number}", **card} for number, card in enumerate(cards or [{}])]
        return Proof(game_from(deck(*cards, template="t", **keys), {"templates/t.yaml": template, **(files or {})}))

    return draw


def test_the_published_schema_and_manual_are_current():
    assert json.loads((DOCS / "template.schema.json").read_text(encoding="utf-8")) == SCHEMA
    names = [*SCHEMA["properties"], *SCHEMA["$defs"]["box"]["properties"], *FACTS]
    assert [name for name in names if not re.search(rf"`{{?{name}[`:}}]", MANUAL)] == []


def test_built_in_templates_follow_the_schema():
    for path in (TEMPLATES / "cards").glob("*.yaml"):
        node, findings = read_yaml(path)
        assert findings + validate(node, SCHEMA) == []


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL), ids=lambda text: text[12:18])
def test_the_manual_s_examples_work(drawn, example):
    card = {"name": "Fog 47", "type": "Hazard", "cost": 47, "text": "Pay 47.", "health": 2, "lives": 3, "art": "a.png"}
    proof = drawn(example, {**card, "back": {"name": "B"}}, files={"a.png": picture()})
    assert set(proof.codes) <= {"unshown-field"}
    assert "47" in proof.text()
    assert proof.faces[0].stamp in proof.text()


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("cost", True),
        ("art", False),
        ("rare", False),
        ("type = first mate", True),
        ("cost >= 3 and not art", True),
        ("cost < {limit}", False),
        ("art or (cost != 3)", False),
        ("type in [Room, First Mate]", True),
        ("exits has west", False),
        ("east in exits", True),
        ("type not in [Room]", True),
        ("cost in 1..{limit}", False),
        ("cost mod 2 = 1 and cost == {limit} + 1", True),
        ("cost / 0 ≥ 0", False),
        ("type = 'if for (has)'", False),
        ("exits.count = 2 and exits.2 = east", True),
    ],
)
def test_conditions(drawn, condition, holds):
    card = {"cost": 3, "limit": 2, "rare": "no", "type": "First Mate", "exits": ["north", "east"]}
    assert drawn(f'boxes: {{a: {{when: "{condition}", text: Shown}}}}', card).lines() == ["Shown"] * holds


def test_colours_follow_fields(drawn):
    proof = drawn("boxes: {a: {fill: {by: suit, Hearts: red, else: none}}}", {"suit": "Hearts"}, {"suit": "Clubs"})
    assert [proof.image(page).getpixel((50, 50)) for page in (0, 1)] == [RED, WHITE]


def test_a_stack_gives_away_the_space_of_an_absent_field(drawn):
    template = "boxes: {s: {stack: down, gap: 5pt, boxes: {a: {text: '{a}', height: 40pt}, b: {text: Below}}}}"
    proof = drawn(template, {"a": "x"}, {})
    assert proof.words(0)["Below"]["top"] - proof.words(1)["Below"]["top"] == pytest.approx(45, abs=0.02)


@pytest.mark.parametrize(
    ("order", "rows"),
    [("rows", ["123", "456", "78"]), ("snake", ["123", "654", "78"]), ("around", ["123", "84", "765"])],
)
def test_grids(drawn, order, rows):
    boxes = "{n: {repeat: 1..8, text: '{item}'}}"
    assert drawn(f"boxes: {{g: {{stack: grid, columns: 3, order: {order}, boxes: {boxes}}}}}").lines() == rows


def test_pips_count_full_and_empty(drawn):
    proof = drawn("boxes: {p: {pips: '{hp}', of: 5, color: red, empty_color: blue}}", {"hp": 2})
    image = proof.image(dpi=144)
    assert [image.getpixel((round(9 + 20.7 * n), 252)) for n in range(6)] == [RED] * 2 + [(0, 0, 255)] * 3 + [WHITE]


@pytest.mark.parametrize(
    "box",
    [
        "fill: red, top: 0, height: 30pt",
        "fill: red, points: [[0, 0], [100%, 0], [0, 50%]]",
        "rotate: 180, boxes: {b: {fill: red, bottom: 0, height: 30pt}}",
        "rotate: 90, boxes: {b: {fill: red, left: 0, width: 30pt}}",
        "image: a.png, top: 0, height: 180pt",
    ],
)
def test_what_touches_the_edge_runs_into_the_bleed(drawn, box):
    image = drawn(f"boxes: {{a: {{{box}}}}}", files={"a.png": picture()}).image(bleed=9)
    assert image.size == (198, 270)
    assert all(near(image.getpixel(point), RED) for point in ((1, 1), (100, 1), (1, 30)))
    assert image.getpixel((1, 260)) == WHITE


def test_a_round_card_is_clipped(drawn):
    image = drawn("boxes: {a: {fill: red}}", size="1in", shape="circle").image(bleed=9)
    assert (image.getpixel((3, 3)), image.getpixel((45, 3))) == (WHITE, RED)


def test_a_template_may_extend_the_built_in_one_of_its_name(game_from):
    template = "{extends: standard, boxes: {name: {case: upper}, extra: {before: text, text: Note}}}"
    game = game_from(deck({"name": "Cook", "text": "Stir."}), {"templates/cards/standard.yaml": template})
    assert Proof(game).lines() == ["COOK", "Note", "Stir."]


@pytest.mark.parametrize(
    ("template", "code", "line", "says"),
    [
        ("boxes:\n  a:\n    fil: red", "schema", 3, "`fill`"),
        ("boxes:\n  a:\n    fill: #fff", "schema", 3, "quotes"),
        ("boxes:\n  a:\n    fill: rde", "schema", 3, "colour"),
        ("boxes:\n  a:\n    width: 3 / 0", "schema", 3, "divided"),
        ("boxes:\n  a:\n    width: '{name}'", "schema", 3, "Card 0"),
        ("boxes:\n  a:\n    path: L", "schema", 3, "path"),
        ("boxes:\n  a:\n    when: cost >", "expression", 3, "condition"),
        ("boxes:\n  a:\n    icon: swrod", "undefined-reference", 3, "`sword`"),
        ("boxes:\n  a:\n    text: x\n    font: Oswlad", "undefined-reference", 4, "`Oswald`"),
        ("boxes:\n  a:\n    text: '{nmae}'", "unknown-field", 3, "`name`"),
        ("boxes:\n  a: {text: x, icon: gem}", "schema", 2, "both"),
        ("extends: standrad", "missing-file", 1, "`standard`"),
        ("extends: ../../game", "missing-file", 1, "no template"),
        ("extends: t", "template-cycle", 1, "t → t"),
        ("define:\n  a: '{b}'\n  b: '{a}'", "template-cycle", 2, "a → b → a"),
        ("boxes:\n  a: {repeat: 999999999999, fill: red}", "too-large", 2, "5,000"),
        ("boxes:\n  a: {repeat: 999, boxes: {b: {repeat: 999, fill: red}}}", "too-large", 2, "5,000"),
        ("- a list", "schema", 1, "keys"),
    ],
)
def test_a_faulty_template_is_reported_at_its_line(drawn, template, code, line, says):
    [finding] = drawn(template).findings
    assert (finding.code, Path(finding.place.file).name, finding.place.line) == (code, "t.yaml", line)
    assert says in finding.message + finding.remedy


def test_cards_still_print_when_their_template_is_broken(drawn):
    proof = drawn("extends: t", {}, {})
    assert [finding.subjects for finding in proof.findings] == [("card_0", "card_1")]
    assert proof.lines(1) == ["Card 1"]

import pytest
import yaml

from pnp.content.yaml_text import composer, syntax
from pnp.content.yaml_text.reader import Reading, read_yaml

BLOCK = "cards:\n  - name: Scout\n    text: {}\n    cost: 1\n  - name: Cook\n    text: The cook's turn.\n"
FLOW = "cards:\n  - {{name: Scout, text: {}, cost: 1}}\n  - {{name: Cook}}\n"
ANYWHERE = [
    "Action: draw a card",
    "**Quick.** Draw a card.",
    "*Sigh* and draw.",
    "{gem} is yours.",
    "{gem}",
    "{gem}{gem}",
    "{gem}: Draw a card.",
    "[[Stash]]",
    "[[Stash]] it now.",
    "[Action] Draw.",
    "& so on",
    "!Boom goes the ship",
    "% of your gold",
    "@home you rest",
    '"Run," she said.',
    "> 3 gold wins",
    "Cost: room #3 and C:\\hold",
]


@pytest.fixture(autouse=True, params=["C", "Python"])
def _either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(composer, "PARSER", yaml.BaseLoader)
        monkeypatch.setattr(syntax, "PARSER", yaml.BaseLoader)


def found(source):
    return sorted((finding.code, finding.place.line) for finding in Reading(source, "game.yaml").findings)


@pytest.mark.parametrize("text", [*ANYWHERE, "Choose one:", "- 1 gold"])
def test_text_that_needs_quotes_is_reported_on_its_line_and_read_as_typed(text):
    reading = Reading(BLOCK.format(text), "game.yaml")
    assert [(finding.code, finding.place.line) for finding in reading.findings] == [("yaml-syntax", 3)]
    assert reading.node["cards"][0] == {"name": "Scout", "text": text, "cost": "1"}
    assert len(reading.quoted) == 1


@pytest.mark.parametrize(
    "text", [*ANYWHERE, "Draw, then discard, then rest.", "Gain 2 {gem}.", "See [[Cook]]", "Room #3"]
)
def test_text_inside_braces(text):
    reading = Reading(FLOW.format(text), "game.yaml")
    assert [(finding.code, finding.place.line) for finding in reading.findings] == [("yaml-syntax", 2)]
    assert reading.node["cards"][0] == {"name": "Scout", "text": text, "cost": "1"}


@pytest.mark.parametrize("text", ["Hide in room #3 now.", "Roll the # of dice shown.", "#1 fan", "Tag #red cards"])
def test_text_cut_by_a_comment(text):
    assert found(BLOCK.format(text)) == [("cut-by-comment", 3)]


@pytest.mark.parametrize(
    "text",
    ["Hide.  # too strong?", "Hide # too strong?", "Hide. #too strong", '"Room #3"', "C# is a note", "|\n      a #3"],
)
def test_real_comments_and_safe_hashes(text):
    assert found(BLOCK.format(text)) == []


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (BLOCK.format("'Tis the season"), 3, "never closed"),
        (BLOCK.format('"Draw a card.'), 3, "never closed"),
        (BLOCK.format("'It's yours'"), 3, "ends its quotes"),
        (BLOCK.format("“Action: draw”"), 3, "Curly"),
        (BLOCK.format('"C:\\qrt"'), 3, "escape"),
        (BLOCK.format("Draw.\n      Then: rest."), 3, "colon"),
        (BLOCK.format("Draw.\n      art: a.png"), 4, "indented too far"),
        (BLOCK.format("Draw.\n   art: a.png"), 4, "line up"),
        (BLOCK.format("Draw.\n\tart: a.png"), 4, "tab"),
        (BLOCK.format("Draw.\n    art:a.png"), 4, "space"),
        (BLOCK.format("Draw.\n    art a.png"), 4, "no colon"),
        (BLOCK.format("Draw.\n\xa0\xa0\xa0\xa0art: a.png"), 4, "U+00A0"),
        (BLOCK.format("Draw\x07."), 3, "U+0007"),
        (BLOCK.format("Draw.\n    tags: [a, b"), 4, "never closed"),
        ("cards:\n  - {name: A, cost: 1\n  - {name: B}\n", 2, "never closed"),
        ("cards:\n  - {name: A cost: 1}\n", 2, "comma"),
        ("a: 1\nturn: [set x to min(a, b), rest]\n", 2, "comma"),
        ("a: {forbid: move, when: x in [a, b]}\n", 1, "quotes"),
        ("a: 1\nb: &b [*b]\n", 2, "no `&b`"),
        ("name:Race\nplayers: 2\n", 1, "space"),
        ("theme:\n  color: #ff0000\n", 2, "comment"),
        ("a: 1\nb:\xa02\nc: 3\n", 2, "plain space"),
        ("```yaml\na: 1\n```\n", 1, "Markdown"),
        ("state:\n  player: gold: 0..9\n", 2, "more than one key"),
        ("- name: A\n    Power: 3\n", 2, "indented too far"),
        ("a: 1\nb: 2\na: 3\n", 3, "twice"),
        ("turn:\n  - do walk\n  do rest\nname: A\n", 3, "no `- `"),
        (BLOCK.format("|\n    Draw a card."), 4, "not indented"),
        ("phrases:\n  {n} gold: {do: [rest]}\n", 2, "needs quotes"),
        ("phrases:\n  Rest: {do: [rest]}\n  {n} gold:\n    do: [rest]\n", 3, "needs quotes"),
    ],
)
def test_the_line_to_change(source, line, words):
    (finding,) = Reading(source, "game.yaml").findings
    assert (finding.place.line, words in finding.message) == (line, True), finding


def test_several_errors_at_once():
    source = "a:\n  text: One: two\nb:\n  text: **B** c\nc: {text: x, y}\nd:\n  text: Room #3\n"
    assert found(source) == [("cut-by-comment", 7), ("yaml-syntax", 2), ("yaml-syntax", 4), ("yaml-syntax", 5)]


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("powers: [Draw a card, then discard one]", "yaml-syntax"),
        ("powers: [If you pass, draw a card.]", "yaml-syntax"),
        ("prizes: [500, 1,000]", "yaml-syntax"),
        ("a: {text: Draw, then choose one: run or hide}", "yaml-syntax"),
        ("text: Roll # dice and keep one.", "cut-by-comment"),
        ("number: #3", "cut-by-comment"),
        ("effect: go to room #3", "cut-by-comment"),
        ('powers: ["Draw a card", then discard one]', None),
        ("powers: [Draw a card, Gain 1 gold., fly]", None),
        ("prizes: [100,200,300]", None),
        ("a: {text: Draw, hit points: 3, when: dawn}", None),
        ("a: {if: x, then: stop}", None),
        ("copies: 2 #3 before", None),
    ],
)
def test_a_likely_cut_is_a_warning(source, code):
    reading = Reading(source, "f")
    assert [(finding.level, finding.code) for finding in reading.findings] == ([("warning", code)] if code else [])
    assert bool(reading.quoted) == (code == "cut-by-comment")


def test_values_stay_as_typed_with_their_places():
    node = Reading("a: [No, +1, 010, 1:30, 1.10, 2024-05-01, ~]\nb:\n  é: null\n", "f").node
    assert node["a"] == ["No", "+1", "010", "1:30", "1.10", "2024-05-01", "~"]
    assert node["b"]["é"].place[:3] == ("f", 3, 6)


def test_own_keys_beat_merged_ones_and_the_first_merge_beats_the_second():
    reading = Reading("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\n", "f")
    assert (reading.node["c"], reading.findings) == ({"x": "3", "y": "1", "z": "2"}, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    (path := tmp_path / "a.yaml").write_bytes(
        "name: Café\ntext: |\n  “a”\n  b\n".replace("\n", line_end).encode(encoding)
    )
    assert read_yaml(path) == ({"name": "Café", "text": "“a”\nb"}, [])


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("// one\n// two\nname: A\n", 1),
        ("name: A\n// one: a\n// two\nx: 1\n", 2),
        ("a:\n  - name: x\n    // c\n    // d\n    text: y\n", 3),
        ("---\nsome words\n\nand more\nname: A\n", 2),
    ],
)
def test_a_mistake_of_several_lines_is_blamed_on_its_first(source, line):
    assert [finding.place.line for finding in Reading(source, "f").findings] == [line]


def test_mixed_encodings_are_named_not_garbled(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes("a: Café\n".encode() + "b: Café\n".encode("cp1252"))
    node, (finding,) = read_yaml(path)
    assert (node, finding.place.line, "encoding" in finding.message) == (None, 2, True)


@pytest.mark.parametrize(
    "source",
    [
        "a: " + "[" * 100_000,
        "- " * 5_000 + "a",
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100)),
        "a: " + "x" * 30_000,
    ],
    ids=["brackets", "dashes", "wide aliases", "deep aliases", "long text"],
)
def test_limits(source):
    assert [code for code, _ in found(source)] == ["too-large"]

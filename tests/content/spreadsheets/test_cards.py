import datetime
import zipfile
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from pnp.content.spreadsheets.cards import CellRules, deck_cards
from pnp.content.spreadsheets.cell_formats import shown
from pnp.content.spreadsheets.files import read_sheets
from pnp.content.texts.resolving import resolve
from pnp.findings.finding import ContentError
from pnp.language.markup import parse_markup
from support.workbooks import workbook


def read_cards(path, sheet, mapping, encoding=""):
    try:
        return deck_cards(read_sheets(path, encoding), sheet, mapping, CellRules())
    except ContentError as problem:
        return [], list(problem.findings)


@pytest.fixture
def read(tmp_path):
    def read(content, name="deck.csv", sheet=None, mapping=None):
        path = tmp_path / name
        path.write_bytes(content.encode()) if isinstance(content, str) else content.save(path)
        return read_cards(path, sheet=sheet, mapping=mapping or {})

    return read


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("files").glob("*sv")), ids=lambda path: path.name)
def test_each_way_of_saving_gives_the_same_cards(path):
    cards, findings = read_cards(path, sheet=None, mapping={})
    assert findings == []
    assert [list(card.values()) for card in cards] == [
        ["Élan Vital", "3", "Crew", "2", "Draw 2 cards, then discard one."],
        ["No", "1", "Trick", "0", "+1"],
        ["R&D", "2", "Place", "1.5", 'Say "now".\nThen pass.'],
        ["007", "1", "Crew", "10", "Gain 1 **gold**."],
    ]
    assert list(cards[0]) == ["name", "copies", "type", "cost", "text"]


@pytest.mark.parametrize(
    ("typed", "markup"),
    [
        ("One<br/>Two<BR>Three", "One\nTwo\nThree"),
        ("<b>Open to the end", "**Open to the end**"),
        ("Gain <b>gold<b> now", "Gain **gold** now"),
        ("<i>Soft </i>words", "*Soft* words"),
        ("a < b and c > d &amp; e", "a < b and c > d & e"),
        ("{{coin}} [Coin] :coin:", "{coin} {coin} {coin}"),
        ("[Zorblax] at 1:30:00", "[Zorblax] at 1:30:00"),
        ("6.666666666666667", "6.67"),
        ("'=SUM(A1)", "=SUM(A1)"),
    ],
)
def test_cells_become_markup(read, typed, markup):
    assert read(f"Name,Text\nA,{typed}\nB,Some words here.\n")[0][0]["text"] == markup


def test_an_icon_stays_an_icon_beside_a_column_of_its_name(game_from):
    game = game_from("decks: {d: {cards: d.csv}}", {"d.csv": "Name,Coin,Text\nA,3,Gain [coin].\n"})
    card = game.cards["a"]
    assert [run.kind for run in resolve(card.text, game, card)] == ["text", "icon", "text"]
    assert (card.fields["Coin"], card.text.place.cell) == ("3", "d!C2")


def test_reserved_headings_are_renamed(read):
    cards, _ = read("ID,Card,Effect,Rules,Do,Back,Template,Snark\n001,Ant,Dig.,FAQ,x,Red,big,Tiny.\n")
    assert set(cards[0]) == {"name", "text", "flavor", "card_id", "rules_text", "do_text", "back_text", "template_name"}


def test_quantities_repeats_and_totals(read):
    cards, findings = read("Name,Count,Text\nA,x2,Go.\nA,,Go.\nA,0,Stop.\nB,lots,Run.\nTotal,3,\n")
    assert [(card.get("id"), card.get("copies")) for card in cards] == [(None, "3"), ("a_2", "0"), (None, None)]
    assert [(f.code, f.level, f.place.cell) for f in findings] == [
        ("duplicate-card", "warning", "deck!A4"),
        ("schema", "error", "deck!B5"),
    ]


@pytest.mark.parametrize("mapping", [{"name": "Beta"}, {"Beta": "name"}, {"name": "B"}])
def test_a_map_corrects_the_guess(read, mapping):
    assert read("Name,Beta\nx,y\n", mapping=mapping)[0] == [{"name": "y", "other_name": "x"}]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ('Name,Text\nA,"open\nB,shut\n', "deck.csv", "never closed"),
        ("", "deck.csv", "no cards"),
        ("Name,Text\n", "deck.csv", "no cards"),
        ('[{"name": "A",}]', "deck.json", "not valid JSON"),
        ("[" * 5000, "deck.json", "nested"),
        ("PK\x03\x04 cut short", "deck.xlsx", "damaged"),
    ],
)
def test_an_unreadable_file_names_the_cause(read, content, name, cause):
    cards, [finding] = read(content, name)
    assert (cards, finding.level) == ([], "error")
    assert cause in finding.message


@pytest.mark.parametrize(
    "content",
    [
        '[{"name": "A", "cost": 1.50}]',
        '{"game": "G", "cards": [{"name": "A", "cost": 1.50}]}',
        '{"decks": {"main": {"cards": [{"name": "A", "cost": 1.50}]}}}',
        '{"A": {"cost": 1.50}}',
        '{"name": ["A"], "cost": [1.50]}',
        '[["name", "cost"], ["A", 1.50]]',
    ],
)
def test_json_shapes(read, content):
    assert read(content, "deck.json") == ([{"name": "A", "cost": "1.50"}], [])


def test_a_messy_workbook(read):
    rich = CellRichText("Gain ", TextBlock(InlineFont(b=True), "gold "), "now.")
    rows = [["My deck"], ["Name", "Type", "Text", "Odds", "Sum"], ["A", "Crew", rich, 0.25, "=1+1"], ["B", None, "Go."]]
    book = workbook(Stats=[["Type", "Count"], ["Crew", 2]], Cards=rows)
    book["Cards"].merge_cells("B3:B4")
    book["Cards"]["D3"].number_format = "0%"
    book["Cards"]["XFD9000"].number_format = "0.0"
    cards, [finding] = read(book, "deck.xlsx")
    assert cards == [
        {"name": "A", "type": "Crew", "odds": "25%", "sum": "=1+1", "text": "Gain **gold** now."},
        {"name": "B", "type": "Crew", "text": "Go."},
    ]
    assert (finding.code, finding.place.cell) == ("spreadsheet-guess", "Cards!E3")


def test_a_star_inside_a_styled_run_stays_a_star(read):
    rich = CellRichText(TextBlock(InlineFont(b=True), "Deal X*2"), " or *3 to ", TextBlock(InlineFont(i=True), "a*b."))
    text = read(workbook(Cards=[["Name", "Text"], ["A", rich]]), "deck.xlsx")[0][0]["text"]
    marks = parse_markup(text)
    assert "".join(mark.value for mark in marks) == "Deal X*2 or *3 to a*b."
    assert "".join(mark.value for mark in marks if mark.bold or mark.italic) == "Deal X*2a*b."


def test_what_is_struck_through_does_not_print(read):
    rich = CellRichText("Deal ", TextBlock(InlineFont(strike=True, b=True), "three"), " 2 damage.")
    book = workbook(Cards=[["Name", "Cost", "Text"], ["A", 1, rich], ["B", 2, "Go."], ["C", 3, "Run."]])
    book["Cards"]["A3"].font = book["Cards"]["B4"].font = Font(strike=True)
    cards, findings = read(book, "deck.xlsx")
    assert cards == [
        {"name": "A", "cost": "1", "text": "Deal 2 damage."},
        {"name": "B", "cost": "2", "text": "Go.", "copies": "0"},
        {"name": "C", "text": "Run."},
    ]
    assert [("struck" in it.message, it.place.cell) for it in findings] == [(True, "Cards!A3"), (True, "Cards!B4")]


@pytest.mark.parametrize(
    ("encoding", "name", "text"),
    [
        ("windows-1250", "Kowal", "Odłóż jedną kartę i weź miecz."),
        ("windows-1251", "Кузнец", "Сбросьте карту и возьмите меч."),
        ("mac-roman", "Forgeron", "Défaussez une épée à côté du héros."),
        ("cp932", "鍛冶屋", "カードを一枚捨てて、剣を取る。"),
    ],
)
def test_an_older_encoding_is_read_and_named(tmp_path, encoding, name, text):
    (path := tmp_path / "deck.csv").write_bytes(f"Name;Text\r\n{name};{text}\r\n".encode(encoding))
    cards, [finding] = read_cards(path, sheet=None, mapping={})
    assert cards == [{"name": name, "text": text}]
    assert (finding.code, finding.place.line, encoding in finding.message) == ("encoding-guess", 2, True)
    assert finding.message.split("`")[-2] in f"{name} {text}"


@pytest.mark.parametrize(("name", "encoding"), [("Dvořák", "cp1250"), ("Pokémon", "mac-roman"), ("1–3", "mac-roman")])
def test_one_accent_in_an_english_file_is_never_misread_in_silence(tmp_path, name, encoding):
    (path := tmp_path / "deck.csv").write_bytes(f"Name,Text\n{name},Draw two cards and discard one.\n".encode(encoding))
    assert [finding.code for finding in read_cards(path, sheet=None, mapping={})[1]] == ["encoding-guess"]


@pytest.mark.parametrize("name", ["Caffè", "Château", "naïve", "Þór", "¡Olé!"])
def test_a_few_western_accents_still_read_as_windows_1252(tmp_path, name):
    (path := tmp_path / "deck.csv").write_bytes(f"Name;Qty;Cost\n{name};9;3\n".encode("cp1252"))
    assert read_cards(path, sheet=None, mapping={})[0][0]["name"] == name


def test_the_designer_can_name_the_encoding(tmp_path):
    (path := tmp_path / "deck.csv").write_bytes("Name,Text\nSeñor,Draw a card.\n".encode("mac-roman"))
    assert "`encoding:`" in read_cards(path, sheet=None, mapping={})[1][0].remedy
    assert read_cards(path, sheet=None, mapping={}, encoding="mac-roman") == (
        [{"name": "Señor", "text": "Draw a card."}],
        [],
    )
    assert "no encoding `mack`" in read_cards(path, sheet=None, mapping={}, encoding="mack")[1][0].message


def test_a_workbook_that_unpacks_too_far_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 25_000_000)
    assert [f.code for f in read_cards(tmp_path / "big.xlsx", sheet=None, mapping={})[1]] == ["too-large"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7, "000", "007"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/?", "1 1/2"),
        (3.0, "General", "3"),
        (-0.5, "General", "-0.5"),
        (25, "0\\%", "25%"),
        (25, '0"%"', "25%"),
        (2, "[>0]+0;[<0]-0;0", "+2"),
        (-1, "[>0]+0;[<0]-0;0", "-1"),
        (0, "[>0]+0;[<0]-0;0", "0"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (-3, '[=1]0" coin";0" coins"', "-3 coins"),
        (-5, "0_);[Red](0)", "(5)"),
        (0, '0;-0;"none; really"', "none; really"),
        (0, "0;-0;;@", ""),
        (0, "#", ""),
        (-0.004, "0.00", "0.00"),
        (1, "0.##", "1"),
        (2500, '0.0,"k"', "2.5k"),
        (1234567, "#,##0", "1,234,567"),
        (1203, "00-00", "12-03"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.5, "?/8", "4/8"),
        (2.25, '# ?/4" in"', "2 1/4 in"),
        (1.5, "?/?", "3/2"),
        (3, "[$€-407]0.00", "€3.00"),
        (3, 'General" VP"', "3 VP"),
        (7, "@", "7"),
        ("Elf", '@" ally"', "Elf ally"),
        (datetime.timedelta(seconds=3690), "[mm]:ss", "61:30"),
        (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        (datetime.datetime(2024, 1, 2), "ddd d mmm", "Tue 2 Jan"),
        (datetime.datetime(2024, 1, 2), "m/d", "1/2"),
        (datetime.datetime(2024, 5, 1), "mm-dd-yy", "2024-05-01"),
        (datetime.time(1, 30), "h:mm", "1:30"),
    ],
)
def test_numbers_read_as_they_are_shown(value, number_format, text):
    assert shown(value, number_format) == text

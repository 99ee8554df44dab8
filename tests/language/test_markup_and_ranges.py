import random

import pytest

from pnp.content.sizes import parse_length, parse_size
from pnp.language.ids import snake_case
from pnp.language.markup import parse_markup
from pnp.language.ranges import Dice, Span, parse_dice, parse_span


def without_markup(text):
    return "".join(mark.value for mark in parse_markup(text))


def strings(alphabet):
    chance = random.Random(1)
    return ("".join(chance.choices(alphabet, k=chance.randint(1, 9))) for _ in range(3000))


def test_markup():
    assert [mark[:4] for mark in parse_markup("**a *b***{c}\n[[D  e]]")] == [
        ("text", "a ", True, False),
        ("text", "b", True, True),
        ("slot", "c", False, False),
        ("break", "\n", False, False),
        ("link", "D e", False, False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4",
        "Gain X*2, lose X*3",
        "2*X or gold*2 or (X+1)*3 or 2*level*(a)",
        "a * b * c",
        "*open",
        "R&D <3",
        "{ [[ ]",
    ],
)
def test_signs_without_a_partner_print(text):
    assert without_markup(text) == text


def test_a_product_may_stand_in_italics_or_after_them():
    assert [mark[1:4] for mark in parse_markup("*Gain X*2* *Attack*2")] == [
        *((part, False, True) for part in ("Gain X", "*", "2")),
        (" ", False, False),
        ("Attack", False, True),
        ("2", False, False),
    ]


def test_escaped_text_prints_as_it_is():
    for text in strings("ab*{} \\\n"):
        assert without_markup(text.replace("{", "{{").replace("}", "}}").replace("*", "\\*")) == text.rstrip()


def test_ranges_and_dice():
    spans = [parse_span(text) for text in ("3", "2-4", "-2..3", "5+", "..2", "4..2", "..")]
    assert spans == [Span(3, 3), Span(2, 4), Span(-2, 3), Span(5, None), Span(None, 2), None, None]
    assert [parse_dice(text) for text in ("d6", "2d6-1", "0d6")] == [Dice(1, 6), Dice(2, 6, -1), None]


def test_any_text_is_read_or_refused():
    for text in strings([*"019.-+ xd,²", "..", "mm", "in"]):
        assert not (span := parse_span(text)) or parse_span(str(span)) == span
        assert not (size := parse_size(text)) or min(size[:2]) > 0
        assert not (dice := parse_dice(text)) or dice.sides > 0
        assert isinstance(parse_length(text), float | None)


def test_ids():
    assert [snake_case(name) for name in ("Ship's Cook", "Łódź Ω", "R&D", "?")] == ["ships_cook", "łódź_ω", "r_d", "?"]

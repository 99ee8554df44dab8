import pytest

from pnp.findings.finding import Place
from pnp.language.problems import Origin, Problem
from pnp.language.reading.syntax import parse_expression


def shape(node):
    return f"({' '.join([node.word or node.form, *map(shape, node.parts)])})" if node.parts else node.word


def parsed(text):
    return shape(parse_expression(text, Origin(Place("game.yaml"))))


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a or not b and c", "(or a (and (not b) c))"),
        ("1 - 2 - 3 × -x mod 4", "(- (- 1 2) (mod (* 3 (minus x)) 4))"),
        ("you.gold + 1 not in 2..n", "(not (in (+ (gold you) 1) (range 2 n)))"),
        ("top 2 of pile == [top, 'Big One']", "(= (top pile 2) (list top big_one))"),
        ("sum(c.cost for c in hand where c.red)", "(sum (c hand (red c) (cost c)))"),
        ("if a then 1 else if b then 2 else 3", "(if a 1 (if b 2 3))"),
    ],
)
def test_what_binds_tighter(text, tree):
    assert parsed(text) == tree


@pytest.mark.parametrize(
    ("text", "says"),
    [("a +", "stops short"), ("a index", "wrong at `index`"), ("1 < x < 5", "wrong at `< 5`"), ("(" * 400, "nests")],
)
def test_a_fault_is_placed(text, says):
    with pytest.raises(Problem, match=says):
        parsed(text)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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


QUICK = settings(derandomize=True, deadline=None, database=None)
STRENGTHS = {"or": 1, "and": 2, "+": 3, "-": 3, "*": 4}
TREES = st.recursive(
    st.sampled_from(["a", "gold", "you.gold", "7"]),
    lambda inner: st.tuples(inner, st.sampled_from(list(STRENGTHS)), inner),
    max_leaves=8,
)


def written(tree, least=0, always=False):
    """With only the brackets that precedence needs, or with all."""
    if isinstance(tree, str):
        return tree
    left, sign, right = tree
    strength = STRENGTHS[sign]
    text = f"{written(left, strength + (strength < 3), always)} {sign} {written(right, strength + 1, always)}"
    return f"({text})" if always or strength < least else text


@QUICK
@given(TREES)
def test_brackets_that_precedence_does_not_need_change_nothing(tree):
    assert parsed(written(tree)) == parsed(written(tree, always=True))


@QUICK
@given(
    st.lists(st.sampled_from([*STRENGTHS, *"()[].,=<'1a ", "if", "else", "in", "for", "where", "not"])).map(" ".join)
)
def test_any_text_is_a_tree_or_a_problem_with_a_place(text):
    try:
        assert parsed(text)
    except Problem as problem:
        assert problem.finding.place.file == "game.yaml"

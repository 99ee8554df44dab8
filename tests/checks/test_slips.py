import pytest

from pnp.checks.slips import check_slips
from support.faces import deck


@pytest.mark.parametrize(
    ("key", "value", "meant"),
    [("Copies", 4, "copies"), ("txt", "Dig.", "text"), ("flavour", "Aye.", "flavor"), ("image", "a.png", "art")],
)
def test_a_near_miss_of_a_key_is_told_once_for_a_deck(game_from, key, value, meant):
    (finding,) = check_slips(game_from(deck({"name": "Ant", key: value}, {"name": "Bee", key: value})))
    assert (finding.code, finding.remedy.split(".")[0]) == ("misspelt-key", f"Write `{meant}`")


def test_a_field_that_is_meant_is_left_alone(game_from):
    cards = {"name": "Ant", "copies": 2, "quantity": 3}, {"name": "Bee", "image": 2, "flavour": "sweet"}
    assert check_slips(game_from(deck(*cards, fields={"flavour": "text"}))) == []


def test_a_file_that_an_editor_renamed_is_told(game_from):
    findings = check_slips(game_from(deck("Ant"), {"rules.yaml.txt": "rules: {}", "notes.txt": "Ideas"}))
    assert [(finding.code, *finding.subjects) for finding in findings] == [("unread-file", "rules.yaml.txt")]

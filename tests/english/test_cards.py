"""Each card in `cards/` plays as it reads."""

import pytest

from support.english import cases, findings_for

CASES = cases()


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if not case.get("unread")])
def test_a_card_plays_as_it_reads_and_so_does_what_the_narrator_says_of_it(name, tmp_path):
    game, findings = findings_for(CASES[name], tmp_path)
    assert findings == []
    if narration := "\n".join(game.logic.readings[-1].narration):
        assert findings_for(CASES[name], tmp_path, narration)[1] == [], narration


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.get("unread")])
def test_a_card_that_cannot_be_read_is_text_only(name, tmp_path):
    game, findings = findings_for(CASES[name], tmp_path)
    assert [finding.subjects for finding in findings] == [("subject",)]
    assert findings[0].code == ("ambiguous-sentence" if CASES[name]["unread"] == "ambiguous" else "unread-sentence")
    assert not game.logic.cards["subject"].abilities
    assert not [rule for rule in game.logic.rules if rule.card == "subject"]

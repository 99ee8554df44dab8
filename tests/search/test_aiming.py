"""Faults and questions that only aimed play reaches, and how their games are told."""

from textwrap import dedent

import pytest

from pnp.checks.played import check_played
from pnp.engine.machine import Machine
from pnp.engine.records.replay import Replay, retell
from pnp.search import campaign
from support.games import PROJECT
from support.logic import only

SHEDS = "{name: 'Shed {n}', for_each: {n: 1..150}}"
WORKS = """
players: 2
state: {player: {fame: 0..40, gold: {is: 0..99, start: 1, clamp: true}}}
decks: {works: {cards: [SHEDS, CARDS]}}
zones: {pile: {starts_with: works}, yard: {per: player, active: true}}
actions: {stoke: {}, vent: {}, earn: {with: {amount: number}, do: [add amount to you.gold]}}
setup: [shuffle pile]
turn: [move 1 from pile to you.yard as built, STEPS, add 1 to you.fame]
rules:
  renown: {text: Reach 8 fame to win., win: you, when: you.fame >= 8}
"""
BOILER = "{name: Boiler, rules: {boiling: {after: stoke, do: [do vent]}}}"
PISTON = "{name: Piston, rules: {pumping: {after: vent, do: [do stoke]}}}"


def works(cards, steps):
    return WORKS.replace("SHEDS", SHEDS).replace("CARDS", ", ".join(cards)).replace("STEPS", steps)


@pytest.fixture
def played(game_from, monkeypatch):
    monkeypatch.setattr(campaign, "MOST_WORK", 500_000)
    return lambda text, **options: check_played(game_from(dedent(text)), **options)


def test_a_whole_suit_is_dealt_to_one_player_as_the_manual_says(played, game_from):
    page = PROJECT.joinpath("docs/search.md").read_text("utf-8")
    text = page.split("```yaml\n")[1].split("```")[0]
    result = played(text)
    finding = only(result.findings)
    assert finding.message in page
    assert result.places.summary() in page
    assert finding.witness.splitlines()[-1].count("of Swords") == 10
    saved = Replay.from_json(finding.replay)
    assert retell(Machine(game_from(text).logic, 4), saved.script, saved.turns)[0].fault.finding.code == "stuck"


def test_a_loop_in_a_large_deck_is_told_by_its_cards_alone(played):
    finding = only(played(works([BOILER, PISTON], "do stoke")).findings)
    assert (finding.code, finding.level) == ("endless-loop", "error")
    assert "Piston goes from the pile" in finding.witness
    assert len(finding.witness.split()) < 90


def test_a_loop_that_no_legal_game_reaches_is_a_warning_that_says_so(played):
    never_both = (
        "{if: built = boiler or built = piston, then: [{each: c in you.yard where c != built, do: [move c to pile]}]}"
    )
    finding = only(played(works([BOILER, PISTON], f"{never_both}, do stoke")).findings)
    assert (finding.code, finding.level, finding.replay) == ("endless-loop", "warning", "")
    assert "made-up position" in finding.message
    assert "Boiler in Red's yard" in finding.witness.replace("Blue", "Red")


def test_two_cards_of_a_large_deck_whose_order_matters_show_both_outcomes(played):
    cards = [
        "{name: Mint, rules: {minting: {after: stoke, do: [add 3 to you.gold]}}}",
        "{name: Bank, rules: {banking: {after: stoke, do: [set you.gold to you.gold * 2]}}}",
    ]
    finding = only(played(works(cards, "set you.gold to 1, do stoke")).findings)
    outcomes = sorted(finding.witness.splitlines()[-2:])
    assert finding.code == "order-dependent"
    assert [(line.split("”")[0], line.split()[-1]) for line in outcomes] == [("If “Bank", "5."), ("If “Mint", "8.")]


def test_an_open_question_is_found_in_a_large_deck(played):
    doubler = "{name: Forge, copies: 2, rules: {forging: {instead_of: earn, do: [do earn with amount * 2]}}}"
    finding = only(played(works([doubler], "do earn with 1")).findings)
    assert (finding.code, finding.answers[0].split(":")[0]) == ("open-question", "two_copies for forge")


def test_a_cancelled_card_is_named(played):
    finding = only(
        played("""
            players: 2
            state: {player: {nerve: 0..9}}
            decks:
              main:
                cards:
                  - {name: Fireball, do: [nothing]}
                  - {name: Veto, reacts_to: play, do: {reaction: [cancel event, set you.nerve to 1]}}
            zones: {pile: {starts_with: main}, hand: {per: player, played_to: pile}}
            setup: [move fireball to first(players).hand, move veto to last(players).hand]
            turn: [play fireball, {if: opponent.nerve = 1, then: [subtract 1 from you.nerve]}, win you]
        """).findings
    )
    assert "Red's Fireball is cancelled" in finding.witness


def test_more_effort_plays_the_same_games_first(played, monkeypatch):
    text = PROJECT.joinpath("benchmarks/holes/intrigue.yaml").read_text("utf-8")
    text = text.replace("if: any(pile), then", "if: true, then").replace("count(exposed) > 0", "true")
    monkeypatch.setattr(campaign, "MOST_WORK", 60_000)
    after_first_round, play_round = [], campaign.Campaign.play_round

    def recording(self, aims):
        play_round(self, aims)
        after_first_round.append((self.work, set(self.sightings())))

    monkeypatch.setattr(campaign.Campaign, "play_round", recording)
    less, more = (played(text, effort=effort) for effort in (1, 3))
    assert after_first_round[0][0] == after_first_round[1][0] < more.work
    errors = [{(it.code, it.place.line) for it in result.findings if it.level == "error"} for result in (less, more)]
    assert errors[0] <= errors[1] != set()

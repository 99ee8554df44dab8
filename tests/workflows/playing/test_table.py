"""The table that the terminal and the preview share."""

import json

import pytest

from pnp.engine.by_hand import HandMove, Impossible
from pnp.engine.machine import Machine
from pnp.engine.records.snapshot import lay_out, take_snapshot
from pnp.workflows.playing.choices import Wording, choices, choices_with_cards
from pnp.workflows.playing.obstacles import obstacles
from pnp.workflows.playing.opening import open_playable
from pnp.workflows.playing.saves import SavedGame, restored
from pnp.workflows.playing.table import PERSON, Table
from pnp.workflows.playing.telling import story_of, turns_told
from support.games import PROJECT
from support.table import MARKET


@pytest.fixture
def machine(game_from):
    return lambda text=MARKET: Machine(game_from(text).logic, 2)


@pytest.fixture
def table(machine):
    table = Table(machine(), [PERSON, PERSON], 1, lingers=True)
    table.go_on()
    return table


def play(table, *labels):
    for label in labels:
        table.answer(next(choice.answer for choice in choices(table.position) if choice.label == label))
        table.go_on()


def offered(table):
    return [choice.label for choice in choices(table.position)]


def gold(table):
    values = take_snapshot(table.position).values
    return values["seat 1.gold"], values["seat 2.gold"]


def reasons(table):
    return {card.name: [quote.text for quote in quotes] for card, quotes in obstacles(table.position).items()}


def test_a_card_that_cannot_be_played_names_the_rule(table):
    assert reasons(table) == {"Crown": ["The poor cannot wear the Crown."]}


def test_a_must_and_a_card_s_own_condition_are_reasons_too(machine):
    for change, reason in [
        (("rules:\n", "rules:\n  duty: {text: Ingots first., must: play, when: card = ingot}\n"), "Ingots first."),
        (("fingers.}", "fingers., when: you.gold > 3, do: [nothing]}"), "Its own cost or condition is not met now."),
    ]:
        table = Table(machine(MARKET.replace(*change)), [PERSON, "random"], 1, lingers=True)
        table.go_on()
        assert reasons(table)["Riddle"] == [reason]


def test_a_hidden_card_that_forbids_is_not_named(machine):
    spell = "{name: Xylophone, text: No Ingots., rules: {hush: {forbid: play, when: card = ingot}}}"
    text = MARKET.replace("{name: Xylophone}", spell).replace("seen_by: nobody", "seen_by: nobody, active: true")
    table = Table(machine(text), [PERSON, "random"], 1, lingers=True)
    table.go_on()
    assert reasons(table)["Ingot"] == ["A card that you cannot see forbids it."]


def test_the_log_names_only_what_a_seat_saw(table):
    play(table, "pass")
    told = [" ".join(turns_told(table.moments, seat)[1].clauses) for seat in (0, 1, None)]
    assert ["Copper" in words for words in told] == [True, False, False]


def test_a_card_that_is_only_text_waits_to_be_carried_out(table):
    play(table, "play Riddle")
    assert [text for _, text in table.to_carry_out] == ["Take as much gold as you have fingers."]
    table.move_by_hand(HandMove("set", "seat 1.gold", 10))
    assert not table.can_go_on
    table.carried_out()
    table.go_on()
    assert (table.asked.name, gold(table)) == ("Blue", (10, 0))
    assert table.undo() and table.undo()
    assert (gold(table), len(table.to_carry_out)) == ((0, 0), 1)


def test_a_move_by_hand_changes_the_options_and_can_end_the_game(table):
    table.move_by_hand(HandMove("set", "seat 1.gold", 5))
    table.move_by_hand(HandMove("move", "ingot#1", "game/discard"))
    assert sorted(offered(table)) == ["pass", "play Crown", "play Riddle"]
    table.move_by_hand(HandMove("set", "seat 2.gold", 20))
    assert [player.name for player in table.position.outcome.winners] == ["Blue"]


@pytest.mark.parametrize(
    "move",
    [("set", "seat 1.gold", -1), ("set", "seat 1.gold", "much"), ("set", "seat 1.out", True), ("move", "seat 1", "game/pile"), ("move", "ingot#1", "moon"), ("fly", "", [])],
)  # fmt: skip
def test_an_impossible_move_changes_nothing(table, move):
    before = table.position
    with pytest.raises(Impossible):
        table.move_by_hand(HandMove(*move))
    assert table.position is before


def test_moves_by_hand_are_saved_and_retold(table, game_from, run_pnp, tmp_path):
    game = game_from(MARKET)
    assert json.loads(table.save(game).to_json())["format"] == 1
    table.move_by_hand(HandMove("set", "seat 1.gold", 5))
    play(table, "play Crown")
    (tmp_path / "saved.json").write_text(text := table.save(game).to_json())
    again = restored(table.machine, SavedGame.from_json(text))
    assert (json.loads(text)["format"], again.misfit, again.is_carried_over) == (2, "", False)
    assert take_snapshot(again.moments[-1].position) == take_snapshot(table.position)
    assert "by hand, Red's gold is now 5; Red plays Crown" in run_pnp("replay", tmp_path / "saved.json").out
    assert "moves by hand" in run_pnp("replay", tmp_path / "saved.json", "--as-example").err


def test_an_edit_to_a_card_not_yet_played_keeps_the_whole_game(table, machine):
    play(table, "pass", "pass")
    result = table.follow(machine(MARKET.replace("add 3", "add 4")))
    assert (result.misfit, result.is_carried_over) == ("", False)
    play(table, "play Ingot")
    assert gold(table) == (4, 0)


@pytest.mark.parametrize(
    "change",
    [("add 3", "add 4"), ("Gain 3 gold.,", "Gain 3 gold., when: you.gold > 0,"), ("Ingot", "Bar"), ("copies: 12", "copies: 13")],
)  # fmt: skip
def test_an_edit_that_would_change_the_past_keeps_the_position(table, machine, change):
    play(table, "play Ingot", "pass")
    story, options = story_of(table.moments), offered(table)
    assert not table.follow(machine(MARKET.replace(*change))).misfit
    assert (gold(table), story_of(table.moments), offered(table)) == ((3, 0), story, options)
    play(table, "play Copper")
    assert gold(table) == (4, 0)


def test_undo_goes_back_past_an_edit_and_plays_the_new_card(table, machine):
    play(table, "play Ingot", "pass")
    table.follow(machine(MARKET.replace("add 3", "add 4")))
    assert table.undo() and table.undo() and not table.can_undo
    play(table, "play Ingot")
    assert gold(table) == (4, 0)


@pytest.mark.parametrize("folder", sorted((PROJECT / "content").iterdir()), ids=lambda folder: folder.name)
def test_a_game_goes_on_alike_from_a_snapshot_and_from_a_save(folder):
    game = open_playable(folder)
    machine = Machine(game.logic, game.players[0])
    table = Table(machine, ["random"] * game.players[0], 3)
    while table.can_go_on and table.moments[-1].mark < (4, 0):
        table.step()
    paused = table.position
    assert lay_out(machine, take_snapshot(paused)).state.cells[: machine.layout.history] == paused.state.cells[: machine.layout.history]  # fmt: skip
    table.step()
    again = restored(machine, SavedGame.from_json(table.save(game).to_json()))
    assert (again.misfit, again.is_carried_over) == ("", False)
    assert again.moments[-1].position.state.cells == table.position.state.cells


ENGLISH = """
english: true
players: 2
state: {player: {gold: 0..}}
zones:
  bag: {}
  stock: {starts_with: main, when_empty: nothing}
  hand: {per: player, played_to: discard, starts_with: own}
  discard: {}
decks:
  main: {cards: [{name: Pebble, copies: 4}]}
  own: {cards: [{name: Purse, text: Gain 2 gold.}, {name: Raid, text: Gain 5 gold.}]}
setup: [Shuffle the bag and the stock.]
turn: [You may play a card.]
rules:
  poor: You cannot play a Raid if you have less than 3 gold.
"""


def test_a_turn_in_card_english_offers_the_cards_themselves(machine):
    table = Table(machine(ENGLISH), [PERSON, "random"], 1, lingers=True)
    table.go_on()
    offers = list(choices_with_cards(table.moments[-1]))
    assert [Wording(table.position, offers).label(offer) for offer in offers] == ["Play Purse", "Pass"]
    assert reasons(table) == {"Raid": ["You cannot play a Raid if you have less than 3 gold."]}
    assert "Pebble" not in [card.name for card in table.position.seen_by(table.asked).cards_in_sight()]

    table.answer(offers[0].answer)
    table.answer(offers[0].then.answer)
    table.go_on()
    assert (table.position.turns, offered(table), list(reasons(table))) == (3, ["pass"], ["Raid"])
    assert turns_told(table.moments, 0)[1].clauses[0] == "Red plays Purse"
    assert table.undo() and not table.can_undo


def test_a_lasting_effect_outlasts_an_edit(machine):
    text = ENGLISH.replace("Gain 2 gold.", '"Gain 2 gold. At the start of your next turn, gain 1 gold."')
    table = Table(machine(text), [PERSON, PERSON], 1)
    table.go_on()
    play(table, offered(table)[0])
    assert table.follow(machine(text.replace("Gain 2", "Gain 3"))).is_carried_over
    play(table, "pass")
    assert gold(table) == (3, 0)


@pytest.mark.parametrize("values", [{}, {"game/pile": 7}, {"effects": [1]}])
def test_a_damaged_table_in_a_save_is_no_crash(table, game_from, values):
    saved = json.loads(table.save(game_from(MARKET)).to_json())
    saved["table"]["last_turn"]["start"]["values"] = values
    assert not restored(table.machine, SavedGame.from_json(json.dumps(saved))).misfit
    saved["table"]["start"] = saved["table"]["last_turn"]["start"]
    assert "cannot be read" in restored(table.machine, SavedGame.from_json(json.dumps(saved))).misfit

"""What must hold for every game in `content/`."""

from functools import cache
from random import Random

import pytest

from pnp.bots.playing import play_game, random_bot
from pnp.bots.roster import BOTS
from pnp.content.loading import load_game
from pnp.engine.hidden import Redealer, can_see
from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.engine.records.replay import Replay, record, retell
from pnp.engine.records.story import story
from support.games import GAMES, PROJECT

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def logic_of(game):
    return load_game(PROJECT / "content" / game).game.logic


def machines(game):
    logic = logic_of(game)
    return [Machine(logic, players) for players in logic.players]


def told(machine, seed, answers=None):
    journal = []
    with machine.noting(journal):
        if answers is None:
            position = Position.random_game(machine, Random(seed).random)
        else:
            position = play_game(machine, [random_bot] * len(machine.layout.players), Random(seed))
            answers += position.answers_given()
    return position.state, story(journal)


def moments(machine, seed):
    random, state = Random(seed), machine.new_game()
    while state.pending:
        yield state
        machine.run(state, random_bot(Position(machine, state), random))
    yield state


def test_the_same_seed_gives_the_same_game_and_it_finishes(game):
    for first, second in zip(machines(game), machines(game), strict=True):
        state, lines = told(first, 1)
        assert state.outcome
        assert lines == told(second, 1, answers=[])[1] != told(second, 2)[1]


def test_a_saved_game_replays(game):
    for machine, fresh in zip(machines(game), machines(game), strict=True):
        answers = []
        state, lines = told(machine, 3, answers)
        saved = Replay.from_json(record(machine, game, answers, state.turns).to_json())
        again, journal = retell(fresh, saved.script, saved.turns)
        assert again.outcome.ending == state.outcome.ending
        assert story(journal) == lines == list(saved.story)


def test_a_copy_plays_on_without_touching_the_original(game):
    machine = machines(game)[0]
    for number, state in enumerate(moments(machine, 4)):
        if number % 97 == 5:
            before = state.key()
            machine.play_out(state.copy(), Random(number).random)
            assert state.key() == before


def test_cards_are_conserved(game):
    machine = machines(game)[-1]
    layout = machine.layout
    assert len(layout.cards) == sum(card.copies for card in machine.logic.cards.values())
    for state in moments(machine, 5):
        lying = [
            card for pile in layout.all_piles() for card in state.cells[pile.cell] if state.cells[card.where] is pile
        ]
        assert len(lying) == sum(len(state.cells[pile.cell]) for pile in layout.all_piles())
        assert sorted(card.index for card in lying) == [card.index for card in layout.cards if state.cells[card.where]]


def test_no_bot_reads_what_is_hidden(game):
    machine = machines(game)[0]
    bots, redealer, compared = [make(machine) for make in BOTS.values()], Redealer(machine.layout), 0
    choices = [state.copy() for state in moments(machine, 6) if state.pending and not state.pending.is_chance]
    for state in choices[:: len(choices) // 8 + 1]:
        player = state.pending.player
        unseen = redealer.unseen(state, player)
        other = redealer.guess(state, unseen, Random(7))
        hidden = [card for card in machine.layout.cards if not can_see(machine.layout, state.cells, card, player)]
        assert len(hidden) - sum(map(len, unseen)) <= 1, "only a card being played may be known from a hidden zone"
        if other.cells != state.cells:
            compared += 1
            guesses = [redealer.guess(s, redealer.unseen(s, player), Random(8)) for s in (state, other)]
            assert guesses[0].key() == guesses[1].key()
            for bot in bots:
                assert bot(Position(machine, state), Random(9)) == bot(Position(machine, other), Random(9))
    assert compared

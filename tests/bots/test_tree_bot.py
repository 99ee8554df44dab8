"""The tree bot, in games whose right moves are known and that give it no hint."""

from random import Random

import pytest

from pnp.bots import judging
from pnp.bots.playing import play_game
from pnp.bots.tree_search import TreeBot
from pnp.engine.machine import Machine
from pnp.engine.position import Position


@pytest.fixture(autouse=True)
def short_practice(monkeypatch):
    monkeypatch.setattr(judging, "_PRACTICE_TURNS", 1200)


def first_choices(game, tries=6, **options):
    machine = Machine(game.logic, game.players[0])
    bot, position = TreeBot(machine, **options), Position.start(machine)
    while position.decision.is_chance:
        position.apply(0)
    return {bot(position, Random(seed)) for seed in range(tries)}


def test_it_expects_the_best_reply(game_from):
    game = game_from("""
        state: {game: {dared: flag}}
        turn:
          - if: game.dared
            then: [pick n from 1..3, {if: n = 3, then: [win you], else: [win opponent]}]
            else:
              - choose:
                  - dare: [set game.dared to true]
                  - toss: [roll 1d2 as r, {if: r = 1, then: [win you], else: [win opponent]}]
    """)
    assert first_choices(game) == {1}


def test_it_does_not_plan_on_a_card_that_it_cannot_see(game_from):
    # In each single deal a guess can be right, but no one guess is right in more than a quarter of them.
    game = game_from("""
        players: 1
        decks: {main: {cards: [{name: "Key {cut}", for_each: {cut: 1..4}}]}}
        zones: {pile: {starts_with: main}, lock: {seen_by: nobody}}
        setup: [shuffle pile, move 1 from pile to lock]
        turn:
          - choose:
              - guess: [pick n from 1..4, {if: any(c in lock where c.cut = n), then: [win you], else: [lose you]}]
              - toss: [roll 1d4 as r, {if: r > 1, then: [win you], else: [lose you]}]
    """)
    assert first_choices(game) == {1}


def test_it_learns_what_pays_only_after_the_turns_that_it_searches(game_from):
    game = game_from("""
        state: {player: {gold: 0..999, mills: 0..99}}
        turn:
          - add you.mills to you.gold
          - choose: [work: [add 2 to you.gold], build: [add 1 to you.mills]]
        rules: {finish: {when: game.round > 10, winner: [most you.gold], still_tied: share}}
    """)
    assert first_choices(game, work=500) == {1}


def test_a_team_steers_toward_an_ending_that_random_play_never_meets(game_from):
    game = game_from("""
        state: {game: {height: 0..20}}
        turn: [pick n from 1..6, {if: n = 4, then: [add 1 to game.height]}]
        rules:
          top: {win: everyone, when: game.height >= 12}
          night: {lose: everyone, when: game.round > 7}
    """)
    machine = Machine(game.logic, 2)
    assert play_game(machine, [TreeBot(machine, work=3000)] * 2, Random(0)).outcome.ending == "top"

"""What the engine does, each point as an example that must hold."""

from textwrap import dedent

import pytest

from support.logic import findings_of

BASE = """
players: 3
state:
  game: {log: 0..999999}
  player: {gold: 0..99, speed: {is: 0..9, start: 2, clamp: true}, a: flag, b: flag}
decks:
  main: {cards: [{name: One, do: [add 1 to you.gold]}, {name: Two}, {name: Three}]}
"""
ZONES = "zones: {pile: {starts_with: main}, discard: {}, hand: {per: player, active: true}}\n"


def note(digit):
    return f"set game.log to game.log * 10 + {digit}"


CASES = {
    "cards move one at a time from top to top": f"""
        {ZONES}
        examples: [{{do: [move 2 from pile to discard], expect: [top of discard = two, top of pile = three]}}]
    """,
    "a played card stays where it is": f"""
        {ZONES}
        examples: [{{do: [play top of pile, play top of pile], expect: [you.gold = 2, count(pile) = 3]}}]
    """,
    "a refill that brings nothing ends the draw": f"""
        zones: {{pile: {{starts_with: main, when_empty: [{note(1)}]}}, discard: {{}}}}
        examples: [{{do: [move 9 from pile to discard, move all from pile to discard], expect: game.log = 1}}]
    """,
    "an illegal action is skipped, and permit does not lift its own condition": """
        actions: {go: {when: you.a, do: [add 1 to you.gold]}}
        rules: {free: {permit: go}}
        examples: [{do: [do go], expect: you.gold = 0}]
    """,
    "must narrows a choice to what is required and legal": """
        actions: {x: {do: [add 1 to you.gold]}, y: {do: [add 2 to you.gold]}, z: {when: you.a}}
        rules: {duty: {must: [y, z]}}
        examples: [{do: [{repeat: 9, do: [choose: [x, y, z, pass]]}], expect: you.gold = 18}]
    """,
    "a chain of overrides decides": """
        actions: {go: {do: [add 1 to you.gold]}}
        rules:
          low: {forbid: go}
          mid: {forbid: go, when: you.a, overrides: low}
          top: {permit: go, overrides: mid}
        examples: [{do: [do go], expect: you.gold = 1}]
    """,
    "modifiers apply in stages, and steps write the stored value": """
        rules:
          base: {modify: you.speed, to: 3, when: you.a}
          plus: {modify: you.speed, add: 1, applies_after: twice}
          twice: {modify: you.speed, times: 2, when: you.speed < 4}
          cap: {modify: you.speed, at_most: 6, when: you.b}
        examples:
          - {expect: you.speed = 5}
          - {do: [add 2 to you.speed], expect: you.speed = 5}
          - {do: [set you.a to true], expect: you.speed = 7}
          - {do: [set you.a to true, set you.b to true], expect: you.speed = 6}
          - {do: [add 50 to you.speed], expect: you.speed = 9}
    """,
    "a replacement skips its own events, and the replaced event has no triggers": f"""
        actions: {{earn: {{do: [{note(1)}]}}}}
        rules:
          twice: {{instead_of: earn, do: [do earn, do earn]}}
          bell: {{after: earn, do: [{note(2)}]}}
        examples: [{{do: [do earn], expect: game.log = 1212}}]
    """,
    "triggers run depth first, each testing its condition in turn": f"""
        actions: {{x: {{}}, y: {{}}}}
        rules:
          c: {{after: x, do: [{note(1)}, set you.a to true, do y]}}
          b: {{after: x, when: you.a, applies_after: c, do: [{note(3)}]}}
          a: {{after: y, do: [{note(2)}]}}
        examples: [{{do: [do x], expect: game.log = 123}}]
    """,
    "built-in steps are events": f"""
        {ZONES}
        rules:
          loaded: {{instead_of: roll, when: you.a, do: [set event.result to 7]}}
          noisy: {{after: shuffle, do: [{note(1)}]}}
        examples: [{{do: [shuffle pile, set you.a to true, roll 1d6 as r], expect: [r = 7, game.log = 1]}}]
    """,
    "in setup, a trigger about you has nobody to bind": f"""
        {ZONES}
        setup: [shuffle pile]
        rules: {{tip: {{after: shuffle, do: [add 1 to you.gold]}}, bell: {{after: shuffle, do: [{note(1)}]}}}}
        examples: [{{do: [shuffle pile], expect: [you.gold = 1, game.log = 11]}}]
    """,
    "lists of spots are equal whatever they face, and lists of cards by name": """
        examples: [{expect: ["top 1 of neighbours(spot(0, 0, 90)) = [spot(1, 0)]", "main = [one, two, three]"]}]
    """,
    "an action named roll is the designer's own": f"""
        actions: {{roll: {{do: [roll 1d6 as r]}}}}
        rules: {{bell: {{after: roll, do: [{note(1)}]}}}}
        examples: [{{do: [do roll], expect: game.log = 1}}]
    """,
    "each rebinds you and gives it back": """
        examples:
          - do: [{each: player, do: [set game.log to game.log * 10 + you.seat]}, add 1 to you.gold]
            expect: [game.log = 123, you.gold = 1, opponent.gold = 0]
    """,
    "a name from both branches is known afterwards": """
        examples:
          - {do: [{if: you.a, then: [roll 1d6 as r], else: [roll 2d6 as r]}, add r to you.gold], rolls: [6, 5], expect: you.gold = 11}
    """,
    "the game ends in the middle of a turn, and all for whom it holds win": """
        rules: {rich: {win: you, when: game.log = 1 and you.seat > 1}}
        examples: [{do: [set game.log to 1, set game.log to 2], expect: [game.log = 1, opponent.won, not you.won]}]
    """,
    "play goes on while anyone is left": """
        rules: {broke: {lose: you, when: you.a}}
        examples:
          - {do: [set you.a to true, add 1 to you.gold], expect: [you.out, you.gold = 0, not game.over, count(players) = 2]}
          - {do: [{each: opponent, do: [set you.a to true]}], expect: not game.over}
    """,
    "win is tested before winner, and later measures break ties": """
        rules:
          close: {when: game.log > 0, winner: [most you.gold, fewest you.seat]}
          sudden: {win: you, when: game.log = 2 and you.seat = 3}
        examples:
          - {do: [set game.log to 1], expect: you.won}
          - {do: [set game.log to 2], expect: [game.over, not you.won]}
    """,
    "skipped and extra turns, and rounds": """
        turn: [set game.log to game.log * 10 + you.seat]
        rules: {done: {win: everyone, when: game.round = 3}}
        examples:
          - {given: [add 1 to you.extra_turns, add 1 to opponent.turns_to_skip], turns: 9, expect: game.log = 113123}
    """,
    "a status set in your own turn lasts through your next": """
        state: {}
        turn:
          - if: game.turn = 1
            then: [set you.dazed to true]
          - if: you.dazed
            then: [add 1 to you.gold]
        rules: {done: {win: everyone, when: game.round = 5}}
        examples: [{turns: 12, expect: you.gold = 2}]
    """,
}


@pytest.mark.parametrize("name", CASES)
def test_it_holds(load_from, name):
    text = dedent(CASES[name]).replace("state: {}\n", "")
    base = BASE.replace("b: flag", "b: flag, dazed: {is: flag, lasts: 1 turn}")
    loaded = load_from(base + text)
    assert loaded.game.logic.examples
    assert findings_of(loaded) == []


def test_a_cards_rule_binds_its_holder_in_an_active_zone_and_everyone_in_a_shared_one(load_from):
    loaded = load_from("""
        state: {player: {speed: 0..9}}
        decks: {main: {cards: [{name: Wings, copies: 2, rules: {fly: {modify: you.speed, add: 2}}}]}}
        zones: {pile: {starts_with: main}, hand: {per: player}, worn: {per: player, active: true}, sky: {active: true}}
        examples:
          - {do: [move 1 from pile to you.hand], expect: you.speed = 0}
          - {do: [move 2 from pile to you.worn], expect: [you.speed = 4, opponent.speed = 0]}
          - {do: [move 1 from pile to sky], expect: [you.speed = 2, opponent.speed = 2]}
    """)
    assert findings_of(loaded) == []


def test_a_reaction_can_be_answered_and_can_change_its_event(load_from):
    loaded = load_from("""
        state: {player: {wounds: 0..9}}
        decks:
          main:
            cards:
              - {name: Shield, reacts_to: hurt, when: event.player = you, do: [subtract 1 from amount]}
              - {name: Feint, reacts_to: play, when: card = shield, do: [cancel event]}
        zones: {hand: {per: player, played_to: discard}, discard: {}}
        actions: {hurt: {with: {amount: 0..3}, do: [add amount to you.wounds]}}
        examples:
          - {given: &dealt [move shield to you.hand, move feint to opponent.hand], do: [do hurt with 3], picks: [Shield, none], expect: you.wounds = 2}
          - {given: *dealt, do: [do hurt with 3], picks: [Shield, Feint], expect: you.wounds = 3}
    """)
    assert findings_of(loaded) == []

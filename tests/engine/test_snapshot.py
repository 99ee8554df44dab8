"""A game that is put away between turns goes on as it would have."""

import json

from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.engine.records.snapshot import lay_out, take_snapshot
from support.english import kit, load_with


def test_a_saved_game_remembers_what_each_player_did_on_their_last_turn(tmp_path):
    game = kit("duel") | {
        "turn": ["Gain 1 mana."],
        "rules": {"echo": "At the start of your turn, if you gained mana on your last turn, lose 1 life."},
    }
    logic = load_with(tmp_path, game, {"name": "Blank"}).logic
    position = Position.start(Machine(logic, 2), turns=2)
    saved = take_snapshot(position)
    resumed = lay_out(Machine(logic, 2), saved._replace(values=json.loads(json.dumps(saved.values))))
    resumed.play_turns(1)
    values = take_snapshot(resumed).values
    assert (values["seat 1.life"], values["seat 2.life"]) == (9, 10)

"""Games whose logic is mangled at random get findings, never a traceback."""

import re
from random import Random

import pytest
import yaml

from pnp.bots.rollout import RolloutBot
from pnp.checks import played
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.search import campaign
from support.games import PROJECT
from support.logic import findings_of

TEXTS = [
    text
    for page in ("rules.md", "expressions.md", "playable.md", "card-games.md", "space.md", "open-questions.md")
    for text in re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs" / page).read_text("utf-8"), re.DOTALL)
]
GAMES = [yaml.load(text, yaml.BaseLoader) for text in TEXTS]
ODD = [
    "none",
    "0",
    "-1",
    "[]",
    "99999999999",
    "you",
    "this",
    "it",
    "players",
    "true",
    "1d6",
    "()",
    "é",
    "²",
    "top of",
    "0..",
    "",
]
TOKEN = re.compile(r"\w+|\S")


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if not isinstance(node[key], str):
            yield from slots(node[key])


def mutated(seed):
    random = Random(seed)
    game = yaml.load(yaml.dump(random.choice(GAMES)), yaml.BaseLoader)
    for _ in range(random.choice((1, 1, 2, 3))):
        donors = [node[key] for node, key in slots(game if random.random() < 0.7 else random.choice(GAMES))]
        places = list(slots(game))
        if not places:
            break
        (node, key), donor, roll = random.choice(places), random.choice(donors), random.random()
        words = [word for text in donors if isinstance(text, str) for word in re.findall(r"[\w.]+", text)] or ODD
        if roll < 0.1:
            del node[key]
        elif roll < 0.25 or not isinstance(node[key], str) or not node[key]:
            node[key] = yaml.load(yaml.dump(donor), yaml.BaseLoader)
        elif found := list((TOKEN if roll < 0.5 else re.compile(r"[\w.]+")).finditer(node[key])):
            start, end = random.choice(found).span()
            node[key] = node[key][:start] + random.choice(ODD if random.random() < 0.3 else words) + node[key][end:]
    if "turn" not in game and isinstance(game.get("examples"), list) and random.random() < 0.5:
        examples = [example for example in game["examples"] if isinstance(example, dict)]
        game["turn"] = [step for example in examples[:1] for key in ("given", "do") for step in example.get(key, [])]
    return yaml.dump({"name": "Mangled", **game}, sort_keys=False)


def check(text, file):
    file.write_text(text, "utf-8")
    loaded = load_game(file)
    assert all(finding.message and finding.place.line > 0 for finding in findings_of(loaded))
    logic = loaded.game and loaded.game.logic
    if logic and logic.sound and logic.turn and not played.too_large_to_play(logic):
        machine = Machine(logic, logic.players[0])
        state = machine.new_game(turns=3)
        if logic.aim and state.pending and not state.pending.is_chance:
            assert RolloutBot(machine)(Position(machine, state), Random(0)) < len(state.pending.options)


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(campaign, "MOST_WORK", 6_000)


def test_exits_that_are_no_directions(tmp_path):
    text = "name: x\ndecks: {a: {cards: [{name: Hall, exits: [north, 99999999999, aloft]}]}}\n"
    check(text + "examples: [{expect: count(exits(hall)) = 0}]", tmp_path / "game.yaml")


def test_seeded_mutations(tmp_path):
    for seed in range(200):
        check(mutated(seed), tmp_path / "game.yaml")

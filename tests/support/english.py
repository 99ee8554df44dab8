"""Trying one card of card English in a small game, a *kit*."""

import json
from functools import cache, partial
from pathlib import Path

import yaml

from pnp.checks.examples import check_examples
from pnp.checks.unread import check_unread
from pnp.content.loading import load_game
from pnp.engine.machine import Machine

FOLDER = Path(__file__).parents[1] / "english"


@cache
def _kit_text(name):
    return json.dumps(yaml.safe_load((FOLDER / "kits" / f"{name}.yaml").read_text("utf-8")))


def kit(name):
    return json.loads(_kit_text(name))


def load_with(folder, game, *cards):
    game["decks"]["trial"] = {"cards": list(cards)}
    (folder / "game.yaml").write_text(json.dumps(game, indent=1, ensure_ascii=False), "utf-8")
    loaded, findings = load_game(folder)
    assert loaded, findings
    assert not [finding for finding in findings if finding.level == "error"]
    return loaded


def _arranging(given, has_supply):
    for entry in given:
        if isinstance(entry, str):
            yield entry
            continue
        for name, value in entry.items():
            if not isinstance(value, list):
                yield f"set {name} to {json.dumps(value)}"
            for card in value if isinstance(value, list) else ():
                yield f"move {card}{' from supply' * (has_supply and card != 'subject')} to bottom of {name}"


def _condition(wanted):
    if isinstance(wanted, str):
        return wanted
    return " and ".join(
        f"count({name}) = {len(value)}"
        + "".join(f" and count(c in {name} where c = {card}) = {value.count(card)}" for card in value)
        if isinstance(value, list)
        else f"{name} = {str(value).lower()}"
        for name, value in wanted.items()
    )


def _example(trial, has_supply):
    outcomes = [_condition(outcome) for outcome in trial.get("one_of", ())]
    either = [" or ".join(f"({outcome})" for outcome in outcomes)] if outcomes else []
    return {
        "given": ["move subject to you.hand", *_arranging(trial.get("given", ()), has_supply)],
        "do": trial.get("do", ["play subject"]),
        "turns": trial.get("turns", 0),
        "always": [*map(_condition, trial.get("always", ())), *either],
        "possible": [*map(_condition, trial.get("possible", ())), *outcomes],
    }


def findings_for(case, folder, text=None):
    """What the check says of a case's card and its examples."""
    game = kit(case["kit"])
    setting = {key: case[key] for key in ("given", "do", "turns") if key in case}
    trials = [] if case.get("unread") else [case, *(setting | more for more in case.get("also", ()))]
    game["examples"] = [_example(trial, "supply" in game["zones"]) for trial in trials]
    loaded = load_with(
        folder, game, {"id": "subject", "name": "Specimen", **case.get("card", {}), "text": text or case["text"]}
    )
    return loaded, [*check_unread(loaded), *check_examples(loaded.logic, cache(partial(Machine, loaded.logic)))]


def cases():
    return {
        name: case
        for path in sorted((FOLDER / "cards").glob("*.yaml"))
        for name, case in yaml.safe_load(path.read_text("utf-8")).items()
    }

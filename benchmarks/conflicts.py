"""How `pnp check` grows with the number of declared rules: 1,000 and 2,000 over 50 actions, as whole processes.

Usage: python benchmarks/conflicts.py
"""

import compileall
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

import pnp

ACTIONS, ROUNDS = 50, 3


def game(rules):
    """Prohibitions and duties that gold keeps apart, except for one rule in a hundred."""
    luck, written = random.Random(rules), {}
    for number in range(rules):
        form = luck.choice(["forbid", "forbid", "must", "permit"])
        is_low = (form == "forbid") != (number % 100 == 0)
        parts = [
            f"you.gold < {luck.randint(5, 50)}" if is_low else f"you.gold >= {luck.randint(50, 95)}",
            f"(game.season = {luck.choice(['spring', 'summer', 'winter'])} or you.f{luck.randrange(10)})",
            f"you.wood + you.iron > {luck.randint(0, 30)}",
        ]
        written[f"rule_{number}"] = {form: f"action_{number // 3 % ACTIONS}", "when": " and ".join(parts)}
    fields = {"gold": "0..99", "wood": "0..20", "iron": "0..20"} | {f"f{number}": "flag" for number in range(10)}
    state = {"game": {"season": ["spring", "summer", "winter"]}, "player": fields}
    return {"name": "Many", "state": state, "actions": {f"action_{n}": {} for n in range(ACTIONS)}, "rules": written}


def check(file):
    command = [sys.executable, "-c", "from pnp.cli.main import run; run()", "check", file, "--format", "json"]
    started = time.perf_counter()
    findings = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["findings"]
    return time.perf_counter() - started, sum(finding["code"] == "rule-conflict" for finding in findings)


if __name__ == "__main__":
    compileall.compile_dir(Path(pnp.__file__).parent, quiet=1)
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        for rules in (1000, 2000):
            file = Path(folder, f"{rules}.yaml")
            file.write_text(yaml.safe_dump(game(rules)), "utf-8")
            seconds[rules], conflicts = min(check(file) for _ in range(ROUNDS))
            print(f"{rules:,} rules: {seconds[rules]:.2f} s, {conflicts} conflicts")
    print(f"2,000 take {seconds[2000] / seconds[1000]:.2f} times as long as 1,000")

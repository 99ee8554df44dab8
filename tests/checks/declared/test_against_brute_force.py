"""Random rule sets, checked against the definition of a contradiction applied to every situation in turn."""

import operator
from itertools import combinations, product

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.checks.declared import check_declared, solving

FIELDS = {
    "you.a": range(5),
    "you.b": range(-2, 3),
    "you.f": (False, True),
    "game.w": ("x", "y", "z"),
    "players": (2, 3),
}
SITUATIONS = [dict(zip(FIELDS, values, strict=True)) for values in product(*FIELDS.values())]
STATE = {"game": {"w": ["x", "y", "z"]}, "player": {"a": "0..4", "b": "-2..2", "f": "flag", "m": "-99..99"}}
SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "min": min, "max": max}
TABLE = {0: 3, 1: 3, 2: -1, 3: 0, 4: 0}
TOPICS = {
    "go": ["forbid", "permit", "must", "forbid", "instead_of"],
    "m": ["to", "add", "times", "at_least", "at_most"],
    "end": ["win", "lose"],
}
OPPOSED = [{"forbid", "permit"}, {"forbid", "must"}, {"win", "lose"}, {"instead_of"}, {"add", "times"}]


def number(random, depth=2):
    """An expression's text, and its value in each situation."""
    roll = random.random()
    if depth and roll < 0.3:
        sign, (a, left), (b, right) = random.choice(list(SUMS)), number(random, depth - 1), number(random, depth - 1)
        return f"{sign}({a}, {b})" if sign.isalpha() else f"({a} {sign} {b})", list(map(SUMS[sign], left, right))
    if roll < 0.37:
        return "t(you.a)", [TABLE[situation["you.a"]] for situation in SITUATIONS]
    if roll < 0.7:
        name = random.choice(["you.a", "you.a", "you.b", "players"])
        return name, [situation[name] for situation in SITUATIONS]
    value = random.randint(-1, 4)
    return str(value), [value] * len(SITUATIONS)


def condition(random, depth=2):
    roll = random.random()
    if depth and roll < 0.35:
        word, (a, left), (b, right) = (
            random.choice(["and", "or"]),
            condition(random, depth - 1),
            condition(random, depth - 1),
        )
        return f"({a} {word} {b})", list(map(min if word == "and" else max, left, right))
    if depth and roll < 0.45:
        text, truths = condition(random, depth - 1)
        return f"(not {text})", [not truth for truth in truths]
    if roll < 0.55:
        return "you.f", [situation["you.f"] for situation in SITUATIONS]
    if roll < 0.65:
        words = random.sample("xyz", random.randint(1, 2))
        return f"game.w in [{', '.join(words)}]", [situation["game.w"] in words for situation in SITUATIONS]
    sign, (a, left), (b, right) = random.choice(list(SIGNS)), number(random), number(random)
    return f"{a} {sign} {b}", list(map(SIGNS[sign], left, right))


def random_rules(random):
    rules = []
    for index in range(random.randint(4, 11)):
        topic = random.choice(["go", "go", "m", "m", "end", None])
        form = random.choice(TOPICS[topic]) if topic else None
        text, truths = condition(random)
        amount, amounts = number(random, 1)
        written = {"text": "A rule.", "when": text}
        if form:
            written |= {"modify": "you.m", form: amount} if topic == "m" else {form: "go" if topic == "go" else "you"}
        earlier = [rule["id"] for rule in rules if not topic or rule["topic"] == topic]
        written["overrides"] = [name for name in earlier if random.random() < 0.25]
        written["applies_after"] = [name for name in earlier if topic == "m" and random.random() < 0.2]
        rules.append(
            {
                "id": f"r{random.randrange(10**6)}_{index}",
                "topic": topic,
                "form": form,
                "when": truths,
                "amounts": amounts,
                "written": written,
            }
        )
    return rules


def expected_pairs(rules, allowed, cannot_beats_can):
    by_id = {rule["id"]: rule for rule in rules}

    def in_force(rule, at):
        above = (other for other in rules if rule["id"] in other["written"]["overrides"])
        return rule["when"][at] and not any(in_force(other, at) for other in above)

    def leads(a, b, key):
        return any(name == b["id"] or leads(by_id[name], b, key) for name in a["written"][key])

    def disagree(a, b, at):
        amounts = {a["form"]: a["amounts"][at], b["form"]: b["amounts"][at]}
        if set(amounts) == {"at_least", "at_most"}:
            return amounts["at_least"] > amounts["at_most"]
        return a["amounts"][at] != b["amounts"][at] if set(amounts) == {"to"} else set(amounts) in OPPOSED

    for a, b in combinations(rules, 2):
        forms = {a["form"], b["form"]}
        keys = ["overrides", "applies_after"] if forms == {"add", "times"} else ["overrides"]
        settled = any(leads(a, b, key) or leads(b, a, key) for key in keys) or (cannot_beats_can and "forbid" in forms)
        if not settled and any(disagree(a, b, at) and in_force(a, at) and in_force(b, at) for at in allowed):
            yield "order-dependent" if forms == {"add", "times"} else "rule-conflict", frozenset((a["id"], b["id"]))


@pytest.mark.parametrize(("games", "most_to_count"), [(100, solving.MOST_TO_COUNT), (30, 0)], ids=["counting", "z3"])
def test_no_pair_is_missed_and_none_invented(game_from, monkeypatch, games, most_to_count):
    monkeypatch.setattr(solving, "MOST_TO_COUNT", most_to_count)
    pairs = []

    @settings(max_examples=games, derandomize=True, deadline=None, database=None)
    @given(st.randoms(use_true_random=True))
    def agrees(random):
        rules, assumed = random_rules(random), [condition(random) for _ in range(random.randint(0, 2))]
        allowed = [at for at in range(len(SITUATIONS)) if all(truths[at] for _, truths in assumed)]
        written = [(rule["id"], rule["written"]) for rule in rules]
        written += [(f"always_{index}", {"always": text}) for index, (text, _) in enumerate(assumed)]
        random.shuffle(written)
        precedence = ["cannot-beats-can"] * (random.random() < 0.2)
        tables = {"t": {"over": "0..4", "rows": {"0..1": 3, "2": -1, "3+": 0}}}
        game = {"players": "2..3", "state": STATE, "actions": {"go": {}}, "precedence": precedence, "tables": tables}
        findings = check_declared(game_from(yaml.safe_dump(game | {"rules": dict(written)}, sort_keys=False)))

        found = {(finding.code, frozenset(finding.subjects)) for finding in findings if finding.code != "never-applies"}
        if not allowed:
            assert any(subject.startswith("always") for _, subjects in found for subject in subjects)
            return
        assert found == set(expected_pairs(rules, allowed, bool(precedence)))
        idle = {finding.subjects[0] for finding in findings if finding.code == "never-applies"}
        assert idle == {rule["id"] for rule in rules if not any(rule["when"][at] for at in allowed)}
        pairs.extend(found)

    agrees()
    assert len(pairs) > games // 4

"""What the engine will do for one card or rule, as lines of plain text."""

import re
from collections.abc import Iterable, Iterator, Mapping

from pnp.findings.phrasing import capitalised, listed
from pnp.language.ids import spoken, titled
from pnp.language.narrator.expressions import Words
from pnp.language.narrator.steps import Narrator, Told
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import TRUE
from pnp.language.tree.logic import MAIN_ABILITY, REACTION, Ability, Logic
from pnp.language.tree.rules import Rule


class PlainWords:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts

    def say(self, key: str, /, **slots: object) -> str:
        return re.sub(r"\{(\w+)\}", lambda slot: str(slots.get(slot[1], slot[0])), self._texts[key])

    def name(self, id_: str, default: str) -> str:
        return default

    def action(self, id_: str) -> str:
        return f"“{self.name(id_, spoken(id_.removeprefix(built_ins.shadowed(''))))}”"

    def sentence(self, text: str) -> str:
        return text


def lines_of(told: Iterable[Told], depth: int = 0) -> Iterator[str]:
    for text, within in told:
        yield "  " * depth + text
        yield from lines_of(within, depth + 1)


def _rules(logic: Logic, words: Words, rules: Iterable[Rule]) -> Iterator[str]:
    for rule in rules:
        if not rule.origin.is_english and not rule.effect and (rule.form or rule.when != TRUE):
            yield from lines_of(Narrator.of(logic, words, rule.steps, *rule.expressions()).rule(rule))
        for key, targets in (
            ("rule_overrides", logic.precedence.overridden),
            ("rule_applies_after", logic.precedence.earlier),
        ):
            if names := list(dict.fromkeys(f"“{other.quote.label}”" for other in targets.get(rule, ()))):
                yield words.say(key, what=listed(names))


def explain_card(logic: Logic, words: Words, id_: str) -> list[str]:
    """Nothing for a card that is only text."""
    lines = [line for reading in logic.readings if id_ in reading.subjects for line in reading.narration]
    for name, ability in logic.cards[id_].abilities.items():
        own = tuple(step for step in ability.steps if not (lines and step.origin.is_english))
        if own or (not lines and ability != Ability(TRUE, ())):
            told = Narrator.of(logic, words, own, ability.when).ability(ability._replace(steps=own))
            is_named = name not in (MAIN_ABILITY, REACTION)
            lines += lines_of([Told(f"{capitalised(words.name(name, spoken(name)))}:", told)] if is_named else told)
    return lines + list(_rules(logic, words, (rule for rule in logic.rules if rule.card == id_)))


def explain_rule(logic: Logic, words: Words, id_: str) -> list[str]:
    """For a rule that is `played_by` something else, what that does."""
    readings = [reading for reading in logic.readings if not reading.is_card and reading.subjects[0] == id_]
    lines = [line for reading in readings for line in reading.narration]
    lines += _rules(logic, words, (rule for rule in logic.rules if rule.id == id_))
    blocks = {"setup": logic.setup, "turn": logic.turn} | {name: action.steps for name, action in logic.actions.items()}
    for name in (name for reading in readings for name in reading.played_by if blocks.get(name)):
        lines += lines_of([Told(f"{titled(name)}:", Narrator.of(logic, words, blocks[name]).block(blocks[name]))])
    return lines

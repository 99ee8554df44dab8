"""Any steps and any rule, in the words of a rulebook."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, assert_never

from pnp.findings.phrasing import capitalised
from pnp.language.ids import snake_case
from pnp.language.narrator.expressions import ExpressionNarrator, Words
from pnp.language.tree import steps
from pnp.language.tree.expressions import (
    FALSE,
    IT,
    TRUE,
    YOU,
    Constant,
    Expr,
    FieldOf,
    Name,
    Op,
    Selection,
    ZoneOf,
    number,
)
from pnp.language.tree.logic import MAIN_ABILITY, Ability, Logic
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.state import Owner
from pnp.language.tree.types import CARD, CARDS, NUMBER, Kind, Type

_SLOT = re.compile(r"\{([\w -]+)\}")


class Told(NamedTuple):
    """A sentence, or the lead-in to those `within` it."""

    text: str
    within: tuple[Told, ...] = ()


class Narrator(ExpressionNarrator):
    @staticmethod
    def of(logic: Logic, words: Words, block: steps.Block = (), *conditions: Expr) -> Narrator:
        """For one ability, action or rule, whose names it tells apart."""
        expressions = [*conditions, *(expr for step in steps.walk_steps(block) for expr in steps.expressions_of(step))]
        parts = [part for expr in expressions for part in expr.walk(into_formulas=False)]
        selected = {part.key for part in parts if isinstance(part, Selection)}
        return Narrator(logic, words, (part for part in parts if isinstance(part, Name) and part.key not in selected))

    @cached_property
    def _tops(self) -> dict[str, str]:
        """The zone of each name that stands for a top card."""
        return {}

    def block(self, block: steps.Block) -> tuple[Told, ...]:
        """Steps that were written as a sentence are told as that sentence."""
        told: list[Told] = []
        for origin, run in groupby(block, lambda step: step.origin if step.origin.is_english else None):
            if origin:
                told.append(Told(self.words.sentence(_SLOT.sub(self._filled, origin.source.rstrip(".")) + ".")))
            else:
                told += (line for step in run for line in self._step(step))
        return tuple(told)

    def _filled(self, slot: re.Match[str]) -> str:
        value = self.logic.values.get(snake_case(slot[1]))
        return str(value.value) if value and value.type == NUMBER else slot[0]

    def _line(self, key: str, within: steps.Block | None = None, **slots: object) -> list[Told]:
        text = capitalised(self.say(key, **slots))
        return [Told(text) if within is None else Told(text, self.block(within) or (Told(self.say("step_nothing")),))]

    def _named(self, key: str, type_: Type) -> str:
        return self.name(Name(type_, key))

    def _step(self, step: steps.Step) -> list[Told]:
        value = self.value
        match step:
            case steps.Assign():
                return self._assign(step)
            case steps.Change():
                return self._line(
                    "step_subtract" if step.lowers else "step_add", n=value(step.amount), field=value(step.target)
                )
            case steps.Roll():
                return self._roll(step)
            case steps.Shuffle():
                return self._line("step_shuffle", zone=value(step.zone))
            case steps.Draw():
                return self._draw(step)
            case steps.Move():
                what = (
                    self.say("from", what=value(step.cards), source=value(step.source))
                    if step.source
                    else value(step.cards)
                )
                return self._line("step_put", what=what, target=self._target(step.destination, step.to_bottom))
            case steps.Show():
                return self._line("step_show", what=value(step.cards), who=value(step.players))
            case steps.Do():
                return (
                    self._line("step_as", who=value(step.player), what=self.option(step))
                    if step.player != YOU
                    else self._do(step)
                )
            case steps.Choose():
                return self._choose(step)
            case steps.Branch():
                label = self.words.name(step.label, step.label)
                only = self.say("only_if", condition=self.condition(step.when)) if step.when != TRUE else ""
                return [
                    Told(
                        f"{capitalised(label)}: {only}".strip()
                        if step.steps
                        else f"{capitalised(label)}. {only}".strip(),
                        self.block(step.steps),
                    )
                ]
            case steps.Pick():
                key = f"step_pick_{snake_case(step.how.name)}"
                name = self._named(step.name, step.among.type if step.how is steps.Picking.SOME else step.among.type.of)
                line = self.say(key, among=value(step.among), name=name)
                return [
                    Told(
                        capitalised(
                            line
                            if step.player == YOU
                            else self.say("step_as", who=value(step.player), what=line.rstrip("."))
                        )
                    )
                ]
            case steps.If():
                otherwise = self._line("step_else", step.otherwise) if step.otherwise else []
                return self._line("step_if", step.then, what=self.condition(step.condition)) + otherwise
            case steps.Each():
                return self._each(step)
            case steps.Repeat():
                if step.times == number(1):
                    return list(self.block(step.steps))
                if step.times:
                    key = "step_repeat" if isinstance(step.times, Constant) else "step_repeat_by"
                    return self._line(key, step.steps, what=value(step.times))
                key = "step_repeat_forever" if step.condition == TRUE else "step_repeat_while"
                return self._line(key, step.steps, condition=self.condition(step.condition))
            case steps.Begin():
                rules = (told for rule in self.logic.rules if rule.effect == step.effect for told in self.rule(rule))
                return [Told(capitalised(self.say(f"lasts_{snake_case(step.lasts.name)}")), tuple(rules))]
            case steps.Jump():
                return self._line(f"step_{snake_case(step.to.name)}")
            case steps.Finish():
                return self._line("step_win" if step.wins else "step_lose", who=value(step.players))
            case steps.Happen() | steps.PickSeveral():
                raise AssertionError("made only from sentences, or by the engine")
            case _:
                assert_never(step)

    def _target(self, zone: ZoneOf, to_bottom: bool) -> str:
        return self.say("bottom_of", zone=self.value(zone)) if to_bottom else self.value(zone)

    def _assign(self, step: steps.Assign) -> list[Told]:
        target, new = self.value(step.target), step.value
        if new.applies(Op.ADD, Op.SUBTRACT) and new.args[0] == step.target:
            return self._line(
                "step_add" if new.applies(Op.ADD) else "step_subtract", n=self.value(new.args[1]), field=target
            )
        if isinstance(step.target, FieldOf) and new in (TRUE, FALSE):
            return self._line("step_from_now", condition=self.condition(step.target, denied=new == FALSE))
        is_naming = isinstance(step.target, Name) and not step.target.key.startswith("event.")
        return self._line("step_let" if is_naming else "step_set", field=target, n=self.value(new))

    def _roll(self, step: steps.Roll) -> list[Told]:
        if step.again:
            return self._line("step_reroll", what=self.value(step.again))
        many = self.value(step.number)
        dice = (
            f"{many}d{step.sides}" if isinstance(step.number, Constant) else self.say("dice", n=many, sides=step.sides)
        )
        bonus = step.bonus.args[1] if step.bonus.applies(Op.ADD) and step.bonus.args[0] == number(0) else step.bonus
        dice += f" + {self.value(bonus)}" if bonus != number(0) else ""
        if len(step.name) > 2 or self._short[Kind.NUMBER] > 1:
            return self._line(
                "step_roll" if step.name else "step_throw", dice=dice, name=self._named(step.name or "r", NUMBER)
            )
        self.known[step.name] = self.say("the_result")
        return self._line("step_throw", dice=dice)

    def _draw(self, step: steps.Draw) -> list[Told]:
        source = self.value(step.source)
        if step.destination is None:
            self.known[step.name] = self.say("top_card", zone=source)
            self._tops[step.name] = source
            return []
        key = (
            "step_move_all"
            if step.number is None
            else "step_move_random"
            if step.at_random
            else "step_move_one"
            if step.number == number(1)
            else "step_move"
        )
        many = self.value(step.number) if step.number else ""
        lines = self._line(key, n=many, source=source, target=self._target(step.destination, step.to_bottom))
        if len(step.name) > 2 or (step.name and self._short[Kind.CARD] > 1):
            lines += self._line("step_call_it", name=self._named(step.name, CARD if step.names_one else CARDS))
        return lines

    def option(self, step: steps.Do) -> str:
        """An action with what it is given, as the words of a choice."""
        given = [self.value(value) for value in step.given if value]
        if self.logic.actions[step.action].built_in and step.action.endswith("play"):
            ability = step.given[1].value if isinstance(step.given[1], Constant) else MAIN_ABILITY
            played = (
                self.say("option_play", zone=self.value(step.among))
                if step.among
                else self.say("option_play_card", what=given[0])
            )
            return played if ability == MAIN_ABILITY else self.say("option_as", what=played, ability=self.own(ability))
        details = [self.say("given", what=self.listed(given))] if given else []
        details += [self.say("from", what="", source=self.value(step.among)).strip()] if step.among else []
        return " ".join([self.words.action(step.action), *details])

    def _do(self, step: steps.Do) -> list[Told]:
        action = self.logic.actions[step.action]
        played = step.given[0] if action.built_in else None
        if isinstance(played, Name) and played.key in self._tops:
            return self._line("step_play_top", zone=self._tops[played.key])
        if action.built_in:
            return [Told(f"{capitalised(self.option(step))}.")]
        if not any(step.given) and not step.among:
            return self._line("step_do", action=self.words.action(step.action))
        details = self.option(step).removeprefix(self.words.action(step.action)).strip()
        return self._line("step_do_with", action=self.words.action(step.action), what=details)

    def _choose(self, step: steps.Choose) -> list[Told]:
        if all(isinstance(option, steps.Do) or not (option.steps or option.when != TRUE) for option in step.options):
            options = (
                self.option(o) if isinstance(o, steps.Do) else self.words.name(o.label, o.label) for o in step.options
            )
            listed = self.listed(options, "or")
            has_actions = any(isinstance(option, steps.Do) for option in step.options)
            return (
                self._line("step_choose_action", actions=listed)
                if has_actions
                else self._line("step_choose", what=listed)
            )
        return self._line("step_choose_one", step.options)

    def _each(self, step: steps.Each) -> list[Told]:
        at_once = f" {self.say('at_once')}" * step.at_once
        if step.name == "you" and step.among.applies(Op.PLAYERS) and not step.at_once:
            return self._line("step_each_player", step.steps)
        among = self.value(step.among) + at_once
        if step.name == "you":
            return self._line("step_each", step.steps, what=among)
        return self._line("step_each_in", step.steps, among=among, what=self._named(step.name, step.among.type.of))

    def ability(self, ability: Ability) -> tuple[Told, ...]:
        lead = self._line("rule_reaction", action=self.words.action(ability.reacts_to)) if ability.reacts_to else []
        only = self._line("only_if", condition=self.condition(ability.when)) if ability.when != TRUE else []
        return (*lead, *only, *self.block(ability.steps))

    def rule(self, rule: Rule) -> tuple[Told, ...]:
        slots = {
            "action": self.words.action(rule.action) if rule.action else "",
            "n": self.value(rule.value) if rule.value else "",
        }
        if rule.field:
            slots["field"] = self.owned({Owner.PLAYER: YOU, Owner.CARD: IT}.get(rule.field.owner), rule.field.name)
        elif rule.form is Form.ALWAYS and rule.value:
            slots["n"] = self.condition(rule.value)
        elif rule.form is Form.WINNER:
            lowest = (measure.applies(Op.SUBTRACT) and measure.args[0] == number(0) for measure in rule.ranking)
            ranks = (
                self.say("lowest", what=self.value(m.args[1])) if low else self.say("highest", what=self.value(m))
                for m, low in zip(rule.ranking, lowest, strict=True)
            )
            slots["n"] = f", {self.say('then')} ".join(ranks)
        key = f"rule_{rule.form or 'none'}"
        if rule.form is Form.ADD and re.fullmatch(r"−\d+", slots["n"]):
            key, slots["n"] = "rule_subtract", slots["n"][1:]
        text = self.say(key, **slots)
        text = self.say("rule_when", condition=self.condition(rule.when), what=text) if rule.when != TRUE else text
        notes = [self.say(f"rule_tied_{rule.still_tied}")] if rule.still_tied else []
        notes += [self.say("rule_once")] * rule.once_per_turn
        return Told(capitalised(text), self.block(rule.steps)), *map(Told, notes)

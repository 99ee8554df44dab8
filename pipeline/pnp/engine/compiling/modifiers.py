"""Reading a field through the rules that modify it."""

from collections import defaultdict
from typing import Any

from pnp.engine.compiling.expressions import Evaluators, FieldReader
from pnp.engine.compiling.fields import within_range
from pnp.engine.compiling.in_force import RulesInForce
from pnp.engine.runtime.journal import Clashed
from pnp.engine.runtime.layout import BLANKS, Cells, Entity, holder
from pnp.engine.runtime.program import Program
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree.open_questions import Answer, OpenQuestion
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.state import Field

Effect = tuple[Rule, Any]


class Modifiers:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.rules: dict[Field, list[Rule]] = defaultdict(list)
        for rule in program.logic.rules:
            if rule.field:
                self.rules[rule.field].append(rule)
        self._readers: dict[Field, FieldReader] = {}
        for field in self.rules:
            self._readers[field] = self._build(field)

    def reader(self, field: Field) -> FieldReader | None:
        if field not in self.rules:
            return None
        return self._readers.get(field) or (lambda c, owner: self._readers[field](c, owner))

    def _build(self, field: Field) -> FieldReader:
        program, slots = self.program, self.program.layout.slots[field]
        # A modifier reads its own field as stored.
        force = RulesInForce(Evaluators(program, lambda other: None if other is field else self.reader(other)))
        ordered = program.logic.precedence.in_order(self.rules[field])
        modifiers = [(rule, force.instances(rule), force.evaluate(rule.value)) for rule in ordered if rule.value]
        active = program.layout.slots[built_ins.ACTIVE][None]

        def read(c: Cells, owner: Entity | None) -> Any:
            value = c[slots[owner]]
            if slots[owner] < len(BLANKS):
                return value
            frame = {"you": holder(c, owner) if owner else c[active], "it": owner}
            try:
                effects = [(rule, amount(c, f)) for rule, instances, amount in modifiers for f in instances(c, frame)]
            except RecursionError:
                raise program.too_large() from None
            program.spend(len(modifiers) + 1)
            if not effects:
                return value
            force.note([rule for rule, _ in effects])
            return within_range(field, owner, _applied(value, effects, force), _blamed(effects))

        return read


def _blamed(effects: list[Effect]) -> Origin:
    """What card English modifies stops at the end of its range."""
    return next((rule.origin for rule, _ in effects if rule.origin.is_english), effects[-1][0].origin)


def _one_of_each(effects: list[Effect], program: Program) -> list[Effect]:
    """Whether two copies of a card both multiply is an open question."""
    kept: list[Effect] = []
    for effect in effects:
        rule = effect[0]
        is_second = rule.form is Form.TIMES and effect in kept
        if (
            not is_second
            or program.decide(OpenQuestion.TWO_COPIES, rule.origin, Answer.EACH_APPLIES) is Answer.EACH_APPLIES
        ):
            kept.append(effect)
    return kept


def _applied(value: Any, effects: list[Effect], force: RulesInForce) -> Any:
    if len(effects) > 1:
        effects = _settled(_one_of_each(_best_of_groups(effects), force.program), force)
    for rule, amount in effects:
        if rule.form is Form.TO:
            value = amount
    for rule, amount in effects:
        value = value + amount if rule.form is Form.ADD else value * amount if rule.form is Form.TIMES else value
    for rule, amount in effects:
        value = (
            min(value, amount)
            if rule.form is Form.AT_MOST
            else max(value, amount)
            if rule.form is Form.AT_LEAST
            else value
        )
    return value


def _best_of_groups(effects: list[Effect]) -> list[Effect]:
    best: dict[tuple[str, str], Effect] = {}
    for effect in effects:
        group = effect[0].only_best_of, effect[0].form
        if group[0] and (group not in best or effect[1] > best[group][1]):
            best[group] = effect
    return [e for e in effects if not e[0].only_best_of or best[e[0].only_best_of, e[0].form] is e]


def _settled(effects: list[Effect], force: RulesInForce) -> list[Effect]:
    """Without those that lose a disagreement."""
    if all(rule.form is Form.ADD for rule, _ in effects):
        return effects
    journal, kept = force.program.journal, []
    for rule, amount in effects:
        rivals = [other for other, against in effects if _disagree(rule.form, amount, other.form, against)]
        if not rivals or force.unbeaten([rule], rivals):
            kept.append((rule, amount))
        if rule.form is Form.ADD and journal is not None:
            factors = (other for other, _ in effects if other.form is Form.TIMES)
            journal += [Clashed(rule, other) for other in factors if not force.precedence.ordered(rule, other)]
    return kept


def _disagree(form: Form, amount: Any, other_form: Form, other_amount: Any) -> bool:
    if {form, other_form} == {Form.AT_LEAST, Form.AT_MOST}:
        return bool(amount > other_amount if form is Form.AT_LEAST else other_amount > amount)
    return form is other_form is Form.TO and amount != other_amount

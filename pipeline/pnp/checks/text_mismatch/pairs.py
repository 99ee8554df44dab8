"""A card's or rule's words, with the logic that is meant to do what they say."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pnp.checks.wording.reading.passages import without_references
from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, Quote, warning
from pnp.language.tree.expressions import Call, Expr, FieldOf, Op
from pnp.language.tree.logic import Ability, Logic, Reading
from pnp.language.tree.rules import Rule
from pnp.language.tree.steps import Assign, Begin, Change, Do, Step, expressions_of, walk_steps


@dataclass(eq=False)
class Pair:
    reading: Reading
    game: Game
    logic: Logic
    card: Card | None
    rules: list[Rule]
    abilities: list[Ability]

    @property
    def label(self) -> str:
        return self.reading.quote.label

    @property
    def has_own_logic(self) -> bool:
        """Whether logic was written by hand for words that no phrase reads."""
        return bool(self.reading.unread and (self.reading.expressions or self.reading.steps))

    @cached_property
    def text(self) -> str:
        """As it prints, with words for icons and links."""
        return without_references(self.reading.quote.text, self.game, self.card)[0].replace("*", "")

    @property
    def effects(self) -> list[Rule | Ability]:
        return [*self.rules, *self.abilities]

    @cached_property
    def steps(self) -> list[Step]:
        return [step for it in self.effects for step in walk_steps(it.steps)]

    @cached_property
    def parts(self) -> list[Expr]:
        """Every part of every expression, those in its formulas too."""
        own = [*(expr for rule in self.rules for expr in rule.expressions()), *(it.when for it in self.abilities)]
        own += (expr for step in self.steps for expr in expressions_of(step))
        return [part for expr in own for part in expr.walk()]

    @cached_property
    def changes(self) -> list[Change]:
        """Each step that raises or lowers a field."""
        found = [step for step in self.steps if isinstance(step, Change)]
        for step in self.steps:
            if (
                isinstance(step, Assign)
                and isinstance(step.target, FieldOf)
                and step.value.applies(Op.ADD, Op.SUBTRACT)
            ):
                first, amount = step.value.args[0], step.value.args[-1]
                if isinstance(first, FieldOf) and first.field is step.target.field:
                    found.append(Change(step.origin, step.target, amount, lowers=step.value.applies(Op.SUBTRACT)))
        return found

    @property
    def is_all_here(self) -> bool:
        """Not if an action or a lasting effect does some of the work."""
        return not any(isinstance(step, Do | Begin) for step in self.steps)

    def mismatch(self, message: str, *others: Quote, remedy: str = "Make them agree.") -> Finding:
        quote = self.reading.quote
        return warning("text-mismatch", message, quote.place, self.reading.subjects, remedy, quotes=[quote, *others])


def pairs_of(game: Game) -> Iterator[Pair]:
    if not (logic := game.logic):
        return
    of_card: dict[str, list[Rule]] = {}
    with_id: dict[tuple[str, ...], list[Rule]] = {}
    for rule in logic.rules:
        of_card.setdefault(rule.card, []).append(rule)
        with_id.setdefault((rule.id, rule.card) if rule.card else (rule.id,), []).append(rule)
    for reading in logic.readings:
        card = game.cards.get(reading.subjects[-1]) if reading.is_card or len(reading.subjects) > 1 else None
        if reading.is_card and card:
            abilities = list(logic.cards[card.id].abilities.values()) if card.id in logic.cards else []
            yield Pair(reading, game, logic, card, of_card.get(card.id, []), abilities)
        else:
            yield Pair(reading, game, logic, card, with_id.get(reading.subjects, []), [])


def formulas_of(logic: Logic) -> dict[str, Expr]:
    return {part.formula.name: part.formula.body for part in logic.parts if isinstance(part, Call)}

"""Whether some situation that the game allows makes a condition true."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import Literal, NamedTuple

from pnp.checks.declared.lowering import ACTING_PLAYER, NOBODY, Lowering
from pnp.checks.declared.solving import Solver
from pnp.checks.declared.telling import IN_PLAY, tell
from pnp.checks.declared.terms import Model, Term, Unknown, apply, both, implies, negated, reasons, surely, unknowns
from pnp.language.tree.expressions import YOU, Expr, FieldOf, Name, NamedCard, Op
from pnp.language.tree.logic import Logic
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.state import Domain
from pnp.language.tree.types import FLAG, Kind


class Verdict(NamedTuple):
    answer: Literal["yes", "no", "maybe"]
    situation: str = ""
    """The simplest one, in the game's words."""
    model: Model = {}  # noqa: RUF012


class Situations:
    def __init__(self, logic: Logic) -> None:
        self.logic = logic
        self.lowering = Lowering(logic)
        self._solver = Solver()
        self._in_play = set(logic.rules)
        self._in_force: dict[tuple[Rule, Expr], Term] = {}
        self._claims: dict[tuple[Rule, Expr], tuple[Term, list[Unknown]]] = {}
        self.assumed = [rule for rule in logic.rules if rule.form is Form.ALWAYS]

    def lower(self, expr: Expr, rule: Rule, you: Expr = YOU) -> Term:
        parameters = self.logic.actions[rule.action].parameters if rule.action else ()
        expr = expr if you == YOU else expr.substituted({"you": you})
        return self.lowering.lower(expr, {parameter.key: parameter.domain for parameter in parameters}, rule.card)

    def in_force(self, rule: Rule, you: Expr = YOU) -> Term:
        if (rule, you) not in self._in_force:
            above = [other for other in self.logic.precedence.overriders.get(rule, ()) if other in self._in_play]
            suspended = (negated(self.in_force(other, you)) for other in above)
            self._in_force[rule, you] = both(self._is_active(rule), self.lower(rule.when, rule, you), *suspended)
        return self._in_force[rule, you]

    def _is_active(self, rule: Rule) -> Term:
        """Any cards can be active together, and none has to be."""
        if not (rule.card or rule.effect) or rule.aimed_key:
            return 1
        name = self.logic.cards[rule.card].name if rule.card else rule.quote.label
        return self.lowering.unknown(Name(FLAG, f"{IN_PLAY}{name}"), Domain(FLAG), True)

    def claim(self, rule: Rule, you: Expr = YOU) -> tuple[Term, list[Unknown]]:
        """What an `always` says."""
        if (rule, you) not in self._claims and rule.value:
            in_force = self.in_force(rule, you)
            said = both(self._is_active(rule), implies(in_force, self.lower(rule.value, rule, you)))
            self._claims[rule, you] = said, unknowns(said)
        return self._claims[rule, you]

    def find(self, condition: Term, assumed: Sequence[Rule] | None = None) -> Verdict:
        if condition == 0:
            return Verdict("no")
        whole = both(condition, *self._background(condition, self.assumed if assumed is None else assumed))
        is_clear = not any(unknown.opaque for unknown in unknowns(whole))
        answer = self._solver.solve(whole if is_clear else surely(whole))
        if not isinstance(answer, str):
            shown = dict.fromkeys(reasons(condition if is_clear else surely(condition), _completed(answer, condition)))
            return Verdict("yes", tell(list(shown), _completed(answer, condition), self.logic), answer)
        answer = answer if is_clear else self._solver.solve(whole)
        return Verdict("no" if answer == "impossible" else "maybe")

    def _background(self, condition: Term, assumed: Sequence[Rule]) -> list[Term]:
        """Each `always` that bears on the condition, and what is true of any table."""
        free = _with_arguments(unknowns(condition))
        owners = (unknown.expr.args[0] for unknown in free if isinstance(unknown.expr, FieldOf) and unknown.expr.args)
        players = dict.fromkeys([YOU, *(owner for owner in owners if owner.type.kind is Kind.PLAYER)])
        waiting = [self.claim(rule, player) for rule in assumed for player in players]
        background: list[Term] = []
        reads = {read for unknown in free for read in unknown.reads}
        while bearing := [claim for claim in waiting if any(unknown.reads & reads for unknown in claim[1])]:
            waiting = [claim for claim in waiting if not any(claim is taken for taken in bearing)]
            background += (term for term, _ in bearing)
            free = _with_arguments([*free, *(unknown for _, more in bearing for unknown in more)])
            reads = {read for unknown in free for read in unknown.reads}
        return [*background, *self._laws([unknown for unknown in free if not unknown.opaque])]

    def _laws(self, free: list[Unknown]) -> Iterator[Term]:
        for unknown in free:
            if unknown.expr.type.kind is Kind.PLAYER:
                yield apply("<=", unknown, self.lowering.player_count)
        applied = [unknown for unknown in free if unknown.function is not None]
        for a, b in combinations([unknown for unknown in applied if unknown.arguments], 2):
            same = [apply("=", x, y) for x, y in zip(a.arguments, b.arguments, strict=False)]
            if a.function == b.function:
                yield implies(both(*same), apply("=", a, b))
            elif a.expr.applies(Op.IN) and b.expr.applies(Op.IN) and self._is_one_card(a) and self._is_one_card(b):
                yield negated(both(same[0], a, b))
        counts = [unknown for unknown in applied if unknown.expr.applies(Op.COUNT)]
        for inside in (unknown for unknown in applied if unknown.expr.applies(Op.IN)):
            yield implies(inside, negated(apply("=", inside.arguments[0], NOBODY)))
            yield from (
                implies(inside, apply("<=", 1, count)) for count in counts if count.expr.args == inside.expr.args[1:]
            )
        distinct = [count for count in counts if count.arguments in ((), (ACTING_PLAYER,))]
        if len(distinct) > 1 and self.lowering.cards_in_all is not None:
            total: Term = reduce(lambda a, b: apply("+", a, b), distinct[1:], apply("+", 0, distinct[0]))
            yield apply("<=", total, self.lowering.cards_in_all)

    def _is_one_card(self, inside: Unknown) -> bool:
        """Copies that are known by their name can lie in two zones at once."""
        card = inside.expr.args[0]
        return not card.type.by_name or (isinstance(card, NamedCard) and self.logic.cards[card.id].copies == 1)


def _with_arguments(free: list[Unknown]) -> list[Unknown]:
    found = list(dict.fromkeys(free))
    for unknown in found:
        found += (inner for inner in unknowns(*unknown.arguments) if inner not in found)
    return found


def _completed(model: Model, condition: Term) -> Model:
    return {unknown: model.get(unknown, unknown.rest) for unknown in unknowns(condition)}

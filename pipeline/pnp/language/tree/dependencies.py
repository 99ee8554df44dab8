"""What an expression depends on, through formulas and modifiers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from pnp.findings.phrasing import listed
from pnp.language import limits
from pnp.language.problems import Origin, Problems
from pnp.language.reading.functions import READS_POSITIONS
from pnp.language.tree import built_ins, steps
from pnp.language.tree.expressions import Expr
from pnp.language.tree.logic import Example, Field, Logic, Rule, Zone
from pnp.language.tree.precedence import Precedence

CARD_PLACES = "where cards lie"
EVERYTHING = "everything"
_BLIND_TO_ORDER = ("count", "any", "any_true", "every", "sum", "min", "max", "in", "name_in", "includes", "card_at")
_PASS_ORDER_ON = ("select", "most", "fewest", "joined", "without", "if")


def _direct(expr: Expr) -> Iterator[object]:
    for part in expr.walk():
        if part.op in ("field", "stored", "zone"):
            yield part.value
        elif part.op in ("holder", "carrier"):
            yield CARD_PLACES
        elif part.op in ("players", "opponent", "opponents"):
            yield built_ins.OUT
        elif part.op in READS_POSITIONS:
            yield built_ins.CARD_AT
        elif part.op == "can":
            yield EVERYTHING


class Dependencies:
    def __init__(self, rules: Sequence[Rule], precedence: Precedence) -> None:
        self._precedence = precedence
        self._modifiers: dict[object, list[Rule]] = defaultdict(list)
        for rule in rules:
            if rule.field:
                self._modifiers[rule.field].append(rule)

    def _of_rule(self, rule: Rule) -> Iterator[object]:
        for expr in rule.expressions():
            yield from _direct(expr)
        if rule.card:
            yield CARD_PLACES
        if rule.field and rule.field.owner != "player":
            yield built_ins.ACTIVE if rule.field.owner == "game" else CARD_PLACES
        for overrider in self._precedence.overriders.get(rule, ()):
            yield from self._of_rule(overrider)

    def of(self, rules: Iterable[Rule], expressions: Iterable[Expr] = ()) -> set[object]:
        """The fields and zones whose change could change what these say."""
        waiting = [read for rule in rules for read in self._of_rule(rule)]
        waiting += (read for expr in expressions for read in _direct(expr))
        reached: set[object] = set()
        while waiting:
            if (read := waiting.pop()) not in reached:
                reached.add(read)
                waiting += (more for rule in self._modifiers.get(read, ()) for more in self._of_rule(rule))
        return reached

    def report_rings(self, problems: Problems) -> None:
        """Modified fields must not wait on each other."""
        reads = {
            field: sorted(
                {read for rule in rules for read in self._of_rule(rule) if isinstance(read, Field)} - {field},
                key=lambda read: read.name,
            )
            for field, rules in self._modifiers.items()
            if isinstance(field, Field)
        }
        depths: dict[Field, int] = {}
        try:
            for field in TopologicalSorter(reads).static_order():
                depths[field] = 1 + max((depths[read] for read in reads.get(field, ())), default=0)
                if depths[field] > limits.CHAIN_LENGTH:
                    message = f"`{field.name}` waits on more than {limits.CHAIN_LENGTH} modified fields"
                    problems.add(Origin(field.place, (field.name,)).problem(message, "Shorten the chain.", "too-large"))
                    return
        except CycleError as cycle:
            ring: list[Field] = cycle.args[1][1:]
            rules = [
                rule
                for field in ring
                for rule in self._modifiers[field]
                if any(read in ring and read is not field for read in self._of_rule(rule))
            ]
            names = [field.name for field in ring]
            origin = Origin(rules[0].origin.place, (*dict.fromkeys(rule.id for rule in rules), *names))
            message = f"The modifiers of {listed(f'`{name}`' for name in names)} read each other's results"
            problems.add(origin.problem(message, "Let one of them depend on something else."))


def zones_read_in_order(logic: Logic, example: Example | None = None) -> set[Zone]:
    """The zones whose order the rules, or else one example, can see without drawing from them."""
    parameters = {id(parameter.among) for action in logic.actions.values() for parameter in action.parameters}
    conditions = [expected for _, expected in example.expectations] if example else logic.conditions()
    waiting = [(expr, id(expr) not in parameters) for expr in conditions]
    for step in steps.walk_steps(example.given + example.steps) if example else logic.steps:
        for expr in steps.expressions_of(step):
            blind = isinstance(step, steps.Draw | steps.Shuffle | steps.Pick | steps.Show)
            blind |= isinstance(step, steps.Move) and expr is not step.cards
            waiting.append((expr, not blind and not (isinstance(step, steps.Do) and expr is step.among)))
    zones, entered = set(), set()
    while waiting:
        expr, in_order = waiting.pop()
        if expr.op == "zone" and in_order:
            zones.add(expr.value)
        if expr.op == "call" and (expr.value, in_order) not in entered:
            entered.add((expr.value, in_order))
            waiting.append((expr.value.body, in_order))
        waiting += (
            (arg, in_order if expr.op in _PASS_ORDER_ON else expr.op not in _BLIND_TO_ORDER) for arg in expr.args
        )
    return zones

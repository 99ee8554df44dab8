"""Pairs of rules that are in force together and disagree; rings of overrides; conditions that never hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, count, product

from pnp.checks.clashes import clash
from pnp.checks.declared.situations import Situations, Verdict
from pnp.checks.declared.terms import Term, apart, apply, both, box_of, negated, unknowns
from pnp.findings.finding import Finding, error, warning
from pnp.findings.phrasing import listed
from pnp.language import limits
from pnp.language.tree.expressions import YOU, Apply, Op
from pnp.language.tree.logic import Logic
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.types import FLAG, Kind

_DISAGREE = (
    (Form.MUST, Form.FORBID),
    (Form.PERMIT, Form.FORBID),
    (Form.TO, Form.TO),
    (Form.ADD, Form.TIMES),
    (Form.AT_LEAST, Form.AT_MOST),
    (Form.WIN, Form.LOSE),
    (Form.INSTEAD_OF, Form.INSTEAD_OF),
)
MOST_CONFLICTS = 5_000
MOST_SOLVED = 100_000


def check_rules(logic: Logic, situations: Situations) -> Iterator[Finding]:
    precedence = logic.precedence
    for ring in precedence.rings:
        yield _ring("override-cycle", ring, "override", "Remove one `overrides`, so that one rule has the last word.")
    for ring in precedence.order_rings:
        yield _ring("order-dependent", ring, "apply after", "Remove one `applies_after`.")
    forms = Counter((rule.topic, rule.form) for rule in logic.rules)
    pairs = sum(
        number * forms[topic, other]
        for (topic, form), number in forms.items()
        for one, other in _DISAGREE
        if form == one
    )
    if pairs > limits.PAIRS_OF_RULES or len(situations.assumed) > limits.ASSUMPTIONS:
        message = (
            f"A game may have {limits.PAIRS_OF_RULES:,} pairs of opposed rules and {limits.ASSUMPTIONS} `always` rules"
        )
        yield error("too-large", message, logic.rules[0].quote.place, (), "Merge rules that differ only in `when`.")
        situations.assumed = []
        return
    yield from _impossible_assumptions(situations)
    yield from _never_applying(logic, situations)
    if not logic.lacks_assumptions:
        in_rings = {rule for ring in precedence.rings for rule in ring}
        yield from _conflicts([rule for rule in logic.rules if rule not in in_rings], logic, situations)


def _ring(code: str, ring: Sequence[Rule], verb: str, remedy: str) -> Finding:
    quotes = {rule.id: rule.quote for rule in ring}
    names = listed(f'"{quote.label}"' for quote in quotes.values())
    message = f"{names} {verb} each other in a circle" if len(quotes) > 1 else f"{names} is set to {verb} itself"
    return error(code, message, ring[0].quote.place, quotes, remedy, quotes=quotes.values())


def _impossible_assumptions(situations: Situations) -> Iterator[Finding]:
    """Each smallest set of `always` rules that cannot hold together; these are then no longer assumed."""

    def is_impossible(rules: Sequence[Rule]) -> bool:
        return situations.find(both(*(situations.claim(rule)[0] for rule in rules)), assumed=()).answer == "no"

    assumed = sorted(situations.assumed, key=lambda rule: rule.id)
    if not is_impossible(assumed):
        return
    cores = [[rule] for rule in assumed if is_impossible([rule])]
    assumed = [rule for rule in assumed if [rule] not in cores]
    cores += [list(pair) for pair in combinations(assumed, 2) if is_impossible(pair)]
    while is_impossible(assumed := [rule for rule in assumed if not any(rule in core for core in cores)]):
        core = list(assumed)
        for rule in assumed:
            if is_impossible(smaller := [other for other in core if other is not rule]):
                core = smaller
        cores.append(core)
    situations.assumed = assumed
    for core in cores:
        names = listed(f'"{rule.quote.label}"' for rule in core)
        message = f"{names} {'can never hold' if len(core) == 1 else 'cannot hold together'}"
        ids, quotes = (rule.id for rule in core), (rule.quote for rule in core)
        remedy = "Loosen an `always`, or widen a field's range."
        witness = "No situation within the declared ranges satisfies " + ("it." if len(core) == 1 else "them all.")
        yield error("rule-conflict", message, core[0].quote.place, ids, remedy, quotes=quotes, witness=witness)


def _never_applying(logic: Logic, situations: Situations) -> Iterator[Finding]:
    def is_impossible(rule: Rule) -> bool:
        when = situations.lower(rule.when, rule)
        cards = sum(unknown.expr.type.kind is Kind.CARD for unknown in unknowns(when))
        # Copies are alike to this check, so it cannot rule out a condition about two of them.
        if when == 1 or cards + bool(cards and rule.card and logic.cards[rule.card].copies > 1) > 1:
            return False
        return situations.find(when, [other for other in situations.assumed if other is not rule]).answer == "no"

    # The cards of a `for_each` share their rules, and it is enough for one to apply on one of them.
    written: dict[object, list[Rule]] = defaultdict(list)
    for rule in logic.rules:
        written[rule.id, rule.quote.place, rule.when].append(rule)
    for rule in {alike[0].id: alike[0] for alike in written.values() if all(map(is_impossible, alike))}.values():
        message = f'"{rule.quote.label}" can never apply: no situation makes its `when` true'
        remedy = "Compare its condition with the ranges under `state:` and with each `always`."
        yield warning("never-applies", message, rule.quote.place, rule.origin.subjects, remedy, quotes=[rule.quote])


def _conflicts(rules: list[Rule], logic: Logic, situations: Situations) -> Iterator[Finding]:
    index: dict[object, dict[str, list[Rule]]] = defaultdict(lambda: defaultdict(list))
    for rule in sorted(rules, key=lambda rule: rule.id):
        index[rule.topic][rule.form].append(rule)
    boxes = {rule: box_of(situations.in_force(rule)) for rule in rules if rule.form}
    found: dict[frozenset[str], Finding] = {}
    solved = count()
    for by_form, (one, other) in product(index.values(), _DISAGREE):
        for a, b in combinations(by_form[one], 2) if one == other else product(by_form[one], by_form[other]):
            if apart(boxes[a], boxes[b]) or (logic.precedence.ordered if one is Form.ADD else logic.precedence.settles)(
                a, b
            ):
                continue
            ids = frozenset((a.id, b.id))
            if ids in found and found[ids].level == "error":
                continue
            verdict = situations.find(
                both(situations.in_force(a), situations.in_force(b), _disagreement(a, b, situations))
            )
            if verdict.answer != "no":
                found[ids] = clash(a, b, _witness(verdict), certain=verdict.answer == "yes")
            if len(found) == MOST_CONFLICTS or next(solved) == MOST_SOLVED:
                message = f"The check has stopped after {len(found):,} conflicts, with more pairs of rules to go"
                yield error("too-large", message, a.quote.place, (), "Settle these, or declare a `precedence`.")
                yield from found.values()
                return
    yield from found.values()


def _disagreement(a: Rule, b: Rule, situations: Situations) -> Term:
    if not (a.value and b.value) or a.form is Form.ADD:
        return 1
    if a.form is Form.WIN:
        yours = [rule.value.args == (YOU,) or rule.value.applies(Op.EVERYONE) for rule in (a, b) if rule.value]
        return 1 if all(yours) else situations.lower(Apply(FLAG, (a.value, b.value), Op.INCLUDES), a)
    if a.only_best_of and (a.only_best_of, a.form) == (b.only_best_of, b.form):
        return 0
    return negated(
        apply("=" if a.form is Form.TO else "<=", situations.lower(a.value, a), situations.lower(b.value, b))
    )


def _witness(verdict: Verdict) -> str:
    if verdict.answer != "yes":
        return ""
    return f"Both apply when: {verdict.situation}." if verdict.situation else "Both always apply."

"""Text against logic beyond the numbers: may or must, before or after, who, which way, and on what condition."""

import re
from collections.abc import Iterator

from pnp.checks.text_mismatch.cues import cues_in, plain
from pnp.checks.text_mismatch.pairs import Pair
from pnp.checks.wording.reading.english import is_number, root, roots, tokens
from pnp.findings.finding import Finding
from pnp.language.ids import spoken
from pnp.language.tree import steps
from pnp.language.tree.expressions import (
    ORDERINGS,
    TRUE,
    YOU,
    Apply,
    Constant,
    Expr,
    FieldOf,
    Lookup,
    Op,
    Selection,
    ZoneOf,
)
from pnp.language.tree.rules import MODIFIERS, Form
from pnp.language.tree.state import Field, Owner
from pnp.language.tree.types import Kind

Cues = dict[str, list[str]]
_CHOICES = steps.Choose | steps.Pick | steps.PickSeveral
_OFFERS = re.compile(r"\b(or|any|either|decides?|like|wish|want|dare|up to|option\w*|unless|choice|may|can)\b")
_OTHER_PEOPLE = re.compile(
    r"\b(they|them|their|he|she|his|her|players?|\w*one|\w*body|who\w*|owner|each|all|both|steal\w*)\b"
)
_CASES = re.compile(r"\b(with|per|for|each|on|at|until|that|who|which|than|in|after|before|during|once|up to)\b|:")
_MODAL = re.compile(r"\b(cannot|can't|(?:may|can|must) (?:not|never)|may|can|must)(?: be| also| still)* (\w+)")
_DENIALS = {"cannot", "can't", "may not", "may never", "can not", "can never", "must not", "must never"}
_DOES = {Form.FORBID: "forbids it", Form.PERMIT: "only allows it", Form.MUST: "demands it"}
_MOVES_CARDS = roots("draw discard put return shuffle reveal roll reroll")
_COMPARISONS = {"at least": Op.AT_LEAST, "at most": Op.AT_MOST, "over": Op.MORE, "under": Op.LESS}
_IN_WORDS = {Op.AT_LEAST: "at least", Op.AT_MOST: "at most", Op.MORE: "more than", Op.LESS: "less than"}
_MIRRORED = {Op.AT_LEAST: Op.AT_MOST, Op.AT_MOST: Op.AT_LEAST, Op.MORE: Op.LESS, Op.LESS: Op.MORE}


def meaning_mismatch(pair: Pair) -> Finding | None:
    cues = cues_in(pair.text)
    for compare in (_permission, _choice, _timing, _who, _direction, _comparison, _condition):
        for said, done in compare(pair, cues):
            return pair.mismatch(f'"{pair.label}" {said}, but its logic {done}')
    return None


def _says(words: list[str]) -> str:
    return f'says "{words[0]}"'


def _permission(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    if pair.abilities or len({rule.form for rule in pair.rules}) != 1 or len(pair.reading.unread) != 1:
        return
    rule, text = pair.rules[0], plain(pair.text)
    actions = roots(" ".join(spoken(it.action) for it in pair.rules))
    said = {modal for modal, verb in _MODAL.findall(text) if root(verb) in actions}
    is_limited = cues.keys() & {"only", "at most", "at least", "before"} or {"times", "1"} & set(tokens(text))
    if len(said) != 1 or is_limited or "says" in text or len(cues.get("not", ())) > (said <= _DENIALS):
        return
    modal = said.pop()
    # "You may move if you have fuel" is well put as a ban on moving without.
    is_turned_round = rule.form is Form.FORBID and rule.when != TRUE and "if" in cues and _may_be_negated(pair, cues)
    form = Form.FORBID if modal in _DENIALS else Form.MUST if modal == "must" else Form.PERMIT
    if rule.form in _DOES and rule.form is not form and not is_turned_round:
        yield f'says "{modal}"', _DOES[rule.form]


def _may_be_negated(pair: Pair, cues: Cues) -> bool:
    when = pair.rules[0].when
    is_as_said = isinstance(when, FieldOf) or when.applies(Op.EQUAL)
    limit = _limit(when)
    return not is_as_said and not (limit and any(_COMPARISONS.get(name) is limit[0] for name in cues))


def _choice(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    text = plain(pair.text)
    can_decline = any(
        (isinstance(step, steps.Choose) and any(isinstance(it, steps.Branch) and not it.steps for it in step.options))
        or (isinstance(step, steps.Pick) and step.how is steps.Picking.OR_NONE)
        for step in pair.steps
    )
    if can_decline and not _OFFERS.search(text) and not cues.keys() & {"may", "chosen"}:
        yield _says(cues["must"]) if "must" in cues else "leaves no choice", "lets the player decline"
    has_choice = any(isinstance(step, _CHOICES) and not _is_forced(step) for step in pair.steps)
    if pair.is_all_here and not has_choice and all(rule.steps for rule in pair.rules):
        for verb, rest in re.findall(r"\b(?:you|player|opponent) may (?!not)(?:then |also )?(\w+)([^.,;]*)", text):
            moves_cards = any(isinstance(step, steps.Draw | steps.Move | steps.Roll) for step in pair.steps)
            changes = any(_is_named(step.target.field, rest) for step in pair.changes)
            if (root(verb) in _MOVES_CARDS and moves_cards) or (changes and cues_in(verb).keys() & {"gain", "lose"}):
                yield f'says "may {verb}"', "always does it"


def _is_forced(step: steps.Step) -> bool:
    """Picking which card to discard is no choice of whether to."""
    return isinstance(step, steps.Pick) and step.how in (steps.Picking.ONE, steps.Picking.AT_RANDOM)


def _timing(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    triggers = [rule for rule in pair.rules if rule.form in (Form.AFTER, Form.INSTEAD_OF)]
    if len(triggers) != 1 or len(pair.rules) != 1 or pair.abilities:
        return
    rule, text = triggers[0], plain(pair.text)
    moment, _, period = rule.action.partition("_of_")
    if moment in ("start", "end") and period:
        other = "end" if moment == "start" else "start"
        said = re.search(rf"\b(end|start|beginning) of (\w+ ){{0,2}}{period}\b", text)
        if said and moment not in cues and other in cues and "until" not in text:
            yield f'says "{said[0]}"', f"acts at the {moment}"
    elif rule.form is Form.AFTER and "after" not in cues:
        for word, clause in re.findall(r"\b(before|instead of) ((?:\w+ ?){1,4})", text):
            if roots(spoken(rule.action)) <= roots(clause):
                yield f'says "{word} {clause.strip()}"', "acts after it"
    elif rule.form is Form.INSTEAD_OF and not cues.keys() & {"instead", "not", "before"} and "would" not in text:
        for clause in re.findall(r"\bafter ((?:\w+ ?){1,4})", text):
            if roots(spoken(rule.action)) <= roots(clause):
                yield f'says "after {clause.strip()}"', "acts instead of it"


def _who(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    owners = [
        it.owner
        for it in _targets(pair)
        if it.owner and (it.field if isinstance(it, FieldOf) else it.zone).owner is Owner.PLAYER
    ]
    if not owners or not pair.is_all_here:
        return
    others = [part for part in pair.parts if Kind.PLAYER in (part.type.kind, part.type.of.kind) and part != YOU]
    acts_on_others = re.search(
        r"\b(opponents?|rivals?|other players?) (must )?(\w+s|discard|lose|gain|draw|pay)\b", plain(pair.text)
    )
    is_bound_to_all = any(rule.binds_everyone or not rule.card for rule in pair.rules) or any(
        it.reacts_to for it in pair.abilities
    )
    if acts_on_others and not others and not is_bound_to_all and "you" not in cues:
        yield f'says "{acts_on_others[0]}"', "touches only you"
    only_opponents = all(owner.applies(Op.OPPONENT) for owner in owners)
    names_others = cues.keys() & {"opponent", "everyone"} or _OTHER_PEOPLE.search(plain(pair.text))
    names_you = cues.keys() & {"you", "your", "gain", "lose"} or re.match("draw|discard", plain(pair.text))
    if only_opponents and names_you and not names_others:
        yield "speaks only of you", "touches only your opponent"


def _targets(pair: Pair) -> Iterator[FieldOf | ZoneOf]:
    for step in pair.steps:
        if isinstance(step, steps.Change | steps.Assign) and isinstance(step.target, FieldOf):
            yield step.target
        elif isinstance(step, steps.Draw | steps.Move):
            yield from filter(None, (step.source, step.destination))


def _is_named(field: Field, text: str) -> bool:
    return any(roots(name) and roots(name) <= roots(text) for name in (spoken(field.name), *field.called))


def _direction(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    """Gain against lose, and gold against fame."""
    changes = pair.changes
    touched = {it.field for it in pair.parts if isinstance(it, FieldOf)}
    said = re.findall(r"\b(\w+) (?:\d+|an?|one|two|three|four|five|six) ((?:\w+ ?){1,2})", plain(pair.text))
    for verb, what in said if changes and pair.is_all_here else ():
        way = cues_in(verb).keys() & {"gain", "lose"}
        named = [field for field in pair.logic.fields if _is_named(field, what.split()[0])] if way else []
        its_changes = [step for step in changes if step.target.field in named and isinstance(step.amount, Constant)]
        is_all_there_is = len(its_changes) == sum(
            isinstance(it, FieldOf) and it.field in named for it in _targets(pair)
        )
        is_one_way = is_all_there_is and not cues.keys() >= {"gain", "lose"}
        if its_changes and is_one_way and all(_lowers(step) == ("gain" in way) for step in its_changes):
            yield (
                f'says "{verb}"',
                f"{'lowers' if 'gain' in way else 'raises'} {spoken(its_changes[0].target.field.name)}",
            )
        elif named and touched.isdisjoint(named):
            for field in (step.target.field for step in changes if not _is_named(step.target.field, pair.text)):
                if field.owner is named[0].owner and roots(spoken(field.name)).isdisjoint(roots(pair.text)):
                    yield f"speaks of {spoken(named[0].name)}", f"changes {spoken(field.name)}"


def _lowers(step: steps.Change) -> bool:
    return step.lowers != (isinstance(step.amount, Constant) and step.amount.value < 0)


def _limit(part: Expr) -> tuple[Op, int] | None:
    """`3 < gold` is "more than 3"."""
    if isinstance(part, Apply) and part.op in ORDERINGS:
        for side, op in zip(part.args, (_MIRRORED[part.op], part.op), strict=True):
            if isinstance(side, Constant):
                return op, side.value
    return None


def _comparison(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    limits = list(filter(None, map(_limit, pair.parts)))
    said = [name for name in _COMPARISONS if name in cues]
    is_turned_round = any(
        isinstance(step, steps.If) and (step.otherwise or any(isinstance(it, steps.Jump) for it in step.then))
        for step in pair.steps
    )
    is_turned_round |= any(part.applies(Op.NOT, Op.IF) for part in pair.parts) or any(
        isinstance(it, steps.Repeat) for it in pair.steps
    )
    if (
        len(limits) != 1
        or len(said) != 1
        or is_turned_round
        or cues.keys() & {"only"}
        or ("if" not in cues and "with" not in pair.text.lower())
    ):
        return
    (op, number), words = limits[0], cues[said[0]]
    forbids = any(rule.form is Form.FORBID for rule in pair.rules)
    is_plain = (
        len(cues.get("not", ())) == forbids
        and not {"unless", "without"} & set(cues.get("not", ()))
        and words != ["up to"]
    )
    if (
        is_plain
        and op is not _COMPARISONS[said[0]]
        and re.search(rf"{words[0]} {number}\b|\b{number}( \w+)? {words[0]}", " ".join(tokens(pair.text)))
    ):
        yield _says(words), f"has {_IN_WORDS[op]} {number}"


def _condition(pair: Pair, cues: Cues) -> Iterator[tuple[str, str]]:
    text = plain(pair.text)
    whens = [it.when for it in pair.effects if it.when != TRUE]
    tests = [*whens, *(step.condition for step in pair.steps if isinstance(step, steps.If))]
    has_cases = any(
        isinstance(it, Selection | Lookup) or (it.type.kind is Kind.FLAG and not isinstance(it, Constant))
        for it in pair.parts
    )
    is_an_answer = any(it.reacts_to for it in pair.abilities) or any(
        isinstance(it, _CHOICES | steps.Roll) for it in pair.steps
    )
    clause = re.search(
        r"\b(if|unless|while|as long as) ((?:\w+ ){0,2}(?:have|has|hold|holds|are|is|control|own)\b[^.,;]*)", text
    )
    if clause and not tests and not has_cases and not is_an_answer and pair.is_all_here:
        about = [field for field in pair.logic.fields if _is_named(field, clause[2])]
        is_inherent = re.search(r"\b(any|able|possible|left|in play|this)\b", clause[2])
        if (about or re.search(r"\d", " ".join(tokens(clause[2])))) and not is_inherent:
            yield f'says "{clause[0]}"', "has no condition"
    has_an_effect = pair.steps or any(rule.form in MODIFIERS for rule in pair.rules)
    if (
        has_an_effect
        and not cues.keys() & {"if", "not", "only", *_COMPARISONS}
        and not _CASES.search(re.sub(r"^(after|at the)\b[^,]*,", "", text))
    ):
        for limit in (part for test in tests for part in test.conjuncts()):
            bound = _limit(limit)
            is_precise = any(map(is_number, tokens(text))) and len(pair.reading.unread) == 1
            is_state = any(isinstance(side, FieldOf) and not side.field.is_built_in for side in limit.args)
            if bound and bound[1] > 1 and str(bound[1]) not in tokens(text) and is_precise and is_state:
                yield "has no condition", f"asks for {_IN_WORDS[bound[0]]} {bound[1]}"

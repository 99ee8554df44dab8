"""A number in a text that its logic does not have."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeGuard

from pnp.checks.text_mismatch.pairs import Pair
from pnp.findings.finding import Finding
from pnp.findings.phrasing import listed
from pnp.language.ids import spoken
from pnp.language.markup import parse_markup
from pnp.language.ranges import parse_span
from pnp.language.tree import steps
from pnp.language.tree.expressions import THIS, Apply, Constant, Expr, FieldOf, Op, Printed
from pnp.language.tree.logic import Logic
from pnp.language.tree.types import NUMBER, Kind
from pnp.language.word_forms import NUMBER_WORDS

_WORDS = "|".join(sorted((word.replace("-", "[- ]") for word in NUMBER_WORDS), key=len, reverse=True))
_NUMBER = re.compile(
    rf"(?<![\w.#])(?:(than|over|above|under|below|past|beyond) )?([0-9]{{1,18}}|{_WORDS})s?(?![\w%]|[.,:]\d)"
)
_IMPLIED = {"double": 2, "twice": 2, "half": 2, "halve": 2, "both": 2, "pair": 2, "triple": 3, "second": 2, "third": 3}
_SIGNS = {Op.MORE: 1, Op.AT_LEAST: -1, Op.LESS: -1, Op.AT_MOST: 1}


def number_mismatch(pair: Pair) -> Finding | None:
    reading, logic, card = pair.reading, pair.logic, pair.card
    own = list(_expressions(reading.expressions, reading.steps))
    marks = [mark for sentence in reading.unread for mark in parse_markup(sentence + " .")]
    text = "".join(mark.value if mark.kind == "text" else " … " for mark in marks).lower()
    said = [(bool(match[1]), _value(match[2]), match[2]) for match in _NUMBER.finditer(text)]
    if not own or not said:
        return None
    written = {abs(part.value) for expr in own for part in expr.walk(into_formulas=False) if _is_number(part)}
    read = (part for expr in own for part in expr.walk() if isinstance(part, Printed) and part.args == (THIS,))
    written |= {abs(logic.printed[part.name].get(card.id, 0)) for part in read if card and part.type == NUMBER}
    reached = _reachable_numbers(own, reading.steps, logic) | written | set(_totals(reading.steps))
    # "5 or more" is `> 4`, and "more than 4" is `>= 5`.
    bounds = [
        (part.op in (Op.LESS, Op.MORE), limit, limit + shift) for expr in own for part, limit, shift in _bounds(expr)
    ]
    explained = {value for word, value in _IMPLIED.items() if word in text} | {0} | {value for _, value, _ in said}
    if any(mark.kind == "slot" for mark in marks):
        explained |= {span.low or 0 for value in pair.game.values.values() if (span := parse_span(value))}
    fields = {spoken(part.field.name) for expr in own for part in expr.walk() if isinstance(part, FieldOf)}
    if fields & {"round", "turn"}:
        # "After 3 rounds" is when round 4 begins.
        reached |= {value - 1 for value in written}
    strays = []
    for is_strict, value, typed in said:
        equivalent = [limit for strict, limit, other in bounds if other == value and strict != is_strict]
        explained.update(equivalent)
        is_amount = typed not in ("one", "zero", "0") or any(f"{typed} {name}" in text for name in fields)
        if value not in reached and not equivalent and is_amount:
            strays.append(str(value))
    others = written - explained - _incidental(reading.steps)
    # "Costs 3. Draw a card." repeats a number that the card prints elsewhere, and says its 1 as "a".
    elsewhere = " ".join(str(value) for key, value in card.fields.items() if key != "text") if card else ""
    only_repeats = others == {1} and re.search(r"\ban? ", text) and set(strays) <= set(re.findall(r"\d+", elsewhere))
    if not strays or not others or only_repeats:
        return None
    in_text, in_logic = listed(dict.fromkeys(strays)), listed(map(str, sorted(others)))
    message = f'"{reading.quote.label}" says {in_text}, but its logic has {in_logic}'
    remedy = "Make them agree. A value or a phrase keeps a number in one place."
    return pair.mismatch(message, remedy=remedy)


def _value(typed: str) -> int:
    return int(typed) if typed.isdigit() else NUMBER_WORDS[typed.replace(" ", "-")]


def _is_number(expr: Expr) -> TypeGuard[Constant]:
    return isinstance(expr, Constant) and expr.type.kind is Kind.NUMBER


def _expressions(conditions: Iterable[Expr], block: Iterable[steps.Step]) -> Iterator[Expr]:
    yield from conditions
    yield from (expr for step in steps.walk_steps(block) for expr in steps.expressions_of(step))


def _incidental(block: Iterable[steps.Step]) -> set[int]:
    """The one of "roll a die" is no number that a text would state."""
    return {1} if any(isinstance(step, steps.Roll) for step in steps.walk_steps(block)) else set()


def _totals(block: Iterable[steps.Step]) -> Iterator[int]:
    """What an amount adds up to, where its step is repeated or written several times."""

    def amounts(within: Iterable[steps.Step]) -> set[int]:
        return {abs(part.value) for expr in _expressions((), within) for part in expr.walk() if _is_number(part)}

    everything = list(steps.walk_steps(block))
    written = Counter(step.origin.source for step in everything)
    for step in everything:
        yield from (amount * written[step.origin.source] for amount in amounts([step]))
        if isinstance(step, steps.Repeat) and step.times and _is_number(step.times):
            yield from (amount * step.times.value for amount in amounts(step.steps))


def _bounds(expr: Expr) -> Iterator[tuple[Apply, int, int]]:
    for part in expr.walk():
        if isinstance(part, Apply) and part.op in _SIGNS:
            for side, direction in zip(part.args, (-1, 1), strict=True):
                if _is_number(side):
                    yield part, side.value, direction * _SIGNS[part.op]


def _reachable_numbers(own: list[Expr], block: list[steps.Step], logic: Logic) -> set[int]:
    """Every number in the logic, in the formulas, tables and actions that it uses, and in its fields' ranges."""
    all_steps, entered = list(steps.walk_steps(block)), set()
    for step in all_steps:
        if isinstance(step, steps.Do) and step.action not in entered:
            entered.add(step.action)
            all_steps += steps.walk_steps(logic.actions[step.action].steps)
    numbers = {step.sides for step in all_steps if isinstance(step, steps.Roll)}
    for expr in [*own, *(expr for step in all_steps for expr in steps.expressions_of(step))]:
        for part in expr.walk():
            if _is_number(part):
                numbers.add(abs(part.value))
            elif isinstance(part, FieldOf):
                numbers.update(part.field.domain.dice or ())
                numbers.update(duration.turns or 0 for duration in logic.durations if duration.field is part.field)
            elif isinstance(part, Constant) and part.type.of.kind is Kind.NUMBER:
                numbers.update(part.value)
    return numbers

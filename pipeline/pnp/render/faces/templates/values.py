"""A template's values: text with `{fields}`, choices and conditions, each compiled once."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from pnp.findings.finding import ContentError, error
from pnp.findings.phrasing import shortened
from pnp.language.yaml_values import Entries, Items, Node, Text

SLOT = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")
_WORD = re.compile(r"""\s*("[^"]*"|'[^']*'|!=|<=|>=|[=<>()\[\],]|[^\s=<>!()\[\],]+|\S)""")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_KEYWORDS = {"and", "or", "not", "in", "has", "=", "!=", ")", "(", "[", "]", ",", "!", "", *_ORDERS}
_NOTHING = Text("")


class Record(tuple[tuple[str, "Value"], ...]):
    """A mapping that can be part of a cache's key."""


Value: TypeAlias = str | tuple["Value", ...] | Record
Lookup: TypeAlias = Mapping[str, Value]
Test: TypeAlias = Callable[[Lookup], bool]


class Formula(NamedTuple):
    """`pick` gives one of `options`, as typed. `reads` is every name that it or they depend on."""

    pick: Callable[[Lookup], Node]
    options: tuple[Node, ...]
    reads: frozenset[str]


def as_string(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Record):
        return ", ".join(f"{key} {as_string(inner)}".strip() for key, inner in value)
    return ", ".join(map(as_string, value))


def filled(text: str, lookup: Lookup) -> str:
    if "{" not in text:
        return text
    return SLOT.sub(lambda slot: as_string(lookup[slot[1].strip()]) if slot[1] else slot[0][0], text)


def slots(node: Node) -> frozenset[str]:
    if isinstance(node, Text):
        return frozenset(name.strip() for name in SLOT.findall(node) if name)
    return frozenset().union(*map(slots, node.values() if isinstance(node, Entries) else node))


def is_true(value: Value) -> bool:
    return value.strip().lower() not in ("", "no", "false") if isinstance(value, str) else bool(value)


def compile_value(node: Node) -> Formula:
    if not isinstance(node, Entries):
        return Formula(lambda _: node, (node,), slots(node))
    otherwise = compile_value(node.get("else", _NOTHING))
    if "if" in node and node.keys() <= {"if", "then", "else"}:
        return either(node.text("if"), compile_value(node.get("then", _NOTHING)), otherwise)
    if subject := node.text("by").strip("{} "):
        table = {key.casefold(): compile_value(value) for key, value in node.items() if key not in ("by", "else")}
        branches = (*table.values(), otherwise)
        return Formula(
            lambda lookup: table.get(as_string(lookup[subject]).casefold(), otherwise).pick(lookup),
            tuple(option for branch in branches for option in branch.options),
            frozenset([subject]).union(*(branch.reads for branch in branches)),
        )
    if len(node) == 1 and not next(iter(node.values())):
        # `text: {name}` without its quotes is a mapping to YAML, but there is no doubt what is meant.
        return compile_value(Text(f"{{{next(iter(node))}}}", node.place))
    remedy = "Write `{by: type, Crew: red, else: grey}` or `{if: cost, then: red, else: grey}`."
    raise ContentError(error("schema", "This is neither a value nor a choice", node.place, (), remedy))


def either(condition: Text, then: Formula, otherwise: Formula | None) -> Formula:
    holds, reads = compile_condition(condition)
    other = otherwise or compile_value(_NOTHING)
    return Formula(
        lambda lookup: then.pick(lookup) if holds(lookup) else other.pick(lookup),
        then.options + other.options,
        reads | then.reads | other.reads,
    )


def compile_condition(text: Text) -> tuple[Test, frozenset[str]]:
    reader = _ConditionReader(text)
    test = reader.any_of()
    if reader.words:
        raise reader.fault()
    return test, frozenset(reader.reads)


def _number(value: Value) -> float | None:
    try:
        return float(as_string(value).replace("−", "-"))
    except ValueError:
        return None


def _same(left: Value, right: Value) -> bool:
    number = _number(left)
    return as_string(left).casefold() == as_string(right).casefold() or (
        number is not None and number == _number(right)
    )


def _members(value: Value) -> list[Value]:
    if isinstance(value, Record):
        return [key for key, _ in value]
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else list(value)


class _ConditionReader:
    """The name before a sign is a field; what follows is a plain word or number, or a `{field}`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self.words: list[str] = _WORD.findall(text)[::-1]
        self.reads: set[str] = set()
        if len(self.words) > 150:
            raise self.fault()

    def fault(self) -> ContentError:
        remedy = (
            "Write, say, `art`, `not art`, `type = Crew`, `cost >= 3`, `type in [Crew, Room]` or `exits has north`."
        )
        message = f"`{shortened(self._text)}` is not a condition"
        return ContentError(error("expression", message, self._text.place, (), remedy))

    def _take(self, *wanted: str) -> str:
        return self.words.pop() if self.words and self.words[-1] in wanted else ""

    def _joined(self, word: str, part: Callable[[], Test]) -> list[Test]:
        tests = [part()]
        while self._take(word):
            tests.append(part())
        return tests

    def any_of(self) -> Test:
        tests = self._joined("or", self._all_of)
        return tests[0] if len(tests) == 1 else lambda lookup: any(test(lookup) for test in tests)

    def _all_of(self) -> Test:
        tests = self._joined("and", self._one)
        return tests[0] if len(tests) == 1 else lambda lookup: all(test(lookup) for test in tests)

    def _one(self) -> Test:
        if self._take("not"):
            denied = self._one()
            return lambda lookup: not denied(lookup)
        if self._take("("):
            inner = self.any_of()
            if not self._take(")"):
                raise self.fault()
            return inner
        name = self._words().strip("{}")
        if name in ("true", "false"):
            return lambda _: name == "true"
        self.reads.add(name)
        return self._comparison(name, self._take("=", "!=", "in", "has", *_ORDERS))

    def _comparison(self, name: str, sign: str) -> Test:
        if not sign:
            return lambda lookup: is_true(lookup[name])
        if sign == "in":
            if not self._take("["):
                raise self.fault()
            options = [self._operand()]
            while self._take(","):
                options.append(self._operand())
            if not self._take("]"):
                raise self.fault()
            return lambda lookup: any(_same(lookup[name], filled(option, lookup)) for option in options)
        other = self._operand()
        if sign == "has":
            return lambda lookup: any(_same(member, filled(other, lookup)) for member in _members(lookup[name]))
        if sign not in _ORDERS:
            return lambda lookup: _same(lookup[name], filled(other, lookup)) == (sign == "=")

        def ordered(lookup: Lookup) -> bool:
            left, right = _number(lookup[name]), _number(filled(other, lookup))
            return left is not None and right is not None and _ORDERS[sign](left, right)

        return ordered

    def _operand(self) -> str:
        text = self._words()
        self.reads |= slots(Text(text))
        return text

    def _words(self) -> str:
        taken = []
        while self.words and self.words[-1] not in _KEYWORDS:
            taken.append(self.words.pop())
        if not taken:
            raise self.fault()
        return " ".join(word[1:-1] if word[0] in "\"'" and word[-1] == word[0] else word for word in taken)


def frozen(node: Node) -> Value:
    if isinstance(node, Text):
        return OwnText(node, node.place) if "{" in node else node
    if isinstance(node, Items):
        return tuple(map(frozen, node))
    return Record((key, frozen(value)) for key, value in node.items())


class OwnText(Text):
    """Text that may name its card's other fields, and so equals no other card's, however alike."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other

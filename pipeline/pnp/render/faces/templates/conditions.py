"""A template's conditions. They are parsed as the rules' are, but their values are a card's fields, as typed."""

import operator
import re
from collections.abc import Callable
from itertools import groupby
from typing import TypeAlias

from pnp.findings.finding import ContentError, error
from pnp.findings.phrasing import shortened
from pnp.language.problems import Origin, Problem
from pnp.language.reading.syntax import Syntax, parse_expression
from pnp.language.yaml_values import Text
from pnp.render.faces.templates.values import Lookup, Record, Value, as_string, filled, slots

Test: TypeAlias = Callable[[Lookup], bool]
Getter: TypeAlias = Callable[[Lookup], Value]

_WORD = re.compile(r"""\s*("[^"]*"|'[^']*'|[!<>=]=|[=<>≤≥≠()\[\],]|[^\s=<>≤≥≠!()\[\],]+|\S)""")
_SIGNS = {"and", "or", "not", "in", "has", "!=", "==", "<=", ">=", *"=<>≤≥≠!()[],"}
_FIGURE = r"(?:\d+(?:\.\d+)?|\{[^{}]+\})"
_SUM = re.compile(rf"(?:[\w.]+|{_FIGURE})(?: (?:[-+*/]|mod) {_FIGURE})+|{_FIGURE} ?\.\. ?{_FIGURE}")
_SUM_SIGN = re.compile(r"( (?:[-+*/]|mod) | ?\.\. ?)")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "mod": operator.mod}


def compile_condition(text: Text) -> tuple[Test, frozenset[str]]:
    """The test, and the names that it reads. Raises `ContentError`."""
    compiler = _Compiler()
    try:
        test = compiler.test(parse_expression(compiler.with_stand_ins(text), Origin(text.place)))
    except (Problem, ValueError):
        remedy = (
            "Write, say, `art`, `not art`, `type = Crew`, `cost >= 3`, `type in [Crew, Room]` or `exits has north`."
        )
        message = f"`{shortened(text)}` is not a condition"
        raise ContentError(error("expression", message, text.place, (), remedy)) from None
    return test, frozenset(compiler.reads)


class _Compiler:
    """Raises `ValueError` for an expression that means nothing on a card."""

    def __init__(self) -> None:
        self._terms: dict[str, str] = {}
        self.reads: set[str] = set()

    def with_stand_ins(self, text: str) -> str:
        """A field or a value may be any words, such as `First Mate` or `#fff`, so each is given a plain name."""
        pieces: list[str] = []
        for is_sign, words in groupby(_WORD.findall(text), _SIGNS.__contains__):
            if is_sign:
                pieces += words
            else:
                is_compared = bool(pieces) and pieces[-1] not in ("and", "or", "not", "(")
                pieces.append(self._term(list(words), is_value=is_compared and pieces[-1] != "in"))
        return re.sub(r"\b(t\d+) has (t\d+)\b", r"\2 in \1", " ".join(pieces))

    def _term(self, words: list[str], is_value: bool) -> str:
        typed = " ".join(words)
        if _SUM.fullmatch(typed) and (not is_value or typed[0] == "{"):
            parts = _SUM_SIGN.split(typed)
            return " ".join(part if index % 2 else self._stand_in(part) for index, part in enumerate(parts))
        return self._stand_in(" ".join(w[1:-1] if w[0] in "\"'" and w[-1] == w[0] else w for w in words))

    def _stand_in(self, term: str) -> str:
        self._terms[name := f"t{len(self._terms)}"] = term
        return name

    def test(self, node: Syntax) -> Test:
        match node.form, node.parts:
            case "or" | "and", parts:
                tests, join = [self.test(part) for part in parts], any if node.form == "or" else all
                return lambda lookup: join(test(lookup) for test in tests)
            case "not", [part]:
                denied = self.test(part)
                return lambda lookup: not denied(lookup)
            case "in", [left, right]:
                return self._membership(left, right)
            case "binary", [left, right] if node.word not in _SUMS:
                return _comparison(node.word, self._field(left), self._value(right))
        if (term := self._terms.get(node.word)) in ("true", "false"):
            return lambda _: term == "true"
        field = self._field(node)
        return lambda lookup: _is_true(field(lookup))

    def _membership(self, left: Syntax, right: Syntax) -> Test:
        if right.form == "name":
            member, field = self._value(left), self._field(right)
            return lambda lookup: any(_same(it, member(lookup)) for it in _members(field(lookup)))
        field, options = self._field(left), [self._value(part) for part in right.parts]
        if right.form == "list":
            return lambda lookup: any(_same(field(lookup), option(lookup)) for option in options)
        if right.form != "range":
            raise ValueError(right.form)
        above, below = _comparison(">=", field, options[0]), _comparison("<=", field, options[1])
        return lambda lookup: above(lookup) and below(lookup)

    def _field(self, node: Syntax) -> Getter:
        """What stands before a sign names a field."""
        if node.form != "name":
            return self._sum(node, self._field)
        self.reads.add(name := self._words(node).strip("{}"))
        return operator.itemgetter(name)

    def _value(self, node: Syntax) -> Getter:
        """What follows a sign is plain words, in which a field needs its braces."""
        if node.form != "name":
            return self._sum(node, self._value)
        self.reads |= slots(Text(words := self._words(node)))
        return lambda lookup: filled(words, lookup)

    def _words(self, node: Syntax) -> str:
        if node.word not in self._terms:
            raise ValueError(node.word)
        return self._terms[node.word]

    def _sum(self, node: Syntax, read_first: Callable[[Syntax], Getter]) -> Getter:
        if node.form != "binary" or node.word not in _SUMS:
            raise ValueError(node.form)
        first, second = node.parts
        is_number = _number(self._terms.get(first.word, "")) is not None
        left, right = (self._value if is_number else read_first)(first), self._value(second)

        def worked_out(lookup: Lookup) -> Value:
            a, b = _number(left(lookup)), _number(right(lookup))
            is_undefined = a is None or b is None or (not b and node.word in ("/", "mod"))
            return "" if is_undefined else str(_SUMS[node.word](a, b))

        return worked_out


def _comparison(sign: str, left: Getter, right: Getter) -> Test:
    if sign not in _ORDERS:
        return lambda lookup: _same(left(lookup), right(lookup)) == (sign == "=")

    def ordered(lookup: Lookup) -> bool:
        a, b = _number(left(lookup)), _number(right(lookup))
        return a is not None and b is not None and _ORDERS[sign](a, b)

    return ordered


def _is_true(value: Value) -> bool:
    return value.strip().lower() not in ("", "no", "false") if isinstance(value, str) else bool(value)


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

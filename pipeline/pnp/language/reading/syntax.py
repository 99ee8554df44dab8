"""The grammar of expressions: from text to an untyped tree."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.problems import Origin

_TOKEN = re.compile(r"""(?P<number>[0-9]{1,18}(?!\w))|(?P<name>[^\W\d]\w*|"[^"]+"|'[^']+')|[<>!=]=|\.\.|\S|$""")
_TOP = re.compile(r"top\s+(\w+\s+|\([^()]*\)\s+)?of\s")
_COMPARISONS = ("<=", ">=", "!=", "==", *"=<>≤≥≠")
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*"}
_HINTS = {
    r"&&|\|\||!(?!=)": "Write `and`, `or` and `not` as words.",
    r"=<|=>|<>": "The comparisons are `=`, `!=`, `<`, `<=`, `>` and `>=`.",
    r"\d\.\d": "Numbers are whole; count in a smaller unit.",
    r"\d{19}": "A number has at most 18 digits.",
    r"\b\d*d\d+\b": "Dice are rolled in a step of their own, as in `roll 1d6 as r`; then use `r`.",
    r"\bis\b": "Compare with `=` or `!=`, as in `game.weather = storm`.",
    r"[<>]=?\s*[\w.]+\s*[<>]": "Compare two things at a time, as in `1 < x and x < 5`.",
    r"\byour \w": "Write `you.score` for your score.",
    r"\b(the|an?) \w": "Leave out `the` and `a`: a name stands alone, as in `shuffle pile`.",
    r"[{}]": "In logic, write a value's name without braces.",
}


class Syntax(NamedTuple):
    form: str
    parts: tuple[Syntax, ...] = ()
    word: str = ""
    depth: int = 1
    start: int = 0
    end: int = 0
    """Where its words stand in the text, without the brackets and keywords at its edges."""


def _node(form: str, *parts: Syntax, word: str = "", token: re.Match[str] | None = None) -> Syntax:
    spans = [(part.start, part.end) for part in parts if part.end]
    spans += [token.span()] if token else []
    start, end = min(spans, default=(0, 0))[0], max((end for _, end in spans), default=0)
    return Syntax(form, parts, word, 1 + max((part.depth for part in parts), default=0), start, end)


def balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """A part of a text, widened to close the brackets that it opens."""
    while end < len(text) and sum(map(text[start:end].count, "([")) > sum(map(text[start:end].count, ")]")):
        end += 1
    return start, end


class _Unreadable(Exception):
    """The argument is where it goes wrong."""


class _Parser:
    """Each method reads one level of the grammar, from the loosest to the tightest."""

    def __init__(self, text: str) -> None:
        self._tokens = list(_TOKEN.finditer(text))[::-1]

    def _take(self, *words: str) -> re.Match[str] | None:
        return self._tokens.pop() if self._tokens[-1][0] in words else None

    def expect(self, word: str) -> None:
        if not self._take(word):
            raise _Unreadable(self._tokens[-1].start())

    def _name(self) -> re.Match[str]:
        if not self._tokens[-1]["name"] or self._tokens[-1][0][0] in "\"'":
            raise _Unreadable(self._tokens[-1].start())
        return self._tokens.pop()

    def selection(self) -> Syntax:
        first = self._conditional()
        if self._take("where"):
            return _node("where", first, self._conditional())
        if not self._take("for"):
            return first
        name = self._name()
        self.expect("in")
        source = self._range()
        condition = self._conditional() if self._take("where") else _node("name", word="true")
        return _node("for", source, condition, first, word=snake_case(name[0]))

    def _conditional(self) -> Syntax:
        if not self._take("if"):
            return self._either()
        condition = self._either()
        self.expect("then")
        then = self._conditional()
        self.expect("else")
        return _node("if", condition, then, self._conditional())

    def _joined(self, word: str, part: Callable[[], Syntax]) -> Syntax:
        parts = [part()]
        while self._take(word):
            parts.append(part())
        return _node(word, *parts) if len(parts) > 1 else parts[0]

    def _either(self) -> Syntax:
        return self._joined("or", lambda: self._joined("and", self._comparison))

    def _comparison(self) -> Syntax:
        if self._take("not"):
            return _node("not", self._comparison())
        left = self._range()
        if sign := self._take(*_COMPARISONS):
            return _node("binary", left, self._range(), word=_SPELLINGS.get(sign[0], sign[0]))
        if self._take("not"):
            self.expect("in")
            return _node("not", _node("in", left, self._range()))
        return _node("in", left, self._range()) if self._take("in") else left

    def _range(self) -> Syntax:
        low = self._sum()
        return _node("range", low, self._sum()) if self._take("..") else low

    def _chain(self, part: Callable[[], Syntax], *signs: str) -> Syntax:
        left = part()
        while sign := self._take(*signs):
            left = _node("binary", left, part(), word=_SPELLINGS.get(sign[0], sign[0]))
        return left

    def _sum(self) -> Syntax:
        return self._chain(lambda: self._chain(self._unary, *"*×/", "mod"), *"+-−")

    def _unary(self) -> Syntax:
        if sign := self._take(*"+-−"):
            return self._unary() if sign[0] == "+" else _node("minus", self._unary(), token=sign)
        if _TOP.match(self._tokens[-1].string, self._tokens[-1].start()) and self._take("top"):
            count = [] if self._tokens[-1][0] == "of" else [self._atom()]
            self.expect("of")
            return _node("top", self._unary(), *count)
        owner = self._atom()
        while self._take("."):
            name = self._name()
            owner = _node("field", owner, word=snake_case(name[0]), token=name)
        return owner

    def _atom(self) -> Syntax:
        if self._take("["):
            return _node("list", *self._items("]"))
        if self._take("("):
            inner = self.selection()
            self.expect(")")
            return inner
        token = self._tokens.pop()
        if token["number"]:
            return _node("number", word=token[0], token=token)
        if not token["name"]:
            raise _Unreadable(token.start())
        if token[0][0] not in "\"'" and self._take("("):
            return _node("call", *self._items(")"), word=snake_case(token[0]), token=token)
        return _node("name", word=snake_case(token[0]), token=token)

    def _items(self, closing: str) -> list[Syntax]:
        items = [] if self._tokens[-1][0] == closing else [self.selection()]
        while items and self._take(","):
            items.append(self.selection())
        self.expect(closing)
        return items


@lru_cache(maxsize=8192)
def _parsed(text: str) -> Syntax | None:
    """`None` if it nests too deep to be read."""
    try:
        tree = (parser := _Parser(text)).selection()
    except RecursionError:
        return None
    parser.expect("")
    return tree


def parse_expression(text: str, origin: Origin) -> Syntax:
    if len(text) > limits.EXPRESSION_LENGTH:
        message = f"This expression is longer than {limits.EXPRESSION_LENGTH:,} characters"
        raise origin.problem(message, "Split it into `formulas`.", "too-large")
    try:
        tree = _parsed(text.lower())
    except _Unreadable as fault:
        rest = text[fault.args[0] :]
        where = f"it goes wrong at `{rest[:30]}`" if rest else "it stops short"
        raise origin.problem(f"`{text[:120]}` cannot be read: {where}", _hint(text)) from None
    if tree is None or tree.depth > limits.EXPRESSION_DEPTH:
        message = f"This expression nests more than {limits.EXPRESSION_DEPTH} deep"
        raise origin.problem(message, "Split it into `formulas`.", "too-large")
    return tree


def _hint(text: str) -> str:
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        return "Close each bracket. If this line stands inside `{…}` or `[…]` and has a comma, put it in quotes."
    hints = (hint for pattern, hint in _HINTS.items() if re.search(pattern, text))
    return next(hints, "An expression looks like `you.gold >= 3 and not you.stunned`.")

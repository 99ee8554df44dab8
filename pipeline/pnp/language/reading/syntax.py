"""The grammar of expressions: from text to an untyped tree."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.problems import Origin

if TYPE_CHECKING:
    from lark import Lark

_GRAMMAR = r"""
?start: selection
?selection: conditional
    | conditional "where" conditional                          -> where
    | conditional "for" NAME "in" span ["where" conditional]   -> for_each
?conditional: either
    | "if" either "then" conditional "else" conditional        -> if_else
?either: both ("or" both)*
?both: negation ("and" negation)*
?negation: comparison
    | "not" negation                                           -> negated
?comparison: span
    | span COMPARE span                                        -> binary
    | span "in" span                                           -> within
    | span "not" "in" span                                     -> outside
?span: sum
    | sum ".." sum                                             -> range
?sum: product
    | sum (PLUS | MINUS) product                               -> binary
?product: unary
    | product TIMES unary                                      -> binary
?unary: access
    | MINUS unary                                              -> minus
    | PLUS unary                                               -> plus
    | _TOP [atom] "of" unary                                   -> top
?access: atom
    | access "." NAME                                          -> field
?atom: NUMBER                                                  -> number
    | (NAME | QUOTED)                                          -> name
    | NAME "(" (selection ("," selection)*)? ")"               -> call
    | "[" (selection ("," selection)*)? "]"                    -> list
    | "(" selection ")"

_TOP.2: /top(?=\s+(\w+\s+|\([^()]*\)\s+)?of\s)/
COMPARE: /<=|>=|!=|==|[=<>≤≥≠]/
PLUS: "+"
MINUS: /[-−]/
TIMES.2: /[*×\/]|mod(?=\s)/
NUMBER: /[0-9]{1,18}(?![\w])/
NAME: /[^\W\d]\w*/
QUOTED: /"[^"]+"|'[^']+'/
%ignore /\s+/
"""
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


def _node(form: str, *parts: Syntax, word: str = "", token: Any = None) -> Syntax:
    spans = [(part.start, part.end) for part in parts if part.end]
    spans += [(token.start_pos, token.end_pos)] if token else []
    start, end = min(spans, default=(0, 0))[0], max((end for _, end in spans), default=0)
    return Syntax(form, parts, word, 1 + max((part.depth for part in parts), default=0), start, end)


def balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """A part of a text, widened to close the brackets that it opens."""
    while end < len(text) and sum(map(text[start:end].count, "([")) > sum(map(text[start:end].count, ")]")):
        end += 1
    return start, end


class _Builder:
    """Lark calls the method that is named as a rule, with that rule's children."""

    def where(self, children: list[Any]) -> Syntax:
        return _node("where", *children)

    def for_each(self, children: list[Any]) -> Syntax:
        mapped, name, source, condition = children
        return _node("for", source, condition or _node("name", word="true"), mapped, word=snake_case(name))

    def if_else(self, children: list[Any]) -> Syntax:
        return _node("if", *children)

    def either(self, children: list[Any]) -> Syntax:
        return _node("or", *children)

    def both(self, children: list[Any]) -> Syntax:
        return _node("and", *children)

    def negated(self, children: list[Any]) -> Syntax:
        return _node("not", *children)

    def binary(self, children: list[Any]) -> Syntax:
        left, sign, right = children
        return _node("binary", left, right, word=_SPELLINGS.get(sign, str(sign)))

    def within(self, children: list[Any]) -> Syntax:
        return _node("in", *children)

    def outside(self, children: list[Any]) -> Syntax:
        return _node("not", _node("in", *children))

    def range(self, children: list[Any]) -> Syntax:
        return _node("range", *children)

    def minus(self, children: list[Any]) -> Syntax:
        return _node("minus", children[1], token=children[0])

    def plus(self, children: list[Any]) -> Any:
        return children[1]

    def top(self, children: list[Any]) -> Syntax:
        number, source = children
        return _node("top", source, number) if number else _node("top", source)

    def field(self, children: list[Any]) -> Syntax:
        return _node("field", children[0], word=snake_case(children[1]), token=children[1])

    def number(self, children: list[Any]) -> Syntax:
        return _node("number", word=str(children[0]), token=children[0])

    def name(self, children: list[Any]) -> Syntax:
        return _node("name", word=snake_case(children[0]), token=children[0])

    def call(self, children: list[Any]) -> Syntax:
        return _node("call", *children[1:], word=snake_case(children[0]), token=children[0])

    def list(self, children: Any) -> Syntax:
        return _node("list", *children)


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


@lru_cache(maxsize=8192)
def _parsed(text: str) -> Any:
    return _parser().parse(text)


def parse_expression(text: str, origin: Origin) -> Syntax:
    from lark import UnexpectedInput

    if len(text) > limits.EXPRESSION_LENGTH:
        message = f"This expression is longer than {limits.EXPRESSION_LENGTH:,} characters"
        raise origin.problem(message, "Split it into `formulas`.", "too-large")
    try:
        tree: Syntax = _parsed(text.lower())
    except UnexpectedInput as fault:
        ended = getattr(getattr(fault, "token", None), "type", "") == "$END"
        where = "it stops short" if ended else f"it goes wrong at `{text[fault.pos_in_stream or 0 :][:30]}`"
        raise origin.problem(f"`{text[:120]}` cannot be read: {where}", _hint(text)) from None
    if tree.depth > limits.EXPRESSION_DEPTH:
        message = f"This expression nests more than {limits.EXPRESSION_DEPTH} deep"
        raise origin.problem(message, "Split it into `formulas`.", "too-large")
    return tree


def _hint(text: str) -> str:
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        return "Close each bracket. If this line stands inside `{…}` or `[…]` and has a comma, put it in quotes."
    hints = (hint for pattern, hint in _HINTS.items() if re.search(pattern, text))
    return next(hints, "An expression looks like `you.gold >= 3 and not you.stunned`.")

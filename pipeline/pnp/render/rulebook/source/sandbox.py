"""Jinja on a budget: a rulebook runs none of our code but its helpers, and its work is counted, never timed."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from jinja2 import StrictUndefined, TemplateRuntimeError, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from pnp.content import limits
from pnp.findings.phrasing import did_you_mean
from pnp.render.rulebook.fragment import Fragment

_FILTERS = """
    abs capitalize count default first groupby int items last length list lower map max min reject rejectattr
    reverse select selectattr sort string title trim unique upper
"""
_TESTS = "== != < <= > >= defined undefined eq ne lt le gt ge in even odd none number string"
_COUNTED = (
    nodes.Const,
    nodes.Call,
    nodes.Filter,
    nodes.Concat,
    nodes.BinExpr,
    nodes.Getattr,
    nodes.Getitem,
    nodes.List,
    nodes.Dict,
)
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign, nodes.AssignBlock, nodes.Macro)
_CHARACTERS_A_STEP = 20


class TooMuchError(Exception):
    """The rulebook is past a limit; the message says which."""


class Helper:
    """A function of ours that a rulebook may call."""

    def __init__(self, name: str, function: Callable[..., object]) -> None:
        self.name, self.function = name, function


class Sandbox(SandboxedEnvironment):
    """One run of one rulebook. Every printed value goes through `show`."""

    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, show: Callable[[object], str], things: int) -> None:
        """A game of more `things` (cards and rules) is allowed more steps, and each helper takes it more."""
        super().__init__(autoescape=True, undefined=StrictUndefined, optimized=False, keep_trailing_newline=True)
        self.steps_left = limits.RULEBOOK_STEPS + limits.RULEBOOK_STEPS_A_CARD * things
        self.line = 1
        """Of the value that was last worked out."""
        self._steps_a_call = 20 + things // 20
        self.globals = {"range": Helper("range", self._range)}
        self.tests = {name: self.tests[name] for name in _TESTS.split()}
        self.filters = {name: self.filters[name] for name in _FILTERS.split()} | {
            "join": self._join,
            "sum": lambda numbers: sum(numbers),  # without a `start`, which could be a list
            "_value": pass_context(lambda _, value, line: self._weigh(value, line)),
            "_each": pass_context(lambda _, values, steps: self._each(values, steps)),
        }
        self.finalize = pass_context(lambda _, value: show(value))

    def expand(self, source: str, names: Mapping[str, object]) -> str:
        for count, _ in enumerate(self.lex(source)):
            if count > limits.RULEBOOK_JINJA_TOKENS:
                raise TooMuchError(f"has more than {limits.RULEBOOK_JINJA_TOKENS:,} words between braces")
        tree = _CostCounter().visit(self.parse(source))
        tree.set_environment(self)
        pieces, length = [], 0
        for piece in self.from_string(tree).generate(names):
            length += len(piece)
            if length > limits.RULEBOOK_CHARACTERS:
                raise TooMuchError(f"comes to more than {limits.RULEBOOK_CHARACTERS:,} characters")
            pieces.append(piece)
        return "".join(pieces)

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TooMuchError("repeats or computes far more than any book needs")

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_data = isinstance(obj, LoopContext | tuple) and not callable(value)
        return is_data and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict):
            hint = f"There is no `{attribute}` here. {did_you_mean(attribute, map(str, obj))}"
            return obj[attribute] if attribute in obj else self.undefined(hint.strip())
        return super().getattr(obj, attribute)

    def call(self, context: Context, target: Any, /, *args: Any, **kwargs: Any) -> Any:
        self.spend(self._steps_a_call)
        if isinstance(target, Macro | Undefined):
            return context.call(target, *args, **kwargs)
        if not isinstance(target, Helper):
            raise TemplateRuntimeError("Only the rulebook's helpers and macros can be called")
        given = {key: value for key, value in kwargs.items() if not key.startswith("_")}
        try:
            inspect.signature(target.function).bind(*args, **given)
        except TypeError as problem:
            raise TemplateRuntimeError(f"`{target.name}(…)` is not written that way: {problem}") from None
        return target.function(*args, **given)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if operator == "**" and abs(right) > 64:
                raise TooMuchError("computes a number too large to print")
        elif operator == "*" and isinstance(left, str | list | tuple) and isinstance(right, int):
            self.spend(len(left) * max(right, 0))
        elif operator == "*" and isinstance(left, int) and isinstance(right, str | list | tuple):
            self.spend(len(right) * max(left, 0))
        else:
            raise TemplateRuntimeError(f"`{operator}` needs a number on each side")
        return super().call_binop(context, operator, left, right)

    def _weigh(self, value: object, line: int) -> object:
        """Pay for a value's whole size, so that whatever is done with it next is paid for."""
        self.line, waiting = line, [value]
        while waiting:
            item = waiting.pop()
            item = item.html if isinstance(item, Fragment) else item
            self.spend(1 + len(item) // _CHARACTERS_A_STEP if isinstance(item, str) else 1)
            if isinstance(item, int) and item.bit_length() > 128:
                raise TooMuchError("computes a number too large to print")
            if isinstance(item, dict):
                waiting += item.items()
            elif isinstance(item, list | tuple):
                waiting += item
        return value

    def _each(self, values: Iterable[object], steps: int) -> Iterator[object]:
        for value in values:
            self.spend(steps)
            yield value

    def _range(self, *ends: int) -> list[int]:
        numbers = range(*ends)
        self.spend(len(numbers))
        return list(numbers)

    def _join(self, values: Iterable[object], between: object = "", attribute: str = "") -> str:
        words = [str(self.getattr(value, attribute) if attribute else value) for value in values]
        self.spend(len(words) * (1 + len(str(between))))
        return str(between).join(words)


class _CostCounter(NodeTransformer):
    """Rewrites a template so that each value, text, loop and macro is paid for."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        size = 1 + sum(1 for _ in node.find_all(nodes.Node)) if isinstance(node, nodes.For | nodes.Macro) else 0
        node = super().generic_visit(node)
        if isinstance(node, nodes.Stmt) and (not isinstance(node, _STATEMENTS) or getattr(node, "filter", None)):
            message = "A rulebook can use `if`, `for`, `set` and `macro`, but no other tag, and no other file"
            raise TemplateSyntaxError(message, node.lineno)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "_each", nodes.Const(size))
        elif isinstance(node, nodes.Macro):
            node.body.insert(0, _payment(size, node.lineno))
        elif isinstance(node, nodes.Output):
            characters = sum(len(it.data) for it in node.nodes if isinstance(it, nodes.TemplateData))
            if steps := characters // _CHARACTERS_A_STEP:
                return [_payment(steps, node.lineno), node]
        elif isinstance(node, nodes.Expr) and (isinstance(node, _COUNTED) or getattr(node, "ctx", "") == "load"):
            return _filtered(node, "_value", nodes.Const(node.lineno or 1))
        return node


def _payment(steps: int, line: int) -> nodes.ExprStmt:
    return nodes.ExprStmt(_filtered(_filtered(nodes.Const("."), "_each", nodes.Const(steps)), "list"), lineno=line)


def _filtered(value: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno or 1)

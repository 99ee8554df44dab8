"""A value that depends on the card, by `by`, `if` or `cases`, compiled once."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.findings.finding import ContentError, error
from pnp.language.yaml_values import Entries, Node, Text
from pnp.render.faces.templates.conditions import compile_condition
from pnp.render.faces.templates.values import Lookup, as_string, slots

_NOTHING = Text("")


class Formula(NamedTuple):
    """`pick` gives one of `options`, as typed. `reads` is every name that it or they depend on."""

    pick: Callable[[Lookup], Node]
    options: tuple[Node, ...]
    reads: frozenset[str]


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

"""From an expression's text to a typed expression."""

from dataclasses import replace

from pnp.findings.finding import part_of
from pnp.findings.phrasing import did_you_mean
from pnp.language.problems import Origin
from pnp.language.reading import functions
from pnp.language.reading.names import call, resolve_member, resolve_name, wrong_count
from pnp.language.reading.syntax import Syntax, balanced, parse_expression
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import (
    ORDERINGS,
    TRUE,
    Can,
    Constant,
    Expr,
    History,
    Name,
    Op,
    Printed,
    Selection,
    apply,
    equal,
    field_of,
    negated,
    number,
    present,
    selection,
)
from pnp.language.tree.types import CARD, FLAG, NONE, NUMBER, NUMBERS, SPOT, Kind, Type, list_of
from pnp.language.vocabulary import Scope
from pnp.language.yaml_values import Text

ANY_LIST = list_of(NONE)


def read_expression(text: Text, scope: Scope, expected: Type | None = None) -> Expr:
    return Resolver(scope, scope.origin(text)).read(text, expected)


class Resolver:
    """Types the expressions of one line."""

    def __init__(self, scope: Scope, origin: Origin, text: str = "") -> None:
        self.scope = scope
        self.origin = origin
        self._text = text
        """The part of the line that is being read."""

    def parse(self, text: str) -> Syntax:
        self._text = text
        return parse_expression(self.scope.vocabulary.unhyphenated(text), self.origin)

    def read(self, text: str, expected: Type | None = None) -> Expr:
        tree = self.parse(text)
        return self.typed(tree, expected) if expected else self.resolve(tree)

    def read_list(self, text: str, item: Type = NONE) -> Expr:
        """A list, where one player or card counts as a list of one."""
        expr = self.resolve(self.parse(text), list_of(item))
        return self.fitted(present(expr) if expr.type.kind in (Kind.PLAYER, Kind.CARD) else expr, list_of(item))

    def typed(self, tree: Syntax, expected: Type) -> Expr:
        return self.fitted(self.resolve(tree, expected), expected)

    def fitted(self, expr: Expr, expected: Type) -> Expr:
        if expected == SPOT and expr.type.kind in (Kind.CARD, Kind.PLAYER):
            return field_of(built_ins.CARD_AT if expr.type.kind is Kind.CARD else built_ins.PLAYER_AT, expr)
        if not expected.accepts(expr.type):
            remedy = {
                (Kind.FLAG, Kind.NUMBER): "Compare it with something, as in `you.gold > 0`.",
                (Kind.FLAG, Kind.LIST): "Ask `any(…)`, or compare its `count(…)`.",
                (Kind.NUMBER, Kind.LIST): "Use `count(…)` or `sum(…)`.",
            }.get((expected.kind, expr.type.kind), "Check how each name in it is declared.")
            if isinstance(expr, Printed) and expected == NUMBER:
                remedy = self.scope.vocabulary.why_no_number(expr.name) or remedy
            origin = self.origin._replace(place=expr.span) if expr.span.file else self.origin
            raise origin.problem(f"`{self.origin.source}` has {expr.type} where {expected} belongs", remedy)
        return expr

    def resolve(self, tree: Syntax, expected: Type | None = None) -> Expr:
        source, span = self.origin.source, self.origin.place
        if (offset := source.find(self._text)) >= 0:
            start, end = balanced(self._text, tree.start, tree.end)
            span = part_of(span, len(source), offset + start, offset + end)
        return replace(self._resolve(tree, expected), span=span)

    def _resolve(self, tree: Syntax, expected: Type | None) -> Expr:
        parts = tree.parts
        match tree.form:
            case "number":
                return number(int(tree.word))
            case "name":
                return resolve_name(tree.word, expected, self.scope, self.origin)
            case "field":
                return self._member(parts[0], tree.word)
            case "and" | "or" | "not":
                return apply(Op(tree.form), FLAG, *(self.typed(part, FLAG) for part in parts))
            case "minus":
                inner = self.typed(parts[0], NUMBER)
                return (
                    number(-inner.value)
                    if isinstance(inner, Constant)
                    else apply(Op.SUBTRACT, NUMBER, number(0), inner)
                )
            case "binary":
                return self._equality(tree) if tree.word in ("=", "!=") else self._arithmetic(tree, expected)
            case "in":
                return self._membership(*parts)
            case "range":
                return apply(Op.RANGE, NUMBERS, *(self.typed(part, NUMBER) for part in parts))
            case "list":
                items, type_ = self._alike(parts, expected.item if expected else None)
                return apply(Op.LIST, list_of(type_), *items)
            case "if":
                results, type_ = self._alike(parts[1:], expected)
                return apply(Op.IF, type_, self.typed(parts[0], FLAG), *results)
            case "top":
                source = self.typed(parts[0], ANY_LIST)
                if len(parts) == 1:
                    return apply(Op.FIRST, source.type.of, source)
                return apply(Op.TOP, source.type, source, self.typed(parts[1], NUMBER))
            case "where" | "for":
                return self._selection(tree)
            case _:
                return self._call(tree)

    def _alike(self, trees: tuple[Syntax, ...], expected: Type | None) -> tuple[tuple[Expr, ...], Type]:
        exprs, type_ = [], NONE
        for tree in trees:
            expr = self.resolve(tree, expected)
            if type_ != NONE:
                self.fitted(expr, type_)
            exprs.append(expr)
            type_ = type_.merged(expr.type)
        return tuple(self.fitted(expr, type_) for expr in exprs), type_

    def _member(self, owner: Syntax, name: str) -> Expr:
        names = self.scope.names
        if owner.form == "name":
            if f"{owner.word}.{name}" in names:
                return names[f"{owner.word}.{name}"]
            if owner.word == "game":
                return resolve_member(None, name, self.scope, self.origin)
            if owner.word == "event" and self.scope.event and "event" not in names:
                known = [key.removeprefix("event.") for key in names if key.startswith("event.")]
                remedy = did_you_mean(name, known, f"It has {', '.join(known)}; add more under the action's `with:`.")
                raise self.origin.undefined(name, f"The event `{self.scope.event.name}` has no `{name}`", remedy)
        return resolve_member(self.resolve(owner, CARD), name, self.scope, self.origin)

    def _is_loose_word(self, tree: Syntax) -> bool:
        """Whether its meaning may depend on what it is compared with."""
        return tree.form == "name" and tree.word not in self.scope.names

    def _equality(self, tree: Syntax) -> Expr:
        first, second = reversed(tree.parts) if self._is_loose_word(tree.parts[0]) else tree.parts
        left = self.resolve(first)
        right = self.resolve(second, left.type)
        left, right = (right, left) if left.type == NONE or right.type == SPOT else (left, right)
        right = self.fitted(right, left.type)
        same = apply(Op.SAME_SPOT, FLAG, left, right) if left.type == SPOT else equal(left, right)
        if left.type.kind is Kind.LIST and any(side.type.of == SPOT or side.type.of.by_name for side in (left, right)):
            same = apply(Op.SAME_LIST, FLAG, left, right)
        return same if tree.word == "=" else negated(same)

    def _arithmetic(self, tree: Syntax, expected: Type | None) -> Expr:
        op = Op(tree.word)
        left = self.resolve(tree.parts[0], expected if expected and expected.kind is Kind.LIST else NUMBER)
        if left.type.kind is Kind.LIST and op in (Op.ADD, Op.SUBTRACT):
            right = self.typed(tree.parts[1], left.type)
            return apply(Op.JOINED if op is Op.ADD else Op.WITHOUT, left.type.merged(right.type), left, right)
        args = (self.fitted(left, NUMBER), self.typed(tree.parts[1], NUMBER))
        return apply(op, FLAG if op in ORDERINGS else NUMBER, *args, origin=self.origin)

    def _membership(self, left: Syntax, right: Syntax) -> Expr:
        if self._is_loose_word(left):
            among = self.typed(right, ANY_LIST)
            member = self.resolve(left, among.type.of)
        else:
            member = self.resolve(left)
            among = self.typed(right, member.type if member.type.kind is Kind.LIST else list_of(member.type))
        if member.type.kind is Kind.LIST:
            return apply(Op.INCLUDES, FLAG, member, among)
        if among.type.of != NONE:
            member = self.fitted(member, among.type.of)
        by_name = member.type.by_name or among.type.of.by_name
        return apply(Op.NAME_IN if by_name else Op.SPOT_IN if member.type == SPOT else Op.IN, FLAG, member, among)

    def _selection(self, tree: Syntax) -> Expr:
        if tree.form == "for":
            return self.selection(tree.word, self.typed(tree.parts[0], ANY_LIST), tree.parts[1], tree.parts[2])
        head, condition = tree.parts
        if head.form != "in" or head.parts[0].form != "name":
            raise self.origin.problem("`where` needs a name and a list before it", "Write `c in you.hand where …`.")
        return self.selection(head.parts[0].word, self.typed(head.parts[1], ANY_LIST), condition, None)

    def selection(self, name: str, source: Expr, condition: Syntax | None, mapped: Syntax | None) -> Selection:
        member = Name(source.type.of, name if name == "you" else self.scope.prefix + name)
        inner = Resolver(self.scope.named(name, member), self.origin, self._text)
        result = inner.resolve(mapped) if mapped else member
        return selection(member, source, inner.typed(condition, FLAG) if condition else TRUE, result)

    def _call(self, tree: Syntax) -> Expr:
        name, parts, formulas = tree.word, tree.parts, self.scope.vocabulary.formulas
        if name in formulas:
            formula = formulas.get(name, self.origin)
            if len(parts) != len(formula.parameters):
                raise wrong_count(formula, self.origin)
            given = (self.typed(part, taken.domain.type) for part, taken in zip(parts, formula.parameters, strict=True))
            return call(formula, tuple(given), self.scope, self.origin)
        if name not in functions.NAMES:
            remedy = did_you_mean(name, [*formulas, *functions.NAMES], "Define it under `tables:` or `formulas:`.")
            raise self.origin.undefined(name, f"There is no table or formula `{name}`", remedy)
        if name in functions.SIGNATURES:
            return self._function(name, parts)
        if name in functions.ON_AN_ACTION:
            return self._on_action(name, parts)
        if name in ("min", "max") and len(parts) > 1:
            return apply(Op(name), NUMBER, apply(Op.LIST, NUMBERS, *(self.typed(part, NUMBER) for part in parts)))
        if len(parts) == 1:
            return self._on_list(Op(name), parts[0])
        raise self.origin.problem(f"`{name}` is given the wrong values", f"Write it as `{name}(you.hand)`.")

    def _on_action(self, name: str, parts: tuple[Syntax, ...]) -> Expr:
        if parts and parts[0].form == "name":
            action = self.scope.vocabulary.action(parts[0].word, self.origin)
            if name == "this_turn" and len(parts) == 1:
                return History(list_of(Type(Kind.EVENT, (action.name,))), action.name)
            if name == "can" and len(parts) - 1 <= len(action.parameters):
                pairs = list(zip(parts[1:], action.parameters, strict=False))
                given = (self.typed(part, taken.domain.type) for part, taken in pairs)
                you = resolve_name("you", None, self.scope, self.origin)
                return Can(FLAG, (you, *given), action.name, tuple(taken.key for _, taken in pairs))
        usage = functions.ON_AN_ACTION[name]
        raise self.origin.problem(f"`{name}` is given the wrong values", f"Write it as `{usage}`.")

    def _function(self, name: str, parts: tuple[Syntax, ...]) -> Expr:
        takes, gives, usage, optional = functions.SIGNATURES[name]
        if not len(takes) - optional <= len(parts) <= len(takes):
            raise self.origin.problem(f"`{name}` is given the wrong number of values", f"Write it as `{usage}`.")
        if name == "distance" and (first := self.resolve(parts[0])).type == NUMBER:
            return apply(Op.ABS, NUMBER, apply(Op.SUBTRACT, NUMBER, first, self.typed(parts[1], NUMBER)))
        if name in ("exits", "linked", "route"):
            self.scope.vocabulary.printed_type("exits")
        return apply(Op(name), gives, *(self.typed(part, type_) for part, type_ in zip(parts, takes, strict=False)))

    def _on_list(self, op: Op, tree: Syntax) -> Expr:
        source = self.typed(tree, NUMBERS if op in (Op.MIN, Op.MAX, Op.MOST, Op.FEWEST) else ANY_LIST)
        if op in (Op.MOST, Op.FEWEST):
            if tree.form != "for":
                message = f"`{op.value}` needs to know what to compare"
                raise self.origin.problem(message, f"Write it as `{op.value}(p.gold for p in players)`.")
            return apply(op, source.args[0].type, source)
        if op is Op.DISTINCT:
            return apply(op, source.type, source)
        if op is Op.ANY:
            return apply(Op.ANY_TRUE if source.type.of == FLAG else op, FLAG, source)
        return apply(op, source.type.of if op in (Op.FIRST, Op.LAST, Op.SOLE) else NUMBER, source, origin=self.origin)

"""From an expression's text to a typed expression."""

from pnp.findings.phrasing import did_you_mean
from pnp.language.problems import Origin
from pnp.language.reading import functions
from pnp.language.reading.names import call, resolve_member, resolve_name, wrong_count
from pnp.language.reading.syntax import Syntax, parse_expression
from pnp.language.reading.vocabulary import Scope
from pnp.language.tree.built_ins import CARD_AT, PLAYER_AT
from pnp.language.tree.expressions import TRUE, Expr, local, number
from pnp.language.tree.types import FLAG, NONE, NUMBER, NUMBERS, SPOT, Type, list_of
from pnp.language.yaml_values import Text

ANY_LIST = list_of(NONE)


def read_expression(text: Text, scope: Scope, expected: Type | None = None) -> Expr:
    return Resolver(scope, scope.origin(text)).read(text, expected)


class Resolver:
    """Types the expressions of one line."""

    def __init__(self, scope: Scope, origin: Origin) -> None:
        self.scope = scope
        self.origin = origin

    def read(self, text: str, expected: Type | None = None) -> Expr:
        tree = parse_expression(self.scope.vocabulary.unhyphenated(text), self.origin)
        return self.typed(tree, expected) if expected else self.resolve(tree)

    def read_list(self, text: str, item: Type = NONE) -> Expr:
        """A list, where one player or card counts as a list of one."""
        tree = parse_expression(self.scope.vocabulary.unhyphenated(text), self.origin)
        expr = self.resolve(tree, list_of(item))
        if expr.type.kind in ("player", "card"):
            expr = Expr("present", list_of(expr.type), (expr,))
        return self.fitted(expr, list_of(item))

    def typed(self, tree: Syntax, expected: Type) -> Expr:
        return self.fitted(self.resolve(tree, expected), expected)

    def fitted(self, expr: Expr, expected: Type) -> Expr:
        if expected == SPOT and expr.type.kind in ("card", "player"):
            return Expr("field", SPOT, (expr,), CARD_AT if expr.type.kind == "card" else PLAYER_AT)
        if not expected.accepts(expr.type):
            remedy = {
                ("flag", "number"): "Compare it with something, as in `you.gold > 0`.",
                ("flag", "list"): "Ask `any(…)`, or compare its `count(…)`.",
                ("number", "list"): "Use `count(…)` or `sum(…)`.",
            }.get((expected.kind, expr.type.kind), "Check how each name in it is declared.")
            if expr.op == "printed" and expected == NUMBER:
                remedy = self.scope.vocabulary.why_no_number(expr.value) or remedy
            raise self.origin.problem(f"`{self.origin.source}` has {expr.type} where {expected} belongs", remedy)
        return expr

    def resolve(self, tree: Syntax, expected: Type | None = None) -> Expr:
        parts = tree.parts
        match tree.form:
            case "number":
                return number(int(tree.word))
            case "name":
                return resolve_name(tree.word, expected, self.scope, self.origin)
            case "field":
                return self._member(parts[0], tree.word)
            case "and" | "or" | "not":
                return Expr(tree.form, FLAG, tuple(self.typed(part, FLAG) for part in parts))
            case "minus":
                inner = self.typed(parts[0], NUMBER)
                return number(-inner.value) if inner.op == "const" else Expr("-", NUMBER, (number(0), inner))
            case "binary":
                return self._equality(tree) if tree.word in ("=", "!=") else self._arithmetic(tree, expected)
            case "in":
                return self._membership(*parts)
            case "range":
                return Expr("range", NUMBERS, tuple(self.typed(part, NUMBER) for part in parts))
            case "list":
                items, type_ = self._alike(parts, expected.item if expected else None)
                return Expr("list", list_of(type_), items)
            case "if":
                results, type_ = self._alike(parts[1:], expected)
                return Expr("if", type_, (self.typed(parts[0], FLAG), *results))
            case "top":
                source = self.typed(parts[0], ANY_LIST)
                if len(parts) == 1:
                    return Expr("first", source.type.of, (source,))
                return Expr("top", source.type, (source, self.typed(parts[1], NUMBER)))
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
        return resolve_member(self.resolve(owner, Type("card")), name, self.scope, self.origin)

    def _is_loose_word(self, tree: Syntax) -> bool:
        """Whether its meaning may depend on what it is compared with."""
        return tree.form == "name" and tree.word not in self.scope.names

    def _equality(self, tree: Syntax) -> Expr:
        first, second = reversed(tree.parts) if self._is_loose_word(tree.parts[0]) else tree.parts
        left = self.resolve(first)
        right = self.resolve(second, left.type)
        left, right = (right, left) if left.type == NONE or right.type == SPOT else (left, right)
        right = self.fitted(right, left.type)
        op = "same_name" if left.type.by_name or right.type.by_name else "same_spot" if left.type == SPOT else "="
        if left.type.kind == "list" and any(side.type.of == SPOT or side.type.of.by_name for side in (left, right)):
            op = "same_list"
        equal = Expr(op, FLAG, (left, right))
        return equal if tree.word == "=" else Expr("not", FLAG, (equal,))

    def _arithmetic(self, tree: Syntax, expected: Type | None) -> Expr:
        sign = tree.word
        left = self.resolve(tree.parts[0], expected if expected and expected.kind == "list" else NUMBER)
        if left.type.kind == "list" and sign in "+-":
            right = self.typed(tree.parts[1], left.type)
            return Expr("joined" if sign == "+" else "without", left.type.merged(right.type), (left, right))
        args = (self.fitted(left, NUMBER), self.typed(tree.parts[1], NUMBER))
        return Expr(sign, FLAG if sign[0] in "<>" else NUMBER, args, self.origin if sign in ("/", "mod") else None)

    def _membership(self, left: Syntax, right: Syntax) -> Expr:
        if self._is_loose_word(left):
            among = self.typed(right, ANY_LIST)
            member = self.resolve(left, among.type.of)
        else:
            member = self.resolve(left)
            among = self.typed(right, member.type if member.type.kind == "list" else list_of(member.type))
        if member.type.kind == "list":
            return Expr("includes", FLAG, (member, among))
        if among.type.of != NONE:
            member = self.fitted(member, among.type.of)
        by_name = member.type.by_name or among.type.of.by_name
        return Expr("name_in" if by_name else "spot_in" if member.type == SPOT else "in", FLAG, (member, among))

    def _selection(self, tree: Syntax) -> Expr:
        if tree.form == "for":
            return self.selection(tree.word, self.typed(tree.parts[0], ANY_LIST), tree.parts[1], tree.parts[2])
        head, condition = tree.parts
        if head.form != "in" or head.parts[0].form != "name":
            raise self.origin.problem("`where` needs a name and a list before it", "Write `c in you.hand where …`.")
        return self.selection(head.parts[0].word, self.typed(head.parts[1], ANY_LIST), condition, None)

    def selection(self, name: str, source: Expr, condition: Syntax | None, mapped: Syntax | None) -> Expr:
        variable = local(name if name == "you" else self.scope.prefix + name, source.type.of)
        inner = Resolver(self.scope.named(name, variable), self.origin)
        result = inner.resolve(mapped) if mapped else variable
        test = inner.typed(condition, FLAG) if condition else TRUE
        return Expr("select", list_of(result.type), (source, test, result), variable.value)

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
        if name == "can" and parts and parts[0].form == "name":
            action = self.scope.vocabulary.action(parts[0].word, self.origin)
            if len(parts) - 1 <= len(action.parameters):
                pairs = zip(parts[1:], action.parameters, strict=False)
                given = (self.typed(part, taken.domain.type) for part, taken in pairs)
                return Expr("can", FLAG, (resolve_name("you", None, self.scope, self.origin), *given), action.name)
        if name in ("min", "max") and len(parts) > 1:
            return Expr(name, NUMBER, (Expr("list", NUMBERS, tuple(self.typed(part, NUMBER) for part in parts)),))
        if len(parts) == 1 and name != "can":
            return self._on_list(name, parts[0])
        usage = "can(action, value, …)" if name == "can" else f"{name}(you.hand)"
        raise self.origin.problem(f"`{name}` is given the wrong values", f"Write it as `{usage}`.")

    def _function(self, name: str, parts: tuple[Syntax, ...]) -> Expr:
        takes, gives, usage, optional = functions.SIGNATURES[name]
        if not len(takes) - optional <= len(parts) <= len(takes):
            raise self.origin.problem(f"`{name}` is given the wrong number of values", f"Write it as `{usage}`.")
        if name == "distance" and (first := self.resolve(parts[0])).type == NUMBER:
            return Expr("abs", NUMBER, (Expr("-", NUMBER, (first, self.typed(parts[1], NUMBER))),))
        if name in ("exits", "linked", "route"):
            self.scope.vocabulary.printed_type("exits")
        return Expr(name, gives, tuple(self.typed(part, type_) for part, type_ in zip(parts, takes, strict=False)))

    def _on_list(self, name: str, tree: Syntax) -> Expr:
        source = self.typed(tree, NUMBERS if name in ("min", "max", "most", "fewest") else ANY_LIST)
        if name in ("most", "fewest"):
            if tree.form != "for":
                message = f"`{name}` needs to know what to compare"
                raise self.origin.problem(message, f"Write it as `{name}(p.gold for p in players)`.")
            return Expr(name, source.args[0].type, source.args, source.value)
        if name == "distinct":
            return Expr(name, source.type, (source,))
        if name == "any":
            return Expr("any_true" if source.type.of == FLAG else "any", FLAG, (source,))
        gives = source.type.of if name in ("first", "last", "sole") else NUMBER
        return Expr(name, gives, (source,), self.origin if name == "sole" else None)

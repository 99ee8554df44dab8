"""Any expression, in the words of a rulebook."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, assert_never

from pnp.language.ids import snake_case, spoken
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import (
    TRUE,
    YOU,
    Apply,
    Call,
    Can,
    Constant,
    DeckCards,
    Detail,
    Expr,
    FieldOf,
    History,
    Lookup,
    Name,
    NamedCard,
    Op,
    Printed,
    Selection,
    ZoneOf,
    number,
)
from pnp.language.tree.logic import Logic
from pnp.language.tree.types import FLAG, PLAYER, Kind


class Words(Protocol):
    """A language's sentences by key, and the game's own names. Both may be plain text or HTML."""

    def say(self, key: str, /, **slots: object) -> str: ...
    def name(self, id_: str, default: str) -> str: ...
    def action(self, id_: str) -> str: ...
    def sentence(self, text: str) -> str: ...


_COMPARISONS = {
    Op.AT_LEAST: ("at_least", "less_than"),
    Op.AT_MOST: ("at_most", "more_than"),
    Op.MORE: ("more_than", "at_most"),
    Op.LESS: ("less_than", "at_least"),
    **dict.fromkeys((Op.EQUAL, Op.SAME_NAME, Op.SAME_SPOT, Op.SAME_LIST), ("is", "is_not")),
}
_SIGNS = {Op.ADD: "+", Op.SUBTRACT: "−", Op.MULTIPLY: "×"}
_MEMBERSHIPS = (Op.IN, Op.NAME_IN, Op.SPOT_IN)


class ExpressionNarrator:
    def __init__(self, logic: Logic, words: Words, names: Iterable[Name] = ()) -> None:
        """Of the `names` with a letter for a name, one that is alone of its kind is just "that card"."""
        self.logic, self.words, self.say = logic, words, words.say
        self.known: dict[str, str] = {}
        self._short = Counter(name.type.kind for name in set(names) if len(_bare(name.key)) < 3 and name.key != "it")

    def listed(self, items: Iterable[str], conjunction: str = "and") -> str:
        *first, last = list(items) or [self.say("nothing")]
        return f"{', '.join(first)} {self.say(conjunction)} {last}" if first else last

    def own(self, id_: str) -> str:
        return self.words.name(id_, spoken(id_))

    def name(self, name: Name) -> str:
        key, bare, kind = name.key, _bare(name.key), name.type.kind
        if key in self.known:
            return self.known[key]
        if key in ("you", "this", "it", "event.cause", "event.player"):
            return self.say(f"name_{bare}")
        if "." in key and not key.startswith("event."):
            return self.say(f"name_{bare}") if bare in ("natural", "dice") else self.own(bare)
        if len(bare) > 2 and not key.startswith(" ") and not bare[-1].isdigit():
            return self.say("the", thing=self.own(bare))
        noun = self.say(
            f"a_{kind}" if kind in (Kind.CARD, Kind.PLAYER, Kind.NUMBER, Kind.SPOT, Kind.LIST) else "a_word"
        )
        return f"{noun} {bare.upper()}" if self._short[kind] > 1 and len(bare) < 3 else self.say("that", thing=noun)

    def owned(self, owner: Expr | None, id_: str) -> str:
        thing = self.own(id_)
        if owner is None or owner == YOU:
            if thing.startswith(("your ", "the ")):
                return thing
            return self.say("your" if owner and "you" not in self.known else "their" if owner else "the", thing=thing)
        whose = self.value(owner)
        return self.say("owned" if len(whose.split()) < 4 else "owned_by", owner=whose, thing=thing)

    def constant(self, value: Any) -> str:
        if isinstance(value, tuple):
            return self.listed(map(self.constant, value))
        if isinstance(value, bool) or value is None:
            return self.say({True: "true", False: "false", None: "nothing"}[value])
        return self.own(value) if isinstance(value, str) else str(value).replace("-", "−")

    def value(self, expr: Expr) -> str:
        if expr.type == FLAG and not isinstance(expr, Constant | Name | FieldOf | Printed):
            return self.say("whether", condition=self.condition(expr))
        match expr:
            case Constant():
                return self.constant(expr.value)
            case Name():
                return self.name(expr)
            case NamedCard():
                return self.words.name(expr.id, self.logic.cards[expr.id].name)
            case DeckCards():
                return self.say("deck_cards", deck=self.own(expr.deck))
            case FieldOf():
                is_active = expr.field is built_ins.ACTIVE
                return self.say("active_player") if is_active else self.owned(expr.owner, expr.field.name)
            case ZoneOf():
                return self.owned(expr.owner, expr.zone.name)
            case Printed() | Detail():
                return self.owned(expr.owner, expr.name)
            case History():
                return self.say("history", action=self.own(expr.action))
            case Call():
                return self._call(expr)
            case Lookup():
                return self.say("the", thing=self.own(expr.table))
            case Selection():
                return self._selection(expr)
            case Apply():
                return self._applied(expr)
            case Can():
                raise AssertionError("a condition")
            case _:
                assert_never(expr)

    def _call(self, call: Call) -> str:
        if call.args:
            return self.say(
                "formula_of", name=self.own(call.formula.name), what=self.listed(map(self.value, call.args))
            )
        return self.owned(YOU if call.formula.reads_you else None, call.formula.name)

    @contextmanager
    def calling(self, key: str, words: str) -> Iterator[None]:
        earlier = dict(self.known)
        self.known[key] = words
        try:
            yield
        finally:
            self.known = earlier

    def _selection(self, chosen: Selection, with_result: bool = True) -> str:
        among, is_player = self.value(chosen.source), chosen.source.type.of == PLAYER
        with self.calling(chosen.key, self.say("that", thing=self.say("a_player" if is_player else "a_one"))):
            if chosen.test != TRUE:
                among = self.say("those_where", among=among, condition=self.condition(chosen.test))
            if chosen.keeps_members or not with_result:
                return among
            return self.say("for_each_of", what=self.value(chosen.result), among=among)

    def _operand(self, expr: Expr) -> str:
        return (
            f"({self.value(expr)})" if expr.applies(Op.ADD, Op.SUBTRACT, Op.IF, Op.MOD, Op.DIVIDE) else self.value(expr)
        )

    def _applied(self, expr: Apply) -> str:
        op, args = expr.op, expr.args
        if op in _SIGNS:
            left = (
                ""
                if op is Op.SUBTRACT and args[0] == number(0)
                else self.value(args[0])
                if op is not Op.MULTIPLY
                else self._operand(args[0])
            )
            return f"{left} {_SIGNS[op]} {self._operand(args[1])}" if left else f"−{self._operand(args[1])}"
        if op in (Op.LIST, Op.PRESENT, Op.JOINED):
            return self.listed(map(self.value, args))
        if op is Op.IF:
            return self.say(
                "value_if",
                condition=self.condition(args[0]),
                then=self.value(args[1]),
                otherwise=self._operand(args[2]),
            )
        if op in (Op.MOST, Op.FEWEST) and isinstance(ranked := args[0], Selection):
            return self._ranked(op, ranked)
        if op is Op.COUNT and args[0].type.of.kind is Kind.CARD:
            return self.say("count_of", zone=self.value(args[0]))
        if op is Op.FIRST and isinstance(args[0], ZoneOf):
            return self.say("top_card", zone=self.value(args[0]))
        if op in (Op.OPPONENT, Op.OPPONENTS, Op.HOLDER, Op.CARRIER, Op.X, Op.Y, Op.FACING):
            return (
                self.owned(args[0], op.value)
                if args[0] != YOU or op not in (Op.OPPONENT, Op.OPPONENTS)
                else self.say(f"your_{op.value}")
            )
        said = [self._operand(arg) for arg in args] + [self.constant(0)] * 3
        return self.say(f"value_{snake_case(op.name)}", a=said[0], b=said[1], c=said[2])

    def _ranked(self, op: Op, ranked: Selection) -> str:
        with self.calling(ranked.key, self.say("that", thing=self.say("a_one"))):
            by = ranked.result
            is_own = isinstance(by, FieldOf | Printed) and isinstance(by.owner, Name) and by.owner.key == ranked.key
            what = self.own(_label(by)) if is_own else self.value(by)
            if ranked.test == TRUE and ranked.source.applies(Op.MOST, Op.FEWEST):
                return f"{self.value(ranked.source)}, {self.say('then')} {self.say(f'{op.value}_next', what=what)}"
            return self.say(op.value, among=self._selection(ranked, with_result=False), what=what)

    def condition(self, expr: Expr, denied: bool = False) -> str:
        args = expr.args
        if expr.applies(Op.NOT):
            return self.condition(args[0], not denied)
        if expr.applies(Op.AND, Op.OR):
            parts = (
                f"({self.condition(part, denied)})"
                if part.applies(Op.OR if expr.applies(Op.AND) else Op.AND)
                else self.condition(part, denied)
                for part in args
            )
            return f" {self.say('and' if expr.applies(Op.AND) != denied else 'or')} ".join(parts)
        if isinstance(expr, Apply) and expr.op in _COMPARISONS:
            other = self.value(args[1]).removeprefix("is ")
            return f"{self.value(args[0])} {self.say(_COMPARISONS[expr.op][denied])} {other}"
        key, slots = self._fact(expr)
        return self.say(f"{key}_not" if denied else key, **slots)

    def _fact(self, expr: Expr) -> tuple[str, dict[str, str]]:
        args = expr.args
        if expr.applies(*_MEMBERSHIPS, Op.INCLUDES):
            among = (
                self.listed(map(self.value, args[1].args), "or") if args[1].applies(Op.LIST) else self.value(args[1])
            )
            return "fact_one_of" if args[1].applies(Op.LIST) else "fact_in", {
                "what": self.value(args[0]),
                "among": among,
            }
        if expr.applies(Op.ANY_TRUE, Op.EVERY) and isinstance(chosen := args[0], Selection):
            with self.calling(chosen.key, self.say("that", thing=self.say("a_one"))):
                slots = {
                    "among": self._selection(chosen, with_result=False),
                    "condition": self.condition(chosen.result),
                }
            return "fact_every" if expr.applies(Op.EVERY) else "fact_some", slots
        if expr.applies(Op.ANY, Op.ANY_TRUE, Op.EVERY):
            return "fact_any", {"among": self.value(args[0])}
        if isinstance(expr, Can):
            given = self.say("given", what=self.listed(map(self.value, args[1:]))) if args[1:] else ""
            return "fact_can", {
                "who": self.value(args[0]),
                "action": f"{self.words.action(expr.action)} {given}".strip(),
            }
        if isinstance(expr, FieldOf | Printed | Call):
            return ("fact_flag_of" if args else "fact_flag"), {
                "flag": self.own(_label(expr)),
                "who": self.listed(map(self.value, args)),
            }
        if expr.applies(Op.IF):
            cases = {
                "condition": self.condition(args[0]),
                "then": self.condition(args[1]),
                "otherwise": self.condition(args[2]),
            }
            return "fact_flag", {"flag": self.say("value_if", **cases)}
        return "fact_flag", {
            "flag": self.name(expr) if isinstance(expr, Name) else self.constant(getattr(expr, "value", True))
        }


def _bare(key: str) -> str:
    """Without the event or formula that it belongs to."""
    return key.rpartition(".")[2].rpartition(":")[2].strip()


def _label(expr: Expr) -> str:
    assert isinstance(expr, FieldOf | Printed | Call)
    return (
        expr.field.name if isinstance(expr, FieldOf) else expr.name if isinstance(expr, Printed) else expr.formula.name
    )

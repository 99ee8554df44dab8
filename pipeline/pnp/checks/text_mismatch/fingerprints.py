"""Logic as a flat list of words, which stays the same when it is only tidied, renamed or written another way."""

from collections.abc import Container, Iterator
from dataclasses import fields, is_dataclass
from enum import Enum

from pnp.checks.text_mismatch.pairs import formulas_of
from pnp.language.tree.expressions import (
    THIS,
    YOU,
    Apply,
    Call,
    Constant,
    Expr,
    Lookup,
    NamedCard,
    Op,
    Parameter,
    Printed,
)
from pnp.language.tree.logic import Ability, Action, Logic, Row
from pnp.language.tree.rules import Rule
from pnp.language.tree.state import Field, Zone
from pnp.language.tree.steps import Do

Word = str | int
_STRICT = {Op.MORE: (Op.AT_LEAST, 1), Op.LESS: (Op.AT_MOST, -1)}
_MIRRORED = {Op.LESS: Op.MORE, Op.AT_MOST: Op.AT_LEAST, Op.MORE: Op.LESS, Op.AT_LEAST: Op.AT_MOST}
_IN_ANY_ORDER = (Op.AND, Op.OR, Op.EQUAL, Op.SAME_NAME, Op.ADD, Op.MULTIPLY)
_LOCAL = ("key", "name", "names", "keys")
_NO_MEANING = ("type", "label", "effect", "purpose", "stored")


def names_in(logic: Logic) -> set[str]:
    names = {*(field.name for field in logic.fields), *logic.zones, *logic.actions, *logic.cards, *logic.printed}
    return names | {table.name for table in logic.tables} | formulas_of(logic).keys()


class Fingerprint:
    """`lasting` has the names that both versions have, so that a renamed thing reads the same in each."""

    def __init__(self, logic: Logic, lasting: Container[str], *, deep: bool, card: str = "") -> None:
        self._logic, self._lasting, self._deep, self._card = logic, lasting, deep, card
        self._locals: dict[str, str] = {YOU.key: YOU.key, THIS.key: THIS.key, "": ""}
        self._entered: set[object] = set()

    def of(self, *parts: object) -> list[Word]:
        """If it is `deep`, with the actions, tables, ranges and printed values that the parts use."""
        return [word for part in parts for word in self._words(part)]

    def _name(self, name: str) -> str:
        return name if name in self._lasting else "?"

    def _is_new(self, thing: object) -> bool:
        is_new = self._deep and thing not in self._entered
        self._entered.add(thing)
        return is_new

    def _words(self, part: object) -> Iterator[Word]:
        match part:
            case Rule():
                yield from (part.form, self._name(part.action), str(part.once_per_turn), str(part.binds_everyone))
                yield from self.of(part.field, part.when, part.value, part.ranking, part.still_tied, part.steps)
            case Ability():
                yield from (self._name(part.reacts_to), *self.of(part.when, part.steps))
            case Action():
                yield from self.of(part.parameters, part.when, part.steps)
            case Parameter():
                yield from (repr(part.domain[1:]), *self.of(part.among))
            case Row():
                yield from self.of(part.condition, int(part.value) if part.value.isdecimal() else str(part.value))
            case Field():
                yield self._name(part.name)
                yield from self.of(part.domain[1:], part.start) if self._is_new(part) else ()
            case Zone():
                yield self._name(part.name)
                yield from self.of(part.seen_by, self._logic.when_empty.get(part)) if self._is_new(part) else ()
            case Apply():
                yield from self._applied(part)
            case Call():
                yield from (self._name(part.formula.name), *self.of(part.args))
                yield from self.of(part.formula.body) if self._is_new(part.formula) else ()
            case Lookup():
                yield from (self._name(part.table), *self.of(part.args if self._deep else part.args[:1]))
            case Printed():
                yield from (self._name(part.name), *self.of(part.owner))
                yield from self.of(self._logic.printed[part.name].get(self._card)) if self._deep else ()
            case NamedCard():
                yield self._name(part.id)
            case Do():
                yield from (self._name(part.action), *self.of(part.given, part.player, part.among))
                yield from self.of(self._logic.actions.get(part.action)) if self._is_new(part.action) else ()
            case _:
                yield from self._any_words(part)

    def _any_words(self, part: object) -> Iterator[Word]:
        if is_dataclass(part):
            yield type(part).__name__
            for field in fields(part):
                value = getattr(part, field.name)
                if field.name in _LOCAL:
                    names = value if isinstance(value, tuple) else (value,)
                    yield from (
                        it if "." in it else self._locals.setdefault(it, f"${len(self._locals)}") for it in names
                    )
                elif field.compare and field.name not in _NO_MEANING:
                    yield from self.of(self._name(value) if field.name in ("action", "event") else value)
        elif isinstance(part, tuple | list):
            yield from ("(", *self.of(*part), ")")
        else:
            yield part if type(part) is int else part.name if isinstance(part, Enum) else str(part)

    def _applied(self, expr: Apply) -> Iterator[Word]:
        op, args = expr.op, list(expr.args)
        if op in _MIRRORED and (
            isinstance(args[0], Constant) or (op in (Op.LESS, Op.AT_MOST) and not isinstance(args[1], Constant))
        ):
            op, args = _MIRRORED[op], args[::-1]
        if op in _STRICT and isinstance(limit := args[1], Constant) and isinstance(limit.value, int):
            op, shift = _STRICT[op]
            args[1] = Constant(limit.type, limit.value + shift)
        operands = [self.of(arg) for arg in args]
        yield from (
            op.name,
            "(",
            *(word for words in (sorted(operands, key=repr) if op in _IN_ANY_ORDER else operands) for word in words),
            ")",
        )


def named_logic(logic: Logic, name: str, formulas: dict[str, Expr]) -> list[object]:
    """What a rule's `played_by` names."""
    found: list[object] = [{"setup": logic.setup, "turn": logic.turn}.get(name), logic.actions.get(name)]
    found += formulas.get(name), logic.zones.get(name), *(field for field in logic.fields if field.name == name)
    found += (table.rows for table in logic.tables if table.name == name)
    found += logic.cards[name].abilities.values() if name in logic.cards else ()
    return [part for part in found if part is not None]

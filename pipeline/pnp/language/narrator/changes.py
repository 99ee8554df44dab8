"""Amounts of a resource, and changes to a number or a flag, said again."""

from typing import Any

from pnp.findings.phrasing import listed
from pnp.language.ids import spoken
from pnp.language.narrator.phrases import counted_noun, say_amount, say_thing, say_unit
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.state import Owner
from pnp.language.word_forms import (
    singular,
    third_person,
    with_article,
)


def as_product(amount: m.Amount) -> m.Amount:
    """So that it is said with "for each"."""
    return m.Math(Op.MULTIPLY, 1, amount) if say_unit(amount) else amount


def say_goods(goods: Any) -> str:
    if isinstance(goods, m.Joined):
        return listed(map(say_goods, goods.parts), "or" if goods.is_either else "and")
    name, amount = spoken(goods.quality.name), goods.amount
    if amount in (m.Said.ALL, m.Said.ANY):
        return f"all {name}" if amount is m.Said.ALL else f"any amount of {name}"
    if isinstance(amount, m.Math) and amount.left in (m.Said.ALL, m.Said.ANY):
        return (
            f"up to {amount.right} {name}"
            if amount.op is Op.MIN
            else f"at least {amount.right} {name}"
            if amount.op is Op.MAX
            else f"all but {amount.right} {name}"
            if amount.op is Op.SUBTRACT
            else f"half your {name}, rounded {'up' if amount.rounds_up else 'down'}"
        )
    return "".join(counted_noun(amount, singular(name), name))


def say_change(act: m.Act, is_third: bool) -> str:
    name, what, alters = act.verb.name, act.get("what"), act.get("alters")
    first = alters[0]
    quality = spoken(first.quality.name)
    if name == "worth":
        points = {Op.ADD: "+", Op.SUBTRACT: "-"}.get(first.op, "") + "".join(
            counted_noun(as_product(first.amount), quality, quality)
        )
        return f"{'this is' if what is None else 'is' if is_third else 'are'} worth {points}"
    if act.get("keeps"):
        taken = say_goods(m.Goods(first.quality, m.Said.ALL if first.op is Op.EQUAL else first.amount))
        return f"{'takes' if is_third else 'take'} {taken} from {say_thing(what)}"
    if isinstance(first.amount, str) and first.op is Op.EQUAL and what is m.Ref.SUBJECT:
        return f"{'becomes' if is_third else 'become'} {spoken(first.amount)}"
    if first.op is Op.EQUAL and what is m.Ref.SUBJECT and quality in m.TRACK and isinstance(first.amount, int):
        return f"{'moves' if is_third else 'move'} to space {first.amount}"
    if isinstance(first.amount, m.Value) and first.op is Op.EQUAL and what is m.Ref.SUBJECT and name == "change":
        return f"{'moves' if is_third else 'move'} to the same space as {say_thing(first.amount.of)}"
    if first.op is Op.JOINED:
        return f"{'counts' if is_third else 'count'} as {with_article(spoken(first.amount))}"
    if (
        what is not m.Ref.SUBJECT
        and not first.quality.is_flag
        and (
            len(alters) == 1
            and (first.quality.owner is not Owner.CARD or first.op not in (Op.ADD, Op.SUBTRACT) or name == "have")
        )
    ):
        value = say_amount(m.Value(first.quality, what))
        amount = spoken(first.amount) if isinstance(first.amount, str) else say_amount(first.amount)
        if isinstance(first.amount, str):
            return f"{value} becomes {amount}"
        ways = {
            Op.EQUAL: ("set {} to {}", "{} is {}"),
            Op.ADD: ("increase {} by {}", "{} is increased by {}"),
            Op.SUBTRACT: ("reduce {} by {}", "{} is reduced by {}"),
            Op.MULTIPLY: ("triple {}" if first.amount == 3 else "double {}", "{} is doubled"),
            Op.DIVIDE: ("halve {}", ""),
            Op.MIN: ("", "{} is at most {}"),
            Op.MAX: ("", "{} is at least {}"),
        }
        return ways[first.op][name == "have"].format(value, amount)
    if first.op is Op.EQUAL and first.amount and not first.quality.is_flag and alters[1:]:
        verb = "become" if what is m.Ref.SUBJECT else f"change {say_thing(what)} to"
        return f"{third_person(verb) if is_third else verb} {first.amount}/{alters[1].amount}"
    if first.op is Op.SUBTRACT and m.Said.ANY in m.parts_of(first.amount):
        return f"remove {say_goods(m.Goods(first.quality, first.amount))} from {say_thing(what)}"
    if quality in m.PRICES and name == "have":
        counted, per = counted_noun(
            first.amount if isinstance(first.amount, int) or first.op is Op.EQUAL else as_product(first.amount), "", ""
        )
        if first.op is Op.MAX:
            return f"cannot cost less than {first.amount}"
        counted = f"at most {counted}" if first.op is Op.MIN else counted
        direction = {Op.ADD: "more", Op.SUBTRACT: "less"}.get(first.op, "")
        floor = f", but not less than {alters[1].amount}" if alters[1:] else ""
        payer = f"{say_thing(act.get('payer'))} " if act.get("payer") else ""
        return f"{'costs' if is_third else 'cost'} {payer}{counted}{direction}".strip() + per + floor
    verb = "lose" if first.op is Op.EQUAL and not first.amount else {"change": "gain"}.get(name, name)
    changes = " and ".join(map(_alter, alters))
    if (
        name == "have"
        and first.op in (Op.ADD, Op.SUBTRACT)
        and isinstance(first.amount, m.Value)
        and first.amount.quality.owner is Owner.CARD
        and not alters[1:]
    ):
        counted = f"{spoken(first.amount.quality.name)} on {say_thing(first.amount.of)}"
        changes = f"{'+' if first.op is Op.ADD else '-'}1 {quality} for each {counted}"
    if m.is_counted_first(act):
        return f"{'puts' if is_third else 'put'} {changes} on {say_thing(what)}"
    return (
        f"{third_person(verb) if is_third else verb} {changes}"
        if what is m.Ref.SUBJECT or name == "have"
        else f"remove {changes} from {say_thing(what)}"
        if verb == "lose"
        else f"give {say_thing(what)} {changes}"
    )


def _alter(alter: m.Alter) -> str:
    name = spoken(alter.quality.name)
    if alter.op is Op.MULTIPLY:
        return f"{alter.amount} times its {name}"
    if alter.op is Op.EQUAL and not isinstance(alter.amount, int | str | None):
        return f"{name} equal to {say_amount(alter.amount)}"
    if alter.op is Op.EQUAL:
        return name if alter.quality.is_flag else f"a {name} of {alter.amount}" if alter.amount else f"all {name}"
    assert not isinstance(alter.amount, str)
    counted, later = counted_noun(alter.amount if alter.amount is None else as_product(alter.amount), name, name)
    if counted == name and alter.op is Op.SUBTRACT and isinstance(alter.amount, m.Value) and alter.amount.of:
        return f"-1 {name} for each {spoken(alter.amount.quality.name)} on {say_thing(alter.amount.of)}"
    if counted == name and alter.op is Op.SUBTRACT:
        return f"-1 {name} times{later.removeprefix(' equal to')}"
    return counted + later if counted == name else f"{'+' if alter.op is Op.ADD else '-'}{counted}{later}"

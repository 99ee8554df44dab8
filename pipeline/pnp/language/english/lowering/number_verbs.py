"""The built-in verbs that change a number or a flag, or the course of the game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

from pnp.language import limits
from pnp.language.english import meaning as m
from pnp.language.english.grammar.nouns import DECK, HAND
from pnp.language.english.lowering.card_verbs import draw, recipient
from pnp.language.english.lowering.context import Context, Default, Unclear, at_least, one
from pnp.language.english.lowering.loops import for_each
from pnp.language.english.lowering.moving import as_player, chosen_number, each_of
from pnp.language.english.lowering.picks import select
from pnp.language.english.lowering.things import is_plural
from pnp.language.english.lowering.values import lower_amount
from pnp.language.english.meaning import EVERYONE, OTHERS
from pnp.language.ids import spoken
from pnp.language.tree import built_ins, steps
from pnp.language.tree.costs import can_change
from pnp.language.tree.expressions import (
    FALSE,
    TRUE,
    Constant,
    Expr,
    FieldOf,
    Name,
    Op,
    all_of,
    apply,
    field_of,
    number,
    present,
    word,
    zone_of,
)
from pnp.language.tree.state import Field, Owner
from pnp.language.tree.steps import Step, only_chooses
from pnp.language.tree.types import CARD, FLAG, NUMBER, NUMBERS, PLAYER, WORD, Kind, list_of

_USUAL_DESTINATION = {"discard": "discard", "trash": "trash", "gain": "discard"}


def field_for(cx: Context, quality: m.Quality) -> Field:
    """A printed number that some text changes becomes state, and the game is read again."""
    field = cx.vocabulary.fields.get((quality.owner, quality.name))
    if field is None and quality.owner is Owner.CARD and quality.name not in cx.vocabulary.formulas:
        cx.vocabulary.to_declare.add(quality.name)
    if field is None or not field.writable:
        raise Unclear(f"{spoken(quality.name)} is worked out by the game, and cannot be changed")
    return field


def _each_good(cx: Context, act: m.Act, carry_out: Callable[[m.Goods], None]) -> None:
    goods = act.get("goods")
    if isinstance(goods, m.Joined) and goods.is_either:
        return cx.hooks.effect(cx, m.Choice(tuple(act.having("goods", part) for part in goods.parts)))
    for part in goods.parts if isinstance(goods, m.Joined) else (goods,):
        carry_out(part)
    return None


def _amount(cx: Context, goods: m.Goods, stock: Expr) -> Expr:
    if goods.amount is None:
        raise Unclear(f"it does not say how much {spoken(goods.quality.name)}")
    if goods.amount is m.Said.ANY or (isinstance(goods.amount, m.Math) and goods.amount.left is m.Said.ANY):
        most = stock if goods.amount is m.Said.ANY else lower_amount(cx, goods.amount.right)
        return chosen_number(cx, most)
    with cx.changed(whole_amount=stock):
        return lower_amount(cx, goods.amount)


def _change(cx: Context, target: FieldOf, amount: Expr, lowers: bool, verb: str) -> Name:
    changed = cx.variable(NUMBER)
    event = cx.action(verb, built_in=True).name if verb in built_ins.RESOURCE_EVENTS else ""
    cx.emit(steps.Change(cx.origin, target, amount, lowers, event, changed.key))
    cx.defaults.add(Default.RANGE)
    cx.last_amount = cx.tallies[verb, target.field.name] = changed
    return changed


def resources(cx: Context, act: m.Act) -> None:
    """`gain`, `lose` and `pay`. A payment is made in full or not at all."""
    verb = act.verb.name

    def change(goods: m.Goods) -> None:
        target = field_of(field_for(cx, goods.quality), cx.actor, stored=True)
        amount = _amount(cx, goods, target)
        enough = can_change(target, amount, verb != "gain_resource")
        cx.needs.append(enough)
        amount = cx.kept(amount)
        changed = _change(cx, target, amount, verb != "gain_resource", verb)
        cx.results += [at_least(changed, amount)] if verb != "gain_resource" else []

    if verb != "pay" or (isinstance(goods := act.get("goods"), m.Joined) and goods.is_either):
        return _each_good(cx, act, change)
    cx.defaults.add(Default.COST)
    needs: list[Expr] = []
    with cx.nested(needs=needs, results=[]) as paying:
        _each_good(cx, act, change)
    choices = list(takewhile(only_chooses, paying))
    cx.emit(*choices)
    is_paid = cx.kept(known_before(needs, paying[len(choices) :]))
    cx.needs += needs
    cx.results.append(is_paid)
    return cx.emit(steps.If(cx.origin, is_paid, tuple(paying[len(choices) :])))


def known_before(needs: Iterable[Expr], block: Iterable[Step]) -> Expr:
    """Those of the needs that can be judged before the steps run."""
    given = steps.names_given(block)
    return all_of(*(need for need in needs if given.isdisjoint(need.free_names())))


def transfer(cx: Context, act: m.Act) -> None:
    """`steal`, `give` and `pass`: only what there is changes hands."""
    steals = act.verb.name == "steal"
    if act.get("to_player") == EVERYONE:
        # You are one of them, so it comes from the bank.
        return cx.hooks.effect(cx, m.Clause(EVERYONE, m.Act(m.Verb("gain_resource"), (("goods", act.get("goods")),))))
    other = act.get("from_player") or replace(OTHERS, how=m.How.EXACTLY, amount=1) if steals else recipient(act)

    def with_player(player: m.Known) -> None:
        giver, taker = (one(player.items), cx.actor) if steals else (cx.actor, one(player.items))

        def hand_over(goods: m.Goods) -> None:
            field = field_for(cx, goods.quality)
            stock = field_of(field, giver, stored=True)
            amount = _amount(cx, goods, stock)
            cx.needs.append(can_change(stock, amount, True))
            amount = cx.kept(amount)
            there_is = (
                amount
                if field.domain.span.low is not None
                else apply(Op.MIN, NUMBER, apply(Op.LIST, NUMBERS, amount, stock))
            )
            taken = _change(cx, stock, there_is, True, "lose_resource")
            _change(cx, field_of(field, taker, stored=True), taken, False, "gain_resource")
            cx.last_amount = cx.tallies[act.verb.name, field.name] = taken
            cx.results.append(at_least(taken, amount))

        _each_good(cx, act, hand_over)

    return each_of(cx, other, with_player)


def start_with(cx: Context, act: m.Act) -> None:
    def set_to(goods: m.Goods) -> None:
        target = field_of(field_for(cx, goods.quality), cx.actor, stored=True)
        cx.emit(steps.Assign(cx.origin, target, _amount(cx, goods, target)))

    if cx.base.card:
        raise Unclear("a card cannot act at the start of the game")
    return _each_good(cx, act, set_to) if act.get("goods") else draw(cx, act)


def swap_numbers(cx: Context, act: m.Act) -> None:
    field = field_for(cx, act.get("resource"))
    if is_plural(cx, act.get("other"), Kind.PLAYER):
        raise Unclear("a swap is with one player")

    def swap(other: m.Known) -> None:
        mine, theirs = (field_of(field, player, stored=True) for player in (cx.actor, one(other.items)))
        kept = cx.kept(mine)
        cx.emit(steps.Assign(cx.origin, mine, theirs), steps.Assign(cx.origin, theirs, kept))

    each_of(cx, act.get("other"), swap)


def altered(act: m.Act, subject: Any) -> Any:
    """What an `alters` is about. With no subject of its own, a card's quality is this card's."""
    what = subject if act.get("what") is m.Ref.SUBJECT else act.get("what")
    is_of_a_card = act.get("alters")[0].quality.owner is Owner.CARD
    return m.Ref.THIS if is_of_a_card and what in (None, m.Ref.YOU) else what


def value_of(cx: Context, alter: m.Alter) -> Expr:
    if alter.amount is None:
        raise Unclear(f"it does not say how much {spoken(alter.quality.name)}")
    if isinstance(alter.amount, str):
        return Constant(list_of(WORD), (alter.amount,)) if alter.op is Op.JOINED else word(alter.amount)
    return (TRUE if alter.amount else FALSE) if alter.quality.is_flag else lower_amount(cx, alter.amount)


def change(cx: Context, act: m.Act) -> None:
    def change_one(owner: Expr | None) -> None:
        for alter in act.get("alters"):
            field = field_for(cx, alter.quality)
            if owner and owner.type.kind.value != field.owner.value:
                raise Unclear(f"only a {field.owner} has {spoken(field.name)}")
            target, value = field_of(field, owner, stored=True), value_of(cx, alter)
            if alter.op in (Op.ADD, Op.SUBTRACT):
                cx.needs.append(can_change(target, value, alter.op is Op.SUBTRACT))
                changed = _change(cx, target, value := cx.kept(value), alter.op is Op.SUBTRACT, "change")
                cx.results += [at_least(changed, value)] if alter.op is Op.SUBTRACT else []
            else:
                cx.emit(
                    steps.Assign(
                        cx.origin, target, value if alter.op is Op.EQUAL else _combined(alter.op, target, value)
                    )
                )

    what = altered(act, m.Ref.YOU if cx.subject == cx.you else m.Ref.SUBJECT)
    if what is None:
        return change_one(None)
    selected = select(cx, what, Kind(act.get("alters")[0].quality.owner.value))
    return for_each(cx, selected, change_one)


def _combined(op: Op, target: Expr, value: Expr) -> Expr:
    return (
        apply(op, NUMBER, apply(Op.LIST, NUMBERS, target, value))
        if op in (Op.MIN, Op.MAX)
        else apply(op, target.type, target, value)
    )


def roll(cx: Context, act: m.Act) -> None:
    sides, total = act.get("sides") or 6, cx.variable(NUMBER)
    if act.get("shows") or sides > limits.DIE_SIDES:
        raise Unclear("these are no dice to roll")
    cx.defaults.update([] if act.get("sides") else [Default.DIE])
    dice = cx.kept(lower_amount(cx, act.get("dice") or 1))
    as_player(cx, present(cx.actor), steps.Roll(cx.origin, dice, sides, number(0), None, total.key))
    cx.roll = cx.last_amount = total


def turns(cx: Context, act: m.Act) -> None:
    field = built_ins.TURNS_TO_SKIP if act.verb.name == "skip" else built_ins.EXTRA_TURNS
    cx.emit(
        steps.Change(cx.origin, field_of(field, cx.actor, stored=True), lower_amount(cx, act.get("turns") or 1), False)
    )


def finish(cx: Context, act: m.Act) -> None:
    cx.emit(steps.Finish(cx.origin, act.verb.name == "win", present(cx.actor)))


def end_turn(cx: Context, _: m.Act) -> None:
    cx.emit(steps.Jump(cx.origin, steps.Exit.END_TURN))


def cancel(cx: Context, _: m.Act) -> None:
    if cx.timing is m.Timing.AFTER:
        raise Unclear("only what has yet to happen can be cancelled: begin with “Play this when”, or say “would”")
    if cx.timing is m.Timing.IN_ANSWER:
        cx.emit(steps.Jump(cx.origin, steps.Exit.CANCEL_EVENT))
    if cx.event and cx.event.action.name == cx.action("play", built_in=True).name and cx.timing is m.Timing.IN_ANSWER:
        # A card that was cancelled is spent all the same.
        hand, card = cx.zone(HAND), Name(CARD, "event.card")
        spent = zone_of(
            pile := cx.zone("discard"), Name(PLAYER, "event.player") if pile.owner is Owner.PLAYER else None
        )
        is_held = apply(Op.IN, FLAG, card, zone_of(hand, Name(PLAYER, "event.player")))
        cx.emit(steps.If(cx.origin, is_held, (steps.Move(cx.origin, present(card), None, spent),)))


def prevent(cx: Context, act: m.Act) -> None:
    if cx.timing is m.Timing.AFTER or not cx.event or "amount" not in cx.event.parameters:
        raise Unclear("there is no amount here to prevent; say “If … would …”")
    amount = Name(NUMBER, f"event.{cx.event.parameters['amount']}")
    less = apply(Op.SUBTRACT, NUMBER, amount, lower_amount(cx, act.get("amount")))
    if cx.timing is m.Timing.IN_ANSWER:
        return cx.assign(amount, apply(Op.MAX, NUMBER, apply(Op.LIST, NUMBERS, less, number(0))))
    return redo(cx, less)


def redo(cx: Context, amount: Expr | None) -> None:
    """Within a replacement: the event after all, maybe with another amount."""
    assert cx.event
    action, player = cx.event.action, Name(PLAYER, "event.player")
    is_some = apply(Op.MORE, FLAG, amount, number(0)) if amount else TRUE
    step: Step
    if goods := cx.event.act.get("goods"):
        target = field_of(field_for(cx, goods.quality), player, stored=True)
        step = steps.Change(
            cx.origin,
            target,
            amount or Name(NUMBER, "event.amount"),
            cx.event.act.verb.name != "gain_resource",
            action.name,
        )
    elif action.built_in and cx.event.act.verb.name == "draw":
        piles = (
            zone_of(zone, player if zone.owner is Owner.PLAYER else None) for zone in (cx.zone(DECK), cx.zone(HAND))
        )
        step = steps.Draw(cx.origin, amount or number(1), *piles, up_to=True, event=action.name, player=player)  # type: ignore[misc, arg-type]
    elif action.built_in and (role := _USUAL_DESTINATION.get(cx.event.act.verb.name)):
        zone = cx.zone(role)
        pile = zone_of(zone, player if zone.owner is Owner.PLAYER else None)
        step = steps.Move(cx.origin, present(Name(CARD, "event.card")), None, pile, False, action.name, player)
    elif action.built_in:
        raise Unclear("that event cannot be done again")
    else:
        changed = cx.event.parameters.get("amount")
        given = tuple(amount if amount and p.name == changed else Name(p.domain.type, p.key) for p in action.parameters)
        step = steps.Do(cx.origin, action.name, given, player)
    cx.emit(steps.If(cx.origin, is_some, (step,)) if amount else step)

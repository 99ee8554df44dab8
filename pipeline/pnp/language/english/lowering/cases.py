"""“If”, “otherwise” and “instead”."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from pnp.language.english.grammar.nouns import PLAY, about, narrowed
from pnp.language.english.lowering.branches import branch_of, done_flag, lower_block
from pnp.language.english.lowering.card_types import can_be_both
from pnp.language.english.lowering.context import Context, Mention, Unclear
from pnp.language.english.lowering.mentions import latest, pointed_at, without_cards_just_drawn
from pnp.language.english.lowering.things import members
from pnp.language.english.lowering.values import lower_amount, lower_condition
from pnp.language.tree import meaning as m
from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, Expr, Op, any_of, negated, present
from pnp.language.tree.steps import only_chooses
from pnp.language.tree.types import Kind

_ONE_OF_THEM = {m.Among(m.Ref.THEM), m.Among(m.Ref.SUBJECT)}


def _of_those_found(found: m.Things, part: Any) -> Any:
    """In "if any of them is a Spell, play one of them", it is a Spell that is played."""
    if isinstance(part, m.Things) and len(part.filters) == 1 and part.filters[0] in _ONE_OF_THEM:
        return narrowed(part, *(it for it in found.filters if not isinstance(it, m.Among)))
    return part


def _asked_about(condition: m.Condition | None) -> object:
    """The roll, or the card that has been spoken of."""
    parts = m.parts_of(condition)
    if m.Said.RESULT in parts:
        return m.Said.RESULT
    first = next((part for part in parts if not isinstance(part, m.Not | m.Joined | m.Compare | tuple)), None)
    thing = first.of if isinstance(first, m.Value | m.Shows) else getattr(first, "thing", None)
    if thing is m.Ref.IT or (isinstance(thing, m.That) and not thing.is_plural):
        return m.Ref.IT
    return thing if isinstance(first, m.Is) else None


def _about_what_was_found(cx: Context, case: m.If) -> m.Effect:
    """In "if you have a Weapon, give it +1", "it" is that Weapon; in "if it has a bonus", "that much" is the bonus."""
    match case.condition:
        case m.Compare(left=m.Count(things=m.Things(are_players=False) as things), op=Op.AT_LEAST | Op.EQUAL, right=1):
            if any(isinstance(part, m.Among) for part in things.filters) and _ONE_OF_THEM & set(
                m.parts_of(case.effect)
            ):
                narrower: m.Effect = m.rewritten(case.effect, partial(_of_those_found, things))
                return narrower
            other = latest(cx, lambda x: not x.are_players and not x.is_plural and not x.is_this)
            # In "when you buy this, if you have a Base, put it into your hand", it is this that moves.
            is_on_its_way = latest(cx, lambda x: x.is_said_as_this and not x.verbs & {"play", "enter"})
            other = other or (is_on_its_way if m.does(case.effect, "put", "return", "shuffle", "add") else None)
            if not other and _begins_with_it(case.effect):
                return m.in_order(
                    m.Act(m.Verb("choose"), (("what", replace(things, how=m.How.EXACTLY, amount=1)),)), case.effect
                )
        case m.Compare(left=m.Count(things=m.Things(are_players=True) as players), op=Op.AT_LEAST, right=1):
            is_meant = m.Ref.THEY in (parts := m.parts_of(case.effect)) or (m.Ref.THEM in parts and not cx.mentions)
            if is_meant and not latest(cx, lambda x: x.are_players):
                one = replace(players, how=m.How.EXACTLY, amount=1)
                return m.in_order(m.Act(m.Verb("choose"), (("what", one),)), case.effect)
        case m.Compare(left=m.Value(of=m.Ref.IT | m.That()) as value, op=Op.AT_LEAST, right=1):
            found: m.Effect = m.replaced(case.effect, m.Said.THAT_MANY, value)
            return found
    return case.effect


def _about_its_own_object(case: m.If) -> m.Effect:
    """In "destroy a creature if it is damaged", "it" is that creature, and not this card."""
    cards = [
        part
        for part in m.parts_of(case.effect)
        if part is m.Ref.CARRIER or (isinstance(part, m.Things) and not part.are_players and part.amount == 1)
    ]
    if not cards or m.Ref.THIS in m.parts_of(case.effect):
        return case
    if cards[0] is m.Ref.CARRIER:
        return replace(case, condition=m.replaced(case.condition, m.Ref.IT, m.Ref.CARRIER))
    if m.does(case.effect, "draw", "gain", "create", "discard", "trash") and not m.says_source(cards[0]):
        raise Unclear("nothing has been spoken of that “it” could mean")
    on_it = m.rewritten(case.effect, lambda part: m.Ref.IT if part == cards[0] else part)
    return m.Steps((m.Act(m.Verb("choose"), (("what", cards[0]),)), replace(case, effect=on_it)))


def _begins_with_it(effect: m.Effect) -> bool:
    cards = (
        part
        for part in m.parts_of(effect)
        if part in (m.Ref.IT, m.Ref.THIS) or (isinstance(part, m.Things) and not part.are_players)
    )
    return next(cards, None) is m.Ref.IT


def _turn_to_its_card(cx: Context, condition: m.Condition | None) -> None:
    """The card that a condition asks about becomes "it". Nobody asks what a card is if the text has just said so."""
    said = condition.part if isinstance(condition, m.Not) else condition
    value = said.left if isinstance(said, m.Compare) else None
    thing = said.thing if isinstance(said, m.Is) else value.of if isinstance(value, m.Value) else None
    if thing is m.Ref.THIS and any(place.zone != PLAY for place in m.places_of(said)):
        cx.mentions.append(Mention(present(cx.this), False))
    if thing is not m.Ref.IT and not (isinstance(thing, m.That) and not thing.is_plural):
        return
    kinds = [part for part in getattr(said, "filters", ()) if isinstance(part, m.Kind)]
    is_printed = bool(kinds) or (isinstance(value, m.Value) and value.quality.name in m.PRICES)

    def is_open(x: Mention) -> bool:
        own = [part for part in x.filters if isinstance(part, m.Kind)]
        return can_be_both(cx, (*own, *kinds)) and not (is_printed and any(part.field == "name" for part in own))

    mentions = without_cards_just_drawn(cx) if getattr(said, "says_was", False) else cx.mentions
    candidates = [x for x in mentions if x.are_players or x.is_plural or is_open(x)]
    is_known = latest(cx, lambda x: not (x.are_players or x.is_plural or x.is_this) and is_open(x))
    is_vague = thing is m.Ref.IT or not getattr(thing, "filters", ())
    with cx.changed(mentions=candidates if is_known and is_vague else cx.mentions):
        meant = pointed_at(cx, thing, Kind.CARD)
    cx.mentions[:] = sorted(cx.mentions, key=lambda x: x is meant)


def lower_with_a_look_first(cx: Context, effect: m.Effect, case: m.If) -> m.If:
    """What a card "was" is looked up once it is picked, before anything is done to it. Gives the case as settled."""
    assert isinstance(case.condition, m.Formerly)
    with cx.nested() as block:
        lower_block(cx, effect)
    picks = tuple(takewhile(only_chooses, block))
    with cx.nested() as testing:
        held = cx.kept(lower_condition(cx, case.condition))
        if isinstance(case.condition.condition, m.Compare):
            value = cx.kept(lower_amount(cx, about(case.condition.card, case.condition.condition.left)))
            case = replace(case, effect=m.replaced(case.effect, m.Said.THAT_MANY, m.Settled(value)))
    rest = block[len(picks) :]
    is_too_early = steps.names_given(rest) & steps.names_read(testing)
    cx.emit(*picks, *((*rest, *testing) if is_too_early else (*testing, *rest)))
    return replace(case, condition=m.Compare(m.Settled(held), Op.EQUAL, m.Settled(TRUE)))


def guards_against(deed: m.Effect, later: m.Effect) -> bool:
    """In "deal 3 damage to a creature. If it would die this turn, …", the second must hold during the first."""
    match later:
        case m.Lasting(effect=m.Trigger(m.Clause(m.Ref.IT | m.That()), timing=m.Timing.INSTEAD) as trigger):
            deed = deed.effect if isinstance(deed, m.Clause) else deed
            events = {it for part in m.parts_of(trigger.event) if isinstance(part, m.Verb) for it in part.events}
            return isinstance(deed, m.Act) and bool(deed.verb.unit) and events.isdisjoint(deed.verb.events)
        case m.Lasting(until=m.Moment(of=occasion)):
            # "Attack with a creature. It gets +2 attack for this attack."
            return isinstance(deed, m.Act) and occasion in deed.verb.events
    return False


def lower_guarded(cx: Context, deed: m.Effect, guard: m.Effect) -> None:
    with cx.nested() as block:
        lower_block(cx, deed)
    picks = tuple(takewhile(only_chooses, block))
    cx.emit(*picks)
    with cx.changed(steps_so_far=[step for step in cx.steps_so_far if not isinstance(step, steps.Do | steps.Each)]):
        cx.hooks.effect(cx, guard)
    cx.emit(*block[len(picks) :])


def lower_if(cx: Context, effect: m.If) -> None:
    if effect.instead or (effect.condition is None and cx.last_condition is None):
        raise Unclear("nothing comes before this for it to be the other case of")
    is_open = m.Ref.IT in m.parts_of(effect.condition) and not latest(cx, lambda x: not x.are_players)
    if is_open and (settled := _about_its_own_object(effect)) != effect:
        return lower_block(cx, settled)
    if any(isinstance(part, m.Happened | m.Lies) for part in m.parts_of(effect.condition)):
        for mention in cx.mentions:
            mention.may_be_gone = False
    case = _asked_about(effect.condition)
    if cx.before_last_case is not None and (effect.condition is None or (case and case == cx.last_case)):
        cx.mentions[:] = cx.before_last_case
    _turn_to_its_card(cx, effect.condition)
    neighbours = {part for part in m.parts_of(effect.condition) if isinstance(part, m.Neighbour)}
    if len(neighbours) == 1 and {m.Ref.THEY, m.Ref.THEM} & set(m.parts_of(effect.effect)):
        cx.mention(members(cx, neighbours.pop()), False)
    if effect.condition is None:
        assert cx.last_condition
        condition: Expr = negated(cx.last_condition)
    else:
        condition = cx.kept(lower_condition(cx, effect.condition))
    so_far = any_of(cx.last_condition, condition) if case and case == cx.last_case and cx.last_condition else condition
    earlier, done, before = cx.done, done_flag(cx), cx.last_condition
    mentions = list(cx.mentions)
    cx.emit(steps.If(cx.origin, condition, branch_of(cx, _about_what_was_found(cx, effect), done).steps))
    if effect.condition is None and isinstance(effect.effect, m.If) and before and cx.last_condition:
        # After "otherwise, if …", another "otherwise" is for none of the cases so far.
        so_far = any_of(before, cx.last_condition)
    cx.before_last_case = mentions
    cx.done, cx.last_condition, cx.last_case = earlier, so_far, case
    return None


def _deeds_of(effect: m.Effect) -> set[object]:
    acts = (part for part in m.parts_of(effect) if isinstance(part, m.Act))
    return {
        (event, quality)
        for act in acts
        for event in act.verb.events
        for quality in tuple(it.quality for it in m.parts_of(act) if isinstance(it, m.Goods)) or (None,)
    }


def is_replaced_by(earlier: m.Effect, later: m.Effect) -> bool:
    return isinstance(later, m.If) and later.instead and bool(_deeds_of(earlier) & _deeds_of(later.effect))


def beside_what_they_replace(parts: Sequence[m.Effect]) -> list[m.Effect]:
    """Each "instead" goes after the parts that it says again, which become one."""
    placed: list[m.Effect] = []
    for part in parts:
        if not (isinstance(part, m.If) and part.instead and placed):
            placed.append(part)
        elif isinstance(placed[-1], m.If) and placed[-1].instead:
            placed[-2:] = [m.Steps(tuple(placed[-2:])), part]
        else:
            deeds, many = _deeds_of(part.effect), sum(isinstance(it, m.Act) for it in m.parts_of(part.effect))
            alike = [at for at, earlier in enumerate(placed) if deeds & _deeds_of(earlier)][-many:]
            start, end = (alike[0], alike[-1] + 1) if alike and many else (len(placed) - 1, len(placed))
            placed[start:end] = [m.in_order(*placed[start:end]), part]
    return placed


def _at_those_picked(special: m.Act, usual: m.Act, picked: Sequence[Mention]) -> m.Act:
    """A target that "instead" leaves unsaid is not picked a second time."""
    for slot, target in usual.slots:
        if isinstance(target, m.Things) and target.amount is not None and special.get(slot) is target:
            alike = [x for x in picked if x.are_players == target.are_players]
            special = special.having(slot, m.Known(alike[0].items, alike[0].is_plural)) if len(alike) == 1 else special
    return special


def lower_instead(cx: Context, usual: m.Effect, special: m.If) -> None:
    """What the first effect picks is picked in either case, if the second speaks of it."""
    assert special.condition
    is_on_several = isinstance(usual, m.Act) and getattr(usual.get(usual.object_slot), "how", None) is m.How.ALL
    if (
        is_on_several
        and isinstance(special.condition, m.Is | m.Shows)
        and m.points_back(m.If(special.condition, m.NOTHING))
    ):
        raise Unclear("it may be asked of each of them or of all; begin with “For each”")
    done, other, known = done_flag(cx), _like(usual, special.effect), len(cx.mentions)
    with cx.changed(has_an_instead=True):
        first = branch_of(cx, usual, done).steps
    is_about_picks = any(
        p in (m.Ref.IT, m.Ref.THEM, m.Ref.THEY, m.Ref.OPPONENT) or isinstance(p, m.That)
        for p in m.parts_of((special.condition, other))
    )
    picks = tuple(takewhile(only_chooses, first)) if is_about_picks else ()
    if picks and isinstance(usual, m.Act) and isinstance(other, m.Act):
        other = _at_those_picked(other, usual, cx.mentions[known:])
    cx.emit(*picks)
    _turn_to_its_card(cx, special.condition)
    with cx.nested() as testing:
        condition = lower_condition(cx, special.condition)
    second = branch_of(cx, other, done).steps
    rest = first[len(picks) :]
    if isinstance(other, m.Modal):
        second = (*second, steps.If(cx.origin, negated(done), rest))
    if (steps.names_given(rest) - steps.names_given(second)) & (
        steps.names_read((*testing, *second)) | condition.free_names()
    ):
        raise Unclear("“instead” speaks of something that then never happens")
    cx.emit(*testing, steps.If(cx.origin, condition, second, rest))


def _like(usual: m.Effect, special: m.Effect) -> m.Effect:
    """ "Deal 5 damage instead" has the same target, and "draw 3 instead" the same cards."""
    if isinstance(usual, m.Steps) and len(usual.parts) == 2 and getattr(usual.parts[1], "instead", False):
        return _like(usual.parts[0], special)
    if isinstance(usual, m.Lasting) and m.does(special, "change", "get") and not isinstance(special, m.Lasting):
        return replace(usual, effect=_like(usual.effect, special))
    if (
        isinstance(usual, m.Clause)
        and isinstance(special, m.Act)
        and getattr(usual.effect, "verb", None) == special.verb
    ):
        raise Unclear("it does not say who does that instead")
    if isinstance(usual, m.Act) and isinstance(special, m.Act) and usual.verb.senses and special.get("0") is None:
        is_same = special.get("amount") is not None and set(usual.verb.events) & set(special.verb.events)
        special = replace(special, verb=usual.verb) if is_same else special
    if isinstance(usual, m.Act) and isinstance(special, m.Act) and usual.verb == special.verb:
        what, goods, several = special.get("what"), special.get("goods"), usual.get("goods")
        if isinstance(goods, m.Goods) and isinstance(several, m.Joined) and not several.is_either:
            merged = tuple(goods if part.quality == goods.quality else part for part in several.parts)
            special = special.having("goods", replace(several, parts=merged)) if goods in merged else special
        if (
            isinstance(what, m.Things)
            and what.filters == (m.Among(m.Ref.SUBJECT),)
            and isinstance(usual.get("what"), m.Things)
        ):
            special = special.having("what", replace(usual.get("what"), how=what.how, amount=what.amount))
        for slot, value in usual.slots:
            special = special.having(slot, value) if special.get(slot) is None else special
    return special

"""What holds for a while: triggers, replacements, bans and changed numbers. Each becomes a rule."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.nouns import HAND, PLAY, narrowed
from pnp.language.english.grammar.verbs import act
from pnp.language.english.lowering.abilities import as_said_of, when_used
from pnp.language.english.lowering.answers import redo
from pnp.language.english.lowering.context import (
    Context,
    Default,
    Event,
    Mention,
    Unclear,
    exists,
    field_for,
    first_known,
    keeper,
)
from pnp.language.english.lowering.effects import lower_block
from pnp.language.english.lowering.events import (
    as_it_is_afterwards,
    detail,
    events_of,
    of_running_event,
    test_of,
    type_of,
)
from pnp.language.english.lowering.moving import each_of
from pnp.language.english.lowering.number_verbs import altered, value_of
from pnp.language.english.lowering.picks import select
from pnp.language.english.lowering.things import is_plural, kind_of, latest, matches, single
from pnp.language.english.lowering.tidying import tidied
from pnp.language.english.lowering.values import lower_amount, lower_condition
from pnp.language.tree import built_ins, steps
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import (
    EARLIER,
    IT,
    THIS,
    TRUE,
    YOU,
    Expr,
    FieldOf,
    History,
    Name,
    Op,
    all_of,
    apply,
    equal,
    field_of,
    negated,
    number,
    present,
    selection,
)
from pnp.language.tree.meaning import EVERYONE
from pnp.language.tree.rules import Form
from pnp.language.tree.state import Owner, Zone
from pnp.language.tree.steps import Block, Lasts, Step
from pnp.language.tree.types import CARD, NONE, NUMBER, PLAYER, Kind, Type, list_of

_FORMS = {
    Op.ADD: Form.ADD,
    Op.SUBTRACT: Form.ADD,
    Op.JOINED: Form.ADD,
    Op.MULTIPLY: Form.TIMES,
    Op.EQUAL: Form.TO,
    Op.MIN: Form.AT_MOST,
    Op.MAX: Form.AT_LEAST,
}
_MOODS = {m.Mood.CANNOT: Form.FORBID, m.Mood.MUST: Form.MUST, m.Mood.CAN: Form.PERMIT, m.Mood.MAY: Form.PERMIT}
_ACTIVE = field_of(built_ins.ACTIVE)


def _is_picked(thing: Any) -> bool:
    return isinstance(thing, m.Things) and thing.how not in (m.How.ALL, m.How.BARE)


def is_standing(effect: m.Effect, subject: Any = m.Ref.YOU, *, loosely: bool = False) -> bool:
    """Whether it holds rather than happens. Where a duration or a rule makes that likely, it is asked `loosely`."""
    match effect:
        case m.Act():
            name = effect.verb.name
            if effect.verb.senses:
                amount = effect.get("amount")
                return loosely and (
                    amount == 0 or (isinstance(amount, m.Math) and m.Said.THAT_MANY in m.parts_of(amount))
                )
            is_general = altered(effect, subject) is m.Ref.THIS and subject is not m.Ref.YOU if name == "get" else False
            is_general |= name == "get" and isinstance(subject, m.Things) and not _is_picked(subject)
            is_general |= name in ("get", "change") and m.Ref.CARRIER in m.parts_of(altered(effect, subject))
            return name in ("have", "worth") or is_general or (loosely and name in ("get", "change"))
        case m.Clause():
            return is_standing(effect.effect, effect.subject, loosely=loosely)
        case m.Steps():
            return any(is_standing(part, subject, loosely=loosely) for part in effect.parts)
        case m.Idiom() | m.If():
            return is_standing(effect.effect, subject, loosely=loosely)
        case m.Modal():
            is_of_cards = m.are_players(subject) is False and not isinstance(subject, m.Known)
            return effect.mood in (m.Mood.CANNOT, m.Mood.CAN) or is_of_cards or loosely
        case m.Grant():
            is_general = subject in (m.Ref.THIS, m.Ref.CARRIER) or (
                isinstance(subject, m.Things) and not _is_picked(subject)
            )
            return loosely or (effect.to is m.Ref.SUBJECT and is_general)
        case m.Trigger():
            return (
                not (isinstance(effect.event, m.Moment) and effect.event.only_next)
                and effect.limit is not m.Limit.NEXT_TIME
            ) or loosely
    return isinstance(effect, m.While | m.AtWill)


def lower_standing(
    cx: Context, effect: m.Effect, conditions: tuple[m.Condition, ...] = (), subject: Any = m.Ref.YOU
) -> None:
    match effect:
        case m.Steps():
            for part in effect.parts:
                lower_standing(cx, part, conditions, subject)
        case m.Clause():
            lower_standing(cx, effect.effect, conditions, effect.subject)
        case m.Idiom():
            lower_standing(cx, effect.effect, conditions, subject)
        case m.While() | m.If() if effect.condition:
            lower_standing(cx, effect.effect, (*conditions, effect.condition), subject)
        case m.Modal():
            _permission(cx, effect, conditions, subject)
        case m.Trigger():
            _trigger(cx, effect, conditions)
        case m.Grant():
            lower_standing(
                cx, as_said_of(effect.text, subject if effect.to is m.Ref.SUBJECT else effect.to), conditions
            )
        case m.AtWill():
            _trigger(cx, when_used(cx, effect), conditions)
        case m.Act() if effect.get("alters"):
            _modifiers(cx, effect, conditions, subject)
        case m.Act() if effect.verb.senses and is_standing(effect, loosely=True):
            # "This takes 1 less damage" replaces the event with a smaller one.
            event = m.Act(effect.verb, tuple(slot for slot in effect.slots if slot[0] != "amount"))
            again = act("again", amount=effect.get("amount"))
            _trigger(cx, m.Trigger(m.Clause(subject, event), again, timing=m.Timing.INSTEAD), conditions)
        case m.Act(verb=m.Verb("win" | "lose")) if conditions or subject is not m.Ref.YOU:
            _ending(cx, effect, conditions, subject)
        case m.PhraseLogic() if not conditions:
            cx.hooks.phrase(cx, effect.words)
        case _:
            raise Unclear("it mixes what is done once with what holds all the time; make them two sentences")


def _controller(cx: Context, is_about_itself: bool) -> Expr:
    """Who "you" is in a rule on a card: its holder, or whoever acts if nobody has it."""
    if cx.base.effect or not cx.base.card:
        return cx.you
    holder = keeper(THIS) if is_about_itself else apply(Op.HOLDER, PLAYER, THIS)
    return first_known(holder, first_known(YOU, _ACTIVE) if is_about_itself else YOU)


def _works_in(cx: Context, node: object) -> tuple[Zone, ...]:
    """The places that the text gives for its own card: "reveal this from your hand"."""
    filters = [
        part.filters
        for part in m.parts_of(node)
        if (isinstance(part, m.Is) and part.thing is m.Ref.THIS)
        or (isinstance(part, m.Things) and m.Among(m.Ref.THIS) in part.filters)
    ]
    places = [place for some in filters for part in some if isinstance(part, m.Lies) for place in part.places]
    places += [m.Place(HAND)] if act("reveal", what=m.Ref.THIS) in m.parts_of(node) else []
    alters = (part for part in m.parts_of(node) if isinstance(part, m.Act) and part.get("what") is m.Ref.THIS)
    # A card's cost matters only until it is played.
    places += [m.Place(HAND) for part in alters if any(it.quality.name in m.PRICES for it in part.get("alters") or ())]
    return tuple(dict.fromkeys(cx.zone(place.zone) for place in places))


@contextmanager
def _new_rule(cx: Context, is_about_itself: bool, subject: Expr | None = None) -> Iterator[None]:
    you = _controller(cx, is_about_itself)
    mentions = list(cx.mentions) if cx.base.effect else []
    cx.defaults.update([Default.STANDING] if cx.base.card and not cx.base.effect else [])
    with cx.changed(you=you, actor=you, subject=subject or you, block=None, mentions=mentions, needs=[], results=[]):
        yield


def _add(
    cx: Context, form: Form, when: Expr, conditions: Sequence[m.Condition], source: object = (), **details: Any
) -> None:
    when = all_of(*when.conjuncts(), *(lower_condition(cx, condition) for condition in conditions))
    zones = () if cx.base.effect else _works_in(cx, (tuple(conditions), source))
    cx.rules.append(
        replace(cx.base, form=form, origin=cx.origin, when=when, works_in=zones, binds_everyone=True, **details)
    )


def _in_play(cx: Context, thing: Any) -> Any:
    is_placed = (
        not isinstance(thing, m.Things) or thing.are_players or any(isinstance(p, m.Lies) for p in thing.filters)
    )
    if isinstance(thing, m.Joined):
        return replace(thing, parts=tuple(_in_play(cx, part) for part in thing.parts))
    cx.defaults.update([] if is_placed else [Default.IN_PLAY])
    return thing if is_placed else narrowed(thing, m.Lies((m.Place(PLAY),)))


def _modifiers(cx: Context, act: m.Act, conditions: tuple[m.Condition, ...], subject: Any) -> None:
    what = altered(act, subject)
    for alter in act.get("alters"):
        field = field_for(cx, alter.quality)
        owner = {Owner.CARD: IT, Owner.PLAYER: YOU}.get(field.owner)
        is_price = field.name in m.PRICES
        base = replace(cx.base, field=field) if act.verb.name == "worth" else cx.base
        with _new_rule(cx, what is m.Ref.THIS), cx.changed(base=base):
            when = matches(cx, what if is_price else _in_play(cx, what), owner) if owner else TRUE
            if owner:
                cx.mentions.append(Mention(present(owner), False))
            value = value_of(cx, alter)
            value = apply(Op.SUBTRACT, NUMBER, number(0), value) if alter.op is Op.SUBTRACT else value
            _add(cx, _FORMS[alter.op], when, conditions, field=field, value=value)


def _permission(cx: Context, modal: m.Modal, conditions: tuple[m.Condition, ...], subject: Any) -> None:
    things = [part for part in m.parts_of(modal.effect) if isinstance(part, m.Things)]
    if modal.mood is m.Mood.MAY and any(part.is_extra or m.OtherThan() in part.filters for part in things):
        raise Unclear("the game does not count how many a turn allows; give players a number such as `plays`")
    for event in events_of(cx, subject, modal.effect):
        if event.action.name in built_ins.ZONE_EVENTS:
            raise Unclear("say which verb cannot move the card")
        bans = (rule.action == event.action.name and rule.form is Form.FORBID for rule in cx.vocabulary.general_rules)
        if modal.mood is m.Mood.MAY and cx.base.card and not any(bans):
            raise Unclear("no rule forbids that, so allowing it would change nothing")
        is_about_itself = _is_about_itself(event)
        with _new_rule(cx, is_about_itself):
            with cx.changed(timing=m.Timing.INSTEAD):
                when = test_of(cx, event, of_running_event)
            with cx.changed(subject=YOU if kind_of(cx, event.subject) is Kind.PLAYER else cx.you, event=event):
                _mention_event(cx, event)
                _add(cx, _MOODS[modal.mood], when, conditions, action=event.action.name)


def _is_about_itself(event: Event) -> bool:
    return m.Ref.THIS in (event.subject, *(value for slot, value in event.act.slots if slot != "by"))


def _mention_event(cx: Context, event: Event) -> None:
    """So that "it", "that player" and "that much" can mean the event's."""
    said = {slot: event.subject if value is m.Ref.SUBJECT else value for slot, value in event.act.slots}
    if event.subject is not m.Ref.YOU and m.Ref.SUBJECT not in dict(event.act.slots).values():
        doer = ("player", PLAYER) if kind_of(cx, event.subject) is Kind.PLAYER else ("cause", CARD)
        cx.mention(
            present(of_running_event(*doer) if cx.block is None else _copy(cx, *doer)),
            False,
            filters=getattr(event.subject, "filters", (m.OtherThan(),)),
        )
    for slot, name in sorted(
        event.parameters.items(), key=lambda pair: (pair[0] in said, said.get(pair[0]) is not m.Ref.THIS)
    ):
        type_ = type_of(event.action, name)
        value = of_running_event(name, type_) if cx.block is None else _copy(cx, name, type_)
        if type_ == NUMBER:
            cx.last_amount = value
        elif type_.kind in (Kind.CARD, Kind.PLAYER) and said.get(slot) is not m.Ref.YOU:
            cx.mention(
                present(value),
                False,
                verbs=frozenset(event.act.verb.events),
                filters=getattr(said.get(slot), "filters", ()),
            )
    if event.act.verb == m.Verb("roll"):
        cx.roll = cx.last_amount = of_running_event("result", NUMBER)


def _copy(cx: Context, name: str, type_: Type) -> Name:
    """A lasting effect that begins here must keep it apart from the parameters of its own event."""
    copy = cx.name(type_)
    cx.assign(copy, of_running_event(name, type_))
    return copy


def events_for(cx: Context, happening: m.Clause | m.Moment | m.Joined) -> list[Event]:
    if isinstance(happening, m.Joined):
        return [event for part in happening.parts for event in events_for(cx, part)]
    if isinstance(happening, m.Clause):
        said = happening.effect
        for slot, value in said.slots if isinstance(said, m.Act) else ():
            if isinstance(said, m.Act) and isinstance(value, m.Joined) and m.Ref.THIS in value.parts:
                others = (replace(happening, effect=said.having(slot, part)) for part in value.parts)
                return [event for other in others for event in events_for(cx, other)]
        return events_of(cx, happening.subject, happening.effect)
    if happening.of == "game":
        raise Unclear("a card cannot act at the start or end of the game; for points, say “Worth …”")
    is_built_in = happening.of in ("turn", "round")
    name = f"{'start' if happening.is_start else 'end'}_of_{happening.of}" if is_built_in else happening.of
    return [Event(cx.action(name, is_built_in), {}, act(name), happening.whose or EVERYONE)]


def steps_of(cx: Context, carry_out: Callable[[], None]) -> Block:
    """The steps of one ability or rule, which share no names with any other."""
    opening, closing = list[Step](), dict[str, Step]()
    with cx.nested(
        opening=opening,
        closing=closing,
        done=None,
        last_condition=None,
        tallies={},
        last_amount=cx.last_amount,
        roll=cx.roll,
    ) as block:
        carry_out()
    return tidied(opening, [*block, *closing.values()])


def _is_optional(effect: m.Effect) -> bool:
    """Whether a replacement may come to nothing, so that its event happens after all."""
    if isinstance(effect, m.Steps) and any(map(_is_optional, effect.parts[:1])):
        if any(not isinstance(part, m.If) for part in effect.parts[1:]):
            raise Unclear("it is not clear how much of this replaces the event")
        return True
    if isinstance(effect, m.Clause | m.Idiom):
        return _is_optional(effect.effect)
    return isinstance(effect, m.If | m.Cost) or (isinstance(effect, m.Modal) and effect.mood is m.Mood.MAY)


def answering(cx: Context, event: Event, trigger: m.Trigger) -> Block:
    timing = m.Timing.AFTER if trigger.timing is m.Timing.FIRST else trigger.timing

    def carry_out() -> None:
        you = cx.you
        if not isinstance(you, Name):
            cx.assign(you := cx.name(PLAYER), cx.you)
        with cx.changed(
            you=you, actor=you, subject=you, event=event, timing=timing, comes_first=trigger.timing is m.Timing.FIRST
        ):
            _mention_event(cx, event)
            if isinstance(trigger.effect, m.Act) and trigger.effect.verb.name == "again":
                return redo(cx, lower_amount(cx, trigger.effect.get("amount")))
            with cx.changed(event=event if timing is not m.Timing.AFTER else None):
                lower_block(cx, trigger.effect)
                is_optional = _is_optional(trigger.effect)
                if trigger.timing is m.Timing.INSTEAD and is_optional and cx.done:
                    with cx.nested() as after_all:
                        redo(cx, None)
                    cx.emit(steps.If(cx.origin, negated(cx.done), tuple(after_all)))
            return None

    with cx.changed(mentions=list(cx.mentions)):
        return steps_of(cx, carry_out)


def _repeats_itself(event: Event, effect: m.Effect) -> m.Amount | None:
    """How much more "whenever you gain gold, gain 1 more" gives. As a trigger it would never end."""
    if not isinstance(effect, m.Act) or effect.verb != event.act.verb or event.subject is not m.Ref.YOU:
        return None
    goods, what = effect.get("goods"), effect.get("what")
    if isinstance(goods, m.Goods) and goods.quality == event.act.get("goods").quality:
        return goods.amount
    is_any_card = isinstance(what, m.Things) and not what.filters and not getattr(event.act.get("what"), "filters", ())
    return what.amount if effect.verb.name == "draw" and is_any_card else None


def _prepares_for(event: Event, effect: m.Effect) -> bool:
    """ "When this attacks, it gets +2 attack this turn" would be of no use after the attack."""
    changed = {part.quality.name for part in m.parts_of(effect) if isinstance(part, m.Alter)}
    expressions = (expr for step in steps.walk_steps(event.action.steps) for expr in steps.expressions_of(step))
    read = {part.field.name for expr in expressions for part in expr.walk() if isinstance(part, FieldOf)}
    return isinstance(effect, m.Lasting) and "amount" not in event.parameters and bool(changed & read)


def _must_come_first(event: Event, trigger: m.Trigger) -> bool:
    begins_a_phase = isinstance(trigger.event, m.Moment) and trigger.event.is_start and not event.action.built_in
    return begins_a_phase or m.does(trigger.effect, "unaffected") or _prepares_for(event, trigger.effect)


def _trigger(cx: Context, trigger: m.Trigger, conditions: tuple[m.Condition, ...]) -> None:
    if trigger.timing is m.Timing.IN_ANSWER:
        raise Unclear("“play this when” must begin its card's text")
    if trigger.effect == act("play", what=m.Ref.THIS):
        raise Unclear("to answer an event from the hand, begin with “Play this when”")
    for event in events_for(cx, trigger.event):
        is_about_itself, mine = _is_about_itself(event), trigger
        if any(getattr(value, "how", None) is m.How.SOME for value in (event.subject, *dict(event.act.slots).values())):
            raise Unclear("cards move one at a time, so a trigger cannot wait for “one or more”; say “a card”")
        if trigger.timing is m.Timing.AFTER and _must_come_first(event, trigger):
            mine = replace(trigger, timing=m.Timing.FIRST)
        if event.act.verb.senses and mine.timing is m.Timing.AFTER:
            event = as_it_is_afterwards(cx, event, trigger.effect)
        if (
            trigger.timing is m.Timing.AFTER
            and trigger.limit is m.Limit.NONE
            and (more := _repeats_itself(event, trigger.effect))
        ):
            whole = m.Math(Op.ADD, 1 if event.act.verb.name == "draw" else m.Said.THAT_MANY, more)
            mine = replace(trigger, effect=act("again", amount=whole), timing=m.Timing.INSTEAD)
        if mine.timing is not m.Timing.AFTER and event.action.name in built_ins.ZONE_EVENTS:
            raise Unclear("say which verb would move the card")
        with _new_rule(cx, is_about_itself):
            with cx.changed(timing=mine.timing):
                tests = [test_of(cx, event, of_running_event)]
            if event.act.verb == m.Verb("play") and not is_about_itself and cx.base.card:
                # A card comes too late to see itself being played.
                tests.append(negated(equal(of_running_event("card", CARD), THIS)))
            if trigger.limit is m.Limit.FIRST_TIME:
                earlier = History(list_of(Type(Kind.EVENT, (event.action.name,))), event.action.name, before=True)
                entry = cx.name(earlier.type.of)
                tests.append(negated(exists(selection(entry, earlier, test_of(cx, event, partial(detail, entry))))))
            with cx.changed(event=event, timing=m.Timing.INSTEAD):
                block = answering(cx, event, mine)
            is_once = trigger.limit is m.Limit.NEXT_TIME or (
                isinstance(trigger.event, m.Moment) and trigger.event.only_next
            )
            is_once |= trigger.limit is m.Limit.FIRST_TIME and bool(cx.base.effect)
            _add(
                cx,
                Form.INSTEAD_OF if mine.timing is m.Timing.INSTEAD else Form.AFTER,
                all_of(*(part for test in tests for part in test.conjuncts())),
                conditions,
                trigger.effect,
                action=event.action.name,
                steps=block,
                comes_first=mine.timing is m.Timing.FIRST,
                ends_effect=is_once and bool(cx.base.effect),
                once_per_turn=not is_once and trigger.limit is not m.Limit.NONE,
            )


def _ending(cx: Context, ending: m.Act, conditions: tuple[m.Condition, ...], subject: Any) -> None:
    ranking = [part for part in getattr(subject, "filters", ()) if isinstance(part, m.Extreme)]
    with _new_rule(cx, False):
        if not ranking:
            when = matches(cx, subject, YOU) if subject is not m.Ref.YOU or cx.base.card else TRUE
            cx.mentions.append(Mention(present(YOU), False))
            return _add(cx, Form(ending.verb.name), when, conditions, value=present(YOU))
        if not conditions or ending.verb.name != "win" or len(subject.filters) > len(ranking):
            raise Unclear("it does not say when the game ends")
        with cx.changed(member=YOU):
            measures = [(lower_amount(cx, part.measure), part.is_most) for part in ranking]
        highest = tuple(
            value if is_most else apply(Op.SUBTRACT, NUMBER, number(0), value) for value, is_most in measures
        )
        return _add(cx, Form.WINNER, TRUE, conditions, ranking=highest, still_tied=ending.get("tied") or "")


def _settled(cx: Context, effect: m.Effect) -> m.Effect:
    """What is picked for a lasting effect is picked now, and so are the amounts of what it gives."""
    if isinstance(effect, m.Steps):
        return m.Steps(tuple(_settled(cx, part) for part in effect.parts))
    if isinstance(effect, m.Idiom):
        return m.Idiom(_settled(cx, effect.effect))
    if isinstance(effect, m.Clause):
        subject: Any = effect.subject
        if _is_picked(subject):
            subject = m.Known(*select(cx, subject)[::3])
        return m.Clause(subject, _settled(cx, effect.effect))
    if isinstance(effect, m.Grant) and effect.to is not m.Ref.SUBJECT:
        return replace(effect, to=m.Known(*select(cx, effect.to, Kind.CARD)[::3]))
    if isinstance(effect, m.Act) and effect.verb.name in ("change", "get"):
        if effect.verb.name == "change" and effect.get("what") not in (m.Ref.SUBJECT, None):
            effect = effect.having("what", m.Known(*select(cx, effect.get("what"))[::3]))
        return effect.having("alters", tuple(_settled_amount(cx, alter) for alter in effect.get("alters")))
    return effect


def _settled_amount(cx: Context, alter: m.Alter) -> m.Alter:
    if not isinstance(alter.amount, m.Count | m.Value | m.Math | m.Said | m.Variety):
        return alter
    if m.Ref.IT in m.parts_of(alter.amount) and not latest(cx, lambda x: not x.are_players and not x.is_plural):
        return alter
    return replace(alter, amount=m.Settled(cx.kept(lower_amount(cx, alter.amount))))


def lower_lasting(cx: Context, effect: m.Effect) -> None:
    """Rules that begin now and end by themselves. A trigger within an effect is for the next such moment only."""
    if isinstance(effect, m.Trigger):
        moment = effect.event
        if not isinstance(moment, m.Moment) and effect.limit is not m.Limit.NEXT_TIME:
            raise Unclear("it does not say how long to wait for that; add “this turn”")
        event = replace(moment, only_next=True) if isinstance(moment, m.Moment) else moment
        is_next_turn = (
            isinstance(moment, m.Moment)
            and moment.only_next
            and moment.of == "turn"
            and moment.whose not in (None, EVERYONE)
        )
        whose = moment.whose if isinstance(moment, m.Moment) and is_next_turn else m.Ref.YOU
        effect = m.Lasting(
            replace(effect, event=event), Lasts.NEXT_TURN if is_next_turn else Lasts.THE_GAME, whose or m.Ref.YOU
        )
    assert isinstance(effect, m.Lasting)
    inner = effect.effect
    if not is_standing(inner, loosely=True) or (
        effect.lasts is Lasts.NEXT_TURN and isinstance(inner, m.Modal) and inner.mood is m.Mood.MAY
    ):
        return _once(cx, effect)
    if cx.subject != cx.you and not isinstance(inner, m.Clause | m.Trigger):
        inner = m.Clause(m.Known(present(cx.subject)), inner)
    inner = _settled(cx, inner)
    whose = effect.whose_turn
    if whose is m.Ref.SUBJECT:
        whose = (
            inner.subject if isinstance(inner, m.Clause) and kind_of(cx, inner.subject) is Kind.PLAYER else m.Ref.YOU
        )
    if whose is m.Ref.THEY and isinstance(inner, m.Clause) and kind_of(cx, inner.subject) is Kind.PLAYER:
        whose = inner.subject
        if is_plural(cx, whose):
            one_each = partial(m.Lasting, lasts=effect.lasts)
            return each_of(
                cx, whose, lambda player: lower_lasting(cx, one_each(m.Clause(player, inner.effect), whose_turn=player))
            )
    player, you = single(cx, whose, Kind.PLAYER), cx.name(PLAYER)
    cx.assign(you, cx.you)
    first = len(cx.rules)
    base = replace(
        cx.base, effect=f"{cx.base.origin.subjects} {cx.base.origin.place[:3]} {cx.name(NONE).key}", field=None
    )
    with cx.changed(base=base, you=you, subject=you, event=None, timing=m.Timing.AFTER, comes_first=False):
        lower_standing(cx, inner)
    names = {"this"} if cx.base.card else set[str]()
    for rule in cx.rules[first:]:
        names.update(*(expr.free_names() for expr in rule.expressions()), steps.names_read(rule.steps))
    own = steps.names_given(step for rule in cx.rules[first:] for step in rule.steps)
    kept = sorted(name for name in names - own - {"you", "it", EARLIER, steps.MOVING} if not name.startswith("event."))
    cx.defaults.add(Default.LASTING)
    return cx.emit(steps.Begin(cx.origin, base.effect, effect.lasts, tuple(kept), player))


def _once(cx: Context, lasting: m.Lasting) -> None:
    """A duration on something that is done once says when: next turn, or now."""
    if lasting.lasts is Lasts.NEXT_TURN:
        whose = m.Ref.YOU if lasting.whose_turn is m.Ref.SUBJECT else lasting.whose_turn
        return lower_lasting(cx, m.Trigger(m.Moment(True, "turn", whose, True), lasting.effect))
    if (
        isinstance(lasting.effect, m.Act)
        and lasting.effect.verb.name == "steal"
        and lasting.effect.get("to")
        and lasting.lasts is Lasts.THIS_TURN
    ):
        lower_block(cx, lasting.effect)
        taken = cx.mentions[-1]
        if not taken.holder:
            raise Unclear("only one card can be borrowed at a time")
        still_there = m.Things(False, (m.Among(m.Known(taken.items)), m.Lies((m.Place(PLAY),))), m.How.ALL, None)
        back = act("put", what=still_there, to=m.Place(PLAY, m.Known(present(taken.holder))))
        return lower_lasting(cx, m.Trigger(m.Moment(False, "turn", None, True), back))
    goods = [part.quality.name for part in m.parts_of(lasting.effect) if isinstance(part, m.Goods)]
    if lasting.lasts is not Lasts.THIS_TURN or not goods or not cx.vocabulary.timed_fields.issuperset(goods):
        raise Unclear("this is done once, so it cannot last; a field that wears off by itself needs `lasts:`")
    return lower_block(cx, lasting.effect)

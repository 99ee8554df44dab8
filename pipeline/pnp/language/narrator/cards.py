"""A text's meaning, said again in sentences that can be read in only one way."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

from pnp.findings.phrasing import capitalised
from pnp.language.ids import spoken
from pnp.language.narrator.phrases import (
    possessive,
    say_amount,
    say_condition,
    say_event,
    say_subject,
    say_thing,
    say_unit,
    takes_plain_verb,
)
from pnp.language.narrator.verbs import say_act
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.meaning import EVERYONE
from pnp.language.tree.steps import Lasts
from pnp.language.word_forms import number_word

_LASTS = {Lasts.THIS_TURN: "this turn", Lasts.THIS_ROUND: "this round", Lasts.THE_GAME: "for the rest of the game"}
_UNTIL = {Lasts.UNTIL_NEXT_TURN: "until", Lasts.THROUGH_NEXT_TURN: "until the end of", Lasts.NEXT_TURN: "during"}


def say_text(effects: Iterable[m.Effect]) -> str:
    """Each on a line of its own, so that none seems part of a trigger before it."""
    return "\n".join(
        " ".join(f"{capitalised(said)}." for said in _sentences(effect)) for effect in effects if effect != m.NOTHING
    )


def _sentences(effect: m.Effect) -> list[str]:
    """Several, where one would leave open how far a "may" or an "if" reaches."""
    if isinstance(effect, m.Idiom | m.Recurring):
        return _sentences(effect.effect)
    if isinstance(effect, m.Steps) and effect.parts:
        return [said for part in effect.parts for said in _sentences(part)]
    if (
        isinstance(effect, m.Trigger | m.AtWill)
        and getattr(effect, "timing", None) is not m.Timing.INSTEAD
        and isinstance(inner := _unwrapped(effect.effect), m.Steps)
        and inner.parts
    ):
        later = [
            said if said.startswith("otherwise") else f"then {said}"
            for part in inner.parts[1:]
            for said in _sentences(part)
        ]
        return [*_sentences(replace(effect, effect=inner.parts[0])), *later]
    if (
        isinstance(effect, m.If)
        and effect.condition
        and isinstance(effect.effect, m.Trigger)
        and not m.points_back(m.If(effect.condition, m.NOTHING))
    ):
        effect = m.While(effect.condition, effect.effect)
    if isinstance(effect, m.Lasting | m.While) and isinstance(effect.effect, m.Trigger) and not effect.effect.is_aimed:
        first, *later = _sentences(effect.effect)
        return [f"{_lead(effect)}, {first}", *later]
    match effect:
        case m.Lasting(effect=m.Steps(parts=(m.Clause() as cheaper, m.Trigger(effect=m.Act() as then) as ending))):
            return [say(replace(effect, effect=m.Steps((cheaper, replace(ending, effect=m.NOTHING))))), say(then)]
    if isinstance(effect, m.Clause) and isinstance(effect.effect, m.Steps):
        own = tuple(takewhile(lambda part: not isinstance(part, m.Clause), effect.effect.parts))
        later_parts = effect.effect.parts[len(own) :]
        if own and later_parts:
            return [
                say(replace(effect, effect=m.in_order(*own))),
                *(said for part in later_parts for said in _sentences(part)),
            ]
    return [say(effect)]


def _unwrapped(effect: m.Effect) -> m.Effect:
    return _unwrapped(effect.effect) if isinstance(effect, m.Idiom | m.Recurring) else effect


def _lead(effect: m.Lasting | m.While) -> str:
    if isinstance(effect, m.While):
        return f"{'if at any time' if effect.is_upheld else 'while'} {say_condition(effect.condition)}"
    if isinstance(effect.until, m.Moment):
        return f"until the end of the {spoken(effect.until.of)}"
    if effect.until:
        return f"until {_happening(effect.until)}"
    if effect.turns > 1:
        return f"for {effect.turns} turns"
    if effect.whose_turn is m.Ref.SUBJECT:
        return "next turn"
    return _LASTS.get(effect.lasts) or f"{_UNTIL[effect.lasts]} {possessive(effect.whose_turn)} next turn"


def _happening(event: m.Clause | m.Moment | m.Joined, would: bool = False) -> str:
    if isinstance(event, m.Joined):
        return " or ".join(_happening(part, would) for part in event.parts)
    if isinstance(event, m.Clause) and isinstance(event.effect, m.Act) and event.effect.verb.is_nobodys:
        return event.effect.verb.name
    if isinstance(event, m.Clause):
        verb = say_event(event.effect, not would and not takes_plain_verb(event.subject))
        return (
            f"{say_subject(event.subject)} "
            f"{'would ' * would}{verb if would else verb.replace('be ', 'are ', verb.startswith('be '))}"
        )
    whose = "each" if event.whose in (None, EVERYONE) else possessive(event.whose)
    if event.of == "game" or (event.only_next and whose == "each"):
        whose = "the next" if event.is_start and event.of != "game" else "the"
    elif event.only_next:
        whose += " next"
    return f"at the {'start' if event.is_start else 'end'} of {whose} {spoken(event.of)}"


def _quota(quota: m.Quota) -> str:
    return f"{ ({1: 'once', 2: 'twice'}.get(quota.times, f'{quota.times} times')) } per {quota.period.value}"


def _trigger(trigger: m.Trigger) -> str:
    if isinstance(event := trigger.event, m.Clause) and getattr(trigger.effect, "verb", None) == m.Verb("again"):
        assert isinstance(trigger.effect, m.Act)
        if not isinstance(event.effect, m.Act) or not event.effect.verb.senses:
            change = trigger.effect.get("amount")
            more = {Op.ADD: "more", Op.SUBTRACT: "less"}.get(change.op, "times that much")
            return (
                f"{'if' if trigger.limit is m.Limit.NONE else trigger.limit.value} {_happening(event, True)}, instead "
                f"{'you' if event.subject is m.Ref.YOU else 'they'} {say_event(event.effect, False).split()[0]} "
                f"{say_amount(change.right)} {more}"
            )
        changed = event.effect.without("by").having("amount", trigger.effect.get("amount"))
        subject = m.Ref.IT if m.are_players(event.subject) is False else event.subject
        said = f"{say_subject(subject)} {say_act(changed, not takes_plain_verb(subject))}"
        lead = "if" if trigger.limit is m.Limit.NONE else trigger.limit.value
        each_turn = " each turn" * (trigger.limit is m.Limit.FIRST_TIME)
        return f"{lead} {_happening(event, True)}{each_turn}, instead {said.replace(' be ', ' are ')}"
    effect = "first " * (trigger.timing is m.Timing.FIRST) + say(trigger.effect)
    if trigger.timing is m.Timing.IN_ANSWER:
        return f"play this when {_happening(trigger.event, True)}: {effect}"
    if isinstance(trigger.event, m.Moment):
        return f"{_happening(trigger.event)}, {effect}"
    replaces = trigger.timing is m.Timing.INSTEAD
    each_turn = " each turn" * (trigger.limit is m.Limit.FIRST_TIME)
    lead = "if" if replaces and trigger.limit is m.Limit.NONE else trigger.limit.value
    return f"{lead} {_happening(trigger.event, replaces)}{each_turn}, {'instead ' * replaces}{effect}"


def say_clause(subject: Any, effect: m.Effect) -> str:
    return say(m.Clause(subject, effect))


def _deed(effect: m.Effect, is_third: bool, who: m.Ref = m.Ref.YOU) -> str:
    """What follows a subject, whom `who` stands for; a command if that is you."""
    match effect:
        case m.Act():
            return say_act(effect, is_third, who)
        case m.Steps():
            parts = (_deed(part, is_third, who) for part in effect.parts)
            return (" and " if _are_changes(effect) else ", then ").join(parts) or (
                "does nothing" if is_third else "do nothing"
            )
        case m.Idiom():
            return _deed(m.replaced(effect.effect, m.Ref.YOU, who), is_third, who)
        case m.PhraseLogic():
            return effect.words
        case m.Grant(to=m.Ref.SUBJECT):
            return f"{'has' if is_third else 'have'} {_quoted(effect.text)}"
        case m.Grant():
            return f"{'gives' if is_third else 'give'} {say_thing(effect.to)} {_quoted(effect.text)}"
        case m.Modal(mood=m.Mood.MAY, effect=m.Steps(parts=(m.Modal(mood=m.Mood.MAY), *_)) as both):
            # After a bare "and may", the second offer would seem to depend on the first.
            return f", and {say_subject(who)} ".join(_deed(part, is_third, who) for part in both.parts)
        case m.Modal(mood=m.Mood.MAY, effect=m.Modal(mood=m.Mood.MAY) as inner):
            return _deed(inner, is_third, who)
        case m.Modal(mood=m.Mood.MAY, effect=m.Clause() as other):
            return f"may have {say_thing(other.subject)} {_deed(other.effect, False, m.Ref.THEY)}"
        case m.Modal(mood=m.Mood.MAY, effect=m.Lasting(effect=m.Clause() as other) as lasting):
            return f"{_deed(replace(effect, effect=other), is_third, who)} {_lead(lasting)}"
        case m.Modal(mood=m.Mood.MAY | m.Mood.MUST):
            return f"{effect.mood.value} {_deed(effect.effect, False, who)}"
        case m.Modal():
            return f"{'can always' if effect.mood is m.Mood.CAN else 'cannot'} {say_event(effect.effect, False)}"
        case m.Cost(effect=m.Clause() as other):
            theirs = _deed(other.effect, False, m.Ref.THEY)
            return f"{_deed(effect.cost, is_third, who)} to have {say_thing(other.subject)} {theirs}"
        case m.Cost(
            effect=m.Lasting(m.Steps() | m.Clause() | m.Trigger())
            | m.Steps((_, m.If(instead=True)))
            | m.Trigger() as reward
        ):
            return f"{_deed(effect.cost, is_third, who)}, then if {say_subject(who)} do, {say(reward)}"
        case m.Cost(cost=m.Steps(parts=(first, second))):
            return f"{_deed(first, is_third, who)} and {_deed(replace(effect, cost=second), is_third, who)}"
        case m.Cost():
            return f"{_deed(effect.cost, is_third, who)} to {_deed(effect.effect, False, who)}"
        case m.Choice():
            many = {
                (1, 1): "one",
                (effect.most, effect.most): number_word(effect.most),
                (0, effect.most): f"up to {effect.most}",
            }
            options = "; or ".join(
                _deed(option, False, who) if isinstance(option, m.Act) else say(option) for option in effect.options
            )
            return (
                f"{'chooses' if is_third else 'choose'} {many.get((effect.least, effect.most), 'one or more')}: "
                f"{options}{f', {possessive(effect.chooser)} choice' if effect.chooser else ''}"
            )
        case m.Repeated(times=m.Said.ANY | m.Math(left=m.Said.ANY)):
            often = f"up to {say_amount(effect.times.right)}" if isinstance(effect.times, m.Math) else "any number of"
            return f"do this {often} times: {say(effect.effect)}"
        case m.Repeated():
            is_counted = isinstance(effect.times, int) or effect.times is m.Said.THAT_MANY
            times = (
                "twice"
                if effect.times == 2
                else f"{say_amount(effect.times)} times"
                if is_counted
                else f"for each {say_unit(effect.times) or say_amount(effect.times)}"
            )
            deed = m.plain(effect.effect)
            if isinstance(deed, m.Act) and (is_counted or not isinstance(deed.get("0"), m.Things)):
                return f"{_deed(effect.effect, is_third, who)} {times}"
            return f"{'do this ' * is_counted}{times}: {say(effect.effect)}"
        case m.Lasting() if isinstance(effect.effect, m.Act) or (
            isinstance(effect.effect, m.Modal) and who is not m.Ref.YOU
        ):
            return f"{_deed(effect.effect, is_third, who)} {_lead(effect)}"
        case m.While(effect=m.Act()):
            return f"{_deed(effect.effect, is_third, who)} {_lead(effect)}"
        case m.Trigger(event=m.Moment(), quota=None) if who is not m.Ref.YOU:
            return f"{_deed(effect.effect, is_third, who)} {_happening(effect.event)}"
        case m.Until():
            return f"{_deed(effect.effect, is_third, who)} until {say_condition(effect.condition)}"
        case m.Unless():
            subject = effect.way_out.subject
            way_out = _deed(effect.way_out.effect, not takes_plain_verb(subject), _pronoun(subject))
            return f"{_deed(effect.effect, is_third, who)} unless {say_subject(subject)} {way_out}"
        case m.If(condition=m.Did() | m.Not(m.Did()) as did) if who is m.Ref.THEY:
            return f"if {say_condition(did)}, they {_deed(effect.effect, False, who)}"
        case m.If(condition=condition) if condition and who is not m.Ref.YOU:
            return f"{_deed(effect.effect, is_third, who)} if {say_condition(condition)}"
    return say(effect)


def _quoted(text: m.Effect) -> str:
    parts = text.parts if isinstance(text, m.Steps) else (text,)
    return " and ".join(f"“{capitalised(say(part))}”" for part in parts)


def _are_changes(effect: m.Steps) -> bool:
    return all(
        isinstance(part, m.Modal | m.Grant) or (isinstance(part, m.Act) and part.get("alters")) for part in effect.parts
    )


def _pronoun(subject: m.Thing) -> m.Ref:
    return m.Ref.YOU if subject is m.Ref.YOU or m.are_players(subject) is False else m.Ref.THEY


def _yet_to_come(clause: m.Clause) -> Any:
    """A change of cost is for the cards "that you play", not for those that you played."""

    def coming(part: Any) -> Any:
        is_to_come = isinstance(part, m.Underwent) and part.by and not part.in_turn
        return m.Coming(part.verb, m.Limit.NONE, False, part.by) if is_to_come else part

    return replace(clause, subject=m.rewritten(clause.subject, coming)) if m.does(clause.effect, "have") else clause


def _at_most(ban: m.Effect, most: int) -> str:
    who, modal = (ban.subject, ban.effect) if isinstance(ban, m.Clause) else (m.Ref.YOU, ban)
    deed = next(part for part in m.parts_of(modal) if isinstance(part, m.Act))
    verb = say_act(m.Act(deed.verb)).split()[0]
    cards = say_thing(replace(deed.get(deed.object_slot), how=m.How.UP_TO, amount=most)).removeprefix("up to ")
    return f"{say_subject(who)} cannot {verb} more than {cards}"


def _after_another(earlier: m.Effect, effect: m.Effect) -> str:
    """A bare verb would seem to be more of what the earlier subject does."""
    is_anothers = isinstance(earlier, m.Clause) and earlier.subject is not m.Ref.YOU and m.are_players(earlier.subject)
    is_a_command = isinstance(effect, m.Act) and not effect.get("alters")
    return f"you {say(effect)}" if is_anothers and is_a_command else say(effect)


def say(effect: m.Effect) -> str:
    match effect:
        case m.Lasting(
            effect=m.Trigger(event=m.Clause(m.Things(amount=int()) as one) as event, is_aimed=True) as aimed
        ):
            on_it = replace(aimed, event=replace(event, subject=m.Ref.THEY if one.are_players else m.Ref.IT))
            return f"choose {say_thing(one)}, then {say(replace(effect, effect=on_it))}"
        case m.Lasting(effect=m.Trigger(event=m.Clause() as event, effect=m.Act(verb=m.Verb("absorb")) as shield)):
            unit = event.effect.verb.unit if isinstance(event.effect, m.Act) else ""
            dealt = say_event(event.effect, False).split()[1]
            return (
                f"prevent the next {say_amount(shield.get('amount'))} {unit} that would be {dealt} to "
                f"{say_thing(event.subject)} {_lead(effect)}"
            )
        case m.Lasting(effect=m.Steps(parts=(m.Clause() as cheaper, m.Trigger(effect=m.NOTHING)))):
            things = replace(_yet_to_come(cheaper).subject, how=m.How.EXACTLY, amount=1)
            when = " this turn" * (effect.lasts is Lasts.THIS_TURN)
            return f"the next {say_thing(things).partition(' ')[2]}{when} {_deed(cheaper.effect, True)}"
        case m.Clause(m.Joined((m.Things(), m.Things(filters=(*rest, m.Not(m.OtherThan(None)))) as you), False)):
            everyone = replace(you, filters=tuple(rest))
            return f"starting with the player to your left, {say(replace(effect, subject=everyone))}"
        case m.While(m.Compare(m.Count(m.Things(filters=(*_, m.Underwent(by=m.Ref.SUBJECT)))), right=int() as most)):
            return f"{_at_most(effect.effect, most)} each turn"
        case m.While(m.Compare(m.Times(m.Happened(m.Clause(m.Ref.SUBJECT), within)), right=int() as most), ban):
            times, period = {1: "once", 2: "twice"}.get(most, f"{most} times"), getattr(within, "value", "turn")
            return f"{say(ban)} more than {times} each {period}"
        case m.Clause(m.Things(are_players=False), m.If(condition, held, False)) if condition:
            return f"{say(replace(effect, effect=held))} if {say_condition(condition)}"
        case m.If(condition, m.Clause(m.Things(False, amount=None)) as held, False) if (
            condition and m.Ref.THEY in m.parts_of(condition) and not m.does(held, "change")
        ):
            return f"{say(held)} if {say_condition(condition)}"
        case m.Clause():
            effect = _yet_to_come(effect)
            if effect.subject is m.Ref.YOU and not isinstance(effect.effect, m.Act):
                return say(effect.effect)
            deed = _deed(effect.effect, not takes_plain_verb(effect.subject), _pronoun(effect.subject))
            said = f"{say_subject(effect.subject)} {deed}"
            return f"at the same time, {said}" if effect.at_once else said
        case m.Steps() if effect.parts:
            said = ", then ".join(map(_after_another, (m.NOTHING, *effect.parts), effect.parts))
            return said.replace(", then otherwise,", "; otherwise,")
        case m.Idiom() | m.Recurring():
            return say(effect.effect)
        case m.Modal(effect=m.Cost(has_colon=True) as priced):
            return f"{say(priced.cost)}: {say(priced.effect)}"
        case m.Modal(mood=m.Mood.MAY, effect=m.Idiom() as phrase) if {m.Clause, m.If} & set(
            map(type, m.parts_of(phrase))
        ):
            return f"you may do this: {say(phrase)}"
        case m.Modal() | m.Unless(effect=m.Modal()):
            return f"you {_deed(effect, False)}"
        case m.AtWill():
            paid = effect.effect
            ability = f"{say(paid.cost)}: {say(paid.effect)}" if isinstance(paid, m.Cost) else say(paid)
            return f"{_quota(effect.quota) if effect.quota else 'at any time'}, {ability}"
        case m.If(m.ALWAYS):
            return f"{say(effect.effect)} instead"
        case m.If():
            lead = f"if {say_condition(effect.condition)}," if effect.condition else "otherwise,"
            return f"{lead} {'instead ' * effect.instead}{say(effect.effect)}"
        case m.ForEach(m.Ref.THEM):
            return f"for each one, {say(effect.effect)}"
        case m.ForEach():
            return f"for {say_thing(effect.things)}, {say(effect.effect)}"
        case m.Lasting() if isinstance(effect.effect, m.Act) and effect.effect.verb.name == "change":
            return _deed(effect, False)
        case m.Lasting() | m.While():
            return f"{_lead(effect)}, {say(effect.effect)}"
        case m.Trigger():
            return f"{_quota(effect.quota)}, {_trigger(effect)}" if effect.quota else _trigger(effect)
        case m.Requires():
            return (
                f"play this only if {say_condition(effect.condition)}"
                if effect.condition
                else f"to play this, {say(effect.cost or m.NOTHING)}"
            )
        case m.Act() if (
            effect.get("what") is m.Ref.THIS and effect.verb.name == "have" and effect.get("alters")[0].quality.is_flag
        ):
            return f"this {say_act(effect, True)}"
    return _deed(effect, False)

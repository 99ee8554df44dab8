"""Which sentences carry on the one before them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op, Period
from pnp.language.tree.steps import Lasts

_DICE = frozenset({m.Said.RESULT, m.Said.HIGHEST_DIE})
_PLAYING_THIS = m.Act(m.Verb("play"), (("what", m.Ref.THIS),))


def has_timing(effect: m.Effect, loosely: bool = False) -> bool:
    """Whether it says for itself when it applies. `loosely`, so does "gets +1"."""
    if loosely and isinstance(effect, m.Steps):
        return all(has_timing(part, loosely) for part in effect.parts)
    if isinstance(effect, m.If) and (
        effect.condition is None or any(isinstance(p, m.Did) for p in m.parts_of(effect.condition))
    ):
        return False
    if isinstance(effect, m.Clause) and (effect.subject in m.POINTING_BACK or isinstance(effect.subject, m.That)):
        return False
    if isinstance(effect, m.Clause) and effect.subject is m.Ref.THIS and alters_an_event(effect.effect):
        return True
    if isinstance(effect, m.Idiom | m.Clause | m.If):
        return has_timing(effect.effect)
    if isinstance(effect, m.Trigger):
        return not (isinstance(effect.event, m.Moment) and effect.event.only_next)
    if isinstance(effect, m.Act) and effect.get("what") is m.Ref.IT and effect.verb.name == "have":
        return False
    if isinstance(effect, m.Act):
        return effect.verb.name in ("have", "worth") or (loosely and effect.verb.name in ("get", "change"))
    if isinstance(effect, m.Grant):
        return effect.to is m.Ref.SUBJECT
    return isinstance(effect, m.While | m.Requires | m.AtWill) or (
        isinstance(effect, m.Modal) and effect.mood is m.Mood.CANNOT
    )


def alters_an_event(deed: m.Effect) -> bool:
    """As "takes 1 less damage" does."""
    amount = deed.get("amount") if isinstance(deed, m.Act) and deed.verb.senses else None
    return amount == 0 or (isinstance(amount, m.Math) and amount.left is m.Said.THAT_MANY)


def is_an_ability(effect: m.Effect) -> bool:
    """Whether it is used at will or has a price and a colon. The rest of its line is then part of it."""
    return isinstance(effect, m.AtWill) or (isinstance(effect, m.Modal) and getattr(effect.effect, "has_colon", False))


def is_a_reaction(effect: m.Effect) -> bool:
    """Whether it says when its card is played. All that follows is then what the card does."""
    return any(
        part.timing is m.Timing.IN_ANSWER or m.first_step(part.effect) == _PLAYING_THIS
        for part in m.parts_of(effect)
        if type(part) is m.Trigger
    )


def within_trigger(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """`earlier`, if it ends in a trigger, with the sentence as more of what that does."""
    if (
        is_an_ability(earlier)
        and isinstance(earlier, m.AtWill | m.Modal)
        and isinstance(paid := earlier.effect, m.Cost)
    ):
        reward = joined_to(paid.effect, sentence) or m.in_order(paid.effect, sentence)
        return replace(earlier, effect=replace(paid, effect=reward))
    if isinstance(earlier, m.Trigger) and is_an_ability(earlier.effect):
        return (inner := within_trigger(earlier.effect, sentence)) and replace(earlier, effect=inner)
    if isinstance(earlier, m.Trigger) and earlier.effect == m.NOTHING and earlier.timing is m.Timing.AFTER:
        # It only ends "the next card you buy costs less", but "it" is that card.
        is_of_that_card = isinstance(sentence, m.Act) and sentence.get(sentence.object_slot) is m.Ref.IT
        is_of_that_card |= isinstance(sentence, m.Clause) and sentence.subject is m.Ref.IT
        return replace(earlier, effect=sentence) if is_of_that_card else None
    if isinstance(earlier, m.Trigger | m.AtWill):
        return replace(earlier, effect=joined_to(earlier.effect, sentence) or m.in_order(earlier.effect, sentence))
    if isinstance(earlier, m.Steps) and earlier.parts:
        return (last := within_trigger(earlier.parts[-1], sentence)) and m.Steps((*earlier.parts[:-1], last))
    if isinstance(earlier, m.Idiom | m.Lasting | m.While | m.If):
        return (inner := within_trigger(earlier.effect, sentence)) and replace(earlier, effect=inner)
    return None


def within_keyword(earlier: m.Effect, sentence: m.Effect, is_inside: bool = False) -> m.Effect | None:
    """`earlier`, if it ends in a keyword's "if …, {effect}", with the sentence as more of that effect."""
    if isinstance(earlier, m.Steps) and earlier.parts:
        return (last := within_keyword(earlier.parts[-1], sentence, is_inside)) and m.Steps((*earlier.parts[:-1], last))
    if isinstance(earlier, m.Idiom) and earlier.is_unfinished:
        return (inner := within_keyword(earlier.effect, sentence, True)) and replace(earlier, effect=inner)
    if is_inside and isinstance(earlier, m.If | m.Cost | m.Modal | m.Trigger | m.AtWill):
        is_wrapper = isinstance(earlier.effect, m.Cost) or (
            isinstance(earlier.effect, m.Idiom) and earlier.effect.is_unfinished
        )
        inner = within_keyword(earlier.effect, sentence, True) if is_wrapper else None
        return replace(
            earlier, effect=inner or joined_to(earlier.effect, sentence) or m.in_order(earlier.effect, sentence)
        )
    return None


def _is_otherwise(sentence: m.Effect) -> bool:
    return isinstance(sentence, m.If) and sentence.condition is None


def _has_cases(effect: m.Effect) -> bool:
    return any(isinstance(part, m.If | m.Modal) for part in m.parts_of(effect))


def _within_loop(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """After "each player", a sentence about "they" or "it" is for each of them."""
    if isinstance(earlier, m.Steps) and earlier.parts:
        return (last := _within_loop(earlier.parts[-1], sentence)) and m.Steps((*earlier.parts[:-1], last))
    if isinstance(earlier, m.If) and _is_otherwise(sentence) and not _has_cases(earlier.effect):
        return None
    if isinstance(earlier, m.Idiom | m.If):
        return (inner := _within_loop(earlier.effect, sentence)) and replace(earlier, effect=inner)
    if not isinstance(earlier, m.Clause) or not isinstance(subject := earlier.subject, m.Things) or subject.amount == 1:
        return None
    parts = list(m.parts_of(sentence))
    before_own_card = takewhile(
        lambda part: not (isinstance(part, m.Things) and not part.are_players and m.Ref.IT not in m.parts_of(part)),
        parts,
    )
    before_own_player = takewhile(lambda part: not (isinstance(part, m.Things) and part.are_players), parts)
    is_for_each = m.Ref.THEY in before_own_player or m.Ref.IT in before_own_card or _is_otherwise(sentence)
    is_for_each &= not any(isinstance(part, m.Rolled) for part in parts)
    is_for_each |= any(isinstance(part, m.Did | m.Clause) and m.Ref.THEM in vars(part).values() for part in parts)
    if not (is_for_each and subject.are_players):
        return None
    return replace(earlier, effect=m.in_order(earlier.effect, m.Clause(m.Ref.YOU, sentence)))


def asked_of_each(part: Any) -> Any:
    """In "each opponent discards a card, and if they can't, …", each of them is asked."""
    match part:
        case m.Steps((*first, m.Clause() as deed, m.If(m.Did(m.Ref.THEY) | m.Not(m.Did(m.Ref.THEY))) as case)):
            return m.in_order(*first, joined) if (joined := _within_loop(deed, case)) else part
    return part


def joined_to(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """The two as one, if the sentence makes sense only inside the earlier one."""
    if isinstance(sentence, m.Act) and sentence.verb.name == "x_is" and m.Said.X in m.parts_of(earlier):
        return with_x(earlier, sentence.get("amount"))
    if isinstance(sentence, m.Act) and sentence.verb.name == "otherwise_done":
        return _with_last_deed(earlier, sentence.get("change"))
    if isinstance(sentence, m.Act) and sentence.verb.name == "only_so_often":
        return with_quota(earlier, sentence.get("quota"))
    if isinstance(sentence, m.Act) and sentence.verb.name == "only_while" and is_an_ability(earlier):
        assert isinstance(earlier, m.AtWill | m.Modal)
        ability = earlier if isinstance(earlier, m.AtWill) else m.AtWill(earlier.effect)
        return m.While(sentence.get("condition"), replace(ability, quota=sentence.get("quota") or ability.quota))
    if isinstance(earlier, m.Recurring) and isinstance(sentence, m.If) and m.points_back(sentence):
        return m.Recurring(m.in_order(earlier.effect, sentence))
    if isinstance(sentence, m.While) and _watches_its_counters(earlier, sentence):
        return within_trigger(earlier, m.If(sentence.condition, sentence.effect))
    if together := once_set_aside(earlier, sentence) or for_the_same_players(earlier, sentence):
        return together
    if m.does(sentence, "so_often") and (repeated := _done_so_often(earlier, sentence)):
        return repeated
    if m.does(sentence, "do_the_same") and not has_timing(earlier):
        same = m.Act(m.Verb("do_the_same"))
        return m.in_order(earlier, m.rewritten(sentence, lambda it: m.Idiom(earlier) if it == same else it))
    if about_it := _about_the_chosen(m.plain(earlier), m.plain(sentence)):
        earlier, sentence = m.plain(earlier), about_it
    if isinstance(sentence, m.Trigger) and isinstance(earlier, m.Trigger) and _is_a_sequel(sentence):
        once = sentence if isinstance(sentence.event, m.Moment) else replace(sentence, limit=m.Limit.NEXT_TIME)
        return within_trigger(earlier, once)
    match earlier, sentence:
        case m.Trigger(timing=m.Timing.FIRST) as earlier, m.If() as sentence if sentence.instead or m.does(
            sentence, "cancel", "prevent"
        ):
            replacing = m.in_order(earlier.effect, replace(sentence, instead=False))
            return replace(earlier, effect=replacing, timing=m.Timing.INSTEAD)
        case m.Clause(effect=m.Act() as usual) as earlier, m.If(instead=True) as sentence if _always_holds(earlier):
            special = sentence.effect.effect if isinstance(sentence.effect, m.Clause) else sentence.effect
            if isinstance(special, m.Act) and special.get("what") is m.Ref.SUBJECT and sentence.condition:
                stronger = replace(earlier, effect=usual.having("alters", special.get("alters")))
                return m.Steps(
                    (m.While(m.negation(sentence.condition), earlier), m.While(sentence.condition, stronger))
                )
        case m.Act() as deed, m.Clause(m.Ref.IT, m.Act(m.Verb("have")) as costing) if _is_paid_for(deed):
            price = costing.get("alters")[0]
            if price.quality.name in m.PRICES and (price.op is Op.SUBTRACT or price.amount == 0):
                return deed.having("discount", price.amount or m.Said.ALL)
        case _, m.Trigger(m.Clause(m.Ref.IT | m.Ref.THEY, m.Act(m.Verb("enter"))), m.Act() as arriving) if (
            not has_timing(earlier) or within_trigger(earlier, arriving)
        ) and m.does(earlier, "play", "put", "return", "create"):
            # By "it enters play exhausted", it has entered.
            return _with_last_deed(earlier, lambda deed: m.in_order(deed, arriving))
        case m.Act() as usual, m.If(effect=m.Act() as special, instead=False) as sentence if _is_only_a_number(
            special, usual
        ):
            return m.Steps((usual, replace(sentence, instead=True)))
        case _, m.If(effect=both) as sentence if m.does(both, "both"):
            return _with_both(earlier, sentence)
        case m.While(effect=m.Clause() as held) as earlier, m.If(
            None, m.Clause(m.Ref.THEY | m.Ref.THEM | m.Ref.IT) as other
        ):
            return m.Steps((earlier, m.While(m.negation(earlier.condition), replace(other, subject=held.subject))))
        case m.While(effect=m.Clause() | m.Act() | m.Modal()) as earlier, m.If(condition=None) as sentence if (
            m.Ref.THEY not in m.parts_of(sentence)
        ):
            return m.Steps((earlier, m.While(m.negation(earlier.condition), sentence.effect)))
    if settled := _with_ties_settled(earlier, sentence):
        return settled
    if has_timing(sentence) or is_an_ability(m.plain(sentence)) or not m.points_back(sentence):
        return None
    return within_trigger(earlier, sentence) or _within_loop(earlier, sentence)


def _with_last_deed(effect: m.Effect, change: Callable[[m.Effect], m.Effect | None]) -> m.Effect | None:
    if isinstance(effect, m.Steps) and effect.parts:
        return (last := _with_last_deed(effect.parts[-1], change)) and m.in_order(*effect.parts[:-1], last)
    if isinstance(effect, m.Clause) and isinstance(cases := change(effect.effect), m.Steps):
        special = cases.parts[1]
        if not isinstance(special, m.If):
            return replace(effect, effect=cases)
        return m.Steps((effect, replace(special, effect=replace(effect, effect=special.effect))))
    if isinstance(effect, m.Idiom | m.Cost | m.Modal | m.Trigger | m.AtWill | m.If):
        return (inner := _with_last_deed(effect.effect, change)) and replace(effect, effect=inner)
    return change(effect)


def _is_only_a_number(special: m.Act, usual: m.Act) -> bool:
    """After "Deal 2 damage to a creature", "Deal 4 if it is a Beast" tells how much that is."""
    is_aimed = special.verb == usual.verb and usual.get("0") is not None and isinstance(usual.get("amount"), int)
    return (
        is_aimed
        and [type(value) for _, value in special.slots] == [int]
        and special.get("amount") > usual.get("amount")
    )


def _is_paid_for(deed: m.Act) -> bool:
    """Then a later "it costs 2 less" is about that payment."""
    return deed.verb.name.split()[0] in ("play", "buy", "acquire") and m.picks(deed)


def _watches_its_counters(earlier: m.Effect, waiting: m.While) -> bool:
    """After "whenever …, put a charge on this", "when it has 3 charges, remove them" is asked each time."""
    added = {part.quality for part in m.parts_of(earlier) if isinstance(part, m.Alter) and part.op is Op.ADD}
    first = m.first_step(waiting.effect)
    alters = first.get("alters") if isinstance(first, m.Act) and first.verb.name == "change" else None
    is_spent = alters and alters[0].quality in added and alters[0].op in (Op.EQUAL, Op.SUBTRACT)
    return bool(is_spent and alters and alters[0].quality in m.parts_of(waiting.condition))


def _done_so_often(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """ "Do this 3 times" is about the sentence before it, and so is "if …, do this 5 times instead"."""
    if has_timing(earlier):
        return within_trigger(earlier, sentence)
    match sentence:
        case m.Act():
            repeated = m.Repeated(earlier, sentence.get("times"))
            return m.Steps((earlier, repeated)) if sentence.get("are_more") else repeated
        case m.If(effect=m.Act() as often, instead=True):
            once = earlier.effect if isinstance(earlier, m.Repeated) else earlier
            return m.Steps((earlier, replace(sentence, effect=m.Repeated(once, often.get("times")))))
    return None


def _about_the_chosen(earlier: m.Effect, later: m.Effect) -> m.Effect | None:
    """After a trigger that only chooses a card, "when this dies, destroy it" is about that card."""
    match earlier, later:
        case m.Trigger(effect=m.Act(m.Verb("choose")) as choosing), m.Trigger(event=m.Clause()) as trigger:
            if m.are_players(choosing.get("what")) is False and m.Ref.THIS in m.parts_of(trigger.event):
                chosen = m.That((), False, says_chosen=True)
                return replace(trigger, effect=m.replaced(trigger.effect, m.Ref.IT, chosen))
    return None


def with_x(effect: m.Effect, amount: m.Amount) -> m.Effect:
    """An X that two verbs use is counted before the first, which may change what it counts."""
    users = [part for part in m.parts_of(effect) if isinstance(part, m.Act) and m.Said.X in m.parts_of(part)]
    defined: m.Effect = m.replaced(effect, m.Said.X, amount)
    if len(users) < 2 or not isinstance(m.plain(effect), m.Steps) or m.points_back(amount):
        return defined
    return m.in_order(m.Act(m.Verb("count"), (("amount", amount),)), m.replaced(effect, m.Said.X, m.Said.CHOSEN))


def within_case(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """`earlier`, if it ends in a row such as "1-3: …", with the sentence as more of that row."""
    if isinstance(earlier, m.Steps) and earlier.parts:
        return (last := within_case(earlier.parts[-1], sentence)) and m.Steps((*earlier.parts[:-1], last))
    return replace(earlier, effect=m.in_order(earlier.effect, sentence)) if isinstance(earlier, m.If) else None


def once_set_aside(earlier: m.Effect, later: m.Effect) -> m.Effect | None:
    """After "you may set it aside", "next turn, put it into your hand" is only for a card that was."""
    if not isinstance(m.plain(later), m.Trigger | m.Lasting) or not m.points_back(later):
        return None
    if isinstance(earlier, m.Modal | m.If) and getattr(earlier.effect, "verb", None) == m.Verb("set_aside"):
        return replace(earlier, effect=m.in_order(earlier.effect, later))
    if isinstance(earlier, m.Trigger | m.Lasting | m.While | m.Idiom):
        return (inner := once_set_aside(earlier.effect, later)) and replace(earlier, effect=inner)
    return None


def for_the_same_players(earlier: m.Effect, later: m.Effect) -> m.Effect | None:
    """In "each player discards their hand, then each player draws that many", each has a number of their own."""
    if not (isinstance(earlier, m.Clause) and isinstance(later, m.Clause) and earlier.subject == later.subject):
        return None
    counts_back = any(part is m.Said.THAT_MANY or type(part) is m.Tally for part in m.parts_of(later))
    counts_back |= any(
        type(part) is m.Underwent and part.by is m.Ref.THEY and not part.in_turn for part in m.parts_of(later)
    )
    is_for_several = isinstance(later.subject, m.Things) and later.subject.are_players and later.subject.amount is None
    return replace(earlier, effect=m.in_order(earlier.effect, later.effect)) if counts_back and is_for_several else None


def _always_holds(clause: m.Clause) -> bool:
    is_its_own = clause.subject in (m.Ref.THIS, m.Ref.CARRIER)
    return isinstance(clause.effect, m.Act) and clause.effect.verb.name in ("have", "get")[: 1 + is_its_own]


def _with_both(earlier: m.Effect, sentence: m.If) -> m.Effect | None:
    """ "If you have a Wizard, do both" is in place of a choice."""
    if isinstance(earlier, m.Idiom | m.Trigger):
        return (inner := _with_both(earlier.effect, sentence)) and replace(earlier, effect=inner)
    if not isinstance(earlier, m.Choice) or len(earlier.options) != 2:
        return None
    both = replace(earlier, most=99) if isinstance(sentence.effect, m.Modal) else m.Steps(earlier.options)
    return m.Steps((earlier, m.If(sentence.condition, both, instead=True)))


def _is_done_to_this(effect: m.Effect) -> bool:
    return isinstance(effect, m.Act) and effect.get(effect.object_slot) is m.Ref.THIS


def goes_on_in_its_line(earlier: m.Effect, sentence: m.Effect) -> bool:
    """Whether a plain sentence after a trigger is surely more of it, and not what playing the card does."""
    trigger = earlier.effect if isinstance(earlier, m.While | m.If) else earlier
    if not isinstance(trigger, m.Trigger):
        return False
    is_about_this = m.Ref.THIS in m.parts_of(trigger.event) or (
        m.Ref.THIS in m.parts_of(trigger.effect)
        and (m.Ref.THIS in m.parts_of(sentence) or m.does(trigger.effect, "play"))
    )
    return m.does(sentence, "shuffle") or (
        has_timing(trigger) and (isinstance(trigger.event, m.Moment) or is_about_this)
    )


def stands_apart(earlier: m.Effect, sentence: m.Effect) -> bool:
    """What holds "this turn" does not begin at the end of it. What a card does is no part of being made to play it."""
    match earlier, sentence:
        case m.Trigger(m.Clause(effect=m.Act(m.Verb("draw"))), m.Act() | m.Modal() | m.Clause() as deed), _:
            return m.does(deed, "play") and m.Things not in map(type, m.parts_of(earlier))
        case m.Trigger(event=m.Moment(is_start=False, of="turn")), m.Lasting(lasts=Lasts.THIS_TURN):
            return True
    return False


def _is_a_sequel(trigger: m.Trigger) -> bool:
    """ "At the end of your turn, return that card" has no card of its own to speak of."""
    cards = (part for part in m.parts_of(trigger) if isinstance(part, m.That | m.Things) and not m.are_players(part))
    return isinstance(next(cards, None), m.That)


def with_quota(ability: m.Effect, quota: m.Quota) -> m.Effect | None:
    if isinstance(ability, m.Idiom):
        return with_quota(ability.effect, quota)
    if isinstance(ability, m.While):
        return (inner := with_quota(ability.effect, quota)) and replace(ability, effect=inner)
    if isinstance(ability, m.Trigger) and (quota.period is Period.GAME or not isinstance(ability.event, m.Moment)):
        return replace(ability, quota=quota)
    if isinstance(ability, m.Modal) and ability.mood is m.Mood.MAY:
        return m.AtWill(ability.effect, quota)
    if isinstance(ability, m.Cost):
        return m.AtWill(ability, quota)
    return replace(ability, quota=quota) if isinstance(ability, m.AtWill) else None


def as_trigger(sentence: m.Effect, is_first: bool) -> m.Effect:
    """ "If this is destroyed, …" waits for that. After another sentence, "if it dies" asks what that one did."""
    match sentence:
        case m.If(condition=m.Happened(m.Clause(effect=m.Act() as deed) as event, is_by_this=True)) if is_first:
            return m.Trigger(replace(event, effect=deed.having("by", m.Ref.THIS)), sentence.effect)
        case m.If(condition=m.Happened(event=event, in_turn=False), instead=False) if (
            is_first or event.subject in (m.Ref.THIS, m.Ref.CARRIER) or _is_done_to_this(event.effect)
        ):
            return m.Trigger(event, sentence.effect)
        case m.If(m.Compare(m.Count(m.Things(False) as cards), Op.AT_LEAST, 1), m.Clause(m.Ref.IT) as said) if (
            is_first and has_timing(said.effect) and m.Ref.THIS not in m.parts_of(cards)
        ):
            # In "if you control a Wolf, it cannot be chosen", it is the Wolf.
            return replace(said, subject=cards)
        case m.If(condition=condition, instead=False) if is_first and not _DICE.isdisjoint(m.parts_of(condition)):
            return m.Trigger(m.Clause(m.Ref.YOU, m.Act(m.Verb("roll"))), sentence)
    return sentence


def with_repeat(whole: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """ "Repeat this" is all that came before it, once more."""
    again, once = m.Act(m.Verb("repeat")), m.Act(m.Verb("repeat"), (("once", True),))
    if not m.does(sentence, "repeat"):
        return None
    if isinstance(whole, m.Idiom | m.Trigger):
        return (inner := with_repeat(whole.effect, sentence)) and replace(whole, effect=inner)
    if has_timing(whole):
        return None
    if isinstance(sentence, m.Act) and (times := sentence.get("times")):
        is_offer = isinstance(m.first_step(whole), m.Modal | m.Cost)
        return m.Repeated(whole, times) if is_offer else None
    if isinstance(sentence, m.Until) and sentence.effect == again:
        return m.Until(whole, sentence.condition)
    condition = sentence.condition if isinstance(sentence, m.If) else None
    if condition == m.Is(m.Ref.IT, (m.Lies((m.Place("in_play"),)),)) and isinstance(whole, m.Act) and whole.get("0"):
        # "If it survives, do it again" is done to that same card.
        return m.in_order(
            whole, m.rewritten(sentence, lambda it: whole.having("0", m.Ref.IT) if it in (again, once) else it)
        )
    if condition and again in m.parts_of(sentence) and m.points_back(m.If(condition, m.NOTHING)):
        # What it asks about comes out anew each time.
        return m.Recurring(m.in_order(whole, sentence))
    return m.in_order(whole, m.rewritten(sentence, lambda it: whole if it in (again, once) else it))


def as_ending(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """ "The game ends when …" with the "… wins" after it, and that with what it says of ties."""
    if isinstance(earlier, m.While | m.If) and earlier.condition:
        if isinstance(earlier.effect, m.Act) and earlier.effect.verb.name == "end_game":
            return m.While(earlier.condition, sentence)
        return (inner := as_ending(earlier.effect, sentence)) and m.While(earlier.condition, inner)
    match earlier, sentence:
        case m.Clause(subject=m.Things() as subject, effect=m.Act() as winning), m.Act(verb=m.Verb("tie")) as tie:
            if ranking := tie.get("ranking"):
                return m.Clause(replace(subject, filters=(*subject.filters, ranking)), winning)
            return m.Clause(subject, winning.having("tied", tie.get("tied")))
    return None


def _with_ties_settled(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """ "If there is a tie, …" is about the last "player with the most"."""
    if not (isinstance(sentence, m.If) and sentence.condition == m.A_TIE):
        return None
    ranked = [
        part
        for part in m.parts_of(earlier)
        if isinstance(part, m.Things) and any(isinstance(inner, m.Extreme) for inner in part.filters)
    ]
    if not ranked or isinstance(earlier, m.Trigger):
        return None
    if isinstance(sentence.effect, m.Act) and sentence.effect.verb == m.Verb("choose"):
        return earlier
    tied = m.every(ranked[-1])

    def among_the_tied(part: Any) -> Any:
        return replace(part, filters=tied.filters) if isinstance(part, m.Things) and part.filters == m.TIED else part

    otherwise = m.rewritten(m.replaced(m.replaced(sentence.effect, m.Ref.THEY, tied), m.Ref.THEM, tied), among_the_tied)
    return m.Steps((earlier, m.If(m.Compare(m.Count(tied), Op.AT_LEAST, 2), otherwise, instead=True)))


def _is_a_pick(part: object) -> bool:
    return (
        isinstance(part, m.Things)
        and not part.are_players
        and all(getattr(it, "field", "") != "name" for it in part.filters)
    )


def with_card_placed(effects: Sequence[m.Effect]) -> tuple[m.Effect, ...]:
    """Once a card has put itself on a card or before a player, what it goes on to say holds for that one."""
    placed: list[m.Effect] = []
    on_a_card = before_a_player = has_picked = is_placed = False

    def as_carrier(part: Any) -> Any:
        return m.Ref.CARRIER if part is m.Ref.IT or (isinstance(part, m.That) and not part.is_plural) else part

    for effect in effects:
        if on_a_card and isinstance(effect, m.Clause) and has_timing(effect.effect, loosely=True):
            effect = replace(effect, subject=as_carrier(effect.subject))
        elif on_a_card and isinstance(effect, m.Trigger):
            effect = replace(effect, event=m.rewritten(effect.event, as_carrier))
            if isinstance(effect.event, m.Moment) and not any(map(_is_a_pick, m.parts_of(effect))):
                effect = m.rewritten(effect, lambda part: as_carrier(part) if isinstance(part, m.That) else part)
        elif on_a_card and isinstance(effect, m.If) and isinstance(effect.condition, m.Happened):
            effect = replace(effect, condition=m.rewritten(effect.condition, as_carrier))
        elif on_a_card and not has_picked and not any(map(_is_a_pick, m.parts_of(effect))):
            effect = m.rewritten(effect, as_carrier)
        elif is_placed and isinstance(effect, m.Clause) and effect.subject is m.Ref.IT and m.does(effect, "worth"):
            effect = replace(effect, subject=m.Ref.THIS)
        elif before_a_player and (has_timing(effect) or (isinstance(effect, m.Clause) and has_timing(effect.effect))):
            # In a card's own rules, "you" is whoever has it.
            effect = effect if m.Ref.YOU in m.parts_of(effect) else m.replaced(effect, m.Ref.THEY, m.Ref.YOU)
        has_picked |= on_a_card and any(map(_is_a_pick, m.parts_of(effect)))
        is_placed = isinstance(effect, m.Act) and effect.verb.name == "put" and effect.get("what") is m.Ref.THIS
        if is_placed and isinstance(effect, m.Act):
            to = effect.get("to")
            on_a_card = bool(effect.get("under") or (to and not to.zone))
            before_a_player = bool(to) and to.zone == "in_play" and to.whose not in (None, m.Ref.YOU)
        placed.append(effect)
    return tuple(placed)

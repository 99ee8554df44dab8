"""Which sentences carry on the one before them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from pnp.language.english import meaning as m

_POINTING_BACK = (m.Ref.IT, m.Ref.THEM, m.Ref.THEY, m.Ref.REST, m.Said.THAT_MANY, m.Said.RESULT)
_WORDS = {m.Ref, m.Said}
_BACKWARD = {m.That, m.Did, m.Tally, m.Underwent, m.Happened}


def points_back(effect: m.Effect) -> bool:
    if isinstance(effect, m.If) and (effect.condition is None or effect.instead):
        return True
    for part in m.parts_of(effect):
        kind = type(part)
        if kind in _WORDS and part in _POINTING_BACK:
            return True
        if kind in _BACKWARD and not getattr(part, "this_turn", False):
            return True
    return False


def has_timing(effect: m.Effect) -> bool:
    """Whether it says for itself when it applies."""
    if isinstance(effect, m.If) and (
        effect.condition is None or any(isinstance(p, m.Did) for p in m.parts_of(effect.condition))
    ):
        return False
    if isinstance(effect, m.Clause) and (effect.subject in _POINTING_BACK or isinstance(effect.subject, m.That)):
        return False
    if isinstance(effect, m.Idiom | m.Clause | m.If):
        return has_timing(effect.effect)
    if isinstance(effect, m.Trigger):
        return not (isinstance(effect.event, m.Moment) and effect.event.only_next)
    if isinstance(effect, m.Act):
        return effect.verb.name in ("have", "worth")
    return isinstance(effect, m.While | m.Requires) or (isinstance(effect, m.Modal) and effect.mood is m.Mood.CANNOT)


def within_trigger(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """`earlier`, if it ends in a trigger, with the sentence as more of what that does."""
    if isinstance(earlier, m.Trigger):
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
    if is_inside and isinstance(earlier, m.If | m.Cost | m.Modal | m.Trigger):
        is_wrapper = isinstance(earlier.effect, m.Cost) or (
            isinstance(earlier.effect, m.Idiom) and earlier.effect.is_unfinished
        )
        inner = within_keyword(earlier.effect, sentence, True) if is_wrapper else None
        return replace(
            earlier, effect=inner or joined_to(earlier.effect, sentence) or m.in_order(earlier.effect, sentence)
        )
    return None


def _within_loop(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """After "each player", a sentence about "they" or "it" is for each of them."""
    if isinstance(earlier, m.Steps) and earlier.parts:
        return (last := _within_loop(earlier.parts[-1], sentence)) and m.Steps((*earlier.parts[:-1], last))
    if isinstance(earlier, m.Idiom | m.If):
        return (inner := _within_loop(earlier.effect, sentence)) and replace(earlier, effect=inner)
    if not isinstance(earlier, m.Clause) or not isinstance(subject := earlier.subject, m.Things) or subject.amount == 1:
        return None
    parts = list(m.parts_of(sentence))
    before_own_card = takewhile(
        lambda part: not (isinstance(part, m.Things) and not part.are_players and m.Ref.IT not in m.parts_of(part)),
        parts,
    )
    is_for_each = (
        m.Ref.THEY in parts
        or m.Ref.IT in before_own_card
        or (isinstance(sentence, m.If) and sentence.condition is None)
    )
    is_for_each |= any(isinstance(part, m.Did | m.Clause) and m.Ref.THEM in vars(part).values() for part in parts)
    if not (is_for_each and subject.are_players):
        return None
    return replace(earlier, effect=m.in_order(earlier.effect, m.Clause(m.Ref.YOU, sentence)))


def joined_to(earlier: m.Effect, sentence: m.Effect) -> m.Effect | None:
    """The two as one, if the sentence makes sense only inside the earlier one."""
    if has_timing(sentence) or not points_back(sentence):
        return None
    return within_trigger(earlier, sentence) or _within_loop(earlier, sentence)


def as_trigger(sentence: m.Effect, is_first: bool) -> m.Effect:
    """ "If this is destroyed, …" waits for that. After another sentence, "if it dies" asks what that one did."""
    match sentence:
        case m.If(condition=m.Happened(event=event, this_turn=False), instead=False) if (
            is_first or event.subject is m.Ref.THIS
        ):
            return m.Trigger(event, sentence.effect)
    return sentence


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


def with_nouns_filled_in(effects: Sequence[m.Effect]) -> tuple[m.Effect, ...]:
    """In "gain 2 gold … gain 1 more", the noun that is left out is the last that the verb had."""
    last: dict[str, m.Act] = {}
    parts = list(m.parts_of(tuple(effects)))
    has_rest, has_kinds = m.Ref.REST in parts, any(isinstance(part, m.Kind) for part in parts)

    def filled(act: Any) -> Any:
        if not isinstance(act, m.Act) or act.verb.senses:
            return act
        name, what = act.verb.name.removesuffix("_resource"), act.get("what")
        earlier = last.get(name)
        if not isinstance(what, m.Things) or what.filters != (m.Among(m.Ref.SUBJECT),):
            last[name] = act
            return act
        if earlier and isinstance(goods := earlier.get("goods"), m.Goods) and what.how is m.How.EXACTLY:
            others = tuple(slot for slot in act.slots if slot[0] != "what")
            return m.Act(earlier.verb, (("goods", m.Goods(goods.quality, what.amount)), *others))
        groups = {verb for verb, other in last.items() if other.get("what") is not None and verb != "choose"}
        is_any_card = (name == "draw" and groups <= {"draw", "discard"}) or (name == "discard" and groups == {"draw"})
        is_any_card |= name in ("discard", "put", "trash") and not last and not has_kinds
        last.setdefault(name, act)
        return act.having("what", replace(what, filters=())) if is_any_card and not has_rest else act

    return tuple(m.rewritten(effect, filled) for effect in effects)

"""What begins when a card is played, and ends by itself."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.nouns import PLAY
from pnp.language.english.grammar.verbs import act
from pnp.language.english.lowering.branches import lower_block
from pnp.language.english.lowering.context import Context, Default, Mention, Unclear
from pnp.language.english.lowering.mentions import latest
from pnp.language.english.lowering.moving import each_of, says_in_play
from pnp.language.english.lowering.picks import select
from pnp.language.english.lowering.standing import is_picked, is_standing, lower_standing
from pnp.language.english.lowering.things import filtered, is_plural, kind_of, single
from pnp.language.english.lowering.values import lower_amount
from pnp.language.ids import spoken
from pnp.language.tree import meaning as m
from pnp.language.tree import steps
from pnp.language.tree.expressions import EARLIER, Op, present
from pnp.language.tree.meaning import EVERYONE
from pnp.language.tree.rules import Rule
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Lasts
from pnp.language.tree.types import NONE, NUMBER, PLAYER, Kind

_ENDS = {Lasts.THIS_TURN: m.Moment(False, "turn", None, True), Lasts.THIS_ROUND: m.Moment(False, "round", None, True)}
_BANISHING = ("exile", "banish", "imprison")


def _settled(cx: Context, effect: m.Effect) -> m.Effect:
    """What is picked for a lasting effect is picked now, and so are the amounts of what it gives."""
    if isinstance(effect, m.Steps):
        return m.Steps(tuple(_settled(cx, part) for part in effect.parts))
    if isinstance(effect, m.Idiom):
        return m.Idiom(_settled(cx, effect.effect))
    if isinstance(effect, m.Clause):
        subject: Any = effect.subject
        is_cards = isinstance(subject, m.Things) and not subject.are_players
        # Cards that come later "have" what the others have, but do not "get" it.
        if is_picked(subject) or (is_cards and _is_given(effect.effect)):
            subject = m.Known(*select(cx, subject, usual=_usual_place(effect))[::3])
        return m.Clause(subject, _settled(cx, effect.effect))
    match effect:
        case m.Trigger(event=m.Clause() as event, timing=m.Timing.INSTEAD) if isinstance(event.effect, m.Act):
            return _settled_replacement(cx, effect, event)
    if isinstance(effect, m.Grant) and effect.to is not m.Ref.SUBJECT:
        return replace(effect, to=m.Known(*select(cx, effect.to, Kind.CARD)[::3]))
    if isinstance(effect, m.Act) and effect.verb.name in ("change", "get"):
        if effect.verb.name == "change" and effect.get("what") not in (m.Ref.SUBJECT, None):
            effect = effect.having("what", m.Known(*select(cx, effect.get("what"), usual=_usual_place(effect))[::3]))
        return effect.having("alters", tuple(_settled_amount(cx, alter) for alter in effect.get("alters")))
    return effect


def _settled_replacement(cx: Context, trigger: m.Trigger, event: m.Clause) -> m.Trigger:
    """In "prevent all damage to target creature this turn", the creature is picked now."""
    if is_picked(event.subject) and trigger.is_aimed:
        event = replace(event, subject=m.Known(*select(cx, event.subject, usual=m.Place(PLAY))[::3]))
    effect = trigger.effect
    if isinstance(effect, m.Act) and effect.verb.name == "absorb":
        cx.assign(left := cx.name(NUMBER), lower_amount(cx, effect.get("amount")))
        effect = effect.having("amount", m.Settled(left))
    elif (
        isinstance(effect, m.Act) and isinstance(change := effect.get("amount"), m.Math) and effect.verb.name == "again"
    ):
        is_earlier = m.points_back(change.right)
        more = m.Settled(cx.kept(lower_amount(cx, change.right))) if is_earlier else change.right
        effect = effect.having("amount", replace(change, right=more))
    return replace(trigger, event=event, effect=effect)


def _usual_place(effect: m.Effect) -> m.Place | None:
    is_of_a_price = any(isinstance(part, m.Alter) and part.quality.name in m.PRICES for part in m.parts_of(effect))
    return None if is_of_a_price else m.Place(PLAY)


def _is_a_choice_of_changes(effect: m.Effect) -> bool:
    choice = effect.effect if isinstance(effect, m.Clause) else effect
    return isinstance(choice, m.Choice) and all(map(_is_given, choice.options))


def _each_lasting(effect: Any, lasting: m.Lasting) -> m.Effect:
    """The choice is made now, and what is chosen lasts."""
    if isinstance(effect, m.Clause):
        return replace(effect, effect=_each_lasting(effect.effect, lasting))
    return m.Choice(tuple(replace(lasting, effect=option) for option in effect.options))


def _is_given(effect: m.Effect) -> bool:
    parts = effect.parts if isinstance(effect, m.Steps) else (effect,)
    return any(isinstance(part, m.Act) and part.verb.name in ("change", "get") for part in parts)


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
        if isinstance(moment, m.Moment) and cx.subject != cx.you:
            effect = replace(effect, effect=m.Clause(m.Known(present(cx.subject)), effect.effect))
        if not isinstance(moment, m.Moment) and effect.limit is not m.Limit.NEXT_TIME:
            raise Unclear("it does not say how long to wait for that; add “this turn”")
        if isinstance(moment, m.Moment) and moment.says_each:
            raise Unclear("it does not say for how many turns; add “for the rest of the game”, or say “next turn”")
        event = replace(moment, only_next=True) if isinstance(moment, m.Moment) else moment
        is_next_turn = (
            isinstance(moment, m.Moment)
            and moment.only_next
            and moment.of == "turn"
            and moment.whose not in (None, EVERYONE)
        )
        whose = moment.whose if isinstance(moment, m.Moment) and is_next_turn else m.Ref.YOU
        if isinstance(moment, m.Moment) and isinstance(whose, m.Things) and whose.amount is None:
            return _for_each_player(cx, whose, replace(effect, event=replace(moment, whose=m.Ref.THEY)))
        effect = m.Lasting(
            replace(effect, event=event), Lasts.NEXT_TURN if is_next_turn else Lasts.THE_GAME, whose or m.Ref.YOU
        )
    assert isinstance(effect, m.Lasting)
    inner = effect.effect
    if isinstance(inner, m.Clause) and m.are_players(inner.subject) and m.Ref.THEY in m.parts_of(effect.until):
        return _for_each_player(cx, inner.subject, replace(effect, effect=replace(inner, subject=m.Ref.THEY)))
    done = (step.action for step in steps.walk_steps(cx.steps_so_far) if isinstance(step, steps.Do))
    if isinstance(effect.until, m.Moment) and effect.until.of in done:
        raise Unclear(f"the {spoken(effect.until.of)} is over by then; put this sentence first")
    match inner:
        case m.Modal(m.Mood.MAY, m.Act() as deed) if getattr(deed.get(deed.object_slot), "amount", 0) == 1:
            # "You may play a Spell this turn" allows one.
            effect = replace(effect, until=effect.until or m.Clause(m.Ref.YOU, deed))
    if _is_a_choice_of_changes(inner):
        return lower_block(cx, _each_lasting(inner, effect))
    if not is_standing(inner, loosely=True) or (
        effect.lasts is Lasts.NEXT_TURN and isinstance(inner, m.Modal) and inner.mood is m.Mood.MAY
    ):
        return _once(cx, effect)
    alters = (part for part in m.parts_of(inner) if isinstance(part, m.Alter))
    if m.does(inner, "change") and any(it.op is Op.MULTIPLY and it.quality.owner is Owner.PLAYER for it in alters):
        raise Unclear("it may double what you have now, or also what you gain later")
    if cx.subject != cx.you and not isinstance(inner, m.Clause | m.Trigger):
        inner = m.Clause(m.Known(present(cx.subject)), inner)
    inner = _settled(cx, inner)
    whose = effect.whose_turn
    if whose is m.Ref.SUBJECT:
        whose = _whose_next_turn(cx, effect.effect, inner)
    if whose is m.Ref.THEY and isinstance(inner, m.Clause) and kind_of(cx, inner.subject) is Kind.PLAYER:
        whose = inner.subject
        if is_plural(cx, whose):
            one_each = partial(m.Lasting, lasts=effect.lasts)
            return each_of(
                cx, whose, lambda player: lower_lasting(cx, one_each(m.Clause(player, inner.effect), whose_turn=player))
            )
    if effect.turns > 1:
        anew = replace(effect, effect=inner, turns=effect.turns - 1)
        lower_lasting(cx, m.Trigger(m.Moment(True, "turn", whose, True), anew))
    player, you = single(cx, whose, Kind.PLAYER), cx.name(PLAYER)
    cx.assign(you, cx.you)
    first = len(cx.rules)
    base = replace(
        cx.base, effect=f"{cx.base.origin.subjects} {cx.base.origin.place[:3]} {cx.name(NONE).key}", field=None
    )
    mentions = [_watched(cx, x) for x in cx.mentions] if _is_delayed(inner) else list(cx.mentions)
    with cx.changed(
        base=base, you=you, subject=you, event=None, timing=m.Timing.AFTER, comes_first=False, mentions=mentions
    ):
        lower_standing(cx, m.Steps((inner, _once_on(effect.until, m.NOTHING))) if effect.until else inner)
    names = {"this"} if cx.base.card else set[str]()
    for rule in cx.rules[first:]:
        names.update(*(expr.free_names() for expr in rule.expressions()), steps.names_read(rule.steps))
    own = steps.names_given(step for rule in cx.rules[first:] for step in rule.steps)
    own -= steps.names_given(cx.steps_so_far)
    kept = sorted(name for name in names - own - {"you", "it", EARLIER, steps.MOVING} if not name.startswith("event."))
    cx.defaults.add(Default.LASTING)
    begin = steps.Begin(cx.origin, base.effect, effect.lasts, tuple(kept), player)
    if m.does(inner, "absorb"):
        cx.rules[first:] = [_begun_anew(rule, replace(begin, player=you)) for rule in cx.rules[first:]]
    cx.emit(begin)
    return _mention_subject(cx, inner)


def _mention_subject(cx: Context, effect: m.Effect) -> None:
    """So that a later "it" or "them" can mean the cards that it is about, though nobody picked them."""
    subject = effect.subject if isinstance(effect, m.Clause) else None
    is_general = isinstance(subject, m.Things) and not subject.are_players and subject.amount is None
    if subject is m.Ref.THIS or (
        is_general and _usual_place(effect) and m.Underwent not in map(type, m.parts_of(subject))
    ):
        select(cx, subject, usual=m.Place(PLAY))


def _is_delayed(effect: m.Effect) -> bool:
    return isinstance(effect, m.Trigger) and isinstance(effect.event, m.Moment) and m.points_back(effect)


def _watched(cx: Context, x: Mention) -> Mention:
    """ "Destroy it at the end of the turn" does not follow a card that has left play by then."""
    if x.are_players or x.is_this or x.may_be_gone or not cx.find_zone(PLAY):
        return x
    elsewhere = filtered(cx, x.items, [m.Not(m.Lies((m.Place(PLAY),)))])
    return replace(x, may_be_gone=True, elsewhere=cx.kept(elsewhere))


def _for_each_player(cx: Context, players: m.Thing, effect: m.Effect) -> None:
    each_of(cx, players, lambda player: lower_lasting(cx, m.replaced(effect, m.Ref.THEY, player)))


def _begun_anew(rule: Rule, begin: steps.Begin) -> Rule:
    """Only now is it known what a shield must keep when it goes on."""
    *earlier, last = rule.steps or (begin,)
    return replace(rule, steps=(*earlier, replace(last, then=(begin,)))) if isinstance(last, steps.If) else rule


def _whose_next_turn(cx: Context, said: m.Effect, settled: m.Effect) -> m.Thing:
    """ "Enemy Spells cost 1 more next turn" is of no use in yours."""
    if isinstance(settled, m.Clause) and kind_of(cx, settled.subject) is Kind.PLAYER:
        return settled.subject
    holders = (part.by for part in m.parts_of(getattr(said, "subject", ())) if isinstance(part, m.Held))
    return m.Ref.OPPONENT if next(holders, None) in (m.OTHERS, m.Ref.OPPONENT) else m.Ref.YOU


def _once_on(event: m.Clause | m.Moment | m.Joined, effect: m.Effect) -> m.Trigger:
    return m.Trigger(event, effect, m.Limit.NEXT_TIME)


def _when_it_ends(lasting: m.Lasting, effect: m.Effect) -> m.Trigger:
    return _once_on(lasting.until, effect) if lasting.until else m.Trigger(_ENDS[lasting.lasts], effect)


def _borrow(cx: Context, lasting: m.Lasting) -> None:
    """A card is taken out of a play area for a while, and then goes back."""
    lower_block(cx, lasting.effect)
    taken = latest(cx, lambda x: not x.are_players)
    if not taken or not taken.holder:
        raise Unclear("only one card can be borrowed at a time")
    there = m.Place("set_aside", EVERYONE) if m.does(lasting.effect, "set_aside") else m.Place(PLAY)
    is_away = isinstance(lasting.effect, m.Act) and lasting.effect.verb.name.split()[0] in _BANISHING
    lies = m.Not(m.Lies((there,))) if is_away else m.Lies((there,))
    cards = m.Things(False, (m.Among(m.Known(taken.items)), lies), m.How.ALL, None)
    back = act("put", what=cards, to=m.Place(PLAY, m.Known(present(taken.holder))))
    lower_lasting(cx, _when_it_ends(lasting, back))


def _is_borrowing(effect: m.Effect) -> bool:
    if not isinstance(effect, m.Act):
        return False
    head = effect.verb.name.split()[0]
    if head == "set_aside":
        return says_in_play(effect.get("what"))
    if head in _BANISHING:
        return all(place.zone == PLAY for place in m.places_of(effect.get("0")))
    return (head == "steal" and bool(effect.get("to") or effect.verb.senses)) or "control" in effect.verb.name


def _once(cx: Context, lasting: m.Lasting) -> None:
    """A duration on something that is done once says when: next turn, or now."""
    if lasting.lasts is Lasts.NEXT_TURN:
        whose = m.Ref.YOU if lasting.whose_turn is m.Ref.SUBJECT else lasting.whose_turn
        return lower_lasting(cx, m.Trigger(m.Moment(True, "turn", whose, True), lasting.effect))
    if _is_borrowing(lasting.effect) and (lasting.lasts in _ENDS or lasting.until):
        return _borrow(cx, lasting)
    goods = [part.quality.name for part in m.parts_of(lasting.effect) if isinstance(part, m.Goods)]
    if lasting.lasts is Lasts.THIS_TURN and goods and cx.vocabulary.timed_fields.issuperset(goods):
        return lower_block(cx, lasting.effect)
    match lasting.effect:
        case m.Clause(effect=m.Act() as deed) as clause if _is_a_loan(deed):
            return lower_block(cx, replace(clause, effect=replace(lasting, effect=deed)))
        case m.Act() as deed if _is_a_loan(deed) and (lasting.until or lasting.lasts in _ENDS):
            return _lend(cx, deed, lasting)
    raise Unclear("this is done once, so it cannot last; a field that wears off by itself needs `lasts:`")


def _is_a_loan(deed: m.Act) -> bool:
    is_fixed = isinstance(goods := deed.get("goods"), m.Goods) and isinstance(goods.amount, int)
    return is_fixed and deed.verb.name in ("gain_resource", "lose_resource")


def _lend(cx: Context, deed: m.Act, lasting: m.Lasting) -> None:
    """What is gained for a while goes again unless it has been spent, and what is lost comes back."""
    player, quality = m.Known(present(cx.kept(cx.actor))), deed.get("goods").quality
    stock = m.Value(quality, player)
    before = m.Settled(cx.kept(lower_amount(cx, stock)))
    lower_block(cx, deed)
    changed = m.Settled(cx.kept(lower_amount(cx, m.Math(Op.ABS, stock, before))))
    unspent = m.Math(Op.MIN, changed, m.Math(Op.MAX, m.Math(Op.SUBTRACT, stock, before), 0))
    back = (
        m.Alter(quality, Op.SUBTRACT, unspent)
        if deed.verb.name == "gain_resource"
        else m.Alter(quality, Op.ADD, changed)
    )
    undoing = act("change", what=player, alters=(back,))
    with cx.changed(subject=cx.you, actor=cx.you):
        lower_lasting(cx, _when_it_ends(lasting, undoing))

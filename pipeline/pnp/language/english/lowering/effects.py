"""What is done once: clauses, and the ways in which they are joined."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, assert_never

from pnp.findings.phrasing import capitalised
from pnp.language.english.grammar.nouns import HAND
from pnp.language.english.lowering import answers, card_verbs, dice, looking_verbs, number_verbs
from pnp.language.english.lowering.abilities import USING
from pnp.language.english.lowering.context import Context, Default, Mention, Unclear, together
from pnp.language.english.lowering.game_verbs import game_verb
from pnp.language.english.lowering.loops import for_each, looped
from pnp.language.english.lowering.mentions import latest
from pnp.language.english.lowering.picks import select
from pnp.language.english.lowering.things import kind_of, single
from pnp.language.english.lowering.values import lower_amount, lower_condition
from pnp.language.ids import spoken
from pnp.language.narrator.cards import say
from pnp.language.tree import built_ins, steps
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import FALSE, THIS, TRUE, Expr, Name, Op, all_of, any_of, negated
from pnp.language.tree.steps import Block, Lasts, only_chooses
from pnp.language.tree.types import FLAG, NUMBER, PLAYER, Kind

_VERBS: dict[str, Callable[[Context, m.Act], None]] = {
    "draw": card_verbs.draw,
    "discard": card_verbs.discard,
    "trash": card_verbs.trash,
    "set_aside": card_verbs.set_aside,
    "gain": card_verbs.gain,
    "create": card_verbs.create,
    "return": card_verbs.return_,
    "take": card_verbs.take,
    "keep": card_verbs.keep,
    "steal": card_verbs.steal,
    "deal": card_verbs.deal,
    "search": looking_verbs.search,
    "dig": looking_verbs.dig,
    "shuffle": card_verbs.shuffle,
    "play": card_verbs.play,
    "choose": looking_verbs.choose,
    "name": looking_verbs.name_a_card,
    "swap": card_verbs.swap_cards,
    "transform": card_verbs.transform,
    "start": number_verbs.start_with,
    "choose_word": looking_verbs.choose_word,
    "swap_qualities": number_verbs.swap_qualities,
    "roll": dice.roll,
    "reroll": dice.reroll,
    "adjust_roll": dice.adjust,
    "unaffected": answers.unaffected,
    "affected": answers.affected,
    "end_turn": number_verbs.end_turn,
    "cancel": answers.cancel,
    "prevent": answers.prevent,
    **dict.fromkeys(("put", "add"), card_verbs.put),
    **dict.fromkeys(("give", "pass"), card_verbs.give),
    **dict.fromkeys(("reveal", "look"), looking_verbs.reveal),
    **dict.fromkeys(built_ins.RESOURCE_EVENTS, number_verbs.resources),
    **dict.fromkeys(("change", "get"), number_verbs.change),
    **dict.fromkeys(("skip", "extra_turn"), number_verbs.turns),
    **dict.fromkeys(("win", "lose"), number_verbs.finish),
}


def lower_effect(cx: Context, effect: m.Effect) -> None:
    match effect:
        case m.Act():
            _act(cx, effect)
        case m.Steps():
            _in_order(cx, effect.parts)
        case m.Clause():
            _clause(cx, effect)
        case m.Idiom():
            with cx.changed(you=cx.actor):
                _in_order(cx, (effect.effect,))
        case m.PhraseLogic():
            cx.hooks.phrase(cx, effect.words)
        case m.Modal(mood=m.Mood.MAY):
            _may(cx, effect.effect)
        case m.Modal(mood=m.Mood.MUST, effect=m.Cost()):
            raise Unclear("a card cannot put a price on what others do; say “Whenever …, they pay …”")
        case m.Modal(mood=m.Mood.MUST):
            lower_effect(cx, effect.effect)
        case m.If():
            _if(cx, effect)
        case m.Cost():
            _cost(cx, effect)
        case m.Unless():
            _unless(cx, effect)
        case m.Choice():
            _choice(cx, effect)
        case m.Repeated():
            _repeated(cx, effect)
        case m.ForEach():
            for_each(cx, select(cx, effect.things), lambda _: _in_order(cx, (effect.effect,)))
        case m.Until():
            _until(cx, effect)
        case m.Lasting() | m.Trigger():
            cx.hooks.lasting(cx, effect)
        case m.Grant():
            cx.hooks.lasting(cx, m.Lasting(effect, Lasts.THE_GAME))
        case m.AtWill(effect=m.Cost(), once_per_turn=False):
            # Whoever uses a card has chosen to already.
            is_used = latest(cx, lambda x: x.verbs & set(USING))
            (lower_effect if is_used else _may)(cx, effect.effect)
        case m.AtWill():
            raise Unclear("an ability that is used at will must be a sentence of its own")
        case m.Modal() | m.While() | m.Requires():
            raise Unclear("it does not say how long that lasts; add “this turn” or “until your next turn”")
        case _:
            assert_never(effect)


def _act(cx: Context, act: m.Act) -> None:
    name = act.verb.name
    if (discount := act.get("discount")) is not None:
        with cx.changed(discount=discount):
            return _act(cx, act.without("discount"))
    if act.verb.senses:
        return game_verb(cx, act)
    if name == "have" and all(alter.quality.is_flag for alter in act.get("alters")):
        name = "change"
    if name == "have" and cx.subject not in (cx.you, THIS) and act.get("alters")[0].quality.name in m.PRICES:
        name = "change"
    if name not in _VERBS or act.get("by"):
        raise Unclear("it does not say how long that lasts" if name == "have" else "that cannot be done by a card")
    if cx.subject.type.kind is Kind.CARD and act.get("what") is not m.Ref.SUBJECT and not act.get("alters"):
        raise Unclear(f"only a player can {spoken(name).removesuffix(' resource')}")
    if act.get("goods") and name in ("steal", "give", "pass"):
        return number_verbs.transfer(cx, act)
    return (number_verbs.swap_numbers if act.get("resource") else _VERBS[name])(cx, act)


def _refers_to_done(effect: m.Effect) -> bool:
    while isinstance(effect, m.Clause) and effect.subject is m.Ref.YOU:
        effect = effect.effect
    return isinstance(effect, m.If) and (
        effect.condition is None or any(isinstance(p, m.Did) for p in m.parts_of(effect.condition))
    )


def _in_order(cx: Context, parts: Sequence[m.Effect]) -> None:
    """Each part's results are what a following "if you do" asks about."""
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        results: list[Expr] = []
        with cx.changed(results=results):
            if isinstance(part, m.If) and part.instead:
                if part is parts[0]:
                    raise Unclear("nothing comes before this for it to replace")
                continue
            if isinstance(following, m.If) and following.instead:
                _instead(cx, part, following)
            else:
                lower_effect(cx, part)
        cx.results += results
        if not _refers_to_done(part):
            cx.done = all_of(*results)
            cx.before_last_case = cx.before_last_case if isinstance(part, m.If) else None
            cx.last_condition = (
                cx.last_condition
                if isinstance(part, m.If | m.Clause | m.Idiom | m.Steps)
                else cx.done
                if isinstance(part, m.Modal)
                else None
            )


def lower_block(cx: Context, effect: m.Effect) -> None:
    _in_order(cx, effect.parts if isinstance(effect, m.Steps) else (effect,))


class _Branch(NamedTuple):
    steps: Block
    is_possible: Expr
    mentions: list[Mention]


def _branch(cx: Context, effect: m.Effect, done: Name | None = None) -> _Branch:
    needs, results, known = list[Expr](), list[Expr](), list(cx.mentions)
    with cx.nested(needs=needs, results=results) as block:
        lower_block(cx, effect)
        if done:
            cx.assign(done, all_of(*results))
    new = [mention for mention in cx.mentions if all(mention.items != old.items for old in known)]
    return _Branch(tuple(block), number_verbs.known_before(needs, block), new)


def _done_flag(cx: Context) -> Name:
    done = cx.variable(FLAG)
    cx.assign(done, FALSE)
    cx.results.append(done)
    return done


def _is_all_or_nothing(effect: m.Effect) -> bool:
    """Whether offering it makes sense only if it can be done in full."""
    if isinstance(effect, m.Idiom):
        return _is_all_or_nothing(effect.effect)
    what = effect.get("what") if isinstance(effect, m.Act) else None
    is_one_card = (
        what is not None
        and getattr(what, "amount", 1) == 1
        and not any(isinstance(p, m.Place) and p.end for p in m.parts_of(what))
    )
    return isinstance(effect, m.Cost) or is_one_card or (isinstance(effect, m.Act) and effect.verb.name == "pay")


def _label(effect: m.Effect) -> str:
    return capitalised(say(effect))


def _may(cx: Context, effect: m.Effect) -> None:
    if isinstance(effect, m.Choice) and effect.most == 1:
        return _choice(cx, replace(effect, least=0))
    if (
        isinstance(effect, m.Steps)
        and effect.parts
        and all(getattr(part, "mood", None) is m.Mood.MAY for part in effect.parts)
    ):
        return lower_block(cx, effect)
    done = _done_flag(cx)
    branch = _branch(cx, effect, done)
    when = branch.is_possible if _is_all_or_nothing(effect) else TRUE
    options = steps.Branch(cx.origin, _label(effect), when, branch.steps), steps.Branch(cx.origin, "pass", TRUE, ())
    return cx.emit(steps.Choose(cx.origin, options, cx.actor))


def _about_what_was_found(cx: Context, case: m.If) -> m.Effect:
    """In "if you have a Weapon, give it +1", "it" is that Weapon; in "if it has a bonus", "that much" is the bonus."""
    match case.condition:
        case m.Compare(left=m.Count(things=m.Things(are_players=False) as things), op=Op.AT_LEAST, right=1):
            other = latest(cx, lambda x: not x.are_players and not x.is_plural and not x.is_this)
            if not other and _begins_with_it(case.effect):
                return m.in_order(
                    m.Act(m.Verb("choose"), (("what", replace(things, how=m.How.EXACTLY, amount=1)),)), case.effect
                )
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


def _if(cx: Context, effect: m.If) -> None:
    if effect.instead or (effect.condition is None and cx.last_condition is None):
        raise Unclear("nothing comes before this for it to be the other case of")
    is_open = m.Ref.IT in m.parts_of(effect.condition) and not latest(cx, lambda x: not x.are_players)
    if is_open and (settled := _about_its_own_object(effect)) != effect:
        return lower_block(cx, settled)
    case = m.Said.RESULT if m.Said.RESULT in m.parts_of(effect.condition) else getattr(effect.condition, "thing", None)
    if cx.before_last_case is not None and (effect.condition is None or (case and case == cx.last_case)):
        cx.mentions[:] = cx.before_last_case
    if effect.condition is None:
        assert cx.last_condition
        condition: Expr = negated(cx.last_condition)
    else:
        condition = cx.kept(lower_condition(cx, effect.condition))
    so_far = any_of(cx.last_condition, condition) if case and case == cx.last_case and cx.last_condition else condition
    earlier, done = cx.done, _done_flag(cx)
    mentions = list(cx.mentions)
    cx.emit(steps.If(cx.origin, condition, _branch(cx, _about_what_was_found(cx, effect), done).steps))
    cx.before_last_case = mentions
    cx.done, cx.last_condition, cx.last_case = earlier, so_far, case
    return None


def _instead(cx: Context, usual: m.Effect, special: m.If) -> None:
    """What the first effect picks is picked in either case, if the second speaks of it."""
    assert special.condition
    done, other = _done_flag(cx), _like(usual, special.effect)
    first = _branch(cx, usual, done).steps
    is_about_picks = any(
        p in (m.Ref.IT, m.Ref.THEM, m.Ref.THEY, m.Ref.OPPONENT) or isinstance(p, m.That)
        for p in m.parts_of((special.condition, other))
    )
    picks = tuple(takewhile(only_chooses, first)) if is_about_picks else ()
    cx.emit(*picks)
    with cx.nested() as testing:
        condition = lower_condition(cx, special.condition)
    second = _branch(cx, other, done).steps
    rest = first[len(picks) :]
    if (steps.names_given(rest) - steps.names_given(second)) & (
        steps.names_read((*testing, *second)) | condition.free_names()
    ):
        raise Unclear("“instead” speaks of something that then never happens")
    cx.emit(*testing, steps.If(cx.origin, condition, second, rest))


def _like(usual: m.Effect, special: m.Effect) -> m.Effect:
    """ "Deal 5 damage instead" has the same target, and "draw 3 instead" the same cards."""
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
        what = special.get("what")
        if (
            isinstance(what, m.Things)
            and what.filters == (m.Among(m.Ref.SUBJECT),)
            and isinstance(usual.get("what"), m.Things)
        ):
            special = special.having("what", replace(usual.get("what"), how=what.how, amount=what.amount))
        for slot, value in usual.slots:
            special = special.having(slot, value) if special.get(slot) is None else special
    return special


def _with_x_chosen(effect: m.Cost) -> m.Cost:
    """In "pay X gold to gain X life", X is any amount."""
    if m.Said.X not in m.parts_of(effect.cost):
        return effect
    return m.Cost(m.replaced(effect.cost, m.Said.X, m.Said.ANY), m.replaced(effect.effect, m.Said.X, m.Said.THAT_MANY))


def _cost(cx: Context, effect: m.Cost) -> None:
    effect = _with_x_chosen(effect)
    cx.defaults.add(Default.COST)
    paid, done = cx.variable(FLAG), _done_flag(cx)
    cost = _branch(cx, effect.cost, paid)
    cx.needs.append(cost.is_possible)
    reward = steps.If(cx.origin, paid, (*_branch(cx, effect.effect).steps, steps.Assign(cx.origin, done, TRUE)))
    cx.emit(steps.If(cx.origin, cost.is_possible, (*cost.steps, reward)))


def _unless(cx: Context, effect: m.Unless) -> None:
    cx.defaults.add(Default.COST)
    # In "destroy a creature unless its owner pays", the creature is picked first.
    is_about_picks = isinstance(effect.way_out.subject, m.OwnerOf)
    threat = _branch(cx, effect.effect, _done_flag(cx)).steps if is_about_picks else ()
    picks = tuple(takewhile(only_chooses, threat))
    cx.emit(*picks)
    player, paid = single(cx, effect.way_out.subject, Kind.PLAYER), cx.variable(FLAG)
    cx.assign(paid, FALSE)
    # The way out is said last, so no "it" before it means one of its cards.
    with cx.changed(subject=player, actor=player, mentions=list(cx.mentions)):
        way_out = _branch(cx, effect.way_out.effect, paid)
    options = (
        steps.Branch(cx.origin, _label(effect.way_out.effect), way_out.is_possible, way_out.steps),
        steps.Branch(cx.origin, "pass", TRUE, ()),
    )
    cx.emit(steps.Choose(cx.origin, options, player))
    rest = threat[len(picks) :] if is_about_picks else _branch(cx, effect.effect, _done_flag(cx)).steps
    cx.emit(steps.If(cx.origin, negated(paid), rest))


def _choice(cx: Context, choice: m.Choice) -> None:
    done, origin, earlier = _done_flag(cx), cx.origin, list(cx.mentions)
    branches, amount = [], cx.variable(NUMBER)
    for option in choice.options:
        cx.mentions[:], cx.last_amount = earlier, (before := cx.last_amount)
        branch = _branch(cx, option, done)
        keeping = [steps.Assign(origin, amount, cx.last_amount)] if cx.last_amount else []
        is_paid = isinstance(option, m.Cost) or (isinstance(option, m.Act) and option.verb.name == "pay")
        branches.append(
            branch._replace(steps=(*branch.steps, *keeping), is_possible=branch.is_possible if is_paid else TRUE)
        )
        cx.last_amount = before
    cx.mentions[:], cx.last_amount = [*earlier, *_merged(branches)], amount
    labels = list(map(_label, choice.options))
    chooser = single(cx, choice.chooser, Kind.PLAYER) if choice.chooser else cx.actor
    if choice.most == 1:
        options = [
            steps.Branch(origin, label, b.is_possible, b.steps) for label, b in zip(labels, branches, strict=True)
        ]
        some = any_of(*(branch.is_possible for branch in branches))
        options += (
            [steps.Branch(origin, "pass", negated(some) if choice.least else TRUE, ())]
            if some != TRUE or not choice.least
            else []
        )
        return cx.emit(steps.Choose(origin, tuple(options), chooser))
    cx.defaults.add(Default.DIFFERENT)
    taken = [cx.variable(FLAG) for _ in branches]
    marks = tuple(
        steps.Branch(origin, label, negated(flag), (steps.Assign(origin, flag, TRUE),))
        for label, flag in zip(labels, taken, strict=True)
    )
    cx.emit(*(steps.Assign(origin, flag, FALSE) for flag in taken))
    for chosen in range(min(choice.most, len(marks))):
        cx.emit(
            steps.Choose(origin, marks + (steps.Branch(origin, "pass", TRUE, ()),) * (chosen >= choice.least), chooser)
        )
    return cx.emit(*(steps.If(origin, flag, branch.steps) for flag, branch in zip(taken, branches, strict=True)))


def _merged(branches: Sequence[_Branch]) -> Iterator[Mention]:
    """Afterwards, "it" is the card of whichever option was taken."""
    for are_players in (True, False):
        last = [
            found[-1]
            for b in branches
            if (found := [x for x in b.mentions if x.are_players == are_players and isinstance(x.items, Name)])
        ]
        if last:
            verbs = frozenset().union(*(mention.verbs for mention in last))
            yield Mention(together([x.items for x in last]), any(x.is_plural for x in last), verbs)


def _clause(cx: Context, clause: m.Clause) -> None:
    if clause.subject is m.Ref.YOU:
        with cx.changed(subject=cx.you, actor=cx.you):
            return (
                lower_block(cx, clause.effect)
                if not _refers_to_done(clause.effect)
                else lower_effect(cx, clause.effect)
            )
    if isinstance(clause.subject, m.Joined) and kind_of(cx, clause.subject) is None:
        parts = tuple(replace(clause, subject=part) for part in clause.subject.parts)
        return lower_effect(cx, m.Choice(parts) if clause.subject.is_either else m.Steps(parts))
    subjects = select(cx, clause.subject)
    if subjects.is_plural and subjects.items.type.of == PLAYER:
        cx.defaults.add(Default.EACH_PLAYER)

    def carry_out(subject: Expr) -> None:
        with cx.changed(subject=subject, actor=subject if subject.type == PLAYER else cx.you):
            lower_block(cx, clause.effect)

    if subjects.mention:
        subjects.mention.is_subject = True
    for_each(cx, subjects, carry_out, at_once=clause.at_once)
    for mention in cx.mentions:
        mention.is_subject = False
    return None


def _repeated(cx: Context, repeated: m.Repeated) -> None:
    effect = repeated.effect
    if isinstance(effect, m.Act) and effect.verb == m.Verb("play"):
        return lower_effect(cx, effect.having("times", repeated.times))
    times = lower_amount(cx, repeated.times)
    resets, body = looped(cx, lambda: lower_block(cx, effect))
    return cx.emit(*resets, steps.Repeat(cx.origin, times, TRUE, body))


def _until(cx: Context, until: m.Until) -> None:
    """It also stops once the effect can no longer be done."""
    stopped = cx.variable(FLAG)
    cx.assign(stopped, FALSE)
    effect = until.effect
    if isinstance(effect, m.Act) and isinstance(what := effect.get("what"), m.Things) and what.how is m.How.BARE:
        effect = effect.having("what", replace(what, how=m.How.EXACTLY, amount=1))
    until = replace(until, condition=_counting_down(effect, until.condition))
    is_tested_first = not m.points_back(m.If(until.condition, m.NOTHING)) or (
        isinstance(until.condition, m.Compare) and until.condition.op is Op.AT_MOST
    )

    def one_round() -> None:
        lower_block(cx, effect)
        cx.assign(stopped, any_of(negated(all_of(*cx.results)), lower_condition(cx, until.condition)))

    if is_tested_first:
        cx.assign(stopped, lower_condition(cx, until.condition))
    resets, body = looped(cx, one_round)
    cx.emit(*resets, steps.Repeat(cx.origin, None, negated(stopped), body))


def _counting_down(effect: m.Effect, condition: m.Condition) -> m.Condition:
    """ "Until you have 3" is 3 or fewer, for a verb that takes them away."""
    if not isinstance(effect, m.Act) or not isinstance(condition, m.Compare) or condition.op is not Op.AT_LEAST:
        return condition
    name, to, counted = effect.verb.name, effect.get("to"), list(m.parts_of(condition.left))
    is_of_hand = isinstance(condition.left, m.Count) and all(
        part.zone == HAND for part in counted if isinstance(part, m.Place)
    )
    leaves_hand = name in ("put", "discard", "trash", "give", "pass") and not (to and to.zone == HAND)
    is_spent = name in ("pay", "lose_resource") and getattr(effect.get("goods"), "quality", None) in counted
    return replace(condition, op=Op.AT_MOST) if (is_of_hand and leaves_hand) or is_spent else condition

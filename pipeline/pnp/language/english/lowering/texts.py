"""A whole text: what happens when its card is played, and the rules that it brings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.language.english.grammar.verbs import act
from pnp.language.english.lowering.abilities import use_verb
from pnp.language.english.lowering.branches import lower_block
from pnp.language.english.lowering.cases import guards_against, is_replaced_by
from pnp.language.english.lowering.context import Context, Default, Hooks, Unclear
from pnp.language.english.lowering.effects import lower_effect
from pnp.language.english.lowering.events import of_running_event, test_of
from pnp.language.english.lowering.lasting import lower_lasting
from pnp.language.english.lowering.moods import (
    as_aura,
    as_offer,
    for_this_turn_only,
    grows_or_has,
    has_picked,
    holds,
    is_offered_at_a_cost,
    is_other_cards,
    is_used_from_elsewhere,
    reaches_back,
    used_from_elsewhere,
    watches_a_pick,
    with_cases_apart,
)
from pnp.language.english.lowering.picks import select
from pnp.language.english.lowering.requirements import may_go_on_anothers, requirement, somewhere_to_go
from pnp.language.english.lowering.standing import is_standing, lower_standing
from pnp.language.english.lowering.triggers import answering, counting_uses, events_for, steps_of
from pnp.language.english.lowering.values import lower_amount, lower_condition
from pnp.language.english.lowering.watching import with_conditions_watched
from pnp.language.english.paragraphs import has_timing
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import THIS, Expr, all_of, field_of
from pnp.language.tree.logic import Ability
from pnp.language.tree.rules import Rule
from pnp.language.tree.state import Zone
from pnp.language.tree.steps import Block, Lasts
from pnp.language.vocabulary import Vocabulary


class Lowered(NamedTuple):
    when: Expr
    steps: Block
    reaction: Ability | None
    rules: tuple[Rule, ...]
    defaults: frozenset[Default]
    new_zones: tuple[Zone, ...]
    stage: str = ""
    """`setup` or `turn`, if a rule says that its steps are taken then."""
    among_seen: tuple[m.Things, ...] = ()

    def logic(self) -> object:
        """Two texts that play alike have equal ones."""
        rules = [{**vars(replace(rule)), "origin": None, "quote": None} for rule in self.rules]
        return self.when, self.steps, self.reaction, rules


class Statement(NamedTuple):
    """One sentence's meaning, or that of several which belong together."""

    effect: m.Effect
    origin: Origin


_Part = tuple[m.Effect, bool, Origin]
_OWN_PLAY = (m.Clause(m.Ref.YOU, act("play", what=m.Ref.THIS)), m.Clause(m.Ref.THIS, act("play", what=m.Ref.SUBJECT)))


def _parts(effect: m.Effect) -> Iterator[tuple[m.Effect, bool]]:
    """Each with whether it is said to happen when the card is played."""
    if isinstance(effect, m.Trigger) and effect == m.Trigger(effect.event, effect.effect) and effect.event in _OWN_PLAY:
        first, *rest = (part for part, _ in _parts(effect.effect)) if effect.effect != m.NOTHING else (m.NOTHING,)
        if isinstance(first, m.Act) and first.get(first.object_slot) is m.Ref.IT:
            # Whatever card the sentence before spoke of.
            first = first.having(first.object_slot, m.Ref.THIS)
        yield from ((part, True) for part in (first, *rest))
    elif isinstance(effect, m.Steps):
        for part in effect.parts:
            yield from _parts(part)
    elif isinstance(effect, m.Idiom):
        yield from _parts(effect.effect)
    else:
        yield effect, False


def lower_text(cx: Context, statements: Sequence[Statement], is_rule: bool = False) -> Lowered:
    """Raises `Unclear` with `cx.origin` at the statement that it could not make sense of."""
    conditions: list[Expr] = []
    reactions: list[Ability] = []
    stages = [_stage(statement.effect) for statement in statements if is_rule]
    if is_rule:
        statements = [
            statement._replace(effect=effect) for statement, (_, effect) in zip(statements, stages, strict=True)
        ]
    stage = next((name for name, _ in stages if name), "")
    said = [part for effect, _ in statements for part in m.parts_of(effect)]
    cx.counts_neighbours = m.Beside in map(type, said)
    cx.speaks_of_the_rest = m.Ref.REST in said
    acts = [part for part in said if isinstance(part, m.Act)]
    if cx.base.card and [it.verb for it in acts] == [m.Verb("choose")] and m.places_of(acts[0].get("what")):
        cx.origin = statements[0].origin
        raise Unclear("it does not say what is done with that card; “take” puts it into your hand")

    def carry_out() -> None:
        parts = [(part, on_play, origin) for effect, origin in statements for part, on_play in _parts(effect)]
        parts = [
            (effect if on_play or is_rule else as_aura(cx, as_offer(cx, effect, len(parts) == 1)), on_play, origin)
            for effect, on_play, origin in parts
        ]
        watched = with_conditions_watched(cx, with_cases_apart(for_this_turn_only(cx, [it[0] for it in parts])))
        parts = [(effect, *part[1:]) for effect, part in zip(watched, parts, strict=True)]
        parts = _with_abilities_as_one(cx, parts) if not is_rule else parts
        parts.sort(key=lambda part: isinstance(part[0], m.Act) and m.does(part[0], "end_turn"))
        once: list[m.Effect] = []
        for index, (effect, on_play, origin) in enumerate(parts):
            cx.origin = origin
            is_dependent = bool(cx.mentions or cx.done) and reaches_back(effect)
            if isinstance(effect, m.Requires):
                conditions.append(requirement(cx, effect))
            elif isinstance(effect, m.Trigger) and effect.timing is m.Timing.IN_ANSWER:
                reactions.append(_reaction(cx, effect))
            elif not on_play and not is_rule and is_used_from_elsewhere(effect):
                lower_standing(cx, used_from_elsewhere(cx, effect))
            elif isinstance(effect, m.AtWill) and is_rule:
                raise Unclear("only a card in play can be used at will")
            elif not on_play and not is_rule and grows_or_has(effect):
                raise Unclear("it may happen once or hold all the time; say “When you play this, …” or “This has …”")
            elif not on_play and not is_rule and is_offered_at_a_cost(effect) and use_verb(cx):
                assert isinstance(effect, m.Modal)
                lower_standing(cx, m.AtWill(effect.effect))
            elif watches_a_pick(cx, effect):
                lower_block(cx, m.Lasting(effect, Lasts.THE_GAME))
            elif not on_play and not (stage and not has_timing(effect)) and holds(effect, is_rule, is_dependent):
                if (
                    isinstance(effect, m.Clause)
                    and is_other_cards(effect.subject)
                    and m.does(effect, "get")
                    and has_picked(cx)
                ):
                    raise Unclear("it mixes what is done once with what holds all the time; add “this turn”")
                lower_standing(cx, effect)
            else:
                once.append(effect)
                if may_go_on_anothers(effect) and not is_rule:
                    cx.lies_on_anothers = True
                    cx.assign(field_of(built_ins.PLACED_BY, THIS, stored=True), cx.you)
                conditions.extend(somewhere_to_go(cx, effect) if not index else ())
                later = [part for part, _, its_origin in parts[index + 1 :] if its_origin is not origin]
                following = [*(part[0] for part in parts[index + 1 : index + 2]), *later[:1]]
                following += (part for part in later if any(is_replaced_by(it, part) for it in once))
                if not any(_looks_back(it) or guards_against(effect, it) for it in following):
                    cx.defaults.update([] if on_play or is_rule else [Default.TIMING])
                    lower_block(cx, m.Steps(tuple(once)))
                    once.clear()
        if once:
            raise Unclear("it mixes what is done once with what holds all the time; make them two sentences")

    block = steps_of(cx, carry_out)
    if len(reactions) > 1:
        raise Unclear("a card can answer only one kind of event")
    reaction = next(iter(reactions), None)
    return Lowered(
        all_of(*conditions),
        block,
        reaction,
        tuple(cx.rules),
        frozenset(cx.defaults),
        tuple(cx.new_zones.values()),
        stage,
        tuple(cx.among_seen),
    )


def _looks_back(effect: m.Effect) -> bool:
    """Whether it must be lowered together with what comes before it."""
    return isinstance(effect, m.If) and (effect.instead or isinstance(effect.condition, m.Formerly))


def _as_option(cx: Context, effect: m.Effect) -> m.Effect | None:
    """What an ability does, if it is used at will."""
    if isinstance(effect, m.While):
        inner = _as_option(cx, effect.effect)
        if isinstance(inner, m.If) and isinstance(effect.effect, m.AtWill) and effect.effect.quota:
            return replace(inner, condition=m.joined(effect.condition, inner.condition, False))
        return inner and m.If(effect.condition, inner)
    if is_offered_at_a_cost(effect) and isinstance(effect, m.Modal) and use_verb(cx):
        return effect.effect
    if isinstance(effect, m.AtWill) and effect.quota:
        is_left, counted = counting_uses(cx, effect.effect, effect.quota)
        return m.If(is_left, counted)
    return effect.effect if isinstance(effect, m.AtWill) else None


def _with_abilities_as_one(cx: Context, parts: list[_Part]) -> list[_Part]:
    """Whoever uses a card with several abilities chooses one of them."""
    abilities = [(part, option) for part in parts if not part[1] and (option := _as_option(cx, part[0]))]
    if len(abilities) < 2:
        cx.place_of_uses = 1
        return parts
    choice = m.AtWill(m.Choice(tuple(option for _, option in abilities)))
    return [
        *(part for part in parts if all(part is not it for it, _ in abilities)),
        (choice, False, abilities[0][0][2]),
    ]


def _stage(effect: m.Effect) -> tuple[str, m.Effect]:
    if isinstance(effect, m.Trigger) and effect.event == m.Moment(True, "game"):
        return "setup", effect.effect
    if (
        isinstance(effect, m.While)
        and effect.condition == m.TurnOf(m.Ref.YOU)
        and not is_standing(effect.effect, loosely=True)
    ):
        return "turn", effect.effect
    deals = any(isinstance(part, m.Act) and part.verb.name in ("deal", "start") for part in m.parts_of(effect))
    return "setup" if deals and isinstance(effect, m.Act | m.Clause | m.Steps) else "", effect


def _reaction(cx: Context, trigger: m.Trigger) -> Ability:
    events = events_for(cx, trigger.event)
    if len(events) != 1 or events[0].action.name in built_ins.ZONE_EVENTS:
        raise Unclear("a card can answer only one kind of event")
    with cx.changed(block=None):
        when = test_of(cx, events[0], of_running_event)
    return Ability(when, answering(cx, events[0], trigger), events[0].action.name)


def new_context(vocabulary: Vocabulary, base: Rule, origin: Origin, phrase: Callable[[Context, str], None]) -> Context:
    return Context(
        vocabulary, base, origin, Hooks(select, lower_amount, lower_condition, lower_effect, lower_lasting, phrase)
    )

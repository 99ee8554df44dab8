"""What should be seen at least once: each ending, card and branch, and each situation that the rules may leave open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.language.tree import steps
from pnp.language.tree.costs import affordable, is_cost
from pnp.language.tree.expressions import (
    TRUE,
    YOU,
    Op,
    all_of,
    apply,
    count,
    negated,
    selection,
)
from pnp.language.tree.logic import Logic
from pnp.language.tree.open_questions import OpenQuestion, Topic
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.types import FLAG, PLAYERS
from pnp.search.survey.aims import Aim, Planner, Route, with_cards
from pnp.search.survey.conditions import compare
from pnp.search.survey.sites import Site


def ending_aims(planner: Planner, endings: Sequence[str]) -> Iterator[Aim]:
    for rule in planner.logic.rules:
        if rule.is_ending and rule.id in endings:
            yield replace(planner.at_rules([rule], rule.when), at=None)


def card_aims(logic: Logic, abilities: Sequence[tuple[str, str]]) -> Iterator[Aim]:
    for card, name in abilities:
        when = logic.cards[card].abilities[name].when
        yield Aim((Route(when, when, (card,)),), condition=when, wanted=(card, name))


def is_guarded_start(site: Site) -> bool:
    """Whether it is the first step of a branch, or of a rule."""
    outer = site.within[-1] if site.within else None
    if isinstance(outer, steps.If):
        return any(block and block[0] is site.step for block in (outer.then, outer.otherwise))
    if isinstance(outer, steps.Branch):
        return outer.steps[0] is site.step
    return site.routine.steps[0] is site.step and not site.routine.ability and bool(site.routine.events)


def branch_aims(planner: Planner, sites: Sequence[Site]) -> Iterator[Aim]:
    return (planner.at_site(site, TRUE) for site in sites if is_guarded_start(site))


def clash_aims(planner: Planner, pairs: Sequence[Sequence[str]]) -> Iterator[Aim]:
    """For rules that the declared check found may disagree."""
    for pair in pairs:
        rules = [rule for rule in planner.logic.rules if rule.id in pair]
        if rules:
            aim = planner.at_rules(rules, all_of(*(rule.when for rule in rules)))
            yield replace(aim, at=None, wanted=frozenset(pair))


def question_aims(planner: Planner, sites: Sequence[Site]) -> Iterator[Aim]:
    logic = planner.logic
    found = [pair for site in sites for pair in _at_step(planner, site)]
    found += (pair for rule in logic.rules for pair in _of_rule(planner, rule))
    for topic, aim in found:
        if topic not in logic.answers and Topic(topic.question) not in logic.answers:
            yield replace(aim, wanted=topic)


def _at_step(planner: Planner, site: Site) -> Iterator[tuple[Topic, Aim]]:
    logic, step, card = planner.logic, site.step, site.routine.card
    subject = next(reversed(step.origin.subjects), "")
    if step.origin.is_english:
        return
    if card and step is not site.routine.steps[-1]:
        cannot = negated(affordable((step,), logic.actions.__getitem__))
        if is_cost(step, logic.wording(card)):
            yield Topic(OpenQuestion.CANNOT_PAY, subject), planner.at_site(site, cannot)
        for rule in logic.rules_about(step.action, Form.FORBID)[:3] if isinstance(step, steps.Do) else ():
            yield Topic(OpenQuestion.FORBIDDEN_PART, subject), with_cards(planner.at_site(site, cannot), [rule.card])
    if isinstance(step, steps.Each) and step.among.type == PLAYERS and card and not step.at_once:
        for inner in steps.walk_steps(step.steps):
            if isinstance(inner, steps.Draw) and inner.number and not inner.source.owner:
                is_short = compare(count(inner.source), Op.EQUAL, inner.number)
                yield Topic(OpenQuestion.EACH_PLAYER, subject), planner.at_site(site, is_short)


def _of_rule(planner: Planner, rule: Rule) -> Iterator[tuple[Topic, Aim]]:
    logic, subject = planner.logic, next(reversed(rule.origin.subjects), "")
    if rule.form in (Form.WIN, Form.LOSE) and YOU in rule.when.walk() and logic.players[-1] > 1:
        others = selection(YOU, apply(Op.OPPONENTS, PLAYERS, YOU), rule.when)
        aim = planner.at_rules([rule], all_of(rule.when, apply(Op.ANY, FLAG, others)))
        question = OpenQuestion.SEVERAL_WIN if rule.form is Form.WIN else OpenQuestion.ALL_LOSE
        yield Topic(question, subject), replace(aim, at=None)
    if not rule.card or rule.origin.is_english:
        return
    if rule.form in (Form.TIMES, Form.INSTEAD_OF) and logic.cards[rule.card].copies > 1:
        yield Topic(OpenQuestion.TWO_COPIES, subject), with_cards(planner.at_rules([rule], rule.when), [rule.card])
    for losing in (it for it in logic.rules if it.form is Form.LOSE and rule.binds_everyone):
        yield Topic(OpenQuestion.PLAYER_OUT, subject), replace(planner.at_rules([rule], losing.when), at=None)

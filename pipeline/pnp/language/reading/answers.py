"""Reading `answers`: what the designer has decided where the rules were silent."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.language.problems import Origin, Problems
from pnp.language.tree import steps
from pnp.language.tree.costs import affordable, is_cost
from pnp.language.tree.expressions import YOU, all_of
from pnp.language.tree.logic import Action, CardLogic
from pnp.language.tree.open_questions import ANSWERS, Answer, OpenQuestion, Topic
from pnp.language.yaml_values import Entries, Text, place_of


def read_answers(written: Entries, subjects: Collection[str], problems: Problems) -> dict[Topic, Answer]:
    answers = {}
    for key in written:
        with problems.noted():
            topic = _topic(Text(key, place_of(key)), subjects)
            answers[topic] = _answer(written.text(key), topic.question)
    return answers


def _topic(key: Text, subjects: Collection[str]) -> Topic:
    origin, questions = Origin(key.place, source=key), [question.value for question in OpenQuestion]
    name, _, about = key.partition(" for ")
    if snake_case(name) not in questions:
        remedy = did_you_mean(name, questions, f"The questions are {listed(questions)}.")
        raise origin.problem(f"`{name}` is not a question that the check asks", remedy, "schema")
    subject = {snake_case(subject): subject for subject in subjects}.get(snake_case(about), "")
    if about and not subject:
        remedy = did_you_mean(about, subjects, "Name a card, a rule or an action by its id.")
        raise origin.undefined(about, f"There is no card, rule or action `{about}`", remedy)
    return Topic(OpenQuestion(snake_case(name)), subject)


def _answer(text: Text, question: OpenQuestion) -> Answer:
    for answer in ANSWERS[question]:
        if snake_case(text) == snake_case(answer.value):
            return answer
    remedy = f"Write {listed((f'`{answer.value}`' for answer in ANSWERS[question]), 'or')}."
    raise Origin(text.place).problem(f"`{text}` is no answer to `{question.value}`", remedy, "schema")


def with_conditions(
    card: CardLogic, text: str, answers: Mapping[Topic, Answer], actions: Mapping[str, Action]
) -> CardLogic:
    """A card whose cost or forbidden part makes it unplayable gets that as a condition."""

    def bars(question: OpenQuestion) -> bool:
        return answers.get(Topic(question, card.id), answers.get(Topic(question))) is Answer.UNPLAYABLE

    def is_required(step: steps.Step) -> bool:
        if isinstance(step, steps.Do):
            return bars(OpenQuestion.FORBIDDEN_PART) and step.player == YOU
        return bars(OpenQuestion.CANNOT_PAY) and is_cost(step, text)

    abilities = {}
    for name, ability in card.abilities.items():
        required = tuple(step for step in ability.steps[:-1] if not step.origin.is_english and is_required(step))
        needs = affordable(required, actions.__getitem__).conjuncts()
        known = (need for need in needs if steps.names_given(ability.steps).isdisjoint(need.free_names()))
        abilities[name] = ability._replace(when=all_of(ability.when, *known))
    return replace(card, abilities=abilities)

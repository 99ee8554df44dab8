"""Open questions as a player would ask them."""

from pnp.language.ids import titled
from pnp.language.narrator.expressions import Words
from pnp.language.tree.logic import Logic
from pnp.language.tree.open_questions import Topic


def question_key(topic: Topic) -> str:
    """The key of its wording among a rulebook's words."""
    return f"question_{topic.question.value}{'_of' * bool(topic.subject)}"


def name_of(subject: str, logic: Logic) -> str:
    """What the players call a card, a rule or an action."""
    if subject in logic.cards:
        return logic.cards[subject].name
    return next((rule.quote.label for rule in logic.rules if rule.id == subject), titled(subject))


def ask(topic: Topic, logic: Logic, words: Words) -> str:
    return words.say(question_key(topic), name=name_of(topic.subject, logic))

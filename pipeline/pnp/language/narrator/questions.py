"""Open questions as a player would ask them, and their answers as a rulebook would give them."""

from pnp.language.ids import titled
from pnp.language.tree.logic import Logic
from pnp.language.tree.open_questions import Answer, OpenQuestion, Topic

_ASKED = {
    OpenQuestion.EACH_PLAYER: (
        "In what order do the players carry out {name}?",
        "In what order do players carry out something that each of them must do?",
    ),
    OpenQuestion.SEVERAL_WIN: (
        "Who wins if several players meet {name} at the same moment?",
        "Who wins if several players would win at the same moment?",
    ),
    OpenQuestion.ALL_LOSE: (
        "Who wins if {name} puts all the remaining players out at once?",
        "Who wins if all the remaining players go out at once?",
    ),
    OpenQuestion.TWO_COPIES: (
        "Do two copies of {name} both apply?",
        "Do two copies of a card both replace or multiply the same thing?",
    ),
    OpenQuestion.CANNOT_PAY: (
        "What if I cannot pay in full for {name}?",
        "What if I cannot pay in full for a card’s effect?",
    ),
    OpenQuestion.FORBIDDEN_PART: (
        "What if a rule forbids a part of {name}?",
        "What if a rule forbids a part of a card?",
    ),
    OpenQuestion.PLAYER_OUT: (
        "Does {name} still work once its holder is out of the game?",
        "Do the cards of a player who is out of the game still work?",
    ),
    OpenQuestion.CARD_GONE: (
        "Does {name} still take effect if it leaves play just before its turn to do so?",
        "Does a card still take effect if it leaves play just before its turn to do so?",
    ),
}
_ANSWERED = {
    Answer.TURN_ORDER: "In turn order, starting with the player who caused it.",
    Answer.YOU_LAST: "In turn order, ending with the player who caused it.",
    Answer.AGAINST_TURN_ORDER: "Against turn order, starting with the player who caused it.",
    Answer.SEAT_ORDER: "In seat order, starting with the first player.",
    Answer.AT_ONCE: "All at once: everyone chooses first, and nobody wins or goes out until all are done.",
    Answer.SHARE: "They share the win.",
    Answer.ACTIVE_FIRST: "Take the players in turn order, starting with the one whose turn it is.",
    Answer.NOBODY: "Nobody wins.",
    Answer.EACH_APPLIES: "Yes. Apply one after the other.",
    Answer.ONE_APPLIES: "No. Only one of them applies.",
    Answer.REST_HAPPENS: "Do as much of it as you can. The rest still happens.",
    Answer.REST_IS_LOST: "Stop there. The rest does not happen.",
    Answer.UNPLAYABLE: "Then you cannot play it.",
    Answer.CARDS_WORK: "Yes. It stays where it is, and goes on working.",
    Answer.CARDS_STOP: "No. It stops working at once.",
    Answer.STILL_HAPPENS: "Yes. Once it has been set off, it happens.",
    Answer.DOES_NOT_HAPPEN: "No. It must still be in play.",
}


def name_of(subject: str, logic: Logic) -> str:
    """What the players call a card, a rule or an action."""
    if subject in logic.cards:
        return logic.cards[subject].name
    return next((rule.quote.label for rule in logic.rules if rule.id == subject), titled(subject))


def ask(topic: Topic, logic: Logic) -> str:
    particular, general = _ASKED[topic.question]
    return particular.format(name=f"“{name_of(topic.subject, logic)}”") if topic.subject else general


def answered(logic: Logic) -> list[tuple[str, str]]:
    return [(ask(topic, logic), _ANSWERED[answer]) for topic, answer in logic.answers.items()]

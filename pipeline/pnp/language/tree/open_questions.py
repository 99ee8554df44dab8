"""What the engine must decide where the rules are silent, and the answers that a designer can give."""

from enum import Enum
from typing import NamedTuple


class OpenQuestion(Enum):
    EACH_PLAYER = "each_player"
    SEVERAL_WIN = "several_win"
    ALL_LOSE = "all_lose"
    TWO_COPIES = "two_copies"
    CANNOT_PAY = "cannot_pay"
    FORBIDDEN_PART = "forbidden_part"
    PLAYER_OUT = "player_out"
    CARD_GONE = "card_gone"


class Answer(Enum):
    TURN_ORDER = "in turn order"
    YOU_LAST = "in turn order with you last"
    AGAINST_TURN_ORDER = "against turn order"
    SEAT_ORDER = "in seat order"
    AT_ONCE = "all at once"
    SHARE = "they share the win"
    ACTIVE_FIRST = "the active player first"
    NOBODY = "nobody wins"
    EACH_APPLIES = "each applies"
    ONE_APPLIES = "only one applies"
    REST_HAPPENS = "the rest still happens"
    REST_IS_LOST = "the rest does not happen"
    UNPLAYABLE = "it cannot be played"
    CARDS_WORK = "their cards go on working"
    CARDS_STOP = "their cards stop working"
    STILL_HAPPENS = "it still happens"
    DOES_NOT_HAPPEN = "it does not happen"


_PARTS = (Answer.REST_HAPPENS, Answer.REST_IS_LOST, Answer.UNPLAYABLE)
ANSWERS = {
    OpenQuestion.EACH_PLAYER: (
        *(Answer.TURN_ORDER, Answer.AT_ONCE, Answer.YOU_LAST),
        *(Answer.AGAINST_TURN_ORDER, Answer.SEAT_ORDER),
    ),
    OpenQuestion.SEVERAL_WIN: (Answer.SHARE, Answer.ACTIVE_FIRST, Answer.NOBODY),
    OpenQuestion.ALL_LOSE: (Answer.NOBODY, Answer.SHARE, Answer.ACTIVE_FIRST),
    OpenQuestion.TWO_COPIES: (Answer.ONE_APPLIES, Answer.EACH_APPLIES),
    OpenQuestion.CANNOT_PAY: _PARTS,
    OpenQuestion.FORBIDDEN_PART: _PARTS,
    OpenQuestion.PLAYER_OUT: (Answer.CARDS_WORK, Answer.CARDS_STOP),
    OpenQuestion.CARD_GONE: (Answer.STILL_HAPPENS, Answer.DOES_NOT_HAPPEN),
}


class Topic(NamedTuple):
    """A question about one card, rule or action; with no `subject`, about the whole game."""

    question: OpenQuestion
    subject: str = ""

    @property
    def key(self) -> str:
        """As it is written under `answers:`."""
        return f"{self.question.value} for {self.subject}" if self.subject else self.question.value

"""What goes wrong while a face is laid out, before it is known on which card."""

from typing import NamedTuple

from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, Level, Place
from pnp.findings.phrasing import shortened
from pnp.language.yaml_values import place_of

CARD = "\0"
"""In a message, stands for the card's name."""


class Fault(NamedTuple):
    """It is shown at the card's `field` if the card has it, else at `place`, else at the card."""

    code: str
    message: str
    remedy: str
    field: str = ""
    place: Place | None = None
    level: Level = "error"

    def on(self, card: Card, is_back: bool) -> Finding:
        fields = card.back if is_back else card.fields
        place = place_of(fields[self.field]) if self.field in fields else self.place or card.place
        name = f'{"the back of " if is_back else ""}"{shortened(card.name, 40)}"'
        return Finding(self.code, self.level, self.message.replace(CARD, name), place, (card.id,), self.remedy)


class BadValue(Exception):
    """A value of a template cannot be read. The arguments are what it must be, and optionally a remedy."""


class BadPicture(Exception):
    """`problem` completes "The picture … "."""

    def __init__(self, problem: str, remedy: str, code: str = "bad-image") -> None:
        super().__init__(problem)
        self.problem, self.remedy, self.code = problem, remedy, code

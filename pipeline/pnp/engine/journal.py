"""What happened, as the engine notes it for whoever is watching: a story, a search or a tally."""

from typing import Any, NamedTuple

from pnp.engine.layout import Pile, Thing
from pnp.engine.state import Outcome
from pnp.language.logic import Field, Rule


class TurnBegan(NamedTuple):
    number: int
    player: Thing
    skipped: bool


class Wrote(NamedTuple):
    field: Field
    owner: Thing | None
    value: Any


class Moved(NamedTuple):
    card: Thing
    source: Pile | None
    destination: Pile
    left: int
    held: int


class Shuffled(NamedTuple):
    pile: Pile


class Shown(NamedTuple):
    cards: tuple[Thing, ...]
    player: Thing


class Rolled(NamedTuple):
    player: Thing | None
    faces: tuple[int, ...]


class Did(NamedTuple):
    player: Thing | None
    action: str
    given: tuple[Any, ...]
    told: bool


class Played(NamedTuple):
    player: Thing | None
    card: Thing
    ability: str


class Chose(NamedTuple):
    player: Thing | None
    option: Any
    name: str = ""


class Applied(NamedTuple):
    """Rules were in force together; a trigger or replacement that runs is `told`."""

    rules: tuple[Rule, ...]
    told: bool = False


class Clashed(NamedTuple):
    """Two rules disagreed, and nothing decides between them."""

    first: Rule
    second: Rule


class Branched(NamedTuple):
    address: int
    taken: bool


class WentOut(NamedTuple):
    player: Thing
    ending: str


class Ended(NamedTuple):
    outcome: Outcome


Entry = (
    TurnBegan | Wrote | Moved | Shuffled | Shown | Rolled | Did | Played | Chose | Applied | Clashed | Branched
) | (WentOut | Ended)

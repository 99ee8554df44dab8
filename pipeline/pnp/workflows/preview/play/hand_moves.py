"""What a person asks for on the page, as a move by hand."""

from random import Random

from pnp.engine.by_hand import HandMove
from pnp.engine.records.snapshot import Names, encoded, name_of
from pnp.findings.finding import UsageError
from pnp.language.tree import built_ins
from pnp.language.tree.types import Kind
from pnp.workflows.preview.play.scene import Data, Scene

NOT_POSSIBLE = "That cannot be done at this table now. Load the page again."
_MOST_SIDES = 1000


def hand_move(asked: Data, scene: Scene, luck: Random) -> HandMove:
    layout, cells = scene.position.machine.layout, scene.position.state.cells
    match asked:
        case {"card": str(key), "to": str(pile)} if key in scene.cards:
            card = scene.cards[key]
            source = scene.view.pile_of(card)
            if source and card in cells[source.loose] and not scene.sees(card):
                card = luck.choice([it for it in scene.view.cards_in(source) if it in cells[source.loose]])
            return HandMove("move under" if asked.get("under") else "move", name_of(card), pile)
        case {"card": str(key), "flip": True} if key in scene.cards:
            card = scene.cards[key]
            return HandMove("set", f"{name_of(card)}.face_down", not scene.view.value(built_ins.FACE_DOWN, card))
        case {"field": str(key), "value": int(number)} if key in (fields := Names(layout).fields):
            field, owner = fields[key]
            if field.domain.type.kind not in (Kind.NUMBER, Kind.FLAG):
                if number not in range(len(values := scene.settable(field))):
                    raise UsageError(NOT_POSSIBLE)
                return HandMove("set", key, encoded(values[number]))
            # The page shows a number with its modifiers, and only what lies beneath them can be set.
            modifiers = scene.view.value(field, owner) - cells[layout.slots[field][owner]]
            return HandMove("set", key, bool(number) if field.domain.type.kind is Kind.FLAG else number - modifiers)
        case {"shuffle": str(pile)}:
            return HandMove("shuffle", pile)
        case {"roll": int(sides)} if 1 < sides <= _MOST_SIDES:
            return HandMove("roll", name_of(scene.view.value(built_ins.ACTIVE)), luck.randint(1, sides))
    raise UsageError(NOT_POSSIBLE)

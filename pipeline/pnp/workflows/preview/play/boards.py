"""Tracks and maps, worked out from a game's fields and endings."""

from collections.abc import Iterable, Iterator

from pnp.engine.runtime.geometry import Spot
from pnp.engine.runtime.layout import Entity
from pnp.language.ids import spoken, titled
from pnp.language.tree.expressions import ORDERINGS, Constant, FieldOf, Op
from pnp.language.tree.logic import Logic
from pnp.language.tree.state import Field, Owner
from pnp.language.tree.types import NUMBER
from pnp.workflows.playing.telling import is_shown
from pnp.workflows.preview.play.scene import Data, Scene

_TRACK_WORDS = {"position", "space", "square", "step", "track", "progress", "distance"}
_SHORTEST_TRACK = 5
_WIDEST_GRID = 30
"""Spots farther out are lengths on an open table, and not squares."""


def tracks(scene: Scene) -> Iterator[Data]:
    """A player's number is a track if reaching some value ends the game, or if it is called like one."""
    goals = dict(_goals(scene.logic))
    for field in scene.logic.fields:
        low, high = field.domain.span
        is_called_so = high is not None and not _TRACK_WORDS.isdisjoint(field.name.split("_"))
        if field.owner is not Owner.PLAYER or field.domain.type != NUMBER or not is_shown(field):
            continue
        if field in goals or is_called_so:
            values = [scene.view.value(field, player) or 0 for player in scene.view.players]
            ends = [end for end in (low, field.start, goals.get(field, high), *values) if end is not None]
            if max(ends) - min(ends) >= _SHORTEST_TRACK:
                shape = {"from": min(ends), "to": max(ends), "goal": goals.get(field)}
                yield {"name": titled(field.name), "values": values, **shape}


def _goals(logic: Logic) -> Iterator[tuple[Field, int]]:
    for part in (part for rule in logic.rules if rule.is_ending for part in rule.when.walk()):
        if part.applies(*ORDERINGS, Op.EQUAL):
            match part.args:
                case (FieldOf(field=field), Constant(value=int(goal))) | (
                    Constant(value=int(goal)),
                    FieldOf(field=field),
                ):
                    step = part.applies(Op.MORE) - part.applies(Op.LESS)
                    yield field, goal + (step if isinstance(part.args[0], FieldOf) else -step)


def table_map(scene: Scene, offered: Iterable[Spot]) -> Data | None:
    """The cards that lie at spots, whoever stands at one or on such a card, and the spots that can be picked."""
    tiles = {card: spot for card in scene.position.machine.layout.cards if (spot := scene.spot_of(card))}
    pawns = [
        pawn for thing in (*scene.view.players, *scene.view.cards_in_sight()) for pawn in _pawns(scene, thing, tiles)
    ]
    spots = [{"token": scene.token(spot), **spot._asdict()} for spot in {it[:2]: it for it in offered}.values()]
    # In the order of their places, since that of the cards would tell which face-down tile is which.
    laid = [
        {"card": scene.card(card), "player": _holder_index(scene, card), **spot._asdict()}
        for card, spot in sorted(tiles.items(), key=lambda tile: tile[1])
    ]
    if not (everything := [*laid, *pawns, *spots]):
        return None
    is_grid = all(max(abs(it["x"]), abs(it["y"])) <= _WIDEST_GRID for it in everything)
    return {"isGrid": is_grid, "tiles": laid, "pawns": pawns, "spots": spots}


def _pawns(scene: Scene, thing: Entity, tiles: dict[Entity, Spot]) -> Iterator[Data]:
    if thing in tiles:
        return
    who = {"name": thing.name, "player": None if thing.kind else thing.index}
    if spot := scene.spot_of(thing):
        yield {**who, **spot._asdict(), "title": thing.name}
    for field, value in scene.view.fields(thing):
        spot = value if isinstance(value, Spot) else tiles.get(value) if isinstance(value, Entity) else None
        if spot and is_shown(field):
            card = scene.card(thing) if thing.kind else None
            yield {**who, **spot._asdict(), "title": f"{thing.name}’s {spoken(field.name)}", "card": card}


def _holder_index(scene: Scene, card: Entity) -> int | None:
    pile = scene.view.pile_of(card)
    return pile.owner.index if pile and pile.owner and not pile.owner.kind else None

"""A table in words, as far as one player may know it."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pnp.engine.records.story import tell
from pnp.engine.runtime.journal import TurnBegan
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.words import say
from pnp.engine.view import View
from pnp.language.tree import built_ins
from pnp.language.tree.state import Field
from pnp.workflows.playing.history import Moment

ALL_SEEING = -1
"""In place of a seat, for whoever reads the story of a finding or of a saved game."""


class TurnTold(NamedTuple):
    heading: str
    """Empty for setup, and for a turn whose start was told earlier."""
    player: int | None
    clauses: list[str]


def name_in(view: View, value: Any) -> str:
    if type(value) is tuple and value and isinstance(value[0], Entity):
        return ", ".join(name_in(view, item) for item in value)
    if not isinstance(value, Entity) or not value.kind:
        return say(value)
    return value.name if view.sees(value) else "a hidden card"


def name_and_place(view: View, value: Any) -> str:
    place = isinstance(value, Entity) and value.kind and view.value(built_ins.CARD_AT, value)
    return name_in(view, value) + (f" at {place}" if place else "")


def is_shown(field: Field) -> bool:
    return (not field.is_built_in and field.told_as != "nothing") or field is built_ins.OUT


def turns_told(moments: Iterable[Moment], seat: int | None) -> list[TurnTold]:
    """With no seat, what all could see."""
    turns = [TurnTold("", None, [])]
    for moment in moments:
        for entry in moment.journal:
            if isinstance(entry, TurnBegan):
                missed = [f"{entry.player} misses the turn"] if entry.skipped else []
                turns.append(TurnTold(f"Turn {entry.number}, {entry.player}", entry.player.index, missed))
        if seat not in moment.told:
            moment.told[seat] = list(_clauses(moment, seat))
        turns[-1].clauses.extend(moment.told[seat])
    return turns if turns[0].clauses else turns[1:]


def _clauses(moment: Moment, seat: int | None) -> Iterator[str]:
    players = moment.position.machine.layout.players
    view = moment.position.seen_by(None if seat is None else players[seat])
    entries = [entry for entry in moment.journal if not isinstance(entry, TurnBegan)]
    for _, clauses in tell(entries) if seat == ALL_SEEING else tell(entries, view.sees):
        for number, clause in enumerate(clauses):
            yield f"by hand, {clause}" if moment.by_hand and not number else clause


def story_of(moments: Iterable[Moment]) -> list[str]:
    """A line a turn, as `pnp replay` tells it."""
    return [
        f"{heading.partition(',')[0] or 'Setup'}: {'; '.join(clauses) or 'the turn begins'}."
        for heading, _, clauses in turns_told(moments, ALL_SEEING)
    ]

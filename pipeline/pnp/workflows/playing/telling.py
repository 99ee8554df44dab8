"""A table in words, as far as one player may know it."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from pnp.engine.records.story import Sight, tell
from pnp.engine.runtime.journal import Chose, Entry, Moved, Shuffled, TurnBegan
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.words import say
from pnp.engine.view import View
from pnp.language.tree import built_ins
from pnp.language.tree.state import Field
from pnp.workflows.playing.history import Moment

ANY_CARD = re.compile(r" (?:an?|one) card(?: from your hand)?$")
"""How an option ends that only leads to picking the card."""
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
    prefix = "by hand, " if moment.by_hand else ""
    for _, run in groupby(entries, lambda entry: isinstance(entry, Shuffled)):
        run_of_entries = list(run)
        sees = (lambda *_: True) if seat == ALL_SEEING else _sight(view, run_of_entries)
        for _, clauses in tell([it for it in run_of_entries if not _says_nothing(it, sees)], sees):
            for clause in clauses:
                yield prefix + clause
                prefix = ""


def _sight(view: View, entries: Iterable[Entry]) -> Sight:
    """A card that was in view on its way is known until the next shuffle, though it may be hidden by now."""
    moved = (it for it in entries if isinstance(it, Moved))
    known = {it.card for it in moved if view.sees(it.card, it.source) or view.sees(it.card, it.destination)}
    return lambda card, pile: view.sees(card, pile) or (pile is None and card in known)


def _says_nothing(entry: Entry, sees: Sight) -> bool:
    """The pick of a hidden card, and in card English the choices that the next line tells anyway."""
    match entry:
        case Chose(_, Entity() as card, role) if card.kind:
            return not sees(card, None) or role.isspace()
        case Chose(_, str(label), ""):
            return bool(ANY_CARD.search(label))
    return False


def story_of(moments: Iterable[Moment]) -> list[str]:
    """A line a turn, as `pnp replay` tells it."""
    return [
        f"{heading.partition(',')[0] or 'Setup'}: {'; '.join(clauses) or 'the turn begins'}."
        for heading, _, clauses in turns_told(moments, ALL_SEEING)
    ]

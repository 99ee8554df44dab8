"""Moves outside the rules, with which people carry out a card that is only text. They set off no trigger."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple

from pnp.engine.compiling.piles import mover
from pnp.engine.position import Position
from pnp.engine.records.snapshot import Names, can_hold
from pnp.engine.runtime.journal import Rolled, Shuffled
from pnp.engine.runtime.state import PAUSE, Fault
from pnp.engine.runtime.words import field_name
from pnp.language.problems import Origin


class HandMove(NamedTuple):
    """`subject` and `value` go by the names of a snapshot, and fit into JSON."""

    verb: Literal["move", "move under", "set", "shuffle", "roll"]
    subject: str = ""
    """A card, a field or a pile."""
    value: Any = None
    """The pile that the card goes to, the field's new value, or what the die shows."""


class Impossible(Exception):
    """Says why a move cannot be made. The position is then of no more use."""


def carry_out(position: Position, move: HandMove) -> None:
    """Afterwards the game may have ended, and a question that waits may have other options."""
    try:
        _change(position, move)
    except (KeyError, TypeError):
        raise Impossible("The game has no such card, zone or field.") from None
    except Fault as fault:
        raise Impossible(f"{fault.finding.message}.") from None
    machine, state = position.machine, position.state
    waiting, address = state.pending, state.pc
    test = machine.compiler.shared("test after a move by hand", lambda: machine.compiler.test(PAUSE))
    state.pending, state.pc = None, test
    machine.run(state)
    if state.is_over or state.pending or state.pc != test:
        return
    state.pending, state.pc = waiting, address
    if waiting and waiting.question.options:
        with machine.noting(None), suppress(Fault):
            if options := waiting.question.options(state.cells, state.frame):
                state.pending = waiting._replace(options=options)
                return
        raise Impossible(f"That would leave {waiting.player} with nothing to choose. Make the choice first.")


def _change(position: Position, move: HandMove) -> None:
    machine, cells = position.machine, position.state.cells
    layout, journal = machine.layout, [] if machine.journal is None else machine.journal
    names, origin = Names(layout), Origin(machine.logic.turn_place, source="that")
    match move:
        case ("move" | "move under", card, pile) if names.entities[card].kind:
            unannounced = cells[layout.moves]
            mover(machine.compiler, origin)(cells, names.entities[card], names.piles[pile], move.verb != "move")
            cells[layout.moves] = unannounced
        case ("set", key, value):
            (field, owner), value = names.fields[key], names.decoded(value)
            if not field.writable or not can_hold(field, value):
                raise Impossible(f"The game does not allow that for {field_name(field, owner)}.")
            machine.compiler.writer(field, origin)(position.state, owner, value)
        case ("shuffle", key, _):
            pile = names.piles[key]
            cells[pile.cell] = tuple(sorted(cells[pile.cell], key=lambda card: card.index))
            cells[pile.loose] = frozenset(cells[pile.cell])
            for known in layout.known.values():
                cells[known] -= cells[pile.loose]
            journal.append(Shuffled(pile))
        case ("roll", player, int(face)):
            journal.append(Rolled(names.entities[player], (face,)))
        case _:
            raise Impossible("There is no such move.")

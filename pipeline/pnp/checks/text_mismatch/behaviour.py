"""A card whose text is card English and that has a `do` as well: both are played from the same positions."""

from collections.abc import Iterator
from random import Random

from pnp.engine.machine import Machine
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import State
from pnp.engine.runtime.words import field_name, pile_name, say
from pnp.findings.finding import Finding, warning
from pnp.findings.phrasing import listed
from pnp.language.tree import built_ins
from pnp.language.tree.logic import MAIN_ABILITY, Logic, Reading

_TURNS = (0, 2, 5, 9)
_MOST_POSITIONS = 150
Table = frozenset[tuple[str, str]]
"""What each field and pile holds, in words. The order within a pile is left out."""


def behaviour_mismatches(logic: Logic, readings: list[Reading]) -> Iterator[Finding]:
    machine = Machine(logic, logic.players[0])
    starts = [machine.new_game(turns=turns if logic.turn else 0, luck=Random(turns).random) for turns in _TURNS]
    for reading in readings:
        id_ = reading.subjects[0]
        own, card = logic.cards[id_].abilities.get(MAIN_ABILITY), machine.layout.first_copy(id_)
        if not (own and card and reading.as_printed):
            continue
        entries = [machine.compile_steps(ability.steps) for ability in (reading.as_printed, own)]
        for start in (start for start in starts if not start.is_over):
            by_text, by_logic = (_outcomes(machine, start, card, entry) for entry in entries)
            if by_text and by_logic and by_text != by_logic:
                yield _finding(reading, _table(machine, start), by_text, by_logic)
                break


def _table(machine: Machine, state: State) -> Table:
    cells, layout = state.cells, machine.layout
    fields = (
        (field_name(field, owner), say(cells[cell]))
        for field, slots in layout.slots.items()
        if not field.is_built_in
        for owner, cell in slots.items()
        if owner in layout.owners(field.owner, field.decks)
    )
    piles = (
        (pile_name(pile), listed(sorted(card.name for card in cells[pile.cell])) or "empty")
        for pile in layout.all_piles()
    )
    return frozenset((*fields, *piles))


def _outcomes(machine: Machine, start: State, card: Entity, entry: int) -> set[Table]:
    """All that the steps can lead to; nothing if there are too many ways, or if one is a fault or ends the turn."""
    state = start.copy()
    you = state.cells[machine.layout.slots[built_ins.ACTIVE][None]]
    state.pc, state.frame, state.testing = entry, {"you": you, "this": card, "context": (card, ())}, False
    waiting: list[tuple[State, int | None]] = [(state, None)]
    found: set[Table] = set()
    for _ in range(_MOST_POSITIONS):
        if not waiting:
            return found
        state, answer = waiting.pop()
        machine.run(state := state.copy(), answer)
        if state.is_over or state.pc == start.pc:
            break
        if state.pending:
            waiting += ((state, answer) for answer in state.answers())
        else:
            found.add(_table(machine, state))
    return set()


def _finding(reading: Reading, before: Table, by_text: set[Table], by_logic: set[Table]) -> Finding:
    can, cannot = ("text", "`do`") if by_text - by_logic else ("`do`", "text")
    outcome = min(by_text - by_logic or by_logic - by_text, key=lambda table: (len(table - before), sorted(table)))
    changes = [f"{name} is {value}" for name, value in sorted(outcome - before)]
    witness = f"By its {can} it can end so that {listed(changes[:4]) or 'nothing changes'}; by its {cannot} it cannot."
    message = f"“{reading.quote.label}” does not play as it reads"
    remedy = "Change the text or the `do`. Without a `do`, the text itself is played."
    return warning("text-mismatch", message, reading.quote.place, reading.subjects[:1], remedy, witness=witness)

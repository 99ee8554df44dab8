"""Writing to fields, within their ranges."""

from collections.abc import Callable
from typing import Any

from pnp.engine.runtime.journal import Wrote
from pnp.engine.runtime.layout import BLANKS, Entity, holder
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import Fault, State
from pnp.engine.runtime.words import field_name, say
from pnp.findings.phrasing import capitalised
from pnp.language import limits
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree.state import Domain, Field
from pnp.language.tree.types import NUMBER, Kind

Writer = Callable[[State, Entity | None, Any], None]
THIS_TURN = -1


def allows(domain: Domain, value: Any) -> bool:
    type_ = domain.type
    if type_.kind is Kind.NUMBER:
        return domain.holds(value) and abs(value) <= limits.LARGEST_NUMBER
    if value is None or not type_.members:
        return True
    return (value.deck if type_.kind is Kind.CARD else value) in type_.members


def describe(domain: Domain) -> str:
    if domain.type.kind is Kind.CARD:
        return f"the deck {domain.type.members[0]}"
    if domain.numbers or domain.type.members:
        return ", ".join(map(say, domain.numbers or domain.type.members))
    return str(domain.span) if any(end is not None for end in domain.span) else "the numbers that can be played"


def nearest(domain: Domain, value: int) -> int:
    ends = () if domain.holds(value) else domain.numbers or [end for end in domain.span if end is not None]
    return min(ends, key=lambda end: abs(end - value), default=value)


def within_range(field: Field, owner: Entity | None, value: Any, origin: Origin) -> Any:
    if allows(field.domain, value):
        return value
    if (field.clamp or origin.is_english) and field.domain.type == NUMBER and not field.domain.holds(value):
        return nearest(field.domain, value)
    message = f"{capitalised(field_name(field, owner))} would be {say(value)}, outside {describe(field.domain)}"
    remedy = (
        f"Say what happens at the limit: guard it with a condition, widen `{field.name}`, or give it `clamp: true`."
    )
    raise Fault("out-of-range", message, origin, remedy, field.name)


def plain_values(program: Program, field: Field) -> tuple[int, ...] | None:
    """The ends between which a value can simply be stored: none if any can, and `None` if none can."""
    if field.domain.numbers or field.domain.type.members or field in program.layout.timers:
        return None
    if field.domain.type != NUMBER:
        return ()
    low, high = field.domain.span
    return -limits.LARGEST_NUMBER if low is None else low, limits.LARGEST_NUMBER if high is None else high


def writer(program: Program, field: Field, origin: Origin, turn_is_open: Callable[[State], bool]) -> Writer:
    slots, timers = program.layout.slots[field], program.layout.timers.get(field)
    turns = next((duration.turns for duration in program.logic.durations if duration.field is field), None)
    active, first_writable = program.layout.slots[built_ins.ACTIVE][None], len(BLANKS)
    bounds = plain_values(program, field)

    def write(state: State, owner: Entity | None, value: Any) -> None:
        cells, index = state.cells, slots[owner]
        if index < first_writable:
            whose = f"{owner}, which has none" if owner else "nobody"
            message = f"`{origin.source}` changes the {field.name} of {whose}"
            raise Fault("out-of-range", message, origin, "Guard the step with a condition.", field.name)
        if not (bounds and bounds[0] <= value <= bounds[1]):
            value = within_range(field, owner, value, origin)
        if timers and owner in timers and (cells[index] == field.start) != (value == field.start):
            # The turn in which it begins does not count.
            began = turn_is_open(state) and holder(cells, owner) in (None, cells[active])
            cells[timers[owner]] = 0 if value == field.start else turns + began if turns else THIS_TURN
        if program.journal is not None and cells[index] != value:
            program.journal.append(Wrote(field, owner, value))
        cells[index] = value

    return write

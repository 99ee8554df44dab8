"""The steps for the everyday verbs of card games, which use the usual places and are events."""

from pnp.language.ids import snake_case
from pnp.language.reading.step_lines import Line, Slots
from pnp.language.tree import built_ins, steps
from pnp.language.tree.expressions import (
    NOTHING,
    FieldOf,
    Name,
    NamedCard,
    Op,
    ZoneOf,
    apply,
    equal,
    number,
    present,
    zone_of,
)
from pnp.language.tree.state import Owner
from pnp.language.tree.types import CARD, CARDS, NUMBER, PLAYER, PLAYERS


def _usual(line: Line, role: str) -> ZoneOf:
    zone = line.scope.vocabulary.usual_zone(role)
    if zone is None:
        remedy = f"Declare `{role}` under `zones:`, or write it like `move 1 from pile to you.hand`."
        raise line.origin.problem(f"`{line.text}` needs a zone called `{role}`", remedy)
    return zone_of(zone, line.resolver.read("you") if zone.owner is Owner.PLAYER else None)


def _event(line: Line, name: str) -> str:
    return built_ins.event_id(name, line.scope.vocabulary.actions)


def read_draw(line: Line, slots: Slots) -> list[steps.Step]:
    one = slots["number"].lower() in ("a", "1")
    many = number(1) if one else line.resolver.read(slots["number"], NUMBER)
    source, hand = _usual(line, "deck"), _usual(line, "hand")
    name = line.name(slots["name"], CARD if one else CARDS).key if "name" in slots else ""
    return [steps.Draw(line.origin, many, source, hand, name, one, event=_event(line, "draw"))]


def read_card_move(line: Line, slots: Slots) -> list[steps.Step]:
    """`discard`, `trash`, and `gain` with a card."""
    verb = line.text.partition(" ")[0].lower()
    destination = _usual(line, "trash" if verb == "trash" else "discard")
    cards = line.resolver.read_list(slots["cards"], CARD)
    if cards.applies(Op.PRESENT) and cards.args[0].type.by_name:
        source = _usual(line, "supply" if verb == "gain" else "hand")
        return [steps.Move(line.origin, cards.args[0], source, destination, event=_event(line, verb))]
    if verb == "discard" and destination.owner:
        holder = apply(Op.HOLDER, PLAYER, Name(CARD, steps.MOVING))
        destination = zone_of(destination.zone, apply(Op.IF, PLAYER, equal(holder, NOTHING), destination.owner, holder))
    return [steps.Move(line.origin, cards, None, destination, event=_event(line, verb))]


def read_gain(line: Line, slots: Slots) -> list[steps.Step]:
    name = snake_case(slots.get("resource", ""))
    if (Owner.PLAYER, name) not in line.scope.vocabulary.fields:
        return read_card_move(line, {"cards": line.text.partition(" ")[2]})
    return _change(line, slots, "gain_resource")


def read_pay(line: Line, slots: Slots) -> list[steps.Step]:
    return _change(line, slots, "pay")


def _change(line: Line, slots: Slots, event: str) -> list[steps.Step]:
    target = line.target(f"you.{slots['resource']}")
    line.resolver.fitted(target, NUMBER)
    assert isinstance(target, FieldOf)
    amount = line.resolver.read(slots["amount"], NUMBER)
    return [steps.Change(line.origin, target, amount, event == "pay", _event(line, event))]


def read_reveal(line: Line, slots: Slots) -> list[steps.Step]:
    cards = line.resolver.read_list(slots["cards"], CARD)
    return [steps.Show(line.origin, cards, apply(Op.EVERYONE, PLAYERS), _event(line, "reveal"))]


def read_create(line: Line, slots: Slots) -> list[steps.Step]:
    token = line.resolver.read(slots["card"], CARD)
    if not isinstance(token, NamedCard):
        raise line.origin.problem(f"`{slots['card']}` is not the name of a card", "Write `create wolf in you.in_play`.")
    destination = line.zone(slots["zone"])
    spare = apply(Op.TOP, CARDS, apply(Op.SPARE_COPIES, CARDS, token), number(1))
    if "name" not in slots:
        return [steps.Move(line.origin, spare, None, destination)]
    made = line.name(slots["name"], CARD)
    naming = steps.Assign(line.origin, made, apply(Op.FIRST, CARD, spare))
    return [naming, steps.Move(line.origin, present(made), None, destination)]

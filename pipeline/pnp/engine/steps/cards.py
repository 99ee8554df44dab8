"""The steps that shuffle and draw cards.

Chance orders a shuffled pile one card at a time, as each is drawn, so that a search can steer it. Only a zone whose
order the logic can see without drawing is ordered at once.
"""

from operator import attrgetter
from random import Random

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.expressions import ExpressionWriter
from pnp.engine.compiling.operators import without
from pnp.engine.compiling.piles import empty_zone, mover, notes_moves, pile_finder, piles_of
from pnp.engine.compiling.source import Source
from pnp.engine.rules.events import built_in_event, event_frame, has_listeners, pipeline
from pnp.engine.rules.legality import legality
from pnp.engine.runtime.journal import Shuffled
from pnp.engine.runtime.layout import Cells, Entity, Pile, holder
from pnp.engine.runtime.state import Question, State
from pnp.engine.runtime.words import pile_name
from pnp.language.tree import steps
from pnp.language.tree.dependencies import CARD_PLACES, zones_read_in_order
from pnp.language.tree.state import Owner


def settle(c: Cells, pile: Pile, card: Entity) -> None:
    """Make `card` the first of the loose cards, and no longer loose."""
    loose, cards = c[pile.loose], list(c[pile.cell])
    first = next(index for index, other in enumerate(cards) if other in loose)
    cards.remove(card)
    cards.insert(first, card)
    c[pile.cell], c[pile.loose] = tuple(cards), loose - {card}


def _loose_cards(c: Cells, pile: Pile) -> tuple[Entity, ...]:
    loose, cards = c[pile.loose], c[pile.cell]
    return tuple(cards if len(loose) == len(cards) else [card for card in cards if card in loose])


def order_now(c: Cells, pile: Pile, random: Random) -> None:
    """Decide the order of a pile's loose cards, without a question."""
    while loose := _loose_cards(c, pile):
        settle(c, pile, random.choice(loose))


def compile_shuffle(compiler: Compiler, step: steps.Shuffle, exits: Exits) -> int:
    program, zone, find = compiler.program, step.zone.zone, pile_finder(compiler, step.zone, step.origin)
    at_once = zone in compiler.shared("zones read in order", lambda: zones_read_in_order(compiler.logic))

    def body(then: int) -> int:
        def place(state: State, card: Entity) -> int:
            settle(state.cells, state.frame["shuffling"], card)
            return order

        question = Question("draws", step.origin, place)

        def order_next(state: State) -> int:
            loose = _loose_cards(state.cells, state.frame["shuffling"]) if at_once else ()
            program.spent += len(loose) // 8
            return state.ask(question, None, loose) if loose else then

        def shuffle(state: State) -> int:
            cells, pile = state.cells, state.frame["shuffling"]
            cells[pile.cell] = tuple(sorted(cells[pile.cell], key=attrgetter("index")))
            cells[pile.loose] = frozenset(cells[pile.cell])
            for known in compiler.layout.known.values():
                cells[known] -= cells[pile.loose]
            if program.journal is not None:
                program.journal.append(Shuffled(pile))
            return order

        then = compiler.tested(then, zone)
        order = compiler.add(order_next)
        return compiler.add(shuffle)

    event = built_in_event(compiler, "shuffle")
    entry = pipeline(compiler, event, body) if has_listeners(compiler, event) else body(program.go_back)
    legal = legality(compiler, event)

    def begin(state: State) -> int:
        frame = event_frame(state.frame["you"], state.frame)
        frame |= {"event.zone": zone.name, "shuffling": find(state.cells, state.frame)}
        return state.call(entry, frame, exits.next) if not legal or legal(state.cells, frame) else exits.next

    return compiler.add(begin)


def drawing_onto(state: State) -> Pile | None:
    """Where the card goes that chance is being asked for."""
    return state.frame["drawing"][2] if "drawing" in state.frame else None


def compile_draw(compiler: Compiler, step: steps.Draw, exits: Exits) -> int:
    program, zone, when_empty = compiler.program, step.source.zone, compiler.logic.when_empty.get(step.source.zone)
    source, move = pile_finder(compiler, step.source, step.origin), mover(compiler, step.origin)
    destination = pile_finder(compiler, step.destination, step.origin) if step.destination else None
    number = compiler.evaluate(step.number) if step.number else None
    then = compiler.tested(exits.next, zone, step.destination.zone, CARD_PLACES) if step.destination else exits.next
    refill = compiler.routine(zone, when_empty) if when_empty else None
    is_simple = bool(step.destination and step.destination.zone.owner is not Owner.CARD)
    is_simple &= not (step.name or step.at_random or notes_moves(compiler))
    look = program.reserve()

    def finish(state: State) -> int:
        cells, (_, pile, target, drawn) = state.cells, state.frame.pop("drawing")
        if not target:
            cells[pile.cell] = drawn + cells[pile.cell]
            for card in drawn:
                cells[card.where] = pile
        if step.name:
            state.frame[step.name] = next(iter(drawn), None) if step.names_one else drawn
        return then

    def take(state: State, card: Entity) -> int:
        cells, (left, pile, target, drawn) = state.cells, state.frame["drawing"]
        if target:
            move(cells, card, target, step.to_bottom)
        else:
            # Cards that are only looked at are held aside until all are known, so that a reshuffle leaves them out.
            cells[pile.cell], cells[card.where] = without(cells[pile.cell], (card,)), None
            cells[pile.loose] -= {card}
        state.frame["drawing"] = (left - 1, pile, target, (*drawn, card) if step.name else ())
        return look

    question = Question("draws", step.origin, take)
    refilled = compiler.add(lambda state: look if state.cells[state.frame["drawing"][1].cell] else finish(state))

    def look_at_top(state: State) -> int:
        cells, (left, pile, _, _) = state.cells, state.frame["drawing"]
        cards = cells[pile.cell]
        if left <= 0:
            return finish(state)
        program.spend(1)
        if cards:
            if step.at_random:
                return state.ask(question, None, cards)
            is_loose = cards[0] in cells[pile.loose]
            return state.ask(question, None, _loose_cards(cells, pile)) if is_loose else take(state, cards[0])
        if refill:
            you = holder(cells, pile.owner) or state.frame["you"]
            return state.call(refill, {"you": you, "this": pile.owner, "context": state.frame["context"]}, refilled)
        if when_empty is None and not step.up_to:
            raise empty_zone(step, f"{pile_name(pile)} is empty", zone.name)
        return finish(state)

    def begin(state: State) -> int:
        cells, frame = state.cells, state.frame
        pile, target = source(cells, frame), destination(cells, frame) if destination else None
        left = number(cells, frame) if number else len(cells[pile.cell])
        if (
            is_simple
            and program.journal is None
            and target
            and _draw_at_once(state, pile, target, left, step.to_bottom)
        ):
            program.spend(3 * left)
            return then
        frame["drawing"] = (left, pile, target, ())
        return look

    program.code[look] = look_at_top
    entry = compiler.add(begin)
    return _move_all(compiler, step, then, entry) if is_simple and not number else entry


def _move_all(compiler: Compiler, step: steps.Draw, then: int, otherwise: int) -> int:
    """A whole pile in one go, while nobody watches and its order is known."""
    assert step.destination
    writer = ExpressionWriter(compiler.evaluate, source := Source())
    program = source.constant(compiler.program)
    source.line("c = s.cells; f = s.frame")
    pile, target = (
        source.variable(f"{source.constant(piles_of(compiler, zone.zone, step.origin))}[{writer.owner(zone)}]")
        for zone in (step.source, step.destination)
    )
    is_involved = f"{program}.journal is not None or c[{pile}.loose] or {pile} is {target}"
    source.line(f"if {is_involved}: return {source.constant(otherwise)}")
    source.line(f"cards, there = c[{pile}.cell], c[{target}.cell]; {program}.spent += 3 * len(cards)")
    source.line(
        f"c[{pile}.cell], c[{target}.cell] = (), {'there + cards' if step.to_bottom else 'cards[::-1] + there'}"
    )
    source.line(f"for card in cards: c[card.where] = {target}")
    source.line(f"return {source.constant(then)}")
    return compiler.add(source.function("s"))


def _draw_at_once(state: State, pile: Pile, target: Pile, number: int, to_bottom: bool) -> bool:
    """The same draw as card by card, for when nobody watches and nobody needs to be asked."""
    cells, luck = state.cells, state.luck
    cards, loose = cells[pile.cell], cells[pile.loose]
    if not 0 <= number <= len(cards) or target is pile or (loose and not (luck and len(loose) == len(cards))):
        return False
    if luck and loose:
        rest = list(cards)
        drawn = tuple(
            [rest.pop(int(luck() * left) if left > 1 else 0) for left in range(len(rest), len(rest) - number, -1)]
        )
        cells[pile.cell], cells[pile.loose] = tuple(rest), frozenset(rest)
    else:
        drawn, cells[pile.cell] = cards[:number], cards[number:]
    cells[target.cell] = cells[target.cell] + drawn if to_bottom else drawn[::-1] + cells[target.cell]
    for card in drawn:
        cells[card.where] = target
    return True

"""The steps that shuffle, draw, move and show cards.

Chance orders a shuffled pile one card at a time, as each is drawn, so that a search can steer it. Only a zone whose
order the logic can see without drawing is ordered at once.
"""

from random import Random

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.rules.events import built_in_event, event_frame, has_listeners, pipeline
from pnp.engine.rules.legality import legality
from pnp.engine.runtime.journal import Shown, Shuffled
from pnp.engine.runtime.layout import Cells, Entity, Pile, holder
from pnp.engine.runtime.state import Fault, Question, State
from pnp.engine.runtime.words import pile_name
from pnp.engine.steps.piles import mover, pile_finder
from pnp.findings.phrasing import capitalised
from pnp.language.tree import steps
from pnp.language.tree.dependencies import CARD_PLACES, zones_read_in_order


def _settle(c: Cells, pile: Pile, card: Entity) -> None:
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
        _settle(c, pile, random.choice(loose))


def compile_shuffle(compiler: Compiler, step: steps.Shuffle, exits: Exits) -> int:
    program, zone, find = compiler.program, step.zone.value, pile_finder(compiler, step.zone, step.origin)
    at_once = zone in compiler.shared("zones read in order", lambda: zones_read_in_order(compiler.logic))

    def body(then: int) -> int:
        def place(state: State, card: Entity) -> int:
            _settle(state.cells, state.frame["shuffling"], card)
            return order

        question = Question("draws", step.origin, place)

        def order_next(state: State) -> int:
            loose = _loose_cards(state.cells, state.frame["shuffling"]) if at_once else ()
            program.spent += len(loose) // 8
            return state.ask(question, None, loose) if loose else then

        def shuffle(state: State) -> int:
            cells, pile = state.cells, state.frame["shuffling"]
            cells[pile.cell] = tuple(sorted(cells[pile.cell], key=lambda card: card.index))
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


def empty_zone(step: steps.Step, what: str, zone: str) -> Fault:
    remedy = f"Say what happens then: give `{zone}` a `when_empty:` (steps, or `nothing`), or add a condition."
    return Fault(
        "empty-zone", f"{capitalised(what)}, but `{step.origin.source}` needs a card from it", step.origin, remedy, zone
    )


def compile_draw(compiler: Compiler, step: steps.Draw, exits: Exits) -> int:
    program, zone = compiler.program, step.source.value
    source, move = pile_finder(compiler, step.source, step.origin), mover(compiler, step.origin)
    destination = pile_finder(compiler, step.destination, step.origin) if step.destination else None
    number = compiler.evaluate(step.number) if step.number else None
    then = compiler.tested(exits.next, zone, step.destination.value, CARD_PLACES) if step.destination else exits.next
    refill = compiler.routine(zone, zone.when_empty) if zone.when_empty else None
    look = program.reserve()

    def finish(state: State) -> int:
        _, _, _, drawn = state.frame.pop("drawing")
        if step.name:
            state.frame[step.name] = next(iter(drawn), None) if step.names_one else drawn
        return then

    def take(state: State, card: Entity) -> int:
        left, pile, target, drawn = state.frame["drawing"]
        if target:
            move(state.cells, card, target, step.to_bottom)
        elif card in state.cells[pile.loose]:
            _settle(state.cells, pile, card)
        state.frame["drawing"] = (left - 1, pile, target, (*drawn, card) if step.name else ())
        return look

    question = Question("draws", step.origin, take)
    refilled = compiler.add(lambda state: look if state.cells[state.frame["drawing"][1].cell] else finish(state))

    def look_at_top(state: State) -> int:
        cells, (left, pile, _, _) = state.cells, state.frame["drawing"]
        cards = cells[pile.cell]
        if left <= 0:
            return finish(state)
        if cards:
            if step.at_random:
                return state.ask(question, None, cards)
            return (
                state.ask(question, None, _loose_cards(cells, pile))
                if cards[0] in cells[pile.loose]
                else take(state, cards[0])
            )
        if refill:
            you = holder(cells, pile.owner) or state.frame["you"]
            return state.call(refill, {"you": you, "this": pile.owner, "context": state.frame["context"]}, refilled)
        if zone.when_empty is None and not step.up_to:
            raise empty_zone(step, f"{pile_name(pile)} is empty", zone.name)
        return finish(state)

    def begin(state: State) -> int:
        cells, frame = state.cells, state.frame
        pile = source(cells, frame)
        left = number(cells, frame) if number else len(cells[pile.cell])
        frame["drawing"] = (left, pile, destination(cells, frame) if destination else None, ())
        return look

    program.code[look] = look_at_top
    return compiler.add(begin)


def compile_move(compiler: Compiler, step: steps.Move, exits: Exits) -> int:
    cards, move = compiler.evaluate(step.cards), mover(compiler, step.origin)
    source = pile_finder(compiler, step.source, step.origin) if step.source else None
    destination = pile_finder(compiler, step.destination, step.origin)
    then = compiler.tested(exits.next, *compiler.logic.zones.values(), CARD_PLACES)

    def one_from(cells: Cells, pile: Pile, wanted: Entity | None) -> list[Entity]:
        alike = [card for card in cells[pile.cell] if wanted and card.kind == wanted.kind]
        if wanted and not alike and pile.zone.when_empty is None:
            raise empty_zone(step, f"{pile_name(pile)} has no {wanted.name}", pile.zone.name)
        return [wanted] if wanted and wanted in alike and not step.cards.type.by_name else alike[:1]

    def move_cards(state: State) -> int:
        cells, frame = state.cells, state.frame
        moving = one_from(cells, source(cells, frame), cards(cells, frame)) if source else cards(cells, frame)
        if moving := [card for card in moving if card]:
            pile = destination(cells, frame)
            for card in moving:
                move(cells, card, pile, step.to_bottom)
        return then

    return compiler.add(move_cards)


def compile_show(compiler: Compiler, step: steps.Show, exits: Exits) -> int:
    cards, players, program = compiler.evaluate(step.cards), compiler.evaluate(step.players), compiler.program

    def show(state: State) -> int:
        shown = tuple(filter(None, cards(state.cells, state.frame)))
        for player in filter(None, players(state.cells, state.frame)):
            state.cells[compiler.layout.known[player]] |= frozenset(shown)
            if program.journal is not None:
                program.journal.append(Shown(shown, player))
        return exits.next

    return compiler.add(show)

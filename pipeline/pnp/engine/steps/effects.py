"""The plain steps that are too rare or too long to be written out as statements."""

from collections.abc import Callable

from pnp.engine.compiling.compiler import Compiler
from pnp.engine.compiling.fields import nearest
from pnp.engine.compiling.piles import empty_zone, mover, pile_finder
from pnp.engine.runtime.journal import Shown
from pnp.engine.runtime.layout import BLANKS
from pnp.engine.runtime.state import State
from pnp.engine.runtime.words import pile_name
from pnp.language import limits
from pnp.language.tree import steps
from pnp.language.tree.expressions import NOTHING

Effect = Callable[[State], None]


def effect_of(compiler: Compiler, step: steps.Change | steps.Move | steps.Show | steps.Begin) -> Effect:
    match step:
        case steps.Change():
            return _change(compiler, step)
        case steps.Move():
            return _move_from(compiler, step)
        case steps.Show():
            return _show(compiler, step)
        case steps.Begin():
            return _begin(compiler, step)


def _change(compiler: Compiler, step: steps.Change) -> Effect:
    field, sign = step.target.field, -1 if step.lowers else 1
    owner, amount = compiler.evaluate(step.target.owner or NOTHING), compiler.evaluate(step.amount)
    slots, write = compiler.layout.slots[field], compiler.writer(field, step.origin)

    def change(state: State) -> None:
        cells, frame = state.cells, state.frame
        whose = owner(cells, frame)
        before, moved = cells[slots[whose]], 0
        if slots[whose] >= len(BLANKS):
            moved = max(amount(cells, frame), 0)
            after = nearest(field.domain, before + sign * moved)
            # Nothing can be taken from a number that stands for all above it, as in the test for endless loops.
            moved = moved if after == before + sign * moved else abs(after - before)
            write(state, whose, after)
        if step.name:
            frame[step.name] = moved

    return change


def _move_from(compiler: Compiler, step: steps.Move) -> Effect:
    assert step.source
    card, move = compiler.evaluate(step.cards), mover(compiler, step.origin)
    source, destination = (pile_finder(compiler, zone, step.origin) for zone in (step.source, step.destination))

    def move_one(state: State) -> None:
        cells, frame = state.cells, state.frame
        pile, wanted = source(cells, frame), card(cells, frame)
        alike = [other for other in cells[pile.cell] if wanted and other.kind == wanted.kind]
        if alike:
            is_particular = wanted in alike and not step.cards.type.by_name
            move(cells, wanted if is_particular else alike[0], destination(cells, frame), step.to_bottom)
        elif wanted and pile.zone not in compiler.logic.when_empty:
            raise empty_zone(step, f"{pile_name(pile)} has no {wanted.name}", pile.zone.name)

    return move_one


def _show(compiler: Compiler, step: steps.Show) -> Effect:
    cards, players, program = compiler.evaluate(step.cards), compiler.evaluate(step.players), compiler.program

    def show(state: State) -> None:
        shown = tuple(filter(None, cards(state.cells, state.frame)))
        viewers = tuple(filter(None, players(state.cells, state.frame)))
        for player in viewers:
            state.cells[compiler.layout.known[player]] |= frozenset(shown)
        if program.journal is not None:
            told = ([None] if shown else []) if step.event else viewers
            program.journal += [Shown(shown, player) for player in told]

    return show


def _begin(compiler: Compiler, step: steps.Begin) -> Effect:
    player, cell = compiler.evaluate(step.player), compiler.layout.effects

    def begin(state: State) -> None:
        cells, frame = state.cells, state.frame
        if len(cells[cell]) >= limits.LIST_LENGTH:
            raise compiler.program.too_large()
        names = tuple((key, frame.get(key)) for key in step.names)
        cells[cell] += ((step.effect, names, player(cells, frame), step.lasts),)

    return begin

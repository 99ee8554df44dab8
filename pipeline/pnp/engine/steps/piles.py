"""Finding a pile, and moving one card to it."""

from collections.abc import Callable

from pnp.engine.compiling.compiler import Compiler
from pnp.engine.runtime.journal import Moved
from pnp.engine.runtime.layout import Cells, Entity, Pile
from pnp.engine.runtime.state import Fault, Frame
from pnp.language.problems import Origin
from pnp.language.tree.expressions import Expr


def pile_finder(compiler: Compiler, zone: Expr, origin: Origin) -> Callable[[Cells, Frame], Pile]:
    piles, name = compiler.layout.piles[zone.value], zone.value.name
    owner = compiler.evaluate(zone.args[0]) if zone.args else None

    def find(c: Cells, f: Frame) -> Pile:
        whose = owner(c, f) if owner else None
        if whose not in piles:
            message = f"`{origin.source}` needs the {name} of {f'{whose}, which has none' if whose else 'nobody'}"
            raise Fault("card-lost", message, origin, "Guard the step with a condition.", name)
        return piles[whose]

    return find


def mover(compiler: Compiler, origin: Origin) -> Callable[[Cells, Entity, Pile, bool], None]:
    program = compiler.program

    def move(c: Cells, card: Entity, destination: Pile, to_bottom: bool) -> None:
        carrier = destination.owner
        while carrier and carrier.kind:
            if carrier is card:
                message = f"`{origin.source}` puts {card.name} on itself, where nothing can reach it"
                raise Fault("card-lost", message, origin, "Guard the step with a condition.", card.kind)
            carrier = c[carrier.where] and c[carrier.where].owner
        source = c[card.where]
        if source:
            cards = c[source.cell]
            index = cards.index(card)
            c[source.cell] = cards[:index] + cards[index + 1 :]
            if card in c[source.loose]:
                c[source.loose] -= {card}
        cards = c[destination.cell]
        c[destination.cell] = (*cards, card) if to_bottom else (card, *cards)
        c[card.where] = destination
        program.spend(3 + max(len(cards), len(c[source.cell]) if source else 0) // 200 * 4)
        if program.journal is not None:
            program.journal.append(
                Moved(card, source, destination, len(c[source.cell]) if source else 0, len(cards) + 1)
            )

    return move

"""The steps that never wait for an answer, written as Python statements over the state `s`."""

from collections.abc import Sequence

from pnp.engine.compiling.compiler import Compiler
from pnp.engine.compiling.expressions import ExpressionWriter
from pnp.engine.compiling.fields import plain_values
from pnp.engine.compiling.piles import mover, piles_of
from pnp.engine.compiling.source import Source
from pnp.engine.runtime.journal import Branched
from pnp.engine.runtime.layout import BLANKS
from pnp.engine.runtime.state import Instruction
from pnp.engine.steps.announcing import is_announced
from pnp.engine.steps.effects import effect_of
from pnp.engine.steps.silences import may_cut_short, player_order
from pnp.language import limits
from pnp.language.tree import steps
from pnp.language.tree.dependencies import CARD_PLACES, LASTING_EFFECTS
from pnp.language.tree.expressions import FieldOf, Name, Op
from pnp.language.tree.types import NUMBER

_DEEPEST = 8
"""Python limits nested blocks."""


def changes(compiler: Compiler, step: steps.Step) -> Sequence[object]:
    """What a plain step may change that an ending could read."""
    match step:
        case steps.Assign(target=FieldOf() as target) | steps.Change(target=target):
            return [target.field]
        case steps.Move():
            return [*compiler.logic.zones.values(), CARD_PLACES]
        case steps.Begin():
            return [LASTING_EFFECTS]
    return []


def is_plain(compiler: Compiler, step: steps.Step, depth: int = 0) -> bool:
    """Whether it runs straight through. Within `if` and `each`, nothing may have to follow it either."""
    if isinstance(step, steps.Each) and step.at_once:
        return False
    if isinstance(step, steps.If | steps.Each):
        within = step.then + step.otherwise if isinstance(step, steps.If) else step.steps
        return depth < _DEEPEST and all(is_seamless(compiler, inner, depth + 1) for inner in within)
    is_simple = isinstance(step, steps.Assign | steps.Change | steps.Move | steps.Show | steps.Begin)
    return is_simple and not is_announced(compiler, step)


def is_seamless(compiler: Compiler, step: steps.Step, depth: int = 0) -> bool:
    """Whether it is plain, with no question before it and no test after it."""
    is_followed = compiler.is_watched(*changes(compiler, step)) and bool(changes(compiler, step))
    return not is_followed and not may_cut_short(compiler, step) and is_plain(compiler, step, depth)


def needs_no_frame(compiler: Compiler, block: steps.Block) -> bool:
    """Whether it can be written into another's function, with its names in variables."""
    return all(is_seamless(compiler, step) for step in block) and all(
        id(step) not in compiler.program.observed
        and (
            isinstance(step, steps.If)
            or (isinstance(step, steps.Assign) and isinstance(step.target, FieldOf))
            or (isinstance(step, steps.Move) and not step.source and not step.name)
        )
        for step in steps.walk_steps(block)
    )


def compile_statements(compiler: Compiler, block: Sequence[steps.Step], then: int) -> Instruction:
    writer = StatementWriter(compiler, ExpressionWriter(compiler.evaluate, Source()))
    writer.source.line("c = s.cells; f = s.frame")
    writer.block(block)
    writer.source.line(f"return {writer.source.constant(then)}")
    return writer.source.function("s")


class StatementWriter:
    def __init__(self, compiler: Compiler, expressions: ExpressionWriter) -> None:
        self.compiler, self.source, self.expressions = compiler, expressions.source, expressions
        self.program = self.source.constant(compiler.program)

    def block(self, block: Sequence[steps.Step]) -> None:
        for step in block:
            if id(step) in self.compiler.program.observed:
                told = f"{self.program}.before_step"
                self.source.line(f"if {told}: {told}({self.source.constant(id(step))}, s)")
            if isinstance(step, steps.Assign):
                self._assign(step)
            elif isinstance(step, steps.If):
                self._if(step)
            elif isinstance(step, steps.Each):
                self._each(step)
            elif isinstance(step, steps.Move) and not step.source:
                self._move(step)
            else:
                assert isinstance(step, steps.Change | steps.Move | steps.Show | steps.Begin)
                self.source.line(f"{self.source.constant(effect_of(self.compiler, step))}(s)")

    def _assign(self, step: steps.Assign) -> None:
        source, constant, target = self.source, self.source.constant, step.target
        if isinstance(target, Name):
            value = source.variable(self.expressions.text(step.value))
            source.line(f"f[{constant(target.key)}] = {value}")
            if target.type == NUMBER:
                largest = limits.LARGEST_NUMBER
                source.line(f"if not -{largest} <= {value} <= {largest}: raise {self.program}.too_large()")
            return
        owner, value = (
            source.variable(self.expressions.owner(target)),
            source.variable(self.expressions.text(step.value)),
        )
        writing = f"{constant(self.compiler.writer(target.field, step.origin))}(s, {owner}, {value})"
        allowed = plain_values(self.compiler.program, target.field)
        if allowed is None:
            source.line(writing)
            return
        # The commonest step of all goes straight to its cell while nobody watches and nothing is wrong.
        cell = source.variable(f"{constant(self.compiler.layout.slots[target.field])}[{owner}]")
        fits = f"{constant(allowed[0])} <= {value} <= {constant(allowed[1])} and " if allowed else ""
        source.line(f"if {fits}{cell} >= {len(BLANKS)} and {self.program}.journal is None: c[{cell}] = {value}")
        source.line(f"else: {writing}")

    def _if(self, step: steps.If) -> None:
        source, address = self.source, self.compiler.program.reserve()
        for block, taken in (step.then, True), (step.otherwise, False):
            with source.within(f"if {self.expressions.text(step.condition)}" if taken else "else"):
                entry = source.constant(Branched(address, taken))
                source.line(f"if {self.program}.journal is not None: {self.program}.journal.append({entry})")
                self.block(block)

    def _each(self, step: steps.Each) -> None:
        source, key = self.source, self.source.constant(step.name)
        members = source.variable(self.expressions.text(step.among))
        if ordering := player_order(self.compiler, step):
            source.line(f"{members} = {source.constant(ordering)}(s, {members})[0]")
        source.line(f"{self.program}.spend(len({members}))")
        earlier = source.variable(f"f.get({key})")
        with source.within(f"for f[{key}] in {members}"):
            self.block(step.steps)
        source.line(f"f[{key}] = {earlier}")

    def _move(self, step: steps.Move) -> None:
        source, constant, expressions = self.source, self.source.constant, self.expressions
        is_one = step.cards.applies(Op.PRESENT)
        card, moved = source.variable(), source.variable("[]") if step.name else ""
        cards = f"({expressions.text(step.cards.args[0])},)" if is_one else expressions.text(step.cards)
        expressions.names[steps.MOVING] = card
        piles = constant(piles_of(self.compiler, step.destination.zone, step.origin))
        pile = f"{piles}[{expressions.owner(step.destination)}]"
        del expressions.names[steps.MOVING]
        if steps.MOVING not in step.destination.free_names() and not is_one:
            # Where they go is settled before the first one moves.
            cards = source.variable(cards)
            pile = source.variable(f"{pile} if any({cards}) else None")
        with source.within(f"if ({card} := {cards[1:-2]})" if is_one else f"for {card} in filter(None, {cards})"):
            source.line(f"{constant(mover(self.compiler, step.origin))}(c, {card}, {pile}, {step.to_bottom})")
            if step.name:
                source.line(f"{moved}.append({card})")
        if step.name:
            source.line(f"f[{constant(step.name)}] = tuple({moved})")

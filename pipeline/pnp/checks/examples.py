"""Running a game's `examples`."""

from collections.abc import Callable, Iterator
from random import Random

from pnp.bots.players import random_bot
from pnp.engine.machine import TURN_LIMIT, Machine
from pnp.engine.records.script import OffScript, Prompter, follow
from pnp.engine.records.story import tell
from pnp.engine.runtime.journal import Entry
from pnp.engine.runtime.state import NO_CONTEXT, PAUSE, Fault, Frame, State
from pnp.engine.runtime.words import say
from pnp.engine.steps.cards import order_now
from pnp.findings.finding import Finding, Place, error
from pnp.language.tree import built_ins
from pnp.language.tree.dependencies import zones_read_in_order
from pnp.language.tree.expressions import Expr
from pnp.language.tree.logic import Example, Logic
from pnp.language.tree.steps import Block


def check_examples(logic: Logic, machine_for: Callable[[int], Machine]) -> Iterator[Finding]:
    for example in logic.examples:
        if finding := _run(machine_for(example.players), example):
            yield finding


def _run(machine: Machine, example: Example) -> Finding | None:
    journal: list[Entry] = []
    prompter = Prompter(example.script)

    def failed(reason: str, place: Place = example.place) -> Finding:
        told = [
            f"{heading or 'What happens'}: {'; '.join(clauses[-24:])}." for heading, clauses in tell(journal) if clauses
        ]
        remedy = "Correct the example, or the rules if the example is right."
        message = f"An example does not hold: {reason}"
        return error("example-failed", message, place, [example.id], remedy, witness="\n".join(told[-10:]))

    try:
        with machine.noting(journal):
            if example.from_start:
                state = follow(machine, prompter, example.turns or TURN_LIMIT)
                names: Frame = {"you": machine.layout.players[0]}
            elif (played := _play(machine, example, prompter, journal)) is None:
                return None
            else:
                state, names = played
        if state.fault:
            raise state.fault
        for text, expected in example.expectations:
            if not machine.compiler.evaluate(expected)(state.cells, names):
                return failed(f"it expects `{text}`{_actual(machine, expected, state, names)}", text.place)
    except OffScript as problem:
        return failed(str(problem))
    except Fault as fault:
        return failed(fault.finding.message)
    except KeyError:
        return failed("its steps end before they give a name that `expect` reads")
    if not prompter.left:
        return None
    hint = "; where a zone's order is settled already, `move` the card to its top in `given`" * bool(
        prompter.waiting["draws"]
    )
    return failed(f"play never asks for `{prompter.left[0]}`{hint}")


def _play(machine: Machine, example: Example, prompter: Prompter, journal: list[Entry]) -> tuple[State, Frame] | None:
    """The state at the end, and the names that the example's steps gave. A fault of setup is not the example's."""
    random, first = Random(0), machine.layout.players[0]
    state = machine.new_game(turns=0, luck=random.random)
    if state.fault:
        return None if machine.logic.turn or machine.logic.setup else (state, {})
    looked_at = () if example.script.draws else zones_read_in_order(machine.logic, example)
    for pile in machine.layout.all_piles():
        if pile.zone in looked_at:
            order_now(state.cells, pile, random)
    state.luck, state.asks_all = None, True
    state.cells[machine.layout.slots[built_ins.ACTIVE][None]] = first
    names: Frame = {"you": first, "context": NO_CONTEXT}

    def run(entry: int) -> None:
        state.pc, state.stack, state.steps_taken = entry, None, 0
        if not state.is_over:
            machine.run(state)
        while state.pending and not state.is_over:
            answer = prompter.answer(state.pending)
            machine.run(state, random_bot(state, random) if answer is None else answer)

    def run_steps(block: Block) -> None:
        state.frame, state.after_turn = dict(names), PAUSE
        run(machine.compile_steps(block))
        outermost, below = state.frame, state.stack
        while below:
            _, outermost, below = below
        names.update(outermost, you=first)

    run_steps(example.given)
    journal.clear()
    state.testing = True
    if not example.steps:
        run(machine.compiler.test(PAUSE))
    run_steps(example.steps)
    if example.turns:
        state.pause_at = min(example.turns, TURN_LIMIT)
        run(machine.turn_start)
    return state, names


def _actual(machine: Machine, expected: Expr, state: State, names: Frame) -> str:
    """What the first comparison that fails has on its left."""
    for part in expected.conjuncts():
        if not machine.compiler.evaluate(part)(state.cells, names) and len(part.args) == 2 and part.op != "or":
            side = next((arg for arg in part.args if arg.op not in ("const", "card")), part.args[0])
            found = say(machine.compiler.evaluate(side)(state.cells, names))
            subject = side.value.name if side.op in ("field", "zone") else "it"
            return f", but {subject} is {found}"
    return ""

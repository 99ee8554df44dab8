"""The steps at which the rules may be silent: in what order players act, and what follows a part that fails."""

import re
from collections.abc import Callable

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.runtime.journal import Entry
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import State
from pnp.language.tree import built_ins, steps
from pnp.language.tree.costs import affordable, is_cost
from pnp.language.tree.expressions import YOU, Op, Selection
from pnp.language.tree.open_questions import Answer, OpenQuestion
from pnp.language.tree.rules import Form

Ordering = Callable[[State, tuple[Entity, ...]], tuple[tuple[Entity, ...], bool]]
"""The players in the order in which they act, and whether they act all at once."""
_STATES_ORDER = re.compile(
    r"\b(in turn|in order|turn order|clockwise|(start|beginn)ing (with|from)|one (at a|by one))", re.I
)


def player_order(compiler: Compiler, step: steps.Each) -> Ordering | None:
    """For an `each` over players whose order no text states."""
    group = step.among.source if isinstance(step.among, Selection) and step.among.keeps_members else step.among
    logic, program, subject = compiler.logic, compiler.program, next(reversed(step.origin.subjects), "turn")
    if step.at_once or step.origin.is_english or not group.applies(Op.PLAYERS, Op.OPPONENTS, Op.EVERYONE):
        return None
    # A round of choices outside any card is how the turn is built, and no accident of wording.
    is_a_round = subject not in logic.cards and any(
        isinstance(inner, steps.Choose | steps.Pick) or (isinstance(inner, steps.Do) and None in inner.given)
        for inner in steps.walk_steps(step.steps)
    )
    if is_a_round or _STATES_ORDER.search(logic.wording(subject)):
        return None
    usual = Answer.SEAT_ORDER if group.applies(Op.EVERYONE) else Answer.TURN_ORDER
    seats, active = len(compiler.layout.players), compiler.layout.slots[built_ins.ACTIVE][None]

    def ordered(state: State, players: tuple[Entity, ...]) -> tuple[tuple[Entity, ...], bool]:
        if (program.journal is None and not program.answers) or len(players) < 2 or not state.testing:
            return players, False
        answer = program.decide(OpenQuestion.EACH_PLAYER, step.origin, usual)
        if answer in (usual, Answer.AT_ONCE):
            return players, answer is Answer.AT_ONCE
        you = (state.frame["you"] or state.cells[active]).index
        first = {Answer.SEAT_ORDER: 0, Answer.YOU_LAST: you + 1}.get(answer, you)
        direction = -1 if answer is Answer.AGAINST_TURN_ORDER else 1
        return tuple(sorted(players, key=lambda player: (player.index - first) * direction % seats)), False

    return ordered


def may_cut_short(compiler: Compiler, step: steps.Step) -> OpenQuestion | None:
    """The question that a step of a card raises, if it can fail without a word."""
    card = next(reversed(step.origin.subjects), "")
    if step.origin.is_english or card not in compiler.logic.cards:
        return None
    if isinstance(step, steps.Do) and step.player == YOU and compiler.logic.rules_about(step.action, Form.FORBID):
        return OpenQuestion.FORBIDDEN_PART
    ends_quietly = not isinstance(step, steps.Draw) or compiler.logic.when_empty.get(step.source.zone) == ()
    return OpenQuestion.CANNOT_PAY if ends_quietly and is_cost(step, compiler.logic.wording(card)) else None


def guarded(compiler: Compiler, step: steps.Step, entry: int, exits: Exits) -> int:
    """Ahead of a step that cannot be done in full, decides whether the steps after it still run."""
    question, program = may_cut_short(compiler, step), compiler.program
    if not question or exits.next == exits.stop:
        return entry
    can_be_done = compiler.evaluate(affordable((step,), compiler.logic.actions.__getitem__))

    def guard(state: State) -> int:
        if program.journal is None and not program.answers:
            return entry
        forbidding: list[Entry] = []
        with program.noting(forbidding):
            is_done = can_be_done(state.cells, state.frame)
        # An action that no rule forbids, but that has nothing to work on, is simply left out.
        if is_done or (question is OpenQuestion.FORBIDDEN_PART and not forbidding):
            return entry
        return (
            entry if program.decide(question, step.origin, Answer.REST_HAPPENS) is Answer.REST_HAPPENS else exits.stop
        )

    return compiler.add(guard)

"""The warning for a question that the rules leave open, and that changes a game."""

from dataclasses import replace
from itertools import takewhile

from pnp.content.game import Game
from pnp.content.words import plain_words
from pnp.engine.position import Position
from pnp.engine.records.replay import record, retell
from pnp.engine.records.story import short_story, tell
from pnp.engine.runtime.state import PAUSE, State
from pnp.findings.finding import Finding, warning
from pnp.findings.paths import shown_path
from pnp.findings.phrasing import counted, listed
from pnp.language.narrator.questions import ask
from pnp.language.tree.open_questions import ANSWERS
from pnp.search.open_questions import Difference

_MOST_CLAUSES = 6


def open_question(game: Game, difference: Difference) -> Finding:
    (topic, usual, origin), machine = difference.assumed, difference.machine
    assert game.logic
    answers, turns = Position(machine, State([], PAUSE), difference.trail).answers_given(), difference.turns
    saved = record(machine, shown_path(game.home.path), answers, turns)
    lines = short_story(retell(machine, saved.script, turns)[1])[-2:]
    lines = [
        f"In a game of {counted(len(machine.layout.players), 'player')}{':' if lines else ', at its start:'}",
        *lines,
    ]
    courses = [[clause for _, clauses in tell(journal) for clause in clauses] for journal in difference.journals]
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(*courses, strict=False))))
    if shared:
        lines.append(f"Then {'; '.join(courses[0][:shared][-_MOST_CLAUSES:])}.")
    courses = _without_common_end(courses[0], courses[1], shared)
    for answer, course, options in zip((usual, difference.other), courses, difference.choices, strict=True):
        told = "; ".join(course[shared:][:_MOST_CLAUSES])
        if courses[0] == courses[1]:
            told = (
                f"the choice is then {listed(options[:_MOST_CLAUSES], 'or')}" if options else "play goes on otherwise"
            )
        lines.append(f"If “{answer.value}”: {told or 'nothing more happens'}.")
    offered = [usual, *(answer for answer in ANSWERS[topic.question] if answer is not usual)]
    remedy = (
        f"Under `answers:`, write `{topic.key}: {usual.value}`, which is how it plays now; "
        f"or {listed((f'`{answer.value}`' for answer in offered[1:]), 'or')}."
    )
    remedy += f" Without `for {topic.subject}`, it is the answer for the whole game." * bool(topic.subject)
    message = ask(topic, game.logic, plain_words())
    finding = warning("open-question", message, origin.place, origin.subjects, remedy, witness="\n".join(lines))
    return replace(finding, replay=saved.to_json(), answers=tuple(f"{topic.key}: {answer.value}" for answer in offered))


def _without_common_end(first: list[str], second: list[str], shared: int) -> list[list[str]]:
    while min(len(first), len(second)) > shared + 1 and first[-1] == second[-1]:
        first, second = first[:-1], second[:-1]
    return [first, second]

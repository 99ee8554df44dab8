"""A game at the table as a file, and back. It is a replay with one more key, `table`."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pnp.engine.by_hand import HandMove, Impossible
from pnp.engine.machine import TURN_LIMIT, Machine
from pnp.engine.records.replay import Replay
from pnp.engine.records.snapshot import Snapshot, lay_out, take_snapshot
from pnp.engine.runtime.state import Decision
from pnp.engine.script import OffScript, Prompter
from pnp.language.tree.logic import Script
from pnp.workflows.playing.history import (
    Mark,
    Moment,
    after_hand_move,
    first_moment,
    laid_out,
    next_moment,
    since_first,
)

_FORMAT_BEYOND_THE_RULES = 2
"""For a game that its rolls, draws and picks alone would retell wrongly, so that an older pnp refuses it."""


class Course(NamedTuple):
    """All that happened since setup, or since the table stood as `start` has it."""

    script: Script
    by_hand: tuple[tuple[Mark, HandMove], ...] = ()
    start: Snapshot | None = None

    @property
    def keeps_to_the_rules(self) -> bool:
        return not self.by_hand and not self.start


@dataclass(frozen=True)
class SavedGame:
    replay: Replay
    course: Course
    last_turn: Course | None = None
    """To fall back on when an edit has changed what came before it."""
    mark: Mark | None = None
    seats: tuple[str, ...] = ()
    """Each bot's name, and nothing for a person."""
    seed: int = 0

    def to_json(self) -> str:
        table = {"seats": self.seats, "seed": self.seed, "at": self.mark, **_course_as_json(self.course)}
        if self.last_turn:
            table["last_turn"] = self.last_turn.script._asdict() | _course_as_json(self.last_turn)
        newer = {} if self.course.keeps_to_the_rules else {"format": _FORMAT_BEYOND_THE_RULES}
        saved = json.loads(self.replay.to_json()) | newer | {"table": table}
        return json.dumps(saved, ensure_ascii=False, indent=1) + "\n"

    @staticmethod
    def from_json(text: str) -> SavedGame:
        """Raises `ValueError`, saying why, for anything that is no saved game."""
        replay = Replay.from_json(text, _FORMAT_BEYOND_THE_RULES)
        try:
            table = json.loads(text).get("table", {})
            last = table.get("last_turn")
            return SavedGame(
                replay,
                _course_from_json(replay.script, table),
                last and _course_from_json(Script(*(tuple(map(str, last[kind])) for kind in Script._fields)), last),
                Mark(*map(int, table["at"])) if table.get("at") else None,
                tuple(map(str, table.get("seats", ()))),
                int(table.get("seed", 0)),
            )
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            raise ValueError("it is not a game that pnp saved") from None


def _course_as_json(course: Course) -> dict[str, Any]:
    moves = [{"at": mark, **move._asdict()} for mark, move in course.by_hand]
    return {"by_hand": moves, "start": course.start and course.start._asdict()}


def _course_from_json(script: Script, saved: dict[str, Any]) -> Course:
    moves = tuple(
        (Mark(*map(int, move["at"])), HandMove(move["verb"], move["subject"], move["value"]))
        for move in saved.get("by_hand", ())
    )
    if not (start := saved.get("start")):
        return Course(script, moves)
    copies = {card: int(number) for card, number in start["copies"].items()}
    return Course(script, moves, Snapshot(int(start["turns"]), copies, dict(start["values"])))


def save_moments(moments: Sequence[Moment]) -> SavedGame:
    """The course of the game alone; the table adds its seats and its story."""
    moments, now = since_first(moments), moments[-1]
    course = _course(moments[0], moments, moments[0].laid_out_from)
    saved = SavedGame(Replay("", len(now.position.machine.layout.players), now.position.turns, course.script), course)
    if (pause := _last_pause(moments, now.mark.turn)) is not None:
        start = take_snapshot(moments[pause].position)
        saved = replace(saved, last_turn=_course(moments[pause], moments[pause + 1 :], start))
    return replace(saved, mark=now.mark)


def _course(first: Moment, moments: Sequence[Moment], start: Snapshot | None) -> Course:
    answers = [answer for moment in moments for answer in moment.answers]
    script = Script(*(tuple(name for kind, name in answers if kind == wanted) for wanted in Script._fields))
    steps = zip([first, *moments], moments, strict=False)
    return Course(script, tuple((before.mark, moment.by_hand) for before, moment in steps if moment.by_hand), start)


def _last_pause(moments: Sequence[Moment], turn: int) -> int | None:
    pauses = (at for at, moment in enumerate(moments) if moment.mark == (turn, 0) and moment.is_between_turns)
    return max(pauses, default=None)


class Restored(NamedTuple):
    moments: list[Moment]
    misfit: str = ""
    """Why it stops short of where it was saved."""
    is_carried_over: bool = False
    """Whether today's rules lead elsewhere, so that it begins with the table as it stood before its last turn."""


def replayed(machine: Machine, saved: SavedGame, course: Course | None = None) -> Restored:
    """The whole game, or that `course` of it, by today's rules."""
    script, by_hand, start = course or saved.course
    prompter, moments = Prompter(script), list[Moment]()
    try:
        for moment in _following(machine, prompter, deque(by_hand), start, saved):
            moments.append(moment)
    except (OffScript, Impossible) as reason:
        return Restored(moments or [first_moment(machine, lambda *_: None)], str(reason).rstrip("."))
    is_short = prompter.left and not moments[-1].position.is_over
    return Restored(moments, f"play never asks for `{prompter.left[0]}`" if is_short else "")


def restored(machine: Machine, saved: SavedGame) -> Restored:
    """The position that was saved, or the nearest that today's rules allow."""
    whole = replayed(machine, saved)
    if not (saved.last_turn and (start := saved.last_turn.start)):
        return whole
    pause = _last_pause(whole.moments, start.turns + 1)
    try:
        as_saved = take_snapshot(lay_out(machine, start))
    except OffScript:
        return whole
    if pause is not None and take_snapshot(whole.moments[pause].position) == as_saved:
        return whole
    return replayed(machine, saved, saved.last_turn)._replace(is_carried_over=True)


def _following(
    machine: Machine,
    prompter: Prompter,
    by_hand: deque[tuple[Mark, HandMove]],
    start: Snapshot | None,
    saved: SavedGame,
) -> Iterable[Moment]:
    def chance(decision: Decision, _: int) -> int | None:
        return prompter.answer(decision)

    now = laid_out(machine, start) if start else first_moment(machine, chance)
    while True:
        yield now
        decision = now.position.decision
        if now.position.is_over:
            return
        if by_hand and by_hand[0][0] <= now.mark:
            now = after_hand_move(now, by_hand.popleft()[1])
        elif saved.mark and now.mark >= saved.mark and not prompter.left:
            return
        elif decision is None:
            if now.position.turns >= min(max(saved.replay.turns, saved.mark.turn if saved.mark else 0), TURN_LIMIT):
                return
            now = next_moment(now, None, chance)
        elif (answer := prompter.answer(decision) if len(decision.options) > 1 else 0) is not None:
            now = next_moment(now, answer, chance)
        else:
            return

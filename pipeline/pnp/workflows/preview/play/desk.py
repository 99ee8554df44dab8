"""One game's Play tab: it takes the page's commands, and keeps up with the designer's edits."""

import os
import random
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from pnp.bots.roster import BOTS
from pnp.engine.by_hand import Impossible
from pnp.engine.machine import Machine
from pnp.engine.runtime.layout import seat_names
from pnp.findings.finding import ContentError, UsageError
from pnp.findings.paths import shown_path
from pnp.workflows.playing.notebook import Note, Notebook
from pnp.workflows.playing.opening import machine_for, require_playable
from pnp.workflows.playing.replaying import read_replay
from pnp.workflows.playing.saves import Restored, SavedGame, restored
from pnp.workflows.playing.table import PERSON, Table
from pnp.workflows.playing.telling import ALL_SEEING, turns_told
from pnp.workflows.preview.additions import add_example
from pnp.workflows.preview.listing import deck_shape
from pnp.workflows.preview.play.hand_moves import NOT_POSSIBLE, hand_move
from pnp.workflows.preview.play.scene import Data
from pnp.workflows.preview.play.sitting import Playing, Story
from pnp.workflows.preview.view import View

_USUAL_BOT = "rollout"


class Desk:
    def __init__(self, view: View) -> None:
        self._lock = Lock()
        self._view = self._latest = view
        """The table stays with the last reading that can be played."""
        self._hindrance = _hindrance(view)
        self._notebook = Notebook(view.game.home)
        self._playing: Playing | None = None
        self._story: Story | None = None
        self._revision, self._notice = "", ""

    def handle(self, command: Data, view: View) -> Data:
        """Raises `UsageError` for what cannot be done."""
        with self._lock:
            self._notice, revision = "", self._revision
            if view is not self._latest:
                self._follow(view)
            if "move" not in command:
                self._do(command)
            elif self._playing and not self._story and command.get("revision") == revision == self._revision:
                # Any other move was meant for an earlier position: a double click, or another tab.
                self._move(command, self._playing)
                self._changed()
            return self._as_data()

    def _do(self, command: Data) -> None:
        match command:
            case {"do": "look"}:
                return
            case {"do": "start", "seats": list(seats)} if all(seat in (PERSON, *BOTS) for seat in seats):
                self._sit(Table(self._machine(len(seats)), seats, random.randrange(10_000), lingers=True))
            case {"do": "open", "name": str(name)} if name in (file.name for file in self._notebook.saved_games()):
                self._resume(read_replay(self._notebook.folder / name))
            case {"do": "save"} if self._playing:
                self._notice = f"Saved as {shown_path(self._notebook.save(self._playing.table.save(self._view.game)))}."
            case {"do": "undo"} if self._playing:
                self._playing.table.undo()
                self._changed()
            case {"do": "story", "replay": str(replay)}:
                self._tell(_story_in(replay), str(command.get("title", "")), ALL_SEEING)
            case {"do": "go to", "step": int(step)} if self._story:
                self._story.go_to(step)
            case {"do": "leave"}:
                self._story = None
            case {"do": "play on"} if self._story:
                self._sit(self._table_at(self._story))
            case _:
                self._use_notes(command)

    def _use_notes(self, command: Data) -> None:
        notebook = self._notebook
        match command:
            case {"do": "note", "text": str(text), "card": str(card)} if text.strip():
                self._add_note(Note(0, text.strip(), card=card), at_moment=bool(command.get("atMoment")))
            case {"do": "open note", "id": int(note_id)}:
                note = notebook.note(note_id)
                saved = notebook.game_of(note)
                story = self._tell(saved, note.text, note.seat if note.seat in range(saved.replay.players) else None)
                story.go_to(len(story.ends))
            case {"do": "make example", "id": int(note_id)}:
                note = notebook.note(note_id)
                saved = notebook.game_of(note)
                file = add_example(self._latest, self._machine_for(saved), saved, note.text)
                notebook.change(replace(note, example=file.name))
                self._notice = f"The note is now an example in {shown_path(file)}, which `pnp check` plays."
            case {"do": "delete note", "id": int(note_id)}:
                notebook.remove(notebook.note(note_id))
            case _:
                raise UsageError(NOT_POSSIBLE)

    def _move(self, command: Data, playing: Playing) -> None:
        table = playing.table
        match command:
            case {"move": "answer", "answers": list(answers)} if table.asked:
                for answer in answers:
                    if type(answer) is not int or answer not in table.position.legal_answers():
                        raise UsageError(NOT_POSSIBLE)
                    table.answer(answer)
            case {"move": "go on"}:
                playing.go_on(hurries=bool(command.get("hurries")))
            case {"move": "take seat"}:
                playing.take_seat()
            case {"move": "carried out"}:
                table.carried_out()
            case {"move": "by hand"} if playing.scene and not table.is_finished:
                try:
                    table.move_by_hand(hand_move(command, playing.scene, table.luck(f"hand {len(table.moments)}")))
                except Impossible as reason:
                    raise UsageError(str(reason)) from None
            case _:
                raise UsageError(NOT_POSSIBLE)

    def _machine(self, players: int) -> Machine:
        if self._hindrance:
            raise UsageError(self._hindrance)
        return machine_for(self._view.game, players)

    def _machine_for(self, saved: SavedGame) -> Machine:
        if set(saved.replay.editions) != set(self._view.game.editions_in_play):
            played = " and ".join(saved.replay.editions) or "no edition"
            raise UsageError(f"That game was played with {played}. Choose that at the top of the page first.")
        return self._machine(saved.replay.players)

    def _sit(self, table: Table) -> None:
        self._playing, self._story = Playing(table), None
        self._changed()

    def _resume(self, saved: SavedGame) -> None:
        machine = self._machine_for(saved)
        result = restored(machine, saved)
        self._sit(Table(machine, _seats(saved, 0), saved.seed, result.moments, lingers=True))
        self._notice = _how_it_went(result)

    def _tell(self, saved: SavedGame, title: str, seat: int | None) -> Story:
        self._story = Story(self._machine_for(saved), saved, title, seat)
        self._notice = _how_it_went(self._story.result)
        return self._story

    def _table_at(self, story: Story) -> Table:
        position = story.moments[-1].position
        seat = position.decision.player.index if position.decision and position.decision.player else 0
        return Table(position.machine, _seats(story.saved, seat), story.saved.seed, story.moments, lingers=True)

    def _add_note(self, note: Note, *, at_moment: bool) -> None:
        shown, saved = self._story or self._playing, None
        if shown and at_moment:
            table = shown.table if isinstance(shown, Playing) else self._table_at(shown)
            turns, saved = turns_told(shown.moments, None), table.save(self._view.game)
            seat = None if shown.seat == ALL_SEEING else shown.seat
            note = replace(note, moment=(turns and turns[-1].heading) or "Setup", seat=seat)
        self._notebook.add(note, saved)
        self._notice = f"Noted in {shown_path(self._notebook.folder)}."

    def _follow(self, view: View) -> None:
        self._latest, self._hindrance = view, _hindrance(view)
        if self._hindrance:
            self._view = self._view if self._playing or self._story else view
            return
        self._view = view
        if self._story and self._story.saved.replay.players not in view.game.players:
            self._story = None
        if self._playing and len(self._playing.table.seats) not in view.game.players:
            self._playing, self._notice = None, "The game is no longer for that number of players."
        if self._playing:
            self._notice = _how_it_went(self._playing.table.follow(self._machine(len(self._playing.table.seats))))
        if self._story:
            self._notice = _how_it_went(self._story.follow(self._machine(self._story.saved.replay.players)))
        self._changed()

    def _changed(self) -> None:
        self._revision = os.urandom(6).hex()

    def _as_data(self) -> Data:
        game, shown = self._view.game, self._story or self._playing
        try:
            notes, problem = [vars(note) for note in reversed(self._notebook.notes())], ""
        except (UsageError, ContentError) as fault:
            notes, problem = [], str(fault)
        return {
            "revision": self._revision,
            "notice": self._notice,
            "hindrance": self._hindrance,
            "seating": {
                "fewest": game.players[0],
                "names": seat_names(game.logic, game.players[-1]) if game.logic else [],
                "bots": list(BOTS),
                "usualBot": _USUAL_BOT,
            },
            "saves": [file.name for file in self._notebook.saved_games()],
            "notes": notes,
            "notesProblem": problem,
            "decks": {deck.id: deck_shape(deck) for deck in game.decks.values()},
            "table": shown.as_data(self._view) if shown else None,
        }


def _hindrance(view: View) -> str:
    try:
        require_playable(view.game, view.findings)
    except UsageError as reason:
        return str(reason)
    except ContentError:
        return "The rules have a mistake, which the Findings tab shows."
    return ""


def _story_in(replay: str) -> SavedGame:
    try:
        return SavedGame.from_json(replay)
    except ValueError as reason:
        raise UsageError(f"That story cannot be told: {reason}.") from None


def _seats(saved: SavedGame, person: int) -> Sequence[str]:
    """As they were; for a game that the check saved, bots around one person."""
    if len(saved.seats) == saved.replay.players:
        return [seat if seat in (PERSON, *BOTS) else _USUAL_BOT for seat in saved.seats]
    return [PERSON if seat == person else _USUAL_BOT for seat in range(saved.replay.players)]


def _how_it_went(result: Restored) -> str:
    if result.misfit:
        where = f"turn {turn}" if (turn := result.moments[-1].mark.turn) else "setup"
        return f"The rules have changed, and what happened in {where} can no longer happen. The game stops there."
    return "The new rules apply from this turn on. Earlier turns stand as they were played." * result.is_carried_over

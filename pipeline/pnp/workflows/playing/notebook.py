"""A game's `playtests` folder: saved games, and `notes.json`."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from pnp.content.files.decoding import read_text
from pnp.content.files.home import Home
from pnp.findings.finding import UsageError
from pnp.findings.paths import shown_path
from pnp.workflows.output import save_together
from pnp.workflows.playing.replaying import read_replay
from pnp.workflows.playing.saves import SavedGame


@dataclass(frozen=True)
class Note:
    id: int
    text: str
    written: str = ""
    card: str = ""
    moment: str = ""
    """Such as "Turn 4, Red". With one, the game up to there is saved as `note-ID.json`."""
    seat: int | None = None
    """Whose cards its writer could see."""
    example: str = ""
    """The file in which it has become an example."""


class Notebook:
    """It reads its files anew each time, since they may be edited or pulled meanwhile."""

    def __init__(self, home: Home) -> None:
        self.folder = home.folder / ("playtests" if home.path == home.folder else f"{home.path.stem}-playtests")
        self._file = self.folder / "notes.json"

    def saved_games(self) -> list[Path]:
        """The newest first."""
        files = (file for file in self.folder.glob("*.json") if not file.name.startswith(("note-", self._file.name)))
        return sorted(filter(Path.is_file, files), key=lambda file: -file.stat().st_mtime_ns)

    def save(self, game: SavedGame) -> Path:
        files = (self.folder / f"game-{number}.json" for number in count(1))
        return save_together([(next(file for file in files if not file.exists()), game.to_json().encode())])[0]

    def notes(self) -> list[Note]:
        if not self._file.exists():
            return []
        try:
            notes = [Note(**entry) for entry in json.loads(read_text(self._file))]
            return [replace(note, id=int(note.id), text=str(note.text)) for note in notes]
        except (TypeError, ValueError) as fault:
            reason = (
                f"line {fault.lineno} is not JSON"
                if isinstance(fault, json.JSONDecodeError)
                else "it is no list of notes"
            )
            raise UsageError(f"{shown_path(self._file)} cannot be read: {reason}. Mend it, or move it away.") from None

    def note(self, note_id: int) -> Note:
        if found := next((note for note in self.notes() if note.id == note_id), None):
            return found
        raise UsageError("That note is gone.")

    def game_file(self, note: Note) -> Path:
        return self.folder / f"note-{note.id}.json"

    def game_of(self, note: Note) -> SavedGame:
        return read_replay(self.game_file(note))

    def add(self, note: Note, game: SavedGame | None) -> None:
        """It gets its id and its date here."""
        notes = self.notes()
        numbered = (replace(note, id=number) for number in count(max((it.id for it in notes), default=0) + 1))
        note = next(it for it in numbered if not self.game_file(it).exists())
        note = replace(note, written=datetime.now().isoformat(" ", "minutes"))
        games = [(self.game_file(note), game.to_json().encode())] if game else []
        save_together([*games, self._listing([*notes, note])])

    def change(self, note: Note) -> None:
        save_together([self._listing([note if it.id == note.id else it for it in self.notes()])])

    def remove(self, note: Note) -> None:
        save_together([self._listing([it for it in self.notes() if it.id != note.id])])
        self.game_file(note).unlink(missing_ok=True)

    def _listing(self, notes: list[Note]) -> tuple[Path, bytes]:
        entries = [{key: it for key, it in asdict(note).items() if it not in ("", None)} for note in notes]
        return self._file, (json.dumps(entries, ensure_ascii=False, indent=1) + "\n").encode("utf-8", "replace")

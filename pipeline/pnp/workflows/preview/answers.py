"""What each address of the preview gives. None of them names a file of the game."""

import json
from collections.abc import Mapping, Sequence
from threading import Lock
from typing import NamedTuple

from pnp.content.files.discovery import game_id, home_of
from pnp.content.files.home import TEMPLATES
from pnp.content.model.edition import Choice
from pnp.findings.finding import UsageError
from pnp.findings.paths import shown_path
from pnp.workflows.preview.session import Session
from pnp.workflows.preview.view import Picture, Source, View, sheet_picture

JSON, HTML, TEXT = (f"{kind}; charset=utf-8" for kind in ("application/json", "text/html", "text/plain"))
_TYPES = {".html": HTML, ".css": "text/css; charset=utf-8", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PAGE = TEMPLATES / "preview"
_HOLD_SECONDS = 25


class Answer(NamedTuple):
    body: bytes = b""
    kind: str = TEXT
    status: int = 200
    tag: str = ""


class Answers:
    """A game is opened when it is first asked for."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources: dict[str, Source] = {}
        for source in sources:
            name = game_id(home_of(source.path))
            if (other := self._sources.setdefault(name, source)) != source:
                raise UsageError(f"{other.path} and {source.path} are both called `{name}`. Preview one at a time.")
        self._files = {f"/{it.relative_to(_PAGE).as_posix()}": it for it in _PAGE.rglob("*") if it.suffix in _TYPES}
        self._files["/"] = self._files["/index.html"]
        self._sessions: dict[tuple[str, str], Session] = {}
        self._lock = Lock()
        self._is_closed = False

    def to(self, address: str, query: Mapping[str, str]) -> Answer:
        """Raises `LookupError` for what is not there."""
        if file := self._files.get(address):
            return Answer(file.read_bytes(), _TYPES[file.suffix])
        if address == "/games":
            return Answer(json.dumps(list(self._sources)).encode(), JSON)
        session = self.session(query.get("game"), query.get("edition", ""))
        if address == "/state":
            return Answer(session.state_after(query.get("after", ""), _HOLD_SECONDS), JSON)
        if session.view is None:
            raise LookupError(address)
        try:
            return _drawn(session.view, address, query)
        finally:
            session.watch_what_was_drawn()

    def to_command(self, address: str, query: Mapping[str, str], body: bytes) -> Answer:
        """For all that changes the table or a file. Raises `LookupError` for what the page never sends."""
        session = self.session(query.get("game"), query.get("edition", ""))
        try:
            command = json.loads(body)
        except (ValueError, RecursionError):
            raise LookupError(address) from None
        match address, command:
            case "/table", dict():
                return Answer(json.dumps(session.at_table(command)).encode(), JSON)
            case "/answer", {"line": str(line), "view": str(view)}:
                return Answer(json.dumps({"file": shown_path(session.answer_question(line, view))}).encode(), JSON)
        raise LookupError(address)

    def session(self, name: str | None = None, editions: str = "") -> Session:
        name = name or next(iter(self._sources))
        with self._lock:
            if self._is_closed:
                raise ConnectionAbortedError
            if (name, editions) not in self._sessions:
                source = self._sources[name]
                chosen = Choice(editions.split(",")) if editions else source.editions
                self._sessions[name, editions] = Session(source._replace(editions=chosen))
            return self._sessions[name, editions]

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for session in self._sessions.values():
                session.close()


def _drawn(view: View, address: str, query: Mapping[str, str]) -> Answer:
    width, have = _number(query, "width", 480), query.get("have", "")
    if address == "/face":
        is_back, bleed = query.get("side") == "back", "bleed" in query
        return _picture(view.face(query["card"], is_back=is_back, width=width, bleed=bleed, have=have))
    if address == "/back":
        return _picture(view.face(view.card_with_back(query["tag"]), is_back=True, width=width, bleed=False, have=have))
    if address == "/rulebook.html":
        return Answer(view.rulebook.encode("utf-8", "replace"), HTML)
    if address not in ("/sheets", "/sheets.pdf", "/sheet"):
        raise LookupError(address)
    part = "pieces" if query.get("part") == "pieces" else "cards"
    sheets = view.sheets(part, query.get("paper"), query.get("backs"))
    if address == "/sheets.pdf":
        return Answer(sheets.pdf, "application/pdf")
    if address == "/sheet":
        return _picture(sheet_picture(sheets, _number(query, "page", 0), width=width, have=have))
    listing = {"about": sheets.about, "advice": sheets.advice, "pages": [page._asdict() for page in sheets.pages]}
    return Answer(json.dumps(listing).encode(), JSON)


def _picture(picture: Picture) -> Answer:
    return Answer(picture.png, "image/png", tag=picture.tag) if picture.png else Answer(status=204)


def _number(query: Mapping[str, str], name: str, default: int) -> int:
    typed = query.get(name, str(default))
    if not (typed.isdecimal() and len(typed) < 7):
        raise UsageError(f"`{name}` must be a whole number.")
    return int(typed)

"""The cards of the decks that stay in their spreadsheets."""

from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

from pnp.content import limits
from pnp.content.files.home import Home
from pnp.content.model.replacements import Replacements
from pnp.content.schema.decks import CARDS
from pnp.content.schema.validation import validate
from pnp.content.spreadsheets.cards import CellRules, deck_cards
from pnp.content.spreadsheets.files import card_sheets, read_sheets, sheet_named
from pnp.content.spreadsheets.joining import Join
from pnp.content.spreadsheets.sheet import Sheet
from pnp.findings.finding import ContentError, Finding, error
from pnp.language.yaml_values import Entries, Items


@dataclass
class Spreadsheets:
    """Opens each file once, however many decks it holds."""

    home: Home
    icons: Container[str]
    replacements: Replacements
    files: list[Path]
    _opened: dict[tuple[Path, str], list[Sheet]] = field(default_factory=dict)
    _bytes: int = 0

    def cards(self, reference: Entries, deck: str) -> tuple[Items, list[Finding]]:
        """Raises `ContentError` only for a game that is too large as a whole."""
        try:
            sheets = self._sheets(reference, reference, deck)
            joins = [self._join(it, reference, deck) for it in reference.list("join") if isinstance(it, Entries)]
        except ContentError as problem:
            if self._bytes > limits.GAME_SPREADSHEET_BYTES:
                raise
            return Items(), list(problem.findings)
        mapping = {key: reference.entries("map").text(key) for key in reference.entries("map")}
        rules = CellRules(self.icons, self.replacements, reference.texts("blank"))
        rows, findings = deck_cards(sheets, reference.text("sheet"), mapping, rules, joins)
        return rows, findings + validate(rows, CARDS)

    def _join(self, join: Entries, reference: Entries, deck: str) -> Join:
        sheets = self._sheets(join if join.text("file") else reference, join, deck)
        if not join.text("file") and not join.text("sheet"):
            remedy = "Add the `file`, or the `sheet` of the same workbook, whose columns the cards should get."
            raise ContentError(error("schema", "This `join` names nothing to join", join.place, [deck], remedy))
        sheet = sheet_named(sheets, join.text("sheet")) if join.text("sheet") else card_sheets(sheets)[0][0]
        return Join(sheet, join.text("by"), join.text("matches"), join.text("prefix"))

    def _sheets(self, source: Entries, user: Entries, deck: str) -> list[Sheet]:
        """Copies, which a deck may change."""
        path, encoding = self._find(source, deck), source.text("encoding")
        self._bytes += path.stat().st_size
        if self._bytes > limits.GAME_SPREADSHEET_BYTES:
            most = limits.GAME_SPREADSHEET_BYTES // 1_000_000
            message = f"This game's decks read more than {most} MB of spreadsheets"
            raise ContentError(error("too-large", message, user.place, [deck], "Split it into several games."))
        if (path, encoding) not in self._opened:
            self.files.append(path)
            self._opened[path, encoding] = read_sheets(path, encoding)
        return [sheet.copy() for sheet in self._opened[path, encoding]]

    def _find(self, source: Entries, deck: str) -> Path:
        name = source.text("file")
        try:
            return self.home.find(name, deck)
        except ContentError:
            if not source.text("from"):
                raise
            remedy = "Run `pnp pull` to fetch it."
            raise ContentError(
                error("missing-file", f"There is no file `{name}` yet", name.place, [deck], remedy)
            ) from None

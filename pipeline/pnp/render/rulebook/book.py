"""What every part of one rulebook shares while it is put together."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TypeVar

from pnp.content.game import Game
from pnp.content.model.parts import Card, Deck
from pnp.content.texts.resolving import Run, plain_text, resolve
from pnp.findings.finding import ContentError, Finding, Place, error
from pnp.findings.phrasing import did_you_mean, shortened
from pnp.language.ids import snake_case, spoken, titled
from pnp.language.yaml_values import Text, place_of
from pnp.render.faces.palette import Palette
from pnp.render.rulebook.fragment import tag
from pnp.render.rulebook.words import Words

T = TypeVar("T")


def anchor(kind: str, name: str) -> str:
    return f"{kind}-{snake_case(name)}"


class Book:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.words = Words(game)
        self.findings: list[Finding] = []
        self.here: Callable[[], Place] = lambda: game.name.place
        """The line of the Markdown that is being read."""
        self.icons: dict[Path, int] = {}
        self.icon_names: dict[int, str] = {}
        self.emblem: Path | None = None
        self.pictures: dict[Path, Text] = {}
        """Each image file, with the words that name it."""
        self.faces: dict[tuple[str, bool], float] = {}
        """For each card id and whether it is the back, the widest that it prints, in mm."""
        self.printed_rules: set[str] = set()
        self.sources: list[Text] = []
        """The designer's texts that were printed, to tell where a character came from."""
        self._texts: dict[tuple[str, str], str] = {}

    def text(self, text: str, card: Card | None = None) -> str:
        """Card or rule text, with its markup, as HTML."""
        key = (text, card.id if card else "")
        if key not in self._texts:
            self._remember(text)
            self._texts[key] = self.runs(resolve(text, self.game, card))
            if text.isascii() and not self._texts[key].isascii():  # a value brought the letters
                self._remember(Text(self._texts[key], place_of(text)))
        return self._texts[key]

    def plain(self, text: str) -> str:
        """A name, which has no markup, as HTML."""
        self._remember(text)
        return escape(text)

    def label(self, word: str, default: str = "") -> str:
        """A type, a stat or a name from the logic, translated if the game has `labels`."""
        return self.plain(self.game.labels.get(word) or default or word)

    def runs(self, runs: Iterable[Run]) -> str:
        return "".join(map(self._run, runs))

    def _run(self, run: Run) -> str:
        if run.kind == "break":
            return "<br>"
        html = self.icon(run.value) if run.kind == "icon" else escape(run.value)
        if run.kind == "link":
            kind, _, name = run.target.partition(":")
            html = self.link(html, kind, name)
        html = tag("em", html) if run.italic else html
        return tag("strong", html) if run.bold else html

    def link(self, html: str, kind: str, name: str) -> str:
        return f'<a class="ref" href="#{escape(anchor(kind, name))}">{html}</a>'

    def icon(self, name: str) -> str:
        path = self.game.icon_path(name)
        if path is None:
            return escape(name)
        number = self.icons.setdefault(path, len(self.icons))
        self.icon_names[number] = name
        return f'<span class="icon icon-{number}" role="img" aria-label="{self.label(name, spoken(name))}"></span>'

    def picture(self, name: Text, description: str = "", style: str = "") -> str:
        """An image that is embedded later."""
        number = self.picture_number(name)
        return "" if number is None else f'<img src="picture:{number}" alt="{escape(description)}" style="{style}">'

    def picture_number(self, name: Text) -> int | None:
        """Its place among `pictures`; `None`, and a finding, if it cannot be had."""
        if re.match(r"[a-zA-Z][\w+.-]+:|//|\\\\", name):
            remedy = "Save it in the game's folder, and write its path from there."
            self.fault("missing-file", f"`{shortened(name)}` is not a file of this game", remedy, name.place)
            return None
        try:
            path = self.game.home.find(name, "rulebook")
        except ContentError as problem:
            self.findings += problem.findings
            return None
        self.pictures.setdefault(path, name)
        return list(self.pictures).index(path)

    def face(self, card: Card, width: float, *, back: bool = False) -> str:
        """A card's image, `width` mm wide, that is drawn later."""
        key = (card.id, back)
        self.faces[key] = max(width, self.faces.get(key, 0))
        shape = self.game.decks[card.deck].shape
        words = ": ".join(filter(None, [card.name, "" if back else plain_text(card.text, self.game, card)]))
        return (
            f'<img src="face:{list(self.faces).index(key)}" class="face {shape}" '
            f'alt="{escape(words)}" style="width:{width:.1f}mm">'
        )

    def deck_name(self, deck: Deck) -> str:
        return self.plain(deck.name or titled(deck.id))

    def find(self, kind: str, name: object, known: Mapping[str, T]) -> T | None:
        """The thing that a helper names, by its id or its printed name; else a finding."""
        wanted = snake_case(str(name))
        wanted = self._renamed.get(wanted, wanted) if kind == "term" else wanted
        for key in (str(name), wanted):
            if key in known:
                return known[key]
        for key, thing in known.items():
            if wanted in (snake_case(key), snake_case(getattr(thing, "name", "") or key)):
                return thing
        choices = ", ".join(f"`{key}`" for key in list(known)[:8]) + (", …" if len(known) > 8 else ".")
        remedy = did_you_mean(str(name), known, f"There is {choices}" if known else "This game has none.")
        self.fault("undefined-reference", f"The rulebook asks for the {kind} `{name}`, which does not exist", remedy)
        return None

    def fault(self, code: str, message: str, remedy: str, place: Place | None = None, name: str = "") -> None:
        subjects = ["rulebook", *filter(None, [snake_case(name)])]
        self.findings.append(error(code, message, place or self.here(), subjects, remedy))

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.game)

    @cached_property
    def _renamed(self) -> dict[str, str]:
        return {snake_case(old): snake_case(new) for old, new in self.game.renamed_terms.items()}

    def _remember(self, text: str) -> None:
        if isinstance(text, Text) and text.place.file and not text.isascii():
            self.sources.append(text)

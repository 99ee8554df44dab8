"""From marked-up text to what is printed."""

from typing import Literal, NamedTuple

from pnp.content import limits
from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.language.markup import parse_markup
from pnp.language.yaml_values import Entries, Node, Text


class Run(NamedTuple):
    """An icon's `value` is its name. A link's `target` is `card:<id>`, `term:<name>`, `zone:<id>` or `rule:<id>`."""

    kind: Literal["text", "icon", "link", "break"]
    value: str
    bold: bool = False
    italic: bool = False
    target: str = ""


class Resolution:
    """One text, resolved. `fault` says why a known name stayed as typed: it leads back to itself, or to too much."""

    def __init__(self, text: str, game: Game, card: Card | None) -> None:
        self._game, self._card = game, card
        self._room = limits.TEXT_LENGTH
        self.runs: list[Run] = []
        self.fault: tuple[Literal["circular", "too-long"], str] | None = None
        self._add(text, False, False, ())

    def _add(self, text: str, outer_bold: bool, outer_italic: bool, inside: tuple[str, ...]) -> None:
        for kind, value, bold, italic, _ in parse_markup(text):
            bold, italic = bold or outer_bold, italic or outer_italic
            if kind == "slot":
                self._add_slot(value, bold, italic, inside)
            elif kind != "link":
                self.runs.append(Run(kind, value, bold, italic))
            elif meanings := self._game.names.link(value):
                self.runs.append(Run("link", value, bold, italic, f"{meanings[0].kind}:{meanings[0].id}"))
            else:
                self.runs.append(Run("text", f"[[{value}]]", bold, italic))

    def _add_slot(self, name: str, bold: bool, italic: bool, inside: tuple[str, ...]) -> None:
        meanings = [] if self.fault else self._game.names.slot(name, self._card)
        if meanings and meanings[0].value is None:
            self.runs.append(Run("icon", meanings[0].id, bold, italic))
            return
        if meanings and meanings[0].value is not None:
            text = as_text(meanings[0].value)
            self._room -= len(text) + 1
            if name in inside:
                self.fault = "circular", name
            elif self._room < 0 or len(inside) >= limits.SLOT_DEPTH:
                self.fault = "too-long", name
            else:
                self._add(text, bold, italic, (*inside, name))
                return
        self.runs.append(Run("text", f"{{{name}}}", bold, italic))


def resolve(text: str, game: Game, card: Card | None = None) -> list[Run]:
    """Values and fields are put in. An unknown name stays as typed; the reference check reports it."""
    return Resolution(text, game, card).runs


def plain_text(text: str, game: Game, card: Card | None = None) -> str:
    """The printed words, with each icon as its name."""
    return "".join(run.value for run in resolve(text, game, card))


def as_text(node: Node) -> str:
    """A field as one text: a list reads `a, b`, and a mapping `a 1, b 2`."""
    if isinstance(node, Text):
        return node
    if isinstance(node, Entries):
        return ", ".join(f"{key} {as_text(value)}".strip() for key, value in node.items())
    return ", ".join(map(as_text, node))

"""What `{name}` means in a template, on one card."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s

from pnp.content import limits
from pnp.content.game import Game
from pnp.content.model.parts import Card, Deck
from pnp.content.texts.labels import field_label
from pnp.content.texts.resolving import Run, as_text, resolve
from pnp.language.card_keys import logic_keys
from pnp.language.yaml_values import Node, Text
from pnp.render.faces.numbering import Numbering
from pnp.render.faces.palette import Palette, Scheme, own_color
from pnp.render.faces.templates.boxes import Template
from pnp.render.faces.templates.lengths import Units
from pnp.render.faces.templates.values import SLOT, OwnText, Record, Value, as_string, filled, frozen
from pnp.render.ink.colors import BLACK, parse_color

_STAT_LENGTH = 18
_MARKUP = re.compile(r"[{}*[\n]")
_USUAL = frozenset({"name", "type", "cost", "text", "flavor", "art", "icon", "color"})
_NUMBERING = ("card.number", "card.padded_number", "deck.count", "card.number_in_game", "game.count")
_SECRET = frozenset({"notes", "invented", "back", "for_each"})


@dataclass(slots=True)
class Subject:
    """One side of one card."""

    game: Game
    palette: Palette
    numbering: Numbering
    deck: Deck
    card: Card
    fields: Mapping[str, Node]
    is_back: bool
    template: Template
    boxes_left: int = limits.TEMPLATE_BOXES
    front: Scope | None = None
    """For a back, the other side."""
    continued: Sequence[Run] = ()
    """For a back, the text that the front had no room for."""
    unit: Units = field(init=False)
    _runs: dict[str, list[Run]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.unit = Units(min(self.deck.size.width, self.deck.size.height) / 100, self.template.pixel)

    def runs(self, text: str) -> list[Run]:
        text = text[:]
        if text not in self._runs:
            is_plain = not _MARKUP.search(text)
            self._runs[text] = [Run("text", text.rstrip())] if is_plain else resolve(text, self.game, self.card)
        return self._runs[text]

    def plain(self, value: Value) -> str:
        text = as_string(value)
        return "".join(run.value for run in self.runs(text)) if "{" in text else text

    def node(self, name: str) -> Node | None:
        """A hidden field may still choose a colour or an icon."""
        if (
            self.front is not None
            and name == "art"
            and (slot := SLOT.fullmatch(as_text(self.fields.get(name, Text()))))
            and slot[1]
        ):
            return self.front.subject.node(slot[1].strip())
        if name in self.fields or self.is_back:
            return self.fields.get(name)
        is_hidden = name in self.deck.hide and name not in _SECRET | logic_keys(self.card.typed_keys)
        return self.card.typed(name) if is_hidden else None

    def hides(self, name: str) -> bool:
        """Whether the deck's `hide` keeps that name from printing as text."""
        return not self.is_back and name.partition(".")[0] in self.deck.hide

    def word(self, name: str) -> str:
        node = self.node(name)
        return self.plain(node) if isinstance(node, Text) else ""

    def stamp(self) -> str:
        """Changes with the words and values that print, and not with the art or the layout."""
        words = [
            f"{key}={''.join([run.value for run in self.runs(as_text(node))])}"
            for key, node in self.fields.items()
            if key != "art" and self.template.prints(key)
        ]
        words += [value for name, value in self.game.values.items() if name in self.template.listed_elsewhere]
        words += [f"{key}={as_string(FACTS[key](self))}" for key in _NUMBERING if key in self.template.root.reads]
        if self.front is not None and self.template.shows_the_front:
            words += [as_string(self.front[key[6:]]) for key in self.template.root.reads if key.startswith("front.")]
        words += [run.value for run in self.continued]
        return blake2s("\0".join(sorted(words)).encode(errors="replace"), digest_size=3).hexdigest()

    def scheme(self) -> Scheme:
        return self.palette.of_type(self.word("type"), self.deck.id)

    def own_icon(self) -> str:
        name = self.word("icon")
        return name if name and self.game.icon_path(name) else ""

    def color(self) -> str:
        return own_color(self.word("color") or self.word("colour")) or self.scheme().color

    def others(self, short: bool) -> Value:
        """The fields that the template gives no place of their own, as labels and values."""
        rows = []
        for key, node in self.fields.items():
            if key in self.template.listed_elsewhere or not (text := as_text(node)).strip():
                continue
            if (key == "icon" and self.own_icon()) or (
                key in ("color", "colour") and text[0] == "#" and parse_color(text)
            ):
                continue
            length = sum(2 if run.kind == "icon" else len(run.value) for run in self.runs(text))
            if (length <= _STAT_LENGTH and len(key) <= _STAT_LENGTH and "\n" not in text) == short:
                label = self.game.labels.get(key) or field_label(key)
                value = frozen(node if isinstance(node, Text) else Text(text, node.place))
                rows.append(Record([("label", label), ("value", value), ("field", key)]))
        return tuple(rows)


def _theme(key: str, default: str) -> Callable[[Subject], Value]:
    return lambda subject: getattr(subject.game.theme, key) or default


FACTS: dict[str, Callable[[Subject], Value]] = {
    "card.color": Subject.color,
    "card.pale": lambda s: "yes" if (parse_color(s.color()) or BLACK).is_pale else "",
    "card.emblem": lambda s: s.scheme().emblem,
    "card.picture": lambda s: s.own_icon() or s.palette.icon_for(s.word("name")) or s.scheme().emblem,
    "card.icon": lambda s: s.own_icon() or s.palette.icon_for(s.word("name")),
    "card.stats": lambda s: s.others(short=True),
    "card.details": lambda s: s.others(short=False),
    "card.edition": lambda s: s.game.editions[s.card.edition].name if s.card.edition else "",
    "card.stamp": lambda s: "" if s.game.is_final else s.stamp(),
    "card.copies": lambda s: str(s.card.copies),
    "card.number": lambda s: str(s.numbering.in_deck.get(s.card.id, "")),
    "card.padded_number": lambda s: s.numbering.padded(s.card),
    "card.number_in_game": lambda s: str(s.numbering.in_game.get(s.card.id, "")),
    "deck.count": lambda s: str(s.numbering.counts[s.deck.id]),
    "game.count": lambda s: str(len(s.numbering.in_game)),
    "card.continued": lambda s: OwnText("".join(run.value for run in s.continued)) if s.continued else "",
    "card.shape": lambda s: s.deck.shape,
    "card.width": lambda s: f"{s.deck.size.width:.3f}pt",
    "card.height": lambda s: f"{s.deck.size.height:.3f}pt",
    "card.landscape": lambda s: "yes" if s.deck.size.width > 1.2 * s.deck.size.height else "",
    "card.tall": lambda s: "yes" if s.deck.size.height > 1.01 * s.deck.size.width else "",
    "card.small": lambda s: "yes" if min(s.deck.size[:2]) < 135 else "",
    "deck.name": lambda s: s.deck.name,
    "deck.color": lambda s: s.palette.of_deck(s.deck.id).color,
    "deck.emblem": lambda s: s.palette.of_deck(s.deck.id).emblem,
    "game.name": lambda s: s.game.name,
    "game.version": lambda s: s.game.version,
    "theme.color": lambda s: s.palette.theme.color,
    "theme.accent": lambda s: s.palette.accent,
    "theme.emblem": lambda s: s.palette.theme.emblem,
    "theme.font": _theme("font", "Source Sans 3"),
    "theme.heading_font": _theme("heading_font", "Alegreya"),
}


class Scope(dict[str, Value]):
    """Each name is worked out when first asked for; an unknown one is empty."""

    def __init__(self, subject: Subject, items: Mapping[str, Value] | None = None) -> None:
        self.subject = subject
        self.items_of_repeats = items or {}

    def inside(self, items: Mapping[str, Value]) -> Scope:
        return Scope(self.subject, {**self.items_of_repeats, **items})

    def __missing__(self, name: str) -> Value:
        value = self[name] = self._work_out(name)
        return value

    def _work_out(self, name: str) -> Value:
        subject = self.subject
        if name in self.items_of_repeats:
            return self.items_of_repeats[name]
        if name in subject.template.defined:
            picked = subject.template.defined[name].pick(self)
            if isinstance(picked, Text) and (slot := SLOT.fullmatch(picked)) and slot[1]:
                return self[slot[1].strip()]
            return filled(as_text(picked), self)[: limits.TEXT_LENGTH]
        if name in FACTS:
            return FACTS[name](subject)
        if (node := subject.node(name)) is not None:
            return frozen(node)
        if subject.front is not None and name.startswith("front.") and "front" not in subject.fields:
            return subject.front[name.removeprefix("front.")]
        if "." in name:
            outer, _, key = name.rpartition(".")
            value = self[outer] if name.count(".") < limits.TEMPLATE_DEPTH else ""
            if key in Scheme._fields and isinstance(value, str):
                scheme = subject.palette.types.get(subject.plain(value).casefold())
                return str(getattr(scheme, key)) if scheme else ""
            return _part_of(value, key)
        return frozen(subject.game.values[name]) if name in subject.game.values else ""


def _part_of(value: Value, key: str) -> Value:
    if isinstance(value, Record) and key in (entries := dict(value)):
        return entries[key]
    if key == "others" and isinstance(value, Record):
        return Record((field_label(name), inner) for name, inner in value if name not in _USUAL)
    if key == "count":
        return str(len(value) if isinstance(value, tuple) else int(bool(value)))
    if key == "length":
        return str(len(as_string(value)))
    if isinstance(value, tuple) and not isinstance(value, Record) and key.isdecimal() and len(key) < 6:
        return value[int(key) - 1] if 0 < int(key) <= len(value) else ""
    return ""

"""`replace:`, a game's own marks, such as `%n` or `<VP>`, and the markup that each stands for."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import count, pairwise, takewhile

from pnp.content import limits
from pnp.findings.finding import ContentError, error
from pnp.language.card_keys import logic_keys
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

ANYTHING = "..."
_NAMES = r"\{[^{}\n]*\}|\[\[[^\[\]]*\]\]"
_NOT_PROSE = r"\{\{[^\n]*?\}\}|\{%[^\n]*?%\}|\]\([^()\n]*\)|https?://\S+"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ӿ]"
_AS_EMOJI = "\ufe0f"
_PICTURE = re.compile(r"[^\n]+\.(png|jpe?g|svg)", re.IGNORECASE)
_NOT_TEXT = frozenset({"id", "copies", "template", "art", "for_each", "notes", "invented"})
_TEXT_KEYS = frozenset({"name", "text", "ruling", "means", "label", "columns"})
_ALL_TEXT = ("tagline", "duration", "ages", "credits", "components", "labels")
_WITH_TEXT = ("tables", "examples", "actions", "zones", "state")
# Unicode sets these two apart for a program's own use.
_HIDDEN = re.compile("\ufdd0([0-9]{1,9})\ufdd1")


class Replacements:
    """Text is gone through once, so that what a mark becomes is never replaced again. The longest mark goes first."""

    def __init__(self, marks: Mapping[str, str]) -> None:
        self.marks = {mark: marks[mark] for mark in sorted(filter(None, marks), key=len, reverse=True)}
        self._becomes = list(self.marks.values())
        self._room = limits.CHARACTERS

    def __bool__(self) -> bool:
        return bool(self.marks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Replacements) and self.marks == other.marks

    def __repr__(self) -> str:
        return f"Replacements({self.marks})"

    def in_text(self, text: Text) -> Text:
        changed = self._replaced(text, self._in_cards, lambda match, becomes: becomes) if self else text
        if changed == text:
            return text
        if len(changed) > limits.TEXT_LENGTH or (room := self._room - len(changed)) < 0:
            raise _too_long(text)
        self._room = room
        return Text(re.sub(" *\n *", "\n", changed).strip(), text.place)

    def in_markdown(self, source: str) -> str:
        """Every line keeps its number. Helpers, addresses and the paths of pictures stay as they are."""

        def on_its_line(match: re.Match[str], becomes: str) -> str:
            return becomes.replace("\n", "<br>") + "\n" * match[0].count("\n")

        changed = self._replaced(source, self._in_books, on_its_line) if self else source
        if len(changed) > max(2 * limits.RULEBOOK_CHARACTERS, len(source)):
            raise _too_long(max(self._becomes, key=len))
        return changed

    def in_card(self, card: Entries) -> Entries:
        if not self:
            return card
        kept = _NOT_TEXT | logic_keys(card)

        def replaced(key: str, value: Node) -> Node:
            if key == "back" and isinstance(value, Entries):
                return self.in_card(value)
            return self._in_named(value) if key == "rules" else value if key in kept else self._in_all(value)

        return Entries(((key, replaced(key, value)) for key, value in card.items()), card.place)

    def in_document(self, document: Entries) -> Entries:
        """The printed texts of every section but the decks."""
        if not self:
            return document
        changed = Entries(document.items(), document.place)
        changed.update({key: self._in_all(document[key]) for key in _ALL_TEXT if key in document})
        changed.update({key: self._in_texts(document[key]) for key in _WITH_TEXT if key in document})
        changed.update({key: self._in_named(document[key]) for key in ("rules", "terms") if key in document})
        return changed

    def sparing_marks(self, text: str, change: Callable[[str], str]) -> str:
        """What `change` makes of the text when it cannot see the marks."""
        hidden: list[str] = []

        def hide(part: str) -> str:
            hidden.append(part)
            return f"\ufdd0{len(hidden) - 1}\ufdd1"

        def hide_mark(match: re.Match[str]) -> str:
            if not match.lastgroup:
                return match[0]
            edges = [match.start(), *(edge for span in _stood_for(match) for edge in span), match.end()]
            parts = (match.string[start:end] for start, end in pairwise(edges))
            return "".join(part if index % 2 else hide(part) for index, part in enumerate(parts))

        if not self:
            return change(text)
        changed = change(self._in_cards.sub(hide_mark, text.replace("\ufdd0", "")))
        return _HIDDEN.sub(lambda match: hidden[int(match[1])] if int(match[1]) < len(hidden) else "", changed)

    def without_marks(self, text: str) -> str:
        return self._replaced(text, self._in_cards, lambda match, becomes: " ") if self else text

    def _in_all(self, node: Node) -> Node:
        if isinstance(node, Text):
            return node if _PICTURE.fullmatch(node) else self.in_text(node)
        return _mapped(node, lambda _, value: self._in_all(value))

    def _in_texts(self, node: Node) -> Node:
        """Only under the keys that hold words: the others hold logic."""
        if isinstance(node, Text):
            return node

        def in_row(key: str, value: Node) -> Node:
            return value if key == "when" else self._in_all(value)

        def replaced(key: str, value: Node) -> Node:
            is_words = key in _TEXT_KEYS and (isinstance(value, Text) or key == "columns")
            if key == "rows" and isinstance(value, Items):
                return _mapped(value, lambda _, row: row if isinstance(row, Text) else _mapped(row, in_row))
            return self._in_all(value) if is_words or key == "rows" else self._in_texts(value)

        return _mapped(node, replaced)

    def _in_named(self, section: Node) -> Node:
        """Rules or terms, each of which may be just its words."""
        if isinstance(section, Text):
            return section
        return _mapped(section, lambda _, it: self.in_text(it) if isinstance(it, Text) else self._in_texts(it))

    def _replaced(self, text: str, pattern: re.Pattern[str], put: Callable[[re.Match[str], str], str]) -> str:
        def replacement(match: re.Match[str]) -> str:
            if not match.lastgroup:
                return match[0]
            spans = _stood_for(match)
            becomes, *pieces = self._becomes[int(match.lastgroup[1:])].split(ANYTHING, len(spans))
            for (start, end), piece in zip(spans, pieces, strict=False):
                becomes += pattern.sub(replacement, match.string[start:end]) + piece
            return put(match, becomes)

        return pattern.sub(replacement, text)

    @cached_property
    def _in_cards(self) -> re.Pattern[str]:
        return re.compile("|".join([*self._patterns(), _NAMES]))

    @cached_property
    def _in_books(self) -> re.Pattern[str]:
        return re.compile("|".join([*self._patterns(), _NOT_PROSE, _NAMES]))

    def _patterns(self) -> Iterable[str]:
        for number, mark in enumerate(self.marks):
            first, *rest = map(_literal, _between_dots(mark))
            if rest:
                # Each `...` ends at the first chance and never tries a later one, which could take very long.
                pattern = first + "".join(f"(?>(?P<m{number}_{n}>[^\\n]{{0,300}}?){it})" for n, it in enumerate(rest))
            elif re.fullmatch(f"{_LETTER}+", mark):
                pattern = f"(?<!{_LETTER}){mark}(?!{_LETTER})"
            else:
                pattern = _literal(mark)
            yield f"(?P<m{number}>{pattern})"


def read_replacements(document: Entries) -> Replacements:
    """An icon whose name is an emoji or another sign needs no entry."""
    signs = {name: f"{{{name}}}" for name in document.entries("icons") if is_sign(name)}
    typed = {mark: value for mark, value in document.entries("replace").items() if isinstance(value, Text)}
    marks = {**signs, **typed}
    if len(marks) > limits.MARKS or any(len(text) > limits.MARK_LENGTH for pair in marks.items() for text in pair):
        message = f"`replace` may have {limits.MARKS} marks, and each side of one {limits.MARK_LENGTH} characters"
        remedy = "Keep longer texts under `values:`, and replace the mark with the value's `{name}`."
        raise ContentError(error("too-large", message, document.entries("replace").place, (), remedy))
    return Replacements(marks)


def is_sign(name: str) -> bool:
    return name.endswith("\u20e3") or not (name.isascii() or any(character.isalnum() for character in name))


def _literal(mark: str) -> str:
    """Programs add and drop the invisible character that asks for an emoji in colour."""
    characters = mark.replace(_AS_EMOJI, "") or mark
    return re.escape(mark) if mark.isascii() else "".join(f"{re.escape(it)}{_AS_EMOJI}?" for it in characters)


def _between_dots(mark: str) -> list[str]:
    """Dots at either end of a mark are just dots."""
    pieces = mark.split(ANYTHING)
    return pieces if all(pieces) else [mark]


def _stood_for(match: re.Match[str]) -> list[tuple[int, int]]:
    """Where the words are that each `...` of the mark stood for."""
    names = (f"{match.lastgroup}_{index}" for index in count())
    return [match.span(name) for name in takewhile(match.re.groupindex.__contains__, names)]


def _mapped(node: Items | Entries, change: Callable[[str, Node], Node]) -> Node:
    if isinstance(node, Items):
        return Items((change("", item) for item in node), node.place)
    return Entries(((key, change(key, value)) for key, value in node.items()), node.place)


def _too_long(text: str) -> ContentError:
    remedy = "Shorten what the marks under `replace:` stand for."
    return ContentError(error("too-large", "With its marks replaced, the text is too long", place_of(text), (), remedy))

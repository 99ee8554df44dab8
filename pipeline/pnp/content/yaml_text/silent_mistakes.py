"""What YAML accepts, but reads otherwise than it was meant."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pnp.content.yaml_text.composer import Composed, Plain
from pnp.content.yaml_text.repairs import QUOTE_IT, TEXT_KEYS, Mistake, Position, is_part_of_text, text_end
from pnp.findings.finding import Place
from pnp.findings.phrasing import shortened
from pnp.language.yaml_values import Items, Node, Text

_LISTS_OF_NAMES = frozenset({"actions", "zones", "terms", "decks", "types", "rules", "tables"})
_NEVER_PROSE = frozenset({"when", "if", "always", "expect", "size", "art", "template", "players", "do", "id", "notes"})
_LONE_MARKUP = re.compile(r"\{[^{}\[\]:,]+\}|\[\[[^{}\[\]:,\"']*[^\W\d][^{}\[\]:,\"']*\]\]")
_COLOUR = re.compile(r"#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})(?!\S)", re.IGNORECASE)
_COLON = re.compile(r"\s*:")
_STOPS = (".", "!", "?")
_GOES_ON = re.compile(r"(?:then|and|or|but|otherwise|unless|which|except|plus)(?: |$)")
_CLAUSE = re.compile(r"(?:you|they|it|each|choose|pick|if) \w")


def silent_mistakes(composed: Composed, lines: list[str]) -> Iterator[Mistake]:
    for key, parts, is_mapping in composed.flows:
        if key and len(parts) == 1 + is_mapping:
            yield from _markup_alone(key, parts[0], lines)
        yield from _split_values(parts, lines) if is_mapping else _split_items(parts)
        yield from _clauses_as_keys(parts) if is_mapping else _clauses_as_items(parts)
    for plain in composed.commented:
        yield from _cut_by_comment(plain, lines)
    for name, place in composed.unused_anchors.items():
        message = f"YAML takes `&{name}` for a label, and it will not print"
        yield Mistake(
            message, "If it is part of the text, put the whole text in quotes.", _spot(place), level="warning"
        )


def _spot(place: Place) -> Position:
    return Position(place.line - 1, place.column - 1)


def _markup_alone(key: Text, first: Plain | Node, lines: list[str]) -> Iterator[Mistake]:
    """`text: {gem}` is a mapping, and `text: [[Stash]]` a list in a list."""
    if key in _LISTS_OF_NAMES or not isinstance(first, Plain | Items):
        return
    line, column = _spot(first.text.place if isinstance(first, Plain) else first.place)
    match = _LONE_MARKUP.match(lines[line], max(column - 1, 0))
    if match and line == key.place.line - 1 and (match[0][0] == "{" or key in TEXT_KEYS or key in ("type", "effect")):
        message = (
            f"YAML reads `{shortened(match[0])}` as {'a mapping' if match[0][0] == '{' else 'a list'}, not as text"
        )
        yield Mistake(message, QUOTE_IT, Position(line, match.start()), Position(line, match.end()))


def _split_values(parts: list[Plain | Node], lines: list[str]) -> Iterator[Mistake]:
    """In `{text: Draw, then discard}`, the words after the comma have become a key with no colon."""
    value: Plain | None = None
    last: Plain | None = None
    for key, item in zip([*parts[::2], None], [*parts[1::2], None], strict=True):
        if value and isinstance(key, Plain) and not _COLON.match(lines[key.end_line], key.end_column):
            last = key
            continue
        if value and last:
            yield _split(value, last, "{…}")
        value, last = item if isinstance(item, Plain) and item.text else None, None


def _split_items(parts: list[Plain | Node]) -> Iterator[Mistake]:
    """In `[set x to min(a, b)]`, one item opens a bracket that a later one closes."""
    first: Plain | None = None
    depth = 0
    for part in parts:
        if not isinstance(part, Plain):
            first, depth = None, 0
            continue
        depth = max(depth + part.text.count("(") - part.text.count(")"), 0)
        if first and not depth:
            yield _split(first, part, "[…]")
        first = (first or part) if depth else None


def _clauses_as_keys(parts: list[Plain | Node]) -> Iterator[Mistake]:
    """In `{text: Draw, then choose: run}`, the clause has a colon and so passes for a field."""
    for value, key, rest in zip(parts[1::2], parts[2::2], parts[3::2], strict=False):
        if not (isinstance(value, Plain) and isinstance(key, Plain) and isinstance(rest, Plain)):
            continue
        is_open = value.key in TEXT_KEYS and value.text and not value.text.endswith(_STOPS)
        if is_open and rest.text and (_GOES_ON.match(key.text) or _CLAUSE.match(key.text)):
            yield _likely_split(value, "{…}")


def _clauses_as_items(parts: list[Plain | Node]) -> Iterator[Mistake]:
    """In `[Draw a card, then discard]` and `[1,000]`, an item reads as the rest of the one before."""
    for first, second in pairwise(parts):
        if not (isinstance(first, Plain) and isinstance(second, Plain)) or first.text.endswith(_STOPS):
            continue
        before, after = first.text, second.text
        ends_the_sentence = after[:1].islower() and after.endswith(_STOPS)
        is_sentence = before[:1].isupper() and " " in after and (_GOES_ON.match(after) or ends_the_sentence)
        touches = _spot(after.place) == (first.end_line, first.end_column + 1)
        is_number = touches and re.fullmatch(r"[1-9]\d{0,2},0\d\d", f"{before},{after}")
        if is_sentence or is_number:
            yield _likely_split(first, "[…]")


def _likely_split(first: Plain, brackets: str) -> Mistake:
    message = f"Inside `{brackets}` a comma ends the text, so this seems cut after `{shortened(first.text[-40:])}`"
    remedy = "If the text goes on, put all of it in straight quotes. If it ends here, put this part in quotes."
    return Mistake(message, remedy, _spot(first.text.place), level="warning")


def _split(first: Plain, last: Plain, brackets: str) -> Mistake:
    message = f"Inside `{brackets}` a comma ends the text, so this is cut after `{shortened(first.text[-40:])}`"
    return Mistake(message, QUOTE_IT, _spot(first.text.place), Position(last.end_line, last.end_column))


def _cut_by_comment(plain: Plain, lines: list[str]) -> Iterator[Mistake]:
    text, key, number, column = plain
    line = lines[number]
    hash_at = line.index("#", column)
    after = line[hash_at + 1 :]
    could_be_prose = text[:1].isupper() or bool(key and (not text or " " in text))
    if not text and (colour := _COLOUR.match(line, hash_at)):
        end = colour.end()
    elif key in _NEVER_PROSE or not is_part_of_text(text, line[column:]):
        return
    elif key in TEXT_KEYS or (could_be_prose and (after[:1].isdigit() or after.startswith(" of "))):
        end = text_end(line, hash_at + 1)
    else:
        return
    message = f"YAML takes `{shortened(line[hash_at:end], 40)}` for a comment, and it will be lost"
    remedy = f"{QUOTE_IT} If it is a comment, put two spaces before the `#` and one after."
    start = _spot(text.place) if text else Position(number, hash_at)
    yield Mistake(message, remedy, start, Position(number, end), code="cut-by-comment", level="warning")

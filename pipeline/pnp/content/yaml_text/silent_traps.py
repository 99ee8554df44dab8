"""What YAML accepts, but reads otherwise than it was meant."""

import re
from collections.abc import Iterator

from pnp.content.yaml_text.composer import Composed, Plain
from pnp.content.yaml_text.repairs import QUOTE_IT, TEXT_KEYS, Spot, Trap, is_part_of_text, text_end
from pnp.findings.finding import Place
from pnp.findings.phrasing import shortened
from pnp.language.nodes import Items, Node, Text

_LISTS_OF_NAMES = frozenset({"actions", "zones", "terms", "decks", "types", "rules", "tables"})
_NEVER_PROSE = frozenset({"when", "if", "always", "expect", "size", "art", "template", "players", "do", "id", "notes"})
_LONE_MARKUP = re.compile(r"\{[^{}\[\]:,]+\}|\[\[[^{}\[\]:,\"']*[^\W\d][^{}\[\]:,\"']*\]\]")
_COLOUR = re.compile(r"#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})(?!\S)", re.IGNORECASE)
_COLON = re.compile(r"\s*:")


def silent_traps(composed: Composed, lines: list[str]) -> Iterator[Trap]:
    for key, parts, is_mapping in composed.flows:
        if key and len(parts) == 1 + is_mapping:
            yield from _markup_alone(key, parts[0], lines)
        yield from _split_values(parts, lines) if is_mapping else _split_items(parts)
    for plain in composed.commented:
        yield from _cut_by_comment(plain, lines)
    for name, place in composed.unused_anchors.items():
        message = f"YAML takes `&{name}` for a label, and it will not print"
        yield Trap(message, "If it is part of the text, put the whole text in quotes.", _spot(place), level="warning")


def _spot(place: Place) -> Spot:
    return Spot(place.line - 1, place.column - 1)


def _markup_alone(key: Text, first: Plain | Node, lines: list[str]) -> Iterator[Trap]:
    """`text: {gem}` is a mapping, and `text: [[Stash]]` a list in a list."""
    if key in _LISTS_OF_NAMES or not isinstance(first, Plain | Items):
        return
    line, column = _spot(first.text.place if isinstance(first, Plain) else first.place)
    match = _LONE_MARKUP.match(lines[line], max(column - 1, 0))
    if match and line == key.place.line - 1 and (match[0][0] == "{" or key in TEXT_KEYS or key in ("type", "effect")):
        message = (
            f"YAML reads `{shortened(match[0])}` as {'a mapping' if match[0][0] == '{' else 'a list'}, not as text"
        )
        yield Trap(message, QUOTE_IT, Spot(line, match.start()), Spot(line, match.end()))


def _split_values(parts: list[Plain | Node], lines: list[str]) -> Iterator[Trap]:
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


def _split_items(parts: list[Plain | Node]) -> Iterator[Trap]:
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


def _split(first: Plain, last: Plain, brackets: str) -> Trap:
    message = f"Inside `{brackets}` a comma ends the text, so this is cut after `{shortened(first.text[-40:])}`"
    return Trap(message, QUOTE_IT, _spot(first.text.place), Spot(last.end_line, last.end_column))


def _cut_by_comment(plain: Plain, lines: list[str]) -> Iterator[Trap]:
    text, key, number, column = plain
    line = lines[number]
    hash_at = line.index("#", column)
    after = line[hash_at + 1 :]
    if not text and (colour := _COLOUR.match(line, hash_at)):
        end = colour.end()
    elif key in _NEVER_PROSE or not is_part_of_text(text, line[column:]):
        return
    elif key in TEXT_KEYS or (text[:1].isupper() and (after[:1].isdigit() or after.startswith(" of "))):
        end = text_end(line, hash_at + 1)
    else:
        return
    message = f"YAML takes `{shortened(line[hash_at:end], 40)}` for a comment, and it will be lost"
    remedy = f"{QUOTE_IT} If it is a comment, put two spaces before the `#` and one after."
    start = _spot(text.place) if text else Spot(number, hash_at)
    yield Trap(message, remedy, start, Spot(number, end), code="cut-by-comment", level="warning")

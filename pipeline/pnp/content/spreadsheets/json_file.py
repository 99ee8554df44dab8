"""JSON files: a list of cards, lists of cards by deck, cards by name, columns of values, or one card a line."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from pnp.content.spreadsheets.headings import role_of
from pnp.content.spreadsheets.sheet import Note, Sheet, refuse, too_large
from pnp.findings.finding import Place
from pnp.findings.phrasing import listed
from pnp.language.yaml_values import Entries, Items, Node, Text

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]{}]|[^\s\[\]{},:"]+', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_MAX_DEPTH = 30


def read_json(path: Path, text: str) -> list[Sheet]:
    _check_syntax(path, text)
    documents = _nodes(path, text)
    root = documents[0] if len(documents) == 1 else Items(documents, Place(str(path)))
    unread: list[Text] = []
    sheets = [_sheet(path, name, records) for name, records in _lists(root, "", unread)]
    if sheets and unread:
        keys = listed(f"`{key}`" for key in unread[:10])
        sheets[0].notes.append(Note(f"Only the lists of cards were read, not {keys}", unread[0].place))
    return sheets


def _check_syntax(path: Path, text: str) -> None:
    decoder = json.JSONDecoder(strict=False, parse_int=str)
    gap = re.compile(r"\s*")
    position = 0
    try:
        while (space := gap.match(text, position)) and space.end() < len(text):
            _, position = decoder.raw_decode(text, space.end())
    except json.JSONDecodeError as fault:
        message = f"This is not valid JSON: {fault.msg[:1].lower()}{fault.msg[1:].removesuffix(' at')}"
        remedy = "Look for a missing or extra comma, bracket or quotation mark just before this place."
        refuse(message, Place(str(path), fault.lineno, fault.colno), remedy)
    except RecursionError:
        too_large(path, f"is nested more than {_MAX_DEPTH} deep")


def _nodes(path: Path, text: str) -> Items:
    """The values of valid JSON with their places, which `json` does not keep, and numbers as typed."""
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    stack = [Items()]
    file = str(path)
    for token in _TOKEN.finditer(text):
        source = token[0]
        line = bisect_right(line_starts, token.start())
        place = Place(file, line, token.start() - line_starts[line - 1] + 1)
        if source in ("[", "{"):
            stack.append(Items((), place))
            if len(stack) > _MAX_DEPTH:
                too_large(path, f"is nested more than {_MAX_DEPTH} deep")
        elif source in ("]", "}"):
            items = stack.pop()
            stack[-1].append(items if source == "]" else _entries(items))
        elif source[0] == '"':
            stack[-1].append(Text(_SURROGATE.sub("", json.loads(source, strict=False)), place))
        else:
            stack[-1].append(Text("" if source in ("null", "NaN") else source, place))
    return stack[0]


def _entries(keys_and_values: Items) -> Entries:
    entries = Entries((), keys_and_values.place)
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        assert isinstance(key, Text)
        if key in entries:
            refuse(f"`{key}` is given twice here", key.place, "Rename or remove one of the two.")
        entries[key] = value
    return entries


def _lists(node: Node, name: str, unread: list[Text]) -> Iterator[tuple[str, Items]]:
    """Each list of cards at or below `node`, with the key that names it."""
    if isinstance(node, Items):
        if node and all(isinstance(item, Entries) and _holds_cards(item) for item in node):
            for item in node:
                assert isinstance(item, Entries)
                yield from _lists(item, item.text("name", name), unread)
        elif node:
            yield name, node
    elif isinstance(node, Entries) and node:
        values = list(node.values())
        columns = [value for value in values if isinstance(value, Items) and _all_text(value)]
        if len(columns) == len(values) and any(role_of(key) == "name" for key in node):
            rows = range(max(map(len, columns)))
            pairs = list(zip(node, columns, strict=True))
            yield name, Items(Entries((key, cells[n]) for key, cells in pairs if n < len(cells)) for n in rows)
        elif not _has_card_lists(node) and all(isinstance(value, Entries) for value in values):
            yield name, Items(_keyed(key, value) for key, value in node.items() if isinstance(value, Entries))
        elif all(isinstance(value, Text) for value in values) and any(role_of(key) == "name" for key in node):
            yield name, Items([node])
        else:
            for key, value in node.items():
                if isinstance(value, Text) or (key != "cards" and not _has_card_lists(value) and _has_card_lists(node)):
                    unread.append(key if isinstance(key, Text) else Text(key, value.place))
                else:
                    yield from _lists(value, name if name and key == "cards" else key, unread)


def _all_text(items: Items) -> bool:
    return all(isinstance(item, Text) for item in items)


def _holds_cards(entries: Entries) -> bool:
    return isinstance(entries.get("cards"), Items) and not _all_text(entries.list("cards"))


def _has_card_lists(node: Node) -> bool:
    if isinstance(node, Items):
        return not _all_text(node)
    if isinstance(node, Text):
        return False
    return any(
        _has_card_lists(value) or (key == "cards" and not isinstance(value, Text))
        for key, value in node.items()
        if isinstance(value, Items) or key == "cards" or not _is_card(value)
    )


def _is_card(node: Node) -> bool:
    return isinstance(node, Entries) and not _holds_cards(node) and any(role_of(key) for key in node)


def _keyed(key: str, card: Entries) -> Entries:
    heading = "key" if any(role_of(field) == "name" for field in card) else "name"
    return Entries([(heading, key if isinstance(key, Text) else Text(key, card.place)), *card.items()], card.place)


def _sheet(path: Path, name: str, records: Items) -> Sheet:
    sheet = Sheet(path, name, headed=not any(isinstance(record, Items) for record in records))
    columns: dict[str, int] = {}
    for row, record in enumerate(records, 2):
        if isinstance(record, Items):
            cells = [(column, Text(_joined(value), value.place)) for column, value in enumerate(record, 1)]
        else:
            cells = []
            for key, value in _flattened(record, ""):
                if key not in columns:
                    columns[key] = len(columns) + 1
                    sheet.put(1, columns[key], key, value.place)
                cells.append((columns[key], value))
        for column, value in cells:
            sheet.put(row, column, value, value.place)
    sheet.rows = dict(sorted(sheet.rows.items()))
    return sheet


def _flattened(node: Node, key: str) -> Iterator[tuple[str, Text]]:
    """`stats: {attack: 2}` is the column `stats.attack`."""
    if isinstance(node, Entries):
        for inner, value in node.items():
            yield from _flattened(value, f"{key}.{inner}" if key else inner)
    else:
        yield key or "name", Text(_joined(node, "\n" if role_of(key) == "text" else ", "), node.place)


def _joined(node: Node, separator: str = ", ") -> str:
    if isinstance(node, Entries):
        return ", ".join(f"{key}: {_joined(value)}" for key, value in node.items())
    return node if isinstance(node, Text) else separator.join(filter(None, map(_joined, node)))

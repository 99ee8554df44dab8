"""An imported deck as tidy YAML, with a stamp that tells whether anyone has edited it since."""

import hashlib
import json
import re
from collections.abc import Iterator

from pnp.language.yaml_values import Entries, Text
from pnp.workflows.authoring.editor_help import schema_line
from pnp.workflows.authoring.scalars import UNPRINTABLE, scalar
from pnp.workflows.importing.deck import ImportedDeck

_STAMP = re.compile(r"# (Imported from .*) \[([0-9a-f]{8})\]\n")


def origin(deck_file: str, sheet: str) -> str:
    return _one_line(f"Imported from {deck_file}" + (f", sheet {sheet}." if sheet else "."))


def read_stamp(text: str) -> tuple[str, bool]:
    """Where the file was imported from, if it was, and whether it is still as it was written."""
    stamp = _STAMP.search(text)
    return (stamp[1], stamp.start() == 0 and stamp[2] == _digest(text[stamp.end() :])) if stamp else ("", False)


def deck_yaml(deck: ImportedDeck) -> str:
    sheet = deck.read.sheet
    lines = ["# Edit it freely: once you have, no import will replace it.", schema_line()]
    lines += ["pieces:" if deck.is_pieces else "decks:", f"  {scalar(deck.id)}:"]
    lines += [f"    {key}: {scalar(value)}" for key, value in (("size", deck.size), ("shape", deck.shape)) if value]
    if deck.hide:
        lines.append(f"    hide: [{', '.join(map(scalar, deck.hide))}]  # kept, but not printed")
    lines.append("    items:" if deck.is_pieces else "    cards:")
    for card in deck.cards:
        lines += _item(card, 6)
    if deck.read.left_out:
        lines += ["", "# Rows that were not taken for cards:"]
        lines += [f"#   {_one_line(row.words)}" for row in deck.read.left_out]
    body = "\n".join(lines) + "\n"
    return f"# {origin(sheet.path.name, sheet.name)} [{_digest(body)}]\n{body}"


def _item(entries: Entries, indent: int) -> list[str]:
    first, *rest = _entries(entries, indent + 2)
    return [f"{' ' * indent}- {first.lstrip()}", *rest]


def _entries(entries: Entries, indent: int) -> Iterator[str]:
    for key, value in sorted(entries.items(), key=lambda pair: (pair[0] != "name", pair[0] != "id")):
        start = f"{' ' * indent}{scalar(key)}:"
        if isinstance(value, Entries):
            yield from (start, *_entries(value, indent + 2)) if value else ()
        elif not isinstance(value, Text):
            yield f"{start} [{', '.join(json.dumps(item, ensure_ascii=False) for item in value)}]"
        elif "\n" in value and value == value.strip() and not UNPRINTABLE.search(value):
            yield f"{start} |-"
            yield from (f"{' ' * (indent + 2)}{line}".rstrip(" ") for line in value.split("\n"))
        elif (key, value) != ("copies", "1"):
            yield f"{start} {scalar(value)}"


def _one_line(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]

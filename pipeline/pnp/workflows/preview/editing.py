"""Adding to a section of a designer's YAML, with every other byte left as it is."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from pnp.content.files.decoding import decode, read_bytes
from pnp.content.files.discovery import yaml_files
from pnp.content.files.home import Home
from pnp.findings.finding import UsageError
from pnp.findings.paths import shown_path
from pnp.workflows.output import save_together

Addition = dict[str, str] | list[Any]
"""Entries for a mapping, or items for a list."""


def read_files(home: Home) -> dict[Path, bytes]:
    """To be called before the game is loaded, so that no edit can slip in unseen."""
    return {file: read_bytes(file) for file in yaml_files(home)}


def add_to_section(home: Home, as_read: Mapping[Path, bytes], section: str, addition: Addition) -> Path:
    """In the file that has that section, else in the main one. Raises `UsageError` if that is not `as_read`."""
    texts = {file: decode(data, file) for file, data in as_read.items()}
    having = (file for file in texts if _has(texts[file].text, section) and not _has(texts[file].text, "edition"))
    file = next(having, next(iter(texts)))
    by_hand = f"Add this under `{section}:` yourself:\n{_as_block(addition)}"
    if not home.allows(file):
        raise UsageError(f"{shown_path(file)} is a link to a file outside the game. {by_hand}")
    try:
        changed = _with_addition(texts[file].text, section, addition)
        data = texts[file].encode(changed)
    except (yaml.YAMLError, ValueError, TypeError):
        raise UsageError(f"{shown_path(file)} cannot be added to as it is written. {by_hand}") from None
    if not file.is_file() or read_bytes(file) != as_read[file]:
        raise UsageError(f"{shown_path(file)} has changed since this page read it, so nothing was written. Try again.")
    return save_together([(file, data)])[0]


def _has(text: str, section: str) -> bool:
    return re.search(rf"^[\"']?{section}[\"']? *:", text, re.MULTILINE) is not None


def _as_block(addition: Addition) -> str:
    nested_in_brackets = None if isinstance(addition, list) else False
    return yaml.safe_dump(
        addition, default_flow_style=nested_in_brackets, sort_keys=False, allow_unicode=True, width=110
    )


def _with_addition(text: str, section: str, addition: Addition) -> str:
    """Raises `ValueError` unless the result reads as the old text with just that added."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    at, words = _insertion(text, section, addition)
    changed = text[:at] + words.replace("\n", line_end) + text[at:]
    before, added = _sections(text), yaml.load(_as_block(addition), yaml.BaseLoader)
    old = before.get(section) or type(added)()
    joined = old + added if isinstance(added, list) else old | added
    if _sections(changed) != before | {section: joined} or len(joined) != len(old) + len(added):
        raise ValueError(section)
    return changed


def _sections(text: str) -> dict[str, Any]:
    return {key: value for part in yaml.load_all(text, yaml.BaseLoader) for key, value in dict(part or {}).items()}


class _Event(NamedTuple):
    event: yaml.Event
    start: int
    end: int


def _insertion(text: str, section: str, addition: Addition) -> tuple[int, str]:
    events = list(_events_of(text, section))
    if not events:
        gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
        return len(text), f"{gap}{section}:\n{indent(_as_block(addition), '  ')}"
    first = events[0]
    # The end of a block has no width, and stands after the comments that belong to the next section.
    written = [it.end for it in events if it.end > it.start or isinstance(it.event, yaml.ScalarEvent)]
    if getattr(first.event, "flow_style", False):
        inline = yaml.safe_dump(addition, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9)
        return written[-2], ", " * (len(events) > 2) + inline.strip()[1:-1]
    line = text[text.rfind("\n", 0, first.start) + 1 : first.start] if len(events) > 1 else "  "
    at = text.find("\n", len(text[: written[-1]].rstrip())) + 1 or len(text)
    return at, "\n" * (text[at - 1] != "\n") + indent(_as_block(addition), " " * len(line))


def _events_of(text: str, section: str) -> Iterator[_Event]:
    """Those of the section's value."""
    depth = parts = 0
    key = ""
    for event in yaml.parse(text, yaml.BaseLoader):
        if depth and parts % 2 and key == section and event.start_mark and event.end_mark:
            yield _Event(event, event.start_mark.index, event.end_mark.index)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth == 1 and not isinstance(event, yaml.CollectionStartEvent):
            key, parts = key if parts % 2 else getattr(event, "value", ""), parts + 1

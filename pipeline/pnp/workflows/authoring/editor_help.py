"""Completion and hover help in an editor, from a copy of the schema that lies beside the game."""

import re

from pnp.content.files.home import TEMPLATES

SCHEMA_FILE = "game.schema.json"
_ANY_SCHEMA_LINE = re.compile(r"^# *yaml-language-server:.*\n", re.MULTILINE)


def schema_bytes() -> bytes:
    return (TEMPLATES / "schema" / SCHEMA_FILE).read_bytes()


def schema_line(depth: int = 0) -> str:
    """For a YAML file that lies `depth` folders below the game's."""
    return f"# yaml-language-server: $schema={'../' * depth or './'}{SCHEMA_FILE}"


def with_schema_line(text: str, depth: int = 0) -> str:
    return f"{schema_line(depth)}\n{_ANY_SCHEMA_LINE.sub('', text)}"

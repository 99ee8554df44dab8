"""The differences, written for a terminal, for a message to playtesters, or for a script."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import groupby

from pnp.workflows.changes.diff import Difference, Piece

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_MARKDOWN = re.compile(r"([\\`*_~\[\]<>&|#@])")
_PLAIN = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
_COLOURED = {"same": "{}", "removed": "\x1b[9;31m[-{}-]\x1b[0m", "added": "\x1b[1;32m{{+{}+}}\x1b[0m"}
_STRUCK = {"same": "{}", "removed": "~~{}~~", "added": "**{}**"}


def as_text(title: str, differences: Sequence[Difference], *, colour: bool = False) -> str:
    marks = _COLOURED if colour else _PLAIN
    return _report(title, differences, ("{}", "{}", "  {} ({})", "    {}"), marks, _printable)


def as_markdown(title: str, differences: Sequence[Difference]) -> str:
    def escaped(text: str) -> str:
        return _MARKDOWN.sub(r"\\\1", _printable(text))

    return _report(title, differences, ("# {}", "## {}\n", "- **{}** ({})", "  - {}"), _STRUCK, escaped)


def as_json(games: dict[str, list[Difference]]) -> str:
    changes = [
        {"game": game, "section": section, "name": name, "change": change}
        | {"details": [{"field": field, "words": [piece._asdict() for piece in pieces]} for field, pieces in details]}
        for game, differences in games.items()
        for section, name, change, details in differences
    ]
    return json.dumps({"changes": changes}, indent=2)


def _printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def _report(
    title: str,
    differences: Sequence[Difference],
    layout: tuple[str, str, str, str],
    marks: dict[str, str],
    escaped: Callable[[str], str],
) -> str:
    def told(pieces: list[Piece], is_changed: bool) -> str:
        return " ".join(marks[piece.kind if is_changed else "same"].format(escaped(piece.words)) for piece in pieces)

    heading, section_line, item_line, detail_line = layout
    lines = [heading.format(escaped(title))]
    for section, members in groupby(differences, key=lambda difference: difference.section):
        lines += ["", section_line.format(section)]
        for _, name, change, details in members:
            lines.append(item_line.format(escaped(name), change))
            for field, pieces in details:
                label = f"{escaped(field)}: " if field else ""
                lines.append(detail_line.format(label + told(pieces, change == "changed")))
    return "\n".join(lines if differences else [*lines, "", "Nothing has changed."])

"""What a game's logic means, in a form that a sound rename leaves as it was."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from pnp.findings.finding import Place, Quote
from pnp.language.problems import Origin
from pnp.language.tree.logic import Logic

Line = tuple[str, int]
Facts = Counter[tuple[Line, str]]
"""Each part of the logic, with the file and line that it was written on. A rename moves no line."""

_ID = re.compile(r"[^\W\d][\w.]*")
_ANY_NAME = "…"
_RESTORED = ("seen_by",)
"""It may follow from a zone's name, and is then written out."""


def facts_of(logic: Logic | None, names: Iterable[str], file_name: Callable[[str], str]) -> Facts:
    """All words that hold one of the `names` count as the same, and so does all prose."""
    holds_a_name = re.compile("|".join(map(re.escape, names)))
    facts: Facts = Counter()
    seen: set[int] = set()
    waiting: list[tuple[Any, str, Line]] = [(logic, "", ("", 0))]
    while waiting:
        value, role, line = waiting.pop()
        if isinstance(value, Place | Origin | Quote) or callable(value):
            continue
        if isinstance(value, str) and not isinstance(value, Enum):
            is_kept = _ID.fullmatch(value) and value.islower() and not holds_a_name.search(value)
            facts[line, f"{role} {value if is_kept else _ANY_NAME}"] += 1
        elif parts := _parts(value):
            # What is declared once and used often, such as a field, is known by its identity.
            if getattr(type(value), "__hash__", None) is object.__hash__:
                waiting.append((parts.get("name", ""), f"{role} {type(value).__name__}", line))
                if id(value) in seen:
                    continue
                seen.add(id(value))
                line = ("", 0)
            else:
                facts[line, f"{role} {type(value).__name__}"] += 1
            if (place := _place(parts)) and place.file:
                line = file_name(place.file), place.line
            waiting += [(part, key, line) for key, part in parts.items() if key not in _RESTORED]
        elif isinstance(value, Mapping):
            waiting += [(part, role, line) for part in value.values()]
        elif isinstance(value, tuple | list | set | frozenset):
            waiting += [(part, role, line) for part in value]
        elif value is None or isinstance(value, int | range | Enum):
            facts[line, f"{role} {value!r}"] += 1
    return facts


def _parts(value: Any) -> dict[str, Any]:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(value._asdict()) if hasattr(value, "_asdict") else {}


def _place(parts: dict[str, Any]) -> Place | None:
    places = (part.place if isinstance(part, Origin) else part for part in parts.values())
    return next((place for place in places if isinstance(place, Place)), None)

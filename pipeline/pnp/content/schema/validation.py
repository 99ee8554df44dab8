"""Hold typed values against a JSON Schema, and say what is wrong in a designer's words.

A validator made for JSON would not do: every scalar here is text, so a type is what the text can be read as.
A schema may add `"expected": "a size such as 63x88mm"` to word its own errors.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from pnp.content import limits
from pnp.content.schema.parts import Schema
from pnp.findings.finding import Finding, Place, error
from pnp.findings.phrasing import capitalised, did_you_mean, listed, shortened
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Items, Node, Text, as_truth, as_whole_number, place_of

Route = tuple[str | int, ...]

_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})")
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}


class Fault(NamedTuple):
    """A finding, and the keys and positions that lead to the faulty value."""

    route: Route
    finding: Finding


class _Misfit(NamedTuple):
    """`wanted` is the key that is unknown or missing, or else what the value should have been."""

    keyword: str
    wanted: str
    value: Node
    schema: Schema
    route: Route


def validate(node: Node, schema: Schema) -> list[Finding]:
    """Every `schema` error in `node`."""
    return [fault.finding for fault in faults(node, schema)]


def faults(node: Node, schema: Schema) -> list[Fault]:
    found: dict[tuple[Place, str], Fault] = {}
    for misfit in islice(_misfits(node, schema, (), schema.get("$defs", {})), limits.FINDINGS_PER_FILE):
        fault = _reworded(misfit, node)
        found.setdefault((fault.finding.place, fault.finding.message), fault)
    return list(found.values())


def _misfits(value: Node, schema: Schema, route: Route, defined: Schema) -> Iterator[_Misfit]:
    if "$ref" in schema:
        schema = defined[schema["$ref"].rpartition("/")[2]]
    for keyword, wanted in _unmet(value, schema):
        yield _Misfit(keyword, wanted, value, schema, route)
    if "anyOf" in schema:
        yield from _misfits_of_nearest(value, schema, route, defined)
    elif isinstance(value, Items):
        for index, item in enumerate(value):
            yield from _misfits(item, schema.get("items", {}), (*route, index), defined)
    elif isinstance(value, Entries):
        for key, item in value.items():
            part = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            if part is False:
                yield _Misfit("additionalProperties", key, value, schema, route)
            elif part:
                yield from _misfits(item, part, (*route, key), defined)


def _unmet(value: Node, schema: Schema) -> Iterator[tuple[str, str]]:
    """Each keyword that the value itself fails, with what that wants."""
    if "type" in schema and not any(_is_a(value, kind) for kind in _kinds(schema)):
        yield "type", listed((_KINDS[kind] for kind in _kinds(schema)), "or")
    if "enum" in schema and value not in schema["enum"]:
        yield "enum", listed((f"`{option}`" for option in schema["enum"]), "or")
    if isinstance(value, Entries):
        yield from (("required", key) for key in schema.get("required", ()) if key not in value)
    elif isinstance(value, Text):
        if "minimum" in schema and _is_a(value, "number") and float(value) < schema["minimum"]:
            yield "minimum", f"at least {schema['minimum']}"
        if "minLength" in schema and not value:
            yield "minLength", "filled in"
        if "pattern" in schema and not re.search(schema["pattern"], value):
            yield "pattern", "written another way"


def _misfits_of_nearest(value: Node, schema: Schema, route: Route, defined: Schema) -> list[_Misfit]:
    """Those of the alternative that the designer most likely meant: one whose type fits."""
    branches = [list(_misfits(value, branch, route, defined)) for branch in schema["anyOf"]]

    def own(branch: list[_Misfit], *keywords: str) -> int:
        return sum(misfit.keyword in keywords and misfit.route == route for misfit in branch)

    if fitting := [branch for branch in branches if not own(branch, "type", "enum")]:
        return min(fitting, key=lambda branch: (own(branch, "required"), len(branch)))
    wanted = dict.fromkeys(misfit.schema.get("expected", misfit.wanted) for branch in branches for misfit in branch)
    return [_Misfit("anyOf", listed(wanted, "or"), value, schema, route)]


def _is_a(value: Node, kind: str) -> bool:
    """A key with no value is an empty collection."""
    if not isinstance(value, Text):
        return kind == ("object" if isinstance(value, Entries) else "array")
    if kind == "integer":
        return as_whole_number(value) is not None
    if kind == "number":
        return bool(_NUMBER.fullmatch(value.strip()))
    if kind == "boolean":
        return as_truth(value) is not None
    return kind == "string" or not value


def _kinds(schema: Schema) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def _reworded(misfit: _Misfit, root: Node) -> Fault:
    keyword, wanted, value, schema, route = misfit
    name, subjects, known = _name(route), _subjects(root, route), schema.get("properties", {})
    if keyword == "additionalProperties":
        message = f"`{shortened(wanted)}` is not a key of {name}"
        # In `font-size` and `text_color`, the last word says what is meant.
        last_word = did_you_mean(re.split("[-_ ]", wanted)[-1], known)
        listing = f"Check its indentation. The keys here are {listed(f'`{key}`' for key in known)}."
        remedy = did_you_mean(wanted, known, last_word or listing)
        return Fault((*route, wanted), error("schema", message, place_of(wanted), subjects, remedy))
    if keyword == "required":
        message = f"{capitalised(name)} has no `{wanted}`"
        remedy = f"Add `{wanted}:`. {known[wanted].get('description', '')}".strip()
    else:
        message = f"{capitalised(name)} must be {schema.get('expected', wanted)}, but is {_shown(value)}"
        remedy = _remedy(value, schema)
    return Fault(route, error("schema", message, value.place, subjects, remedy))


def _remedy(value: Node, schema: Schema) -> str:
    about, kinds = str(schema.get("description", "")), _kinds(schema)
    if isinstance(value, Text):
        if value and "object" in kinds and "name" in schema.get("properties", {}):
            about = f"{about} Write it as `{{name: {shortened(value)}}}`.".strip()
        return did_you_mean(value, schema.get("enum", ()), about)
    if isinstance(value, Entries) and "array" in kinds:
        return "Start each item of the list with `- `."
    if isinstance(value, Items) and "object" in kinds:
        return "Write each as `name: …`, with no `- ` before it."
    return "If this is meant as text, put it in quotes." if "string" in kinds else about


def _name(route: Route) -> str:
    if not route:
        return "this file"
    if isinstance(route[-1], int):
        return f"item {route[-1] + 1} of {_name(route[:-1])}"
    return f"`{shortened(route[-1])}`"


def _shown(value: object) -> str:
    if isinstance(value, str):
        return f"`{shortened(value)}`" if value else "empty"
    return f"a list of {len(value)}" if isinstance(value, list) else "keys with values"


def _subjects(root: Node, route: Route) -> list[str]:
    """The named things that `route` passes through: a deck, a rule, a card."""
    subjects: list[str] = []
    node: Any = root
    for depth, step in enumerate(route):
        node = node[step]
        if isinstance(step, int):
            if isinstance(node, Entries) and (name := node.text("id") or snake_case(node.text("name"))):
                subjects.append(name)
        elif depth == 1 or (depth > 1 and route[depth - 1] in ("rules", "game", "player")):
            subjects.append(step)
    return subjects

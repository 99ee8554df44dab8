"""Hold typed values against a JSON Schema, and say what is wrong in a designer's words.

A schema may add `"expected": "a size such as 63x88mm"` to word its own errors.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from pnp.content import limits
from pnp.findings.finding import Finding, Place, error
from pnp.findings.phrasing import capitalised, did_you_mean, listed, shortened
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Items, Node, Text, as_truth, as_whole_number, place_of

Schema = Mapping[str, Any]
Route = tuple[str | int, ...]

_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})")
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
    "null": "empty",
}
_NOTES = {"description", "title", "expected", "examples", "default", "type"}


class Fault(NamedTuple):
    """A finding, and the keys and positions that lead to the faulty value."""

    route: Route
    finding: Finding


def validate(node: Node, schema: Schema) -> list[Finding]:
    """Every `schema` error in `node`."""
    return [fault.finding for fault in faults(node, schema)]


def faults(node: Node, schema: Schema) -> list[Fault]:
    found: dict[tuple[Place, str], Fault] = {}
    reworded = (fault for problem in _validator_class()(schema).iter_errors(node) for fault in _reworded(problem, node))
    for fault in islice(reworded, limits.FINDINGS_PER_FILE):
        found.setdefault((fault.finding.place, fault.finding.message), fault)
    return list(found.values())


def _is_a(value: object, kind: str) -> bool:
    """Scalars are all text, so a type is what the text can be read as. A key with no value is an empty collection."""
    if not isinstance(value, str):
        return kind == ("object" if isinstance(value, dict) else "array")
    if kind == "integer":
        return as_whole_number(value) is not None
    if kind == "number":
        return bool(_NUMBER.fullmatch(value.strip()))
    if kind == "boolean":
        return as_truth(value) is not None
    return kind == "string" or not value


def _equals(value: object, option: object) -> bool:
    if not isinstance(value, str):
        return value == option
    return as_truth(value) is option if isinstance(option, bool) else value == str(option)


def _kinds(kind: str | list[str]) -> list[str]:
    return [kind] if isinstance(kind, str) else kind


@cache
def _validator_class() -> Any:
    from jsonschema import Draft202012Validator, ValidationError, validators

    def keyword(holds: Any) -> Any:
        return lambda _validator, wanted, value, _schema: () if holds(value, wanted) else [ValidationError("")]

    def bound(holds: Any) -> Any:
        return keyword(lambda value, wanted: not _is_a(value, "number") or holds(float(value), wanted))

    def items(validator: Any, each: Any, value: object, schema: Schema) -> Iterator[Any]:
        if not isinstance(value, list) or "prefixItems" in schema or not isinstance(each, dict):
            yield from Draft202012Validator.VALIDATORS["items"](validator, each, value, schema)
            return
        # Thousands of cards come in a few shapes, and jsonschema is slow: each shape is validated once.
        strict, sound = _keys_whose_text_matters(each), set()
        for index, item in enumerate(value):
            shape = _shape(item, strict) if strict is not None and isinstance(item, dict) else id(item)
            if strict is not None and isinstance(item, str) and "string" in _kinds(each.get("type", "string")):
                continue
            if shape not in sound:
                problems = list(validator.descend(item, each, path=index))
                yield from problems
                if not problems:
                    sound.add(shape)

    keywords = {
        "type": keyword(lambda value, kind: any(_is_a(value, one) for one in _kinds(kind))),
        "enum": keyword(lambda value, options: any(_equals(value, option) for option in options)),
        "const": keyword(_equals),
        "minimum": bound(float.__ge__),
        "maximum": bound(float.__le__),
        "exclusiveMinimum": bound(float.__gt__),
        "exclusiveMaximum": bound(float.__lt__),
        "items": items,
    }
    return validators.extend(Draft202012Validator, keywords)  # type: ignore[no-untyped-call]


def _keys_whose_text_matters(schema: Schema) -> set[str] | None:
    """The keys that do not take just any text; `None` if the schema is too intricate to tell."""
    if not schema.keys() <= {*_NOTES, "properties", "required"}:
        return None
    return {
        key
        for key, rule in schema.get("properties", {}).items()
        if not (isinstance(rule, dict) and rule.keys() <= _NOTES and "string" in _kinds(rule.get("type", "string")))
    }


def _shape(item: Mapping[str, Node], strict: set[str]) -> tuple[object, ...]:
    return tuple(
        (key, value if key in strict else None) if isinstance(value, str) else (key, id(value))
        for key, value in item.items()
    )


def _reworded(problem: Any, root: Node) -> Iterator[Fault]:
    route: Route = tuple(problem.absolute_path)
    value, schema = problem.instance, problem.schema if isinstance(problem.schema, dict) else {}
    if problem.validator in ("anyOf", "oneOf") and (nearest := _nearest_branch(problem)):
        for cause in nearest:
            yield from _reworded(cause, root)
        return
    name, subjects = _name(route), _subjects(root, route)
    if problem.validator == "additionalProperties":
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        for key in value:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                message = f"`{shortened(key)}` is not a key of {name}"
                # In `font-size` and `text_color`, the last word says what is meant.
                last_word = did_you_mean(re.split("[-_ ]", key)[-1], known)
                listing = f"Check its indentation. The keys here are {_quoted(known, 'and')}."
                remedy = did_you_mean(key, known, last_word or listing)
                yield Fault((*route, key), error("schema", message, place_of(key), subjects, remedy))
        return
    if problem.validator == "required":
        for key in problem.validator_value:
            if key not in value:
                about = schema.get("properties", {}).get(key, {}).get("description", "")
                message = f"{capitalised(name)} has no `{key}`"
                yield Fault(route, error("schema", message, value.place, subjects, f"Add `{key}:`. {about}".strip()))
        return
    if "propertyNames" in problem.absolute_schema_path:
        name = f"a name in {name}"
    message = f"{capitalised(name)} must be {_expectation(problem, schema)}, but is {_shown(value)}"
    yield Fault(route, error("schema", message, place_of(value) if route else root.place, subjects, _remedy(problem)))


def _nearest_branch(problem: Any) -> list[Any]:
    """The errors of the alternative that the designer most likely meant: one whose type fits."""
    branches: dict[int, list[Any]] = {}
    for cause in problem.context:
        branches.setdefault(cause.relative_schema_path[0], []).append(cause)
    fitting = [
        causes
        for causes in branches.values()
        if not any(cause.validator in ("type", "enum", "const") and not cause.relative_path for cause in causes)
    ]
    return min(fitting, key=_distance, default=[])


def _distance(causes: list[Any]) -> tuple[int, int]:
    return sum(cause.validator == "required" and not cause.relative_path for cause in causes), len(causes)


def _expectation(problem: Any, schema: Schema) -> str:
    rule, wanted = problem.validator, problem.validator_value
    if "expected" in schema:
        return str(schema["expected"])
    if rule in ("anyOf", "oneOf") and problem.context:
        return listed(dict.fromkeys(_expectation(cause, cause.schema) for cause in problem.context), "or")
    if rule == "type":
        return listed((_KINDS[kind] for kind in _kinds(wanted)), "or")
    if rule in ("enum", "const"):
        return _quoted(wanted if rule == "enum" else [wanted], "or")
    return {
        "minimum": f"at least {wanted}",
        "maximum": f"at most {wanted}",
        "exclusiveMinimum": f"more than {wanted}",
        "exclusiveMaximum": f"less than {wanted}",
        "minLength": "filled in",
        "maxLength": f"at most {wanted} characters long",
        "minItems": f"a list of at least {wanted}",
        "maxItems": f"a list of at most {wanted}",
        "minProperties": f"at least {wanted} keys with values",
        "maxProperties": f"at most {wanted} keys with values",
        "uniqueItems": "a list without repeats",
    }.get(rule, "written another way")


def _remedy(problem: Any) -> str:
    value, schema = problem.instance, problem.schema if isinstance(problem.schema, dict) else {}
    about = str(schema.get("description", ""))
    kinds = _kinds(schema.get("type", []))
    if isinstance(value, Text):
        if value and "object" in kinds and "name" in schema.get("properties", {}):
            about = f"{about} Write it as `{{name: {shortened(value)}}}`.".strip()
        return did_you_mean(value, map(str, schema.get("enum", ())), about)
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


def _quoted(options: Any, conjunction: str) -> str:
    return listed(
        (f"`{str(option).lower() if isinstance(option, bool) else option}`" for option in options), conjunction
    )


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

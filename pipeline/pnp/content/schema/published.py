"""The schema for editors. `python -m pnp.content.schema.published` writes templates/schema/game.schema.json anew.

We read every scalar as text, but an editor's YAML turns `010` into a number and `No` into false, so the types widen.
"""

import json
from typing import Any

from pnp.content.files.home import TEMPLATES
from pnp.content.schema.game import EDITION_SECTIONS, GAME

PUBLISHED = TEMPLATES / "schema" / "game.schema.json"

_ALSO = {"string": ["number", "boolean", "null"], "object": ["null"], "array": ["null"], "boolean": ["string"]}


def published_schema() -> str:
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "pnp game", **_for_editors(GAME)}
    sections = schema["properties"]["editions"]["additionalProperties"]["properties"]
    sections.update({section: {"$ref": f"#/properties/{section}"} for section in EDITION_SECTIONS})
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _for_editors(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    widened: dict[str, Any] = {}
    for keyword, value in schema.items():
        if keyword == "type":
            kinds = [value] if isinstance(value, str) else value
            value = list(dict.fromkeys([*kinds, *(also for kind in kinds for also in _ALSO.get(kind, ()))]))
        elif keyword in ("items", "additionalProperties"):
            value = _for_editors(value)
        elif keyword == "properties":
            value = {name: _for_editors(part) for name, part in value.items()}
        elif keyword == "anyOf":
            value = list(map(_for_editors, value))
        if keyword != "expected":
            widened[keyword] = value
    if "properties" in widened and widened.get("additionalProperties") is False:
        widened["patternProperties"] = {"^<<$": {}}
    return widened


if __name__ == "__main__":
    PUBLISHED.parent.mkdir(exist_ok=True)
    PUBLISHED.write_bytes(published_schema().encode())

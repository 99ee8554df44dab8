"""The JSON Schema of a template. `python -m pnp.render.faces.templates.schema` prints it."""

from pnp.content.schema.parts import Schema, named, record, text, texts
from pnp.render.faces.templates.style import INHERITED, KEYS

CONTENT = {
    "text": "Words to print, with markup and `{fields}`.",
    "image": "The path of an SVG, PNG or JPEG.",
    "icon": "The name of an icon.",
    "pips": "How many small marks to draw; `icon` gives their look.",
}


def _value(about: str, takes_list: bool = False) -> Schema:
    kinds = ["string", "number", "boolean", "object", *(["array"] if takes_list else [])]
    return {"type": kinds, "description": about, "expected": "one value, or a choice with `by` or `if`"}


_VALUES = {key: _value(entry.about, entry.takes_list) for key, entry in KEYS.items()}
_VALUES |= {key: _value(about) for key, about in CONTENT.items()}
_WHEN = {"type": ["string", "boolean"], "description": "A condition on the card's fields."}
_BOXES = named("Boxes by name, drawn in order.", {"$ref": "#/$defs/box"})
_BOX = {
    **_VALUES,
    "when": _WHEN,
    "cases": {
        "type": "array",
        "description": "Other values for some cards; the last that applies wins.",
        "items": record("Values, and when they apply.", {"when": _WHEN, **_VALUES}, "when"),
    },
    "repeat": _value("Draw the box once for each item of a list field, a list, a number or a range.", True),
    "as": text("What the item of `repeat` is called, in place of `item`."),
    "before": text("Put this box ahead of that one."),
    "after": text("Put this box right behind that one."),
    "boxes": _BOXES,
}
_TEMPLATE = {
    "extends": text("The template that this one changes."),
    "description": text("What the template is for."),
    "dpi": {"type": "integer", "minimum": 1, "description": "How many `px` make an inch."},
    "define": named("Named values, used as `{name}`.", _value("A value or a choice.")),
    "unlisted": texts("Fields that `card.stats` and `card.details` leave out."),
    **{key: _VALUES[key] for key in INHERITED},
    "boxes": _BOXES,
}
SCHEMA: Schema = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "A pnp card template",
    **record(
        "The layout of a card or piece.",
        {**_TEMPLATE, "back": {**record("A template's name, or a layout.", _TEMPLATE), "type": ["string", "object"]}},
    ),
    "$defs": {"box": record("A box.", _BOX)},
}

if __name__ == "__main__":
    import json

    print(json.dumps(SCHEMA, indent=2))

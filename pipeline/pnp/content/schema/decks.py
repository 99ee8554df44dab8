"""The schema of decks, pieces and cards."""

from pnp.content.schema.logic import CARD_KEYS
from pnp.content.schema.parts import EDITION, Schema, count, flag, named, one_of, record, text, texts
from pnp.content.sizes import NAMED_SIZES

NOTES = texts("Notes to yourself. They never print.")
INVENTED = flag("Marks something that you added to a game that you are transcribing. It never prints.")

_FACE = {
    "name": text("The title."),
    "text": text("What it does. Use `**bold**`, `*italic*`, `{icon}`, `{value}`, `{field}` and `[[Name]]`."),
    "flavor": text("A line of story, printed in italics."),
    "art": text("The path of a PNG, JPEG or SVG picture, from the game's folder."),
    "template": text("The layout: a built-in one such as `standard`, or one of yours in `templates/`."),
}
_BACK = {"type": "object", "description": "The fields of the back, such as `name` and `art`.", "properties": _FACE}

CARD: Schema = {
    "type": ["object", "string"],
    "expected": "a card, such as `name: Scout`",
    "description": "A card. Keys that are not listed here are fields of your own, and print too.",
    "properties": {
        **_FACE,
        "id": text("What rules call this card. By default its name in snake case, such as `ships_cook`."),
        "copies": count("How many to print. The default is 1, and 0 benches the card."),
        "type": {"description": "The kind of card. Each type gets its own colour and emblem."},
        "cost": {"description": "Printed in a badge beside the name."},
        "back": _BACK,
        "for_each": named(
            "Makes one card of each combination, such as `{suit: [Red, Blue], rank: 1..10}`.",
            {"type": ["string", "array"], "description": "A list, or a range such as `1..10`."},
        ),
        "edition": {"description": EDITION["description"]},
        "ruling": text("An answer to a question about this card. It prints in the rulebook, not on the card."),
        "notes": NOTES,
        "invented": INVENTED,
        **CARD_KEYS,
    },
}
CARDS: Schema = {"type": "array", "items": CARD}

_SHEET = {
    "file": text("The path of a CSV, TSV, XLSX or JSON file."),
    "sheet": text("The sheet of a workbook."),
    "from": text("The link of a shared Google Sheet, or another address. `pnp pull` fetches it to the `file`."),
    "encoding": text("The encoding of a file that is not in UTF-8, such as `windows-1250` or `mac-roman`."),
}
_JOIN = record(
    "Another sheet, whose columns each card gets from the row that has the same value in one column.",
    {
        **_SHEET,
        "by": text("The heading of that column."),
        "matches": text("Its heading in the other sheet, if that differs."),
        "prefix": text("A word to put before each heading of the other sheet."),
    },
    "by",
)
_SPREADSHEET = record(
    "A spreadsheet with one card a row.",
    {
        **_SHEET,
        "map": named("Which column holds which field.", text("A column's heading.")),
        "blank": texts("What stands in a cell that is meant to be empty, such as `n/a`."),
        "join": {
            "description": "Other sheets to take columns from.",
            "anyOf": [_JOIN, {"type": "array", "items": _JOIN}],
        },
    },
    "file",
)


def _set_of(description: str, key: str, size: str) -> Schema:
    return record(
        description,
        {
            "name": text("The printed name. By default it is made from the id."),
            "size": {**text(size), "examples": list(NAMED_SIZES)},
            "shape": one_of("The outline to cut along.", "rectangle", "circle", "hex"),
            "template": _FACE["template"],
            "called": texts("Other words for its cards in card English."),
            "total": count("How many there should be, copies included. `pnp check` counts them."),
            "back": _BACK,
            "two_sided": flag("The backs are used in play, so they print even when other backs do not."),
            "fields": named(
                "What your own fields may hold. Every card is checked against it.",
                texts("A range such as `0..5`, a list of choices, `number`, `flag` or `text`."),
            ),
            "defaults": {**CARD, "type": "object", "description": "Fields that each gets unless it has its own."},
            "art_folder": texts("A folder in which to find each card's `art`, or else a picture with the card's name."),
            "hide": texts("Fields that never print."),
            "edition": EDITION,
            "notes": NOTES,
            "invented": INVENTED,
            key: {
                "description": "A list, or the path of a CSV, TSV, XLSX or JSON file, or `{file, sheet, map}`.",
                "anyOf": [CARDS, {"type": "string"}, _SPREADSHEET],
            },
        },
    )


DECKS = named(
    "The decks of cards, each under its id.",
    _set_of("A deck.", "cards", "A named size such as `poker` (the default), or `63x88mm`, or `2.5x3.5in`."),
)
PIECES = named(
    "Boards, tiles, tokens and rods, each set under its id.",
    _set_of("A set of pieces of one size.", "items", "`200x280mm`, a named size, or one length such as `20mm`."),
)

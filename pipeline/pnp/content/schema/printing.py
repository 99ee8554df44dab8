"""The schema of `print:`, a game's defaults for the print options."""

from pnp.content.schema.parts import Schema, flag, one_of, record, text

_NUMBER = r"([0-9]+([.,][0-9]+)?|\.[0-9]+) *"
_UNIT = r"(mm|cm|in|inch|inches|\"|pt)"
_PAPERS = "[aA][0-6]|[lL]etter|LETTER|[lL]egal|[tT]abloid|sra3|SRA3"


def _length(description: str) -> Schema:
    return {
        **text(description),
        "pattern": f"^(0|{_NUMBER}{_UNIT})$",
        "expected": "a length such as `3mm` or `0.125in`",
    }


PRINT = record(
    "Defaults for the print options of `pnp build`, and for `pnp export --to press`.",
    {
        "paper": {
            **text("The paper: `a4`, `letter`, `legal`, `tabloid`, `a0` to `a6`, `sra3`, or a size: `200x300mm`."),
            "pattern": f"^({_PAPERS}|({_NUMBER}{_UNIT}? *[x×] *)?{_NUMBER}{_UNIT})$",
            "expected": "a paper such as `a4`, `letter` or `200x300mm`",
        },
        "orientation": one_of("How the page lies; `auto` needs the fewest sheets.", "auto", "portrait", "landscape"),
        "margin": _length("The clear edge of the sheet, such as `0.25in`."),
        "gap": _length("The space between cards, such as `2mm`."),
        "bleed": _length("How far colour runs past the cut, such as `3mm`."),
        "marks": one_of("The kind of cut marks.", "crop", "edges", "lines", "registration", "none"),
        "corners": _length("The radius of a card's corners in a cut file, such as `3mm`."),
        "backs": one_of("How card backs print.", "none", "duplex", "manual", "manual-reversed", "fold"),
        "flip": one_of("The edge over which the printer turns the sheet.", "long", "short"),
        "blanks": flag("Fill the last sheet with blank cards."),
        "safe_zone": flag("Draw the cut line and the safe zone over each card, for proofing."),
        "low_ink": flag("Print line art that saves ink."),
        "booklet": flag("Also write the rulebook as a booklet to fold and staple."),
        "quick_reference": flag("Also write a one-page quick reference."),
        "tuck_box": flag("Also write a tuck box for each deck."),
        "sleeved": flag("Size tuck boxes for cards in sleeves."),
        "card_thickness": _length("The thickness of one card in a tuck box, such as `0.32mm`."),
        "profile": text("The path of the print shop's ICC profile, for `pnp export --to press`."),
        "ink_limit": {
            **text("The most ink that the print shop allows, in percent. The default is 300."),
            "pattern": "^([123][0-9][0-9]|400)$",
            "expected": "a whole number from 100 to 400",
        },
    },
)

"""The schema of `print:`, a game's defaults for the print options."""

from pnp.content.schema.parts import flag, one_of, record, text

PRINT = record(
    "Defaults for the print options of `pnp build`.",
    {
        "paper": text("The paper: `a4`, `letter`, or a size such as `210x297mm`."),
        "backs": one_of("How card backs print.", "none", "duplex", "fold"),
        "flip": one_of("The edge over which the printer turns the sheet.", "long", "short"),
        "bleed": text("How far colour runs past the cut, such as `3mm`."),
        "gap": text("The space between cards, such as `2mm`."),
        "margin": text("The clear edge of the sheet, such as `0.25in`."),
        "marks": text("The kind of cut marks."),
        "low_ink": flag("Print line art that saves ink."),
    },
)

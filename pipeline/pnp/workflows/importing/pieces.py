"""A sheet of tokens as sets of pieces, one for each size and shape."""

import re
from dataclasses import replace
from typing import NamedTuple

from pnp.content import limits
from pnp.content.sizes import MM, parse_size
from pnp.content.spreadsheets.cards import SheetCards
from pnp.content.spreadsheets.sheet import Note
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries

TOKENS = re.compile(r"(^|_)(tokens?|counters?|chits?|markers?)(_|$)")
_SIZE = re.compile(r"(?:size|diameter|dimensions)(?:_(mm|cm|in))?")
_SHAPES = {"circle": "circle", "round": "circle", "disc": "circle", "disk": "circle", "hex": "hex", "hexagon": "hex"}
_SHAPES |= {"square": "rectangle", "rectangle": "rectangle"}


class Cut(NamedTuple):
    """The `size` and `shape` of a deck, where they are not the usual ones."""

    size: str = ""
    shape: str = ""


def is_size(text: str) -> bool:
    size = parse_size(text)
    return size is not None and 3 * MM <= min(size[:2]) <= max(size[:2]) <= limits.SIDE_MM * MM


def by_cut(read: SheetCards, otherwise: str) -> dict[Cut, SheetCards]:
    """A size or a shape that is understood leaves the piece's fields. `otherwise` is the size of the rest."""
    sizes = next((match for column in read.columns if (match := _SIZE.fullmatch(column.key))), None)
    sets: dict[Cut, list[Entries]] = {}
    for piece in read.cards:
        size = piece.text(sizes[0]) if sizes else ""
        size += (sizes[1] or "") if sizes and size[-1:].isdigit() else ""
        if sizes and is_size(size):
            del piece[sizes[0]]
        shape = _SHAPES.get(snake_case(piece.text("shape")), "")
        if shape:
            del piece["shape"]
        shape = shape or ("circle" if sizes and sizes[0].startswith("diameter") else "")
        sets.setdefault(Cut("".join(size.split()) if is_size(size) else otherwise, shape), []).append(piece)
    if unsized := [pieces[0] for cut, pieces in sets.items() if not cut.size]:
        remedy = "For another size, add a column Size with lengths such as 25mm, or `--size 25mm`."
        read.notes.append(Note("Pieces with no size are 20 mm across", unsized[0].place, remedy))
    return {
        cut: replace(
            read,
            cards=pieces,
            notes=[] if index else read.notes,
            left_out=[] if index else read.left_out,
            bad_copies=[bad for bad in read.bad_copies if any(bad[0] is piece for piece in pieces)],
        )
        for index, (cut, pieces) in enumerate(sets.items())
    }

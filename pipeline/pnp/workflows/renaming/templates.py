"""Where a card template mentions the old name."""

import re
from collections.abc import Iterator

from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.sources import Edit, Piece
from pnp.workflows.renaming.target import Kind

_TEMPLATE_CONDITIONS = ("when", "if", "by", "repeat", "unlisted")


def template_edits(piece: Piece, mentions: Mentions, *, by_card: bool) -> Iterator[Edit]:
    """`by_card` says that it stands in a mapping that chooses `by` one of a card's fields."""
    target, raw = mentions.target, piece.raw
    last = next((key for key in reversed(piece.path) if key != "-"), "")
    fills_slots, is_word = target.is_printed_field or target.is_a(Kind.VALUE), target.is_a(Kind.CARD, Kind.TERM)
    if piece.is_key:
        if (by_card and is_word and raw not in ("by", "else")) or (last == "define" and fills_slots):
            yield from mentions.whole(piece)
        return
    if last == "description":
        return
    slots = [found.span(1) for found in re.finditer(r"\{ *([\w.-]+) *\}", raw)]
    taken = []
    for found in mentions.identifier.finditer(raw) if fills_slots else ():
        before = raw[: found.start()]
        is_slot = any(start == found.start() for start, _ in slots)
        is_tested = last in _TEMPLATE_CONDITIONS and not re.search(r"(?:[=<>.]|\bhas|\[[^\]]*)\s*\Z", before)
        if is_slot or is_tested:
            taken.append(found.start())
            yield Edit(piece, *found.span(), target.new_id)
    if target.renames_words and last in ("text", "when", "if"):
        words = re.sub(r"\{[^{}]*\}", lambda found: "\0" * len(found[0]), raw)
        for edit in mentions.wording.edits(piece, words):
            is_compared = re.search(r"(?:=|\bhas|\[[^\]]*)\s*\\?[\"']?\Z", raw[: edit.start])
            if edit.start not in taken and (last == "text" or (is_word and is_compared)):
                yield edit._replace(is_sure=True)

"""Where a card template mentions the old name."""

import re
from collections.abc import Iterable, Iterator

from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.sources import Edit, Piece
from pnp.workflows.renaming.target import Kind

_CONDITIONS = ("when", "if", "by", "repeat", "unlisted")


def _last_key(piece: Piece) -> str:
    return next((key for key in reversed(piece.path) if key != "-"), "")


def _fields(piece: Piece) -> Iterator[re.Match[str]]:
    """The names that a value reads: first in a slot, or on the left of a condition."""
    for found in () if piece.is_key or _last_key(piece) == "description" else re.finditer(r"[^\W\d]\w*", piece.raw):
        before = piece.raw[: found.start()]
        is_slot = re.search(r"\{ *(?:front\.)?\Z", before) and re.match(r"[\w.]* *\}", piece.raw[found.end() :])
        is_right = re.search(r"(?:[=<>]|(?<!\bfront)\.|\bhas|\[[^\]]*)\s*\Z", before)
        if is_slot or (_last_key(piece) in _CONDITIONS and not is_right):
            yield found


def names_a_field(template: Iterable[Piece], name: str) -> bool:
    return any(found[0] == name for piece in template for found in _fields(piece))


def template_edits(piece: Piece, mentions: Mentions, *, by_card: bool) -> Iterator[Edit]:
    """`by_card` says that it stands in a mapping that chooses `by` one of a card's fields."""
    target, raw, last = mentions.target, piece.raw, _last_key(piece)
    fills_slots, is_word = target.is_printed_field or target.is_a(Kind.VALUE), target.is_a(Kind.CARD, Kind.TERM)
    if piece.is_key:
        if (by_card and is_word and raw not in ("by", "else")) or (last == "define" and fills_slots):
            yield from mentions.whole(piece)
        return
    taken = [found.span() for found in _fields(piece) if fills_slots and found[0].lower() == target.old_id]
    yield from (Edit(piece, *span, target.new_id) for span in taken)
    if target.renames_words and last in ("text", "when", "if"):
        words = re.sub(r"\{[^{}]*\}", lambda found: "\0" * len(found[0]), raw)
        for edit in mentions.wording.edits(piece, words):
            is_compared = re.search(r"(?:=|\bhas|\[[^\]]*)\s*\\?[\"']?\Z", raw[: edit.start])
            if edit.start not in dict(taken) and (last == "text" or (is_word and is_compared)):
                yield edit._replace(is_sure=True, is_wanted=edit.is_wanted or last != "text")

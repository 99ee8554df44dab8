"""From cards and counts to a print job: every copy with its faces and its place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from pnp.content.game import Card, Game
from pnp.content.texts.resolving import plain_text
from pnp.render.sheets.geometry import Item, Sheet
from pnp.render.sheets.grid import plan_grids
from pnp.render.sheets.packing import plan_pieces
from pnp.render.sheets.setup import Setup

if TYPE_CHECKING:
    from pnp.render.faces.renderer import Face, Renderer


class Copy(NamedTuple):
    name: str
    front: Face
    back: Face | None
    fault: str
    """What a draft says is wrong with it."""
    has_own_back: bool


@dataclass(frozen=True)
class Job:
    setup: Setup
    copies: list[Copy]
    sheets: list[Sheet]
    is_two_sided: bool

    def fingerprint(self) -> str:
        """Differs whenever the printed sheets would."""
        faces = [
            (c.name, c.fault, *((f.looks, f.stamp, f.size, f.shape) for f in (c.front, c.back) if f))
            for c in self.copies
        ]
        return repr((self.setup, faces, [copy.has_own_back for copy in self.copies]))


def plan_job(
    game: Game, renderer: Renderer, wanted: Iterable[tuple[Card, int]], setup: Setup, faults: Mapping[str, str]
) -> Job:
    """So many copies of each card. A card without a back of its own gets a designed one; a piece gets none."""
    cards: list[Copy] = []
    pieces: list[Copy] = []
    for card, count in wanted:
        is_piece = game.decks[card.deck].is_pieces
        back = None if setup.backs == "none" else renderer.back(card, default=not is_piece)
        name = plain_text(card.name, game, card) if is_piece else ""
        (pieces if is_piece else cards).extend(
            [Copy(name, renderer.front(card), back, faults.get(card.id, ""), "back" in card.typed_keys)] * count
        )
    sheets = plan_grids(_items(cards), setup)
    # One document is printed with one duplex setting, so all its pages lie the same way.
    lying = setup
    if sheets:
        lying = replace(setup, orientation="portrait" if sheets[0].page == setup.paper else "landscape")
    for sheet in plan_pieces(_items(pieces), lying):
        slots = tuple(slot._replace(item=slot.item + len(cards)) for slot in sheet.slots)
        sheets.append(replace(sheet, slots=slots))
    copies = cards + pieces
    return Job(setup, copies, sheets, setup.backs == "duplex" and any(copy.back for copy in copies))


def _items(copies: list[Copy]) -> list[Item]:
    return [Item(copy.front.size, copy.front.shape, copy.back is not None, copy.has_own_back) for copy in copies]

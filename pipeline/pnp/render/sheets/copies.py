"""From cards and counts to a print job: every copy with its faces and its place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from pnp.content.game import Game
from pnp.content.model.parts import Card, Deck
from pnp.content.texts.resolving import as_text, plain_text
from pnp.findings.finding import UsageError
from pnp.render.sheets.cutting import CutFile, Outline, outline_of
from pnp.render.sheets.geometry import Item, Sheet, Slot
from pnp.render.sheets.grid import plan_grids
from pnp.render.sheets.packing import plan_pieces
from pnp.render.sheets.setup import Setup

if TYPE_CHECKING:
    from pnp.render.faces.renderer import Face, Renderer

_DECORATION = frozenset({"name", "icon", "color", "colour", "art", "flavor", "template"})


class Copy(NamedTuple):
    name: str
    front: Face
    back: Face | None
    fault: str
    """What a draft says is wrong with it."""
    has_own_back: bool
    is_piece: bool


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

    def cut_files(self) -> dict[CutFile, list[int]]:
        """Each distinct layout for a cutting machine, with its sheets' numbers. Folds and tiles are cut by hand."""
        files: dict[CutFile, list[int]] = {}
        for number, sheet in enumerate(self.sheets if self.setup.marks == "registration" else (), 1):
            outlines = tuple(self._outline(slot) for slot in sheet.slots if not slot.tile)
            if outlines and not sheet.fold:
                files.setdefault(CutFile(sheet.page, outlines), []).append(number)
        return files

    def _outline(self, slot: Slot) -> Outline:
        copy = self.copies[slot.item]
        return outline_of(slot, copy.front.size, copy.front.shape, 0 if copy.is_piece else self.setup.corners)


def plan_job(
    game: Game, renderer: Renderer, wanted: Iterable[tuple[Card, int]], setup: Setup, faults: Mapping[str, str]
) -> Job:
    """So many copies of each card. A card without a back of its own gets a designed one; a piece gets none."""
    copies: list[Copy] = []
    for card, count in wanted:
        deck = game.decks[card.deck]
        is_needed = renderer.back_completes_front(card)
        has_back = setup.backs != "none" or deck.is_two_sided or is_needed
        back = renderer.back(card, default=not deck.is_pieces) if has_back else None
        name, fault = plain_text(card.name, game, card) if deck.is_pieces else "", faults.get(card.id, "")
        copies += [
            Copy(
                name,
                renderer.front(card),
                back,
                fault,
                bool(card.own_back) or is_needed,
                deck.is_pieces,
            )
        ] * count
    sheets = _plan(copies, setup)
    if setup.marks == "registration":
        with suppress(UsageError):
            sheets = min(sheets, _plan(copies, replace(setup, clears_square_lengthwise=True)), key=len)
    return Job(setup, copies, sheets, setup.turns_sheets_over and any(copy.back for copy in copies))


def _plan(copies: list[Copy], setup: Setup) -> list[Sheet]:
    """Cards before pieces. Where backs are not asked for, those of a two-sided deck go across a fold."""
    groups: dict[tuple[bool, bool], list[int]] = {}
    for index, copy in enumerate(copies):
        groups.setdefault((copy.is_piece, setup.backs == "none" and bool(copy.back)), []).append(index)
    sheets: list[Sheet] = []
    for (is_piece, must_fold), group in sorted(groups.items()):
        items = [
            Item(c.front.size, c.front.shape, bool(c.back), c.has_own_back) for c in map(copies.__getitem__, group)
        ]
        own = replace(setup, backs="fold") if must_fold else setup
        if sheets:
            # One document is printed with one duplex setting, so all its pages lie the same way.
            own = replace(own, orientation="portrait" if sheets[0].page == setup.paper else "landscape")
        for sheet in (plan_pieces if is_piece else plan_grids)(items, own):
            sheets.append(replace(sheet, slots=tuple(slot._replace(item=group[slot.item]) for slot in sheet.slots)))
    return sheets


def backs_left_out(game: Game, cards: Iterable[Card], setup: Setup) -> list[Deck]:
    """The decks whose backs seem to be used in play, and will not print."""
    if setup.backs != "none":
        return []
    used = dict.fromkeys(card.deck for card in cards if _back_is_read(card, game.decks[card.deck]))
    return [game.decks[key] for key in used if not game.decks[key].is_two_sided]


def _back_is_read(card: Card, deck: Deck) -> bool:
    """It says more than which deck the card is from. A piece has a back only for a reason."""
    if not card.back or card.own_back or deck.is_pieces:
        return bool(card.back)
    return any(key not in _DECORATION or "{" in as_text(value) for key, value in card.back.items())

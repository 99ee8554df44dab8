"""The files that a build can make, each with a key that says when it must be made again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.sizes import Size
from pnp.content.texts.resolving import plain_text
from pnp.findings.finding import Finding
from pnp.findings.phrasing import counted, listed
from pnp.render.faces.renderer import Renderer
from pnp.render.sheets.copies import Job, backs_left_out, plan_job
from pnp.render.sheets.cutting import as_dxf, as_svg
from pnp.render.sheets.document import sheets_pdf
from pnp.render.sheets.setup import paper_name
from pnp.workflows.building.cache import digest, file_hash
from pnp.workflows.building.options import BuildOptions, Printing, written_offset
from pnp.workflows.opening import Opened

RULEBOOK_PDFS = {
    "rulebook.pdf": "to print",
    "rulebook-booklet.pdf": "print on both sides, flipping on the short edge; fold and staple",
    "quick-reference.pdf": "one page",
}


class Output(NamedTuple):
    name: str
    about: str
    key: str
    make: Callable[[], bytes]


class Order(NamedTuple):
    """What to put on sheets. A draft has `faults`, by card id, though there may be none that a card can show."""

    opened: Opened
    renderer: Renderer
    printing: Printing
    faults: Mapping[str, str] | None

    def job(self, wanted: Iterable[tuple[Card, int]]) -> Job:
        return plan_job(self.opened.game, self.renderer, wanted, self.printing.setup, self.faults or {})

    def named(self, stem: str) -> tuple[str, str]:
        """The file's name, and the title in its footers."""
        if self.faults is None:
            return f"{stem}.pdf", self.opened.title
        return f"{stem}-draft.pdf", f"DRAFT · {self.opened.title}"

    def key(self, *parts: object) -> str:
        """A footer may be set in the game's own fonts."""
        families = self.renderer.families
        fonts = [file_hash(path) for family in families.declared for path in families.files.get(family, {}).values()]
        return digest(*parts, self.opened.title, fonts)


def faults_by_card(game: Game, findings: Iterable[Finding]) -> dict[str, str]:
    """The codes of the errors that concern each card, itself or through a rule on it."""
    codes: dict[str, dict[str, None]] = {}
    for finding in findings:
        for subject in finding.subjects if finding.level == "error" else ():
            holder = game.rules[subject].card if subject in game.rules else None
            codes.setdefault(holder or subject, {})[finding.code] = None
    return {card: ", ".join(found) for card, found in codes.items()}


def sheets_outputs(order: Order, stem: str, cards: Sequence[Card]) -> list[Output]:
    job, (name, title) = order.job((card, card.copies) for card in cards), order.named(stem)
    about = _about(job, stem.removesuffix("s"))
    sheets = Output(name, about, order.key(job.fingerprint()), partial(sheets_pdf, job, order.renderer, title))
    return [sheets, *_cut_files(order, stem, job)]


def _cut_files(order: Order, stem: str, job: Job) -> Iterator[Output]:
    for index, (cuts, sheets) in enumerate(job.cut_files().items() if order.faults is None else (), 1):
        is_run = len(sheets) > 2 and sheets[-1] - sheets[0] == len(sheets) - 1
        which = f"{sheets[0]} to {sheets[-1]}" if is_run else listed(map(str, sheets))
        about = f"cuts {'sheet' if len(sheets) == 1 else 'sheets'} {which}"
        for suffix, write in (("svg", as_svg), ("dxf", as_dxf)):
            yield Output(f"{stem}-cut-{index}.{suffix}", about, digest(cuts), partial(write, cuts))


def notes_on_backs(order: Order, cards: Sequence[Card]) -> list[str]:
    decks = backs_left_out(order.opened.game, cards, order.printing.setup)
    if not decks:
        return []
    return [
        f"The backs of {listed(deck.name for deck in decks)} seem to be used in play, and are not on these sheets. "
        "Add --backs duplex or --backs fold, or write `two_sided: true` beside each `back` that must always print."
    ]


def changes_outputs(order: Order, cards: Sequence[Card], options: BuildOptions, folder: Path) -> list[Output]:
    """The new and changed copies among `cards`, and the slip; nothing if the box is up to date."""
    from pnp.render.sheets.slip import Entry, draw_slip
    from pnp.workflows.changes.diff import changed_copies
    from pnp.workflows.changes.history import PRINTED, snapshot, snapshot_since

    game, renderer, since = order.opened.game, order.renderer, options.since or ""
    old, new = snapshot_since(game, since, folder), snapshot(game, renderer)
    if options.decks or options.cards or options.only:
        chosen, decks = {card.id for card in cards}, {card.deck for card in cards if not options.cards}
        for cards_then in (old.cards, new.cards):
            for key in [key for key, state in cards_then.items() if key not in chosen and state.deck not in decks]:
                del cards_then[key]
    with_backs = [key for key, deck in game.decks.items() if order.printing.setup.backs != "none" or deck.is_two_sided]
    changes = changed_copies(old, new, options.ignore_looks, with_backs=with_backs)
    wanted = [(card, changes.to_print[card.id]) for card in cards if card.id in changes.to_print]
    if not wanted and not changes.to_remove:
        return []
    lists = {
        "Take out of the box": [
            Entry(it.copies, it.name, f"stamp {it.stamp} · {it.reason}") for it in changes.to_remove
        ],
        "Put in": [
            Entry(count, plain_text(card.name, game, card), f"stamp {renderer.front(card).stamp}")
            for card, count in wanted
        ],
    }
    heading = f"{game.name}: changes since {'the last print' if since == PRINTED else since}"
    job, (name, title) = order.job(wanted), order.named("changes")
    slip = partial(draw_slip, title=heading, lists=lists, typesetter=renderer.typesetter)
    about = f"{_about(job, 'copy', 'copies')}; the slip lists {sum(it.copies for it in changes.to_remove)} to take out"
    key = order.key(job.fingerprint(), heading, lists)
    return [
        Output(name, about, key, partial(sheets_pdf, job, renderer, title, slip)),
        *_cut_files(order, "changes", job),
    ]


def tuck_box_output(order: Order, cards: Sequence[Card]) -> Output:
    from pnp.render.sheets.tuck_box import plan_box, tuck_boxes_pdf

    game, printing = order.opened.game, order.printing
    decks = [game.decks[deck] for deck in dict.fromkeys(card.deck for card in cards)]
    boxes = [
        plan_box(game, deck, order.renderer, printing.setup, printing.card_thickness, sleeved=printing.sleeved)
        for deck in decks
    ]
    key = order.key(printing.setup, [box.fingerprint() for box in boxes])
    about = f"{counted(len(boxes), 'box', 'boxes')}; print on card, on one side"
    return Output("tuck-box.pdf", about, key, partial(tuck_boxes_pdf, boxes, order.renderer, order.opened.title))


def rulebook_pdf_names(printing: Printing) -> list[str]:
    wanted = (True, printing.booklet, printing.quick_reference)
    return [name for name, is_wanted in zip(RULEBOOK_PDFS, wanted, strict=True) if is_wanted]


def rulebook_pdfs(game: Game, renderer: Renderer, names: Sequence[str], paper: Size) -> dict[str, bytes]:
    from pnp.render.rulebook.output.pdf import booklet_pdf, quick_reference_pdf, rulebook_pdf

    makers = dict(zip(RULEBOOK_PDFS, (rulebook_pdf, booklet_pdf, quick_reference_pdf), strict=True))
    return {name: makers[name](game, renderer, paper) for name in names}


def how_to_print(printing: Printing, *, has_sheets: bool) -> str:
    setup = printing.setup
    start = f"Print on {paper_name(setup.paper)} at 100% (actual size)"
    if not has_sheets:
        return f"{start}."
    if setup.backs == "none":
        return f"{start}; for card backs, add --backs duplex."
    if setup.backs == "fold":
        return f"{start} on one side, then fold, glue and cut; for two-sided printing, use --backs duplex."
    aligned = f"backs are offset by {written_offset(setup.offset)} mm" if any(setup.offset) else ""
    how = "duplex" if setup.backs == "duplex" else "first the fronts, then the backs on the same sheets"
    return f"{start}, {how}, flipping on the {setup.flip} edge; {aligned or 'if backs miss, run `pnp calibrate`'}."


def _about(job: Job, noun: str, plural: str = "") -> str:
    sheets = counted(len(job.sheets), "two-sided sheet" if job.is_two_sided else "sheet")
    about, count = f"{counted(len(job.copies), noun, plural)} on {sheets}", len(job.sheets)
    if job.is_two_sided and job.setup.backs != "duplex":
        return f"{about}; the fronts end on page {count}, and the backs on page {2 * count}"
    if job.setup.backs == "none" and (folded := sum(bool(sheet.fold) for sheet in job.sheets)):
        return f"{about}, {folded} of them to fold and glue"
    return about

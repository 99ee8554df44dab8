"""One build of one game: check it, then write the sheets and then the rulebook, each only if it is out of date."""

import hashlib
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from pnp.content.files.discovery import game_id, home_of
from pnp.content.model.parts import Card
from pnp.findings.finding import ContentError, UsageError, has_errors, in_order
from pnp.render.faces.renderer import Face, Renderer
from pnp.workflows.building import outputs
from pnp.workflows.building.cache import Record, digest
from pnp.workflows.building.options import BuildOptions, settle
from pnp.workflows.building.outputs import RULEBOOK_PDFS, Order, Output
from pnp.workflows.building.result import Built
from pnp.workflows.building.sharing import open_for, set_rulebooks, share_layout
from pnp.workflows.opening import check_for_print, chosen_cards
from pnp.workflows.output import remove, write_together
from pnp.workflows.workers import Worker

_DRAFTS = ("cards-draft.pdf", "pieces-draft.pdf", "changes-draft.pdf")
_CARDS_A_REPORT = 250


class _CountingRenderer(Renderer):
    """Says how far the layout of a large deck has come."""

    progress: Callable[[str], None]

    @cached_property
    def _seen(self) -> set[str]:
        return set()

    def front(self, card: Card) -> Face:
        if card.id not in self._seen:
            self._seen.add(card.id)
            if len(self._seen) % _CARDS_A_REPORT == 0:
                self.progress(f"Laying out card {len(self._seen):,} of {len(self.game.cards):,}")
        return super().front(card)


@dataclass
class Run:
    path: Path
    options: BuildOptions
    folder: Path
    record: Record
    program: str
    progress: Callable[[str], None]
    worker: Worker | None
    """A second process, until it has been given its one job."""
    inputs: set[Path] = field(default_factory=set)
    """Every file that was read or looked for."""
    _made: list[tuple[Output, bytes]] = field(default_factory=list)
    """What is drawn and not yet written."""

    def build(self) -> Built:
        built = Built(game_id(home_of(self.path)), self.folder)
        try:
            self._build(built)
        except ContentError as problem:
            built.findings = in_order([*built.findings, *problem.findings])
        return built

    def _build(self, built: Built) -> None:
        options = self.options
        self.progress(f"Reading {built.game_id}")
        opened = open_for(self.path, options)
        built.findings, self.inputs = opened.findings, opened.asked
        printing = settle(options, opened.game.print_defaults)
        reported = {finding.place for finding in opened.findings}
        built.findings = [*built.findings, *(fault for fault in printing.faults if fault.place not in reported)]
        renderer = _CountingRenderer(opened.game, low_ink=printing.low_ink)
        renderer.progress = self.progress
        order = Order(opened, renderer, printing, None)
        cards = [
            card
            for card in chosen_cards(opened, options.decks, options.cards)
            if options.wants("pieces" if opened.game.decks[card.deck].is_pieces else "cards")
        ]
        finish_rulebook = None
        if options.wants("rulebook") and (options.force or not has_errors(built.findings)):
            finish_rulebook = self._start_rulebook(order, built)
        if self.worker:
            share_layout(self.worker, self.path, options, opened, order.renderer)
        self.progress(f"Checking {built.game_id}")
        with_backs = printing.setup.backs != "none"
        built.findings = in_order([*built.findings, *check_for_print(opened, order.renderer, with_backs=with_backs)])

        is_draft = has_errors(built.findings) and not options.force
        if is_draft:
            order = order._replace(faults=outputs.faults_by_card(opened.game, built.findings))
        self._make_sheets(order, cards, built)
        self._write(built)
        if finish_rulebook and not is_draft:
            finish_rulebook()
        self.inputs.update(order.renderer.inputs())
        self._remove_stale(built, is_draft=is_draft)
        built.advice = outputs.how_to_print(printing, has_sheets=bool(cards))
        if options.mark_printed:
            self._mark(order, cards, built, is_draft=is_draft)

    def _make_sheets(self, order: Order, cards: list[Card], built: Built) -> None:
        decks = order.opened.game.decks
        playing_cards = [card for card in cards if not decks[card.deck].is_pieces]
        pieces = [card for card in cards if decks[card.deck].is_pieces]
        wanted = []
        if self.options.since is not None:
            if changes := outputs.changes_outputs(order, cards, self.options, self.folder):
                wanted += changes
            else:
                built.notes.append(f"No card has changed since `{self.options.since}`, so there is no changes.pdf.")
        for stem, some in (("cards", playing_cards), ("pieces", pieces)):
            if some:
                wanted += outputs.sheets_outputs(order, stem, some)
            elif self.options.only == stem:
                built.notes.append(f"{order.opened.game.name} has no {stem} to print.")
        if order.printing.tuck_box and playing_cards and order.faults is None:
            wanted.append(outputs.tuck_box_output(order, playing_cards))
        if (game := order.opened.game).editions and not game.editions_in_play:
            first = next(iter(game.editions))
            built.notes.append(
                f"This is the base game. Add an edition with `--edition {first}`, or print it `--alone`."
            )
        built.notes += outputs.notes_on_backs(order, cards)
        for output in wanted:
            self._make(output, built)

    def _start_rulebook(self, order: Order, built: Built) -> Callable[[], None] | None:
        """Set it going beside the checks and the cards, and return what waits for it."""
        from pnp.render.rulebook.inputs import rulebook_digest
        from pnp.render.rulebook.output.html import rulebook_html

        game, renderer, printing = order.opened.game, order.renderer, order.printing
        try:
            shown = rulebook_digest(game, renderer, quick_reference=printing.quick_reference)
        except ContentError as problem:
            built.findings = [*built.findings, *problem.findings]
            return None
        names, key = outputs.rulebook_pdf_names(printing), digest(shown, printing.setup.paper)
        stale = [name for name in names if not self._is_current(name, key)]
        collect: Callable[[], dict[str, bytes]] = dict
        if stale and self.worker and "weasyprint" not in sys.modules:
            self.worker.start(set_rulebooks, self.path, self.options, printing, stale)
            collect, self.worker = self.worker.finish, None
        elif stale:
            collect = partial(outputs.rulebook_pdfs, game, renderer, stale, printing.setup.paper)

        def finish() -> None:
            try:
                html = Output("rulebook.html", "for screens", shown, lambda: rulebook_html(game, renderer).encode())
                self._make(html, built)
                self._write(built)
                ready = "; cards.pdf is ready to print" if "cards.pdf" in built.about else ""
                self.progress(f"Setting the rulebook of {built.game_id}{ready}")
                pdfs = collect()
                for name in names:
                    self._make(Output(name, RULEBOOK_PDFS[name], key, partial(pdfs.__getitem__, name)), built, pdfs)
                self._write(built)
            except OSError as fault:
                built.problems.append(
                    f"Cannot set the rulebook's PDF, which needs to write temporary files: {fault.strerror or fault}. "
                    "Make room for them, or use `--only cards`."
                )
            except UsageError as problem:
                built.problems.append(str(problem))
            except ContentError as problem:
                built.findings = in_order([*built.findings, *problem.findings])

        return finish

    def _is_current(self, name: str, key: str) -> bool:
        return self.options.cache and self.record.holds(self.folder / name, digest(self.program, key))

    def _make(self, output: Output, built: Built, already_made: dict[str, bytes] | None = None) -> None:
        if already_made is None:
            is_stale = not self._is_current(output.name, output.key)
        else:
            is_stale = output.name in already_made
        if is_stale:
            self.progress(f"Drawing {built.game_id}/{output.name}: {output.about}")
            self._made.append((output, output.make()))
        else:
            built.about[output.name] = output.about

    def _write(self, built: Built) -> None:
        made, self._made = self._made, []
        write_together((self.folder / output.name, data) for output, data in made)
        for output, data in made:
            built.about[output.name] = output.about
            built.rebuilt.append(output.name)
            self.record.outputs[output.name] = [digest(self.program, output.key), hashlib.sha256(data).hexdigest()]

    def _remove_stale(self, built: Built, *, is_draft: bool) -> None:
        """Drafts go once the errors have. Other files go only if we wrote them and they no longer apply."""
        options = self.options
        stale = [] if is_draft else list(_DRAFTS)
        ours = ["changes.pdf"] if options.since is not None else []
        if not (options.decks or options.cards):
            ours += [f"{part}.pdf" for part in ("cards", "pieces") if options.only in (None, part)]
        ours += [name for name in self.record.outputs if f"{name.partition('-cut-')[0]}.pdf" in ours]
        if not has_errors(built.findings):
            stale += [name for name in ours if name not in built.about and self.record.holds(self.folder / name)]
        for name in stale:
            self.record.outputs.pop(name, None)
            try:
                remove(self.folder / name)
            except UsageError as problem:
                built.problems.append(str(problem))

    def _mark(self, order: Order, cards: list[Card], built: Built, *, is_draft: bool) -> None:
        from pnp.workflows.changes.history import PRINTED, mark_printed

        if is_draft:
            built.notes.append("Nothing was marked as printed, since there are errors; `--force` marks it anyway.")
            return
        is_part = self.options.decks or self.options.cards or self.options.only
        mark_printed(order.opened.game, order.renderer, self.folder, [card.id for card in cards] if is_part else None)
        built.notes.append(f"Marked as printed. Add `--since {PRINTED}` to print only what changes from now.")

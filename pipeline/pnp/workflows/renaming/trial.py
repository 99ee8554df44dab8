"""A rename is tried on a copy of the game, which tells which doubtful mentions are ours, and whether it is sound."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pnp.checks.examples import check_examples
from pnp.checks.played import too_large_to_play
from pnp.checks.references import check_references
from pnp.checks.rulebook import check_rulebook
from pnp.content.game import Game
from pnp.engine.machine import Machine
from pnp.findings.finding import ContentError, Finding
from pnp.language.ids import snake_case
from pnp.language.word_forms import plural, singular
from pnp.workflows.renaming.meaning import Facts, Line, facts_of
from pnp.workflows.renaming.sources import Edit, Source
from pnp.workflows.renaming.target import Target
from pnp.workflows.renaming.whole_game import WholeGame, load_whole

_MOST_TRIALS = 150
_BY_SPELLING = frozenset({"art-not-found", "encoding-guess", "spreadsheet-guess"})
"""Findings that a new spelling may bring or take away, and that say nothing of the rules."""


class Outcome(NamedTuple):
    game: WholeGame | None
    findings: list[Finding]
    """Those that the rename brought."""
    changed: Counter[Line]
    """The lines whose meaning differs."""
    stage: int
    """How many of the ever slower tests it has passed."""

    @property
    def is_sound(self) -> bool:
        return not (self.findings or self.changed)

    @property
    def distance(self) -> tuple[int, int]:
        return -self.stage, len(self.findings) + self.changed.total()


class Trial:
    def __init__(
        self, game: WholeGame, target: Target, sources: Mapping[Path, Source], additions: Sequence[Edit], folder: Path
    ) -> None:
        """The copy goes below `folder`. It holds the files of words, and finds the rest where they are.

        `additions` mean nothing under the old name. Every copy has them, so that all have the same lines.
        """
        self._additions = additions
        self._home, self._sources, self._folder = game.base.home, sources, folder
        forms = (form for name in (target.old, target.new) for form in (name, singular(name), plural(name)))
        self._names = [*map(snake_case, forms)]
        self._written: dict[Path, bytes] = {}
        for path in {*game.files, *game.rulebooks} - set(sources):
            self._write(path, path.read_bytes())
        self._before, findings = self._load([])
        assert self._before, "a copy loads as the game did"
        self._facts = self._facts_of(self._before)
        self._known = [self._counted(findings), *(self._counted(_in_each(self._before, test)) for test in _LATER_TESTS)]

    def _copy_of(self, path: Path) -> Path:
        return self._folder / path.drive.strip("\\/:").replace("\\", "_") / path.relative_to(path.anchor)

    def original(self, file: str) -> str:
        return next((str(path) for path in self._written if str(self._copy_of(path)) == file), file)

    def _write(self, path: Path, data: bytes) -> None:
        if self._written.get(path) != data:
            self._written[path] = data
            self._copy_of(path).parent.mkdir(parents=True, exist_ok=True)
            self._copy_of(path).write_bytes(data)

    def _load(self, edits: Sequence[Edit]) -> tuple[WholeGame | None, list[Finding]]:
        for path, source in self._sources.items():
            own = [edit for edit in (*self._additions, *edits) if edit.is_wanted and edit.piece.place.file == str(path)]
            self._write(path, source.encoded(source.edited(own)) if own else source.data)
        home = self._home
        around = [
            home.folder,
            *filter(None, [home.project]),
            *home.asset_dirs,
            *{path.parent for path in self._written},
        ]
        try:
            whole = load_whole(self._copy_of(home.path), [*map(self._copy_of, home.asset_dirs), *around])
        except ContentError as problem:
            return None, list(problem.findings)
        return whole, _in_each(whole, lambda game: [*game.load_findings, *check_references(game)])

    def _facts_of(self, whole: WholeGame) -> Facts:
        return sum((facts_of(game.logic, self._names, cache(self.original)) for game in whole.games), Counter())

    def _counted(self, findings: Sequence[Finding]) -> Counter[tuple[str, str, int]]:
        return Counter((it.code, it.place.file, it.place.line) for it in findings)

    def _new(self, findings: Sequence[Finding], stage: int) -> list[Finding]:
        new = self._counted(findings) - self._known[stage]
        return [it for it in findings if new[it.code, it.place.file, it.place.line] and it.code not in _BY_SPELLING]

    def run(self, edits: Sequence[Edit]) -> Outcome:
        game, findings = self._load(edits)
        if game is None:
            return Outcome(None, findings, Counter(), -1)
        facts, changed = self._facts_of(game), Counter[Line]()
        for (line, _), number in ((facts - self._facts) + (self._facts - facts)).items():
            changed[line] += number
        outcome = Outcome(game, self._new(findings, 0), changed, 0)
        for stage, test in enumerate(_LATER_TESTS, 1):
            if outcome.is_sound:
                outcome = Outcome(game, self._new(_in_each(game, test), stage), changed, stage)
        return outcome

    def settle(self, edits: list[Edit]) -> tuple[list[Edit], Outcome]:
        """Reverses doubtful edits, those nearest to a fault first, while that helps. The copy ends with the best."""
        best, trials, tried = self.run(edits), 0, set()
        while not best.is_sound:
            for line, chosen in self._guesses(edits, best):
                other = [edit._replace(is_wanted=edit.is_wanted != (at in chosen)) for at, edit in enumerate(edits)]
                if (state := tuple(edit.is_wanted for edit in other)) in tried:
                    continue
                tried.add(state)
                if (trials := trials + 1) > _MOST_TRIALS:
                    return edits, self.run(edits)
                outcome = self.run(other)
                # One error in a rule hides the next.
                mends = line in self._faulty(best) and line not in self._faulty(outcome)
                if outcome.distance < best.distance or (mends and outcome.distance == best.distance):
                    edits, best = other, outcome
                    break
            else:
                return edits, self.run(edits)
        return edits, best

    def _faulty(self, outcome: Outcome) -> list[Line]:
        return [(self.original(it.place.file), it.place.line) for it in outcome.findings]

    def _guesses(self, edits: Sequence[Edit], outcome: Outcome) -> Iterator[tuple[Line, set[int]]]:
        by_line: dict[Line, list[int]] = {}
        for at, edit in enumerate(edits):
            if not edit.is_sure:
                source = self._sources[Path(edit.piece.place.file)]
                number = edit.piece.place.line if edit.piece.path else source.line_at(edit.piece.start + edit.start)
                by_line.setdefault((edit.piece.place.file, number), []).append(at)
        doubtful = [at for group in by_line.values() for at in group]
        faults = self._faulty(outcome) or list(outcome.changed)

        def nearness(line: Line) -> float:
            return min((abs(line[1] - number) for file, number in faults if file == line[0]), default=float("inf"))

        for line in sorted(by_line, key=nearness):
            wanted = {at for at in by_line[line] if edits[at].is_wanted}
            alike = (
                {other for other in doubtful if _setting(edits[other]) == _setting(edits[at])} for at in by_line[line]
            )
            for chosen in (wanted, set(by_line[line]) - wanted, *({at} for at in by_line[line]), *alike):
                if chosen:
                    yield line, chosen


def _setting(edit: Edit) -> tuple[str, bool]:
    """Mentions that follow the same few characters are likely to be of the same thing."""
    return edit.piece.raw[max(edit.start - 6, 0) : edit.end], edit.is_wanted


def _in_each(whole: WholeGame, test: Callable[[Game], list[Finding]]) -> list[Finding]:
    return list(dict.fromkeys(finding for game in whole.games for finding in test(game)))


def _failed_examples(game: Game) -> list[Finding]:
    logic = game.logic
    if not logic or not logic.sound or too_large_to_play(logic):
        return []
    return list(check_examples(logic, cache(partial(Machine, logic))))


def _rulebook_faults(game: Game) -> list[Finding]:
    return [finding for finding in check_rulebook(game) if finding.code in ("undefined-reference", "rulebook-syntax")]


_LATER_TESTS = (_failed_examples, _rulebook_faults)

"""Keeping the candidates that cards turn out to need, and writing them as YAML."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pnp.checks.proposal.candidates import Candidate, candidates
from pnp.content.additions import ADDED_FILE, logic_with
from pnp.content.game import Game
from pnp.findings.phrasing import counted
from pnp.language.tree.logic import Level, Logic

_OWN_LOGIC = frozenset({"zones", "state", "actions", "phrases", "setup", "turn"})
_MOST_CANDIDATES = 80


@dataclass(frozen=True)
class Proposal:
    yaml: str
    playable: int
    """How many cards are playable once it is pasted, out of `cards` with a text."""
    cards: int
    needed_by: Mapping[Candidate, int]
    """For each line, how many of them are not playable without it. The most come first."""

    def as_json(self) -> dict[str, Any]:
        lines = [
            {"section": ".".join(line.section), "name": line.name.strip('"'), "cards": cards}
            for line, cards in self.needed_by.items()
        ]
        return {"yaml": self.yaml, "playable": self.playable, "cards": self.cards, "lines": lines}


def propose(game: Game) -> Proposal | None:
    """`None` unless the game is only text, in English, and some of its cards can be made playable."""
    if game.sections & _OWN_LOGIC or not game.language.lower().startswith("en"):
        return None
    found = sorted(candidates(game), key=lambda candidate: (not candidate.is_essential, -len(candidate.cards)))
    trial = _Trial(game, found[:_MOST_CANDIDATES])
    if not trial.hopeful:
        return None
    # Going from the rarest up keeps the more general of two that do the same work.
    for candidate in reversed(list(trial.chosen)):
        if not candidate.is_essential and trial.loss_without(candidate) <= 0:
            trial.chosen.remove(candidate)
    losses = {candidate: trial.loss_without(candidate) for candidate in trial.chosen}
    needed_by = dict(sorted(losses.items(), key=lambda pair: -pair[1]))
    source = _as_yaml(game, needed_by)
    logic, findings = logic_with(game, source)
    playable, cards = len(_playable(logic)), sum(reading.is_card for reading in logic.readings)
    if not playable or any(finding.level == "error" for finding in findings):
        return None
    return Proposal(source, playable, cards, needed_by)


class _Trial:
    """Reads cards with some of the candidates. No card is read twice with the same ones of those that it mentions."""

    def __init__(self, game: Game, found: Sequence[Candidate]) -> None:
        self._game, self.chosen = game, list(found)
        while refused := self._refused():
            self.chosen = [candidate for candidate in self.chosen if candidate not in refused]
        logic = logic_with(game, self._source(self.chosen))[0]
        playable = _playable(logic)
        self.hopeful = playable | {
            reading.subjects[0] for reading in logic.readings if any(doubt.is_ambiguous for doubt in reading.doubts)
        }
        """The cards that are read with all the candidates, or might be with fewer."""
        self._known = {_case(card, self.chosen): card in playable for card in self.hopeful}

    def _source(self, chosen: Sequence[Candidate]) -> str:
        return _as_yaml(self._game, dict.fromkeys(chosen, 0))

    def _refused(self) -> set[Candidate]:
        """Those that cannot be declared, as where a name is taken."""
        lines = _lines(self._game, dict.fromkeys(self.chosen, 0))
        findings = logic_with(self._game, self._source(self.chosen), only=())[1]
        faulty = {finding.place.line for finding in findings if finding.place.file == ADDED_FILE}
        return {candidate for number, (_, candidate) in enumerate(lines, 1) if candidate and number in faulty}

    def _count(self, cards: Collection[str], chosen: Sequence[Candidate]) -> int:
        cases = {card: _case(card, chosen) for card in cards}
        if unknown := {card for card, case in cases.items() if case not in self._known}:
            playable = _playable(logic_with(self._game, self._source(chosen), unknown)[0])
            self._known.update((cases[card], card in playable) for card in unknown)
        return sum(self._known[case] for case in cases.values())

    def loss_without(self, candidate: Candidate) -> int:
        cards, others = candidate.cards & self.hopeful, [other for other in self.chosen if other is not candidate]
        return self._count(cards, self.chosen) - self._count(cards, others)


def _case(card: str, chosen: Sequence[Candidate]) -> tuple[str, frozenset[Candidate]]:
    return card, frozenset(candidate for candidate in chosen if card in candidate.cards)


def _playable(logic: Logic) -> set[str]:
    return {reading.subjects[0] for reading in logic.readings if reading.is_card and reading.level is Level.PLAYABLE}


def _as_yaml(game: Game, needed_by: Mapping[Candidate, int]) -> str:
    return "".join(f"{line}\n" for line, _ in _lines(game, needed_by))


def _lines(game: Game, needed_by: Mapping[Candidate, int]) -> Iterator[tuple[str, Candidate | None]]:
    """Each section comes where its most needed line would."""
    if "english" not in game.sections:
        yield "english: true", None
    sections = dict.fromkeys(candidate.section for candidate in needed_by)
    for top in dict.fromkeys(section[0] for section in sections):
        yield f"{top}:" + "  # In place of `nothing`, say what each one does." * (top == "actions"), None
        for section in (section for section in sections if section[0] == top):
            yield from ((f"  {owner}:", None) for owner in section[1:])
            for candidate in (candidate for candidate in needed_by if candidate.section == section):
                cards = needed_by[candidate]
                note = "; ".join(filter(None, [counted(cards, "card") if cards > 0 else "", candidate.note]))
                line = f"{'  ' * len(section)}{candidate.name}: {candidate.details}"
                yield line + f"  # {note}" * bool(note), candidate

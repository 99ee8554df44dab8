"""Playing a game at every player count, to find what only play reveals."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from pnp.checks.clashes import clash
from pnp.checks.examples import check_examples
from pnp.checks.open_questions import open_question
from pnp.checks.unseen import cards_created, never_ends, never_played, unreachable_endings, wanted
from pnp.content.game import Game
from pnp.engine.machine import Machine
from pnp.engine.records.replay import record
from pnp.engine.records.story import story
from pnp.engine.runtime.state import Fault
from pnp.findings.finding import Finding, error
from pnp.findings.paths import shown_path
from pnp.findings.phrasing import counted
from pnp.language import limits
from pnp.language.tree.logic import Logic
from pnp.language.tree.open_questions import Topic
from pnp.language.tree.rules import Form
from pnp.language.tree.state import Owner
from pnp.search.exhaustive import explore_all
from pnp.search.explorer import Explorer, Sighting
from pnp.search.open_questions import Difference
from pnp.search.steering import Steering
from pnp.search.witness import shrink

_WORK_PER_STEP = 12_000
_LEAST_WORK, _MOST_WORK, _WORK_WHILE_UNSEEN = 750_000, 2_400_000, 2_400_000
_MOST_WITNESSES = 20


class Played(NamedTuple):
    findings: list[Finding]
    games: int


def check_played(game: Game, effort: int = 1, known: Sequence[Finding] = ()) -> Played:
    """`known` findings come back too, with the game that reaches each if play does."""
    logic = game.logic
    if not logic or not logic.sound or not (logic.turn or logic.setup or logic.examples):
        return Played(list(known), 0)
    if too_large := too_large_to_play(logic):
        return Played([*known, too_large], 0)
    machine_for = cache(partial(Machine, logic))
    findings = [*check_examples(logic, machine_for), *cards_created(logic)]
    if not logic.turn and not logic.setup:
        return Played([*known, *findings], 0)
    explorers = [Explorer(machine_for(count)) for count in logic.players]
    doubts = _explore(logic, explorers, effort, known)
    sightings: dict[Hashable, Sighting] = {}
    for explorer in explorers:
        sightings = explorer.sightings | sightings
    told = [_told(game, sighting, index < _MOST_WITNESSES) for index, sighting in enumerate(sightings.values())]
    differences: dict[Topic, Difference] = {}
    for explorer in explorers:
        differences = explorer.questions.differences | differences
    doubts += (open_question(game, difference) for difference in differences.values())
    games = sum(explorer.games for explorer in explorers)
    return Played([*_merged(known, told), *findings, *doubts], games)


def too_large_to_play(logic: Logic) -> Finding | None:
    sets = max(
        1,
        sum(
            logic.players[-1] if zone.owner is Owner.PLAYER else 1 for zone in logic.zones.values() if zone.starts_with
        ),
    )
    cards = sum(card.copies for card in logic.cards.values())
    per_card = 1 + sum(zone.owner is Owner.CARD for zone in logic.zones.values())
    per_card += sum(field.owner is Owner.CARD and bool(field.place.file) for field in logic.fields)
    if cards <= limits.CARDS_IN_PLAY and cards * max(sets, per_card) <= 10 * limits.CARDS_IN_PLAY:
        return None
    message = f"{cards:,} cards with their zones and fields are more than the engine plays"
    return error("too-large", message, logic.turn_place, (), "Lower `copies`, or keep counters as `state`.")


def _explore(logic: Logic, explorers: list[Explorer], effort: int, known: Sequence[Finding]) -> list[Finding]:
    """The faults stay with the explorers; what comes back are warnings about what play never reached."""
    if not logic.turn:
        for explorer in explorers:
            Steering(explorer, seed=0).run_setups(_LEAST_WORK // 4 * effort // len(explorers))
        return []
    share = effort * min(max(_WORK_PER_STEP * len(logic.steps), _LEAST_WORK), _MOST_WORK) // len(explorers)
    share = max(share, effort * _LEAST_WORK // 25)
    open_ones, traps = [], []
    for seed, explorer in enumerate(explorers):
        closure = explore_all(explorer, explorer.start(), None, min(share // 3, effort * _LEAST_WORK // 3))
        if explorer.gave_up:
            return []
        if closure.complete:
            traps += [(explorer, *closure.trap)] if closure.trap else []
        else:
            open_ones.append(Steering(explorer, seed))
            open_ones[-1].run(share)
            open_ones[-1].leave_edges()
    endings, abilities = wanted(logic, known)

    wins = {rule.id for rule in logic.rules if rule.form is not Form.LOSE}.intersection(endings)

    def are_seen(wanted_endings: Iterable[str], cards: Iterable[tuple[str, str]] = ()) -> bool:
        return all(any(ending in explorer.endings for explorer in explorers) for ending in wanted_endings) and all(
            any(card in explorer.played for explorer in explorers) for card in cards
        )

    more = effort * min(_WORK_WHILE_UNSEEN, 2 * share * len(explorers))
    limit = more + sum(explorer.machine.spent for explorer in explorers)
    for steering in open_ones[:1]:
        steering.run_charmed(2 * more // 3, lambda: are_seen(wins))
    left = limit - sum(explorer.machine.spent for explorer in explorers)
    for steering in open_ones * 4:
        steering.run(left // 4 // len(open_ones), lambda: are_seen(endings, abilities))
    doubts = list(never_ends(logic, traps, open_ones))
    if any(explorer.finished for explorer in explorers) or not any(explorer.sightings for explorer in explorers):
        doubts += unreachable_endings(logic, endings, explorers, exhaustive=not open_ones)
        doubts += never_played(logic, abilities, explorers, exhaustive=not open_ones)
    return doubts


def _told(game: Game, sighting: Sighting, with_story: bool) -> Finding:
    is_costly = isinstance(sighting.what, Fault) and sighting.what.is_costly
    witness = shrink(sighting) if with_story and not is_costly else None
    what, machine = witness.what if witness else sighting.what, sighting.machine
    finding = what.finding if isinstance(what, Fault) else clash(*what)
    if not witness:
        return finding
    lines = story(witness.journal, brief=True)
    heading = f"A game of {counted(len(machine.layout.players), 'player')} shows it"
    saved = record(machine, shown_path(game.home.path), witness.answers, witness.turns, finding.message)
    text = "\n".join([f"{heading}:", *lines]) if lines else f"{heading}, right at its start."
    return replace(finding, witness=text, replay=replace(saved, editions=game.editions_in_play).to_json())


def _merged(known: Sequence[Finding], played: list[Finding]) -> Iterator[Finding]:
    """A declared fault that play reaches stays one finding, now certain and with its game."""

    def identity(finding: Finding) -> Hashable:
        is_pair = finding.code in ("rule-conflict", "order-dependent", "possible-conflict")
        return "pair" if is_pair else finding.code, frozenset(finding.subjects)

    mergeable = ("rule-conflict", "order-dependent", "table-gap")
    reached = {identity(finding): finding for finding in played if finding.code in mergeable}
    for finding in known:
        shown = reached.pop(identity(finding), None)
        if shown and finding.level == "error":
            yield replace(finding, witness=f"{finding.witness}\n{shown.witness}".strip(), replay=shown.replay)
        else:
            yield shown or finding
    yield from (finding for finding in played if finding.code not in mergeable or identity(finding) in reached)

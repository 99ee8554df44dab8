"""Playing a game at every player count, to find what only play reveals."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pnp.checks.examples import check_examples
from pnp.checks.faults import finding_of, made_up_faults, with_its_game
from pnp.checks.open_questions import open_question
from pnp.checks.places import Places, places_of
from pnp.checks.safety import Prover
from pnp.checks.unseen import cards_created, never_ends, never_played, unreachable_endings, wanted
from pnp.content.game import Game
from pnp.engine.machine import Machine
from pnp.findings.finding import Finding, error
from pnp.language import limits
from pnp.language.tree.logic import Logic
from pnp.language.tree.state import Owner
from pnp.search.campaign import Campaign
from pnp.search.survey.survey import Survey

_MOST_WITNESSES = 20
_CLASHES = ("rule-conflict", "order-dependent", "possible-conflict")


class Played(NamedTuple):
    findings: list[Finding]
    games: int = 0
    places: Places = Places()
    work: int = 0


def check_played(game: Game, effort: int = 1, known: Sequence[Finding] = (), until: Collection[str] = ()) -> Played:
    """`known` findings come back too, with the game that reaches each. A finding of an `until` code ends the search."""
    logic = game.logic
    if not logic or not logic.sound or not (logic.turn or logic.setup or logic.examples):
        return Played(list(known))
    if too_large := too_large_to_play(logic):
        return Played([*known, too_large])
    survey = Survey(logic, Prover(logic).rules_out)
    machine_for = cache(lambda players: Machine(logic, players, survey.observed))
    findings = [*check_examples(logic, machine_for), *cards_created(logic)]
    if not logic.turn and not logic.setup:
        return Played([*known, *findings])

    def is_enough(campaign: Campaign) -> bool:
        return bool(until) and any(finding_of(it.what).code in until for it in campaign.sightings().values())

    campaign = Campaign(survey, [machine_for(count) for count in logic.players], is_enough)
    endings, abilities = wanted(logic, known)
    clashes = [finding.subjects for finding in known if finding.code in _CLASHES]
    for _ in range(effort):
        campaign.play_round(lambda: survey.aims(endings, abilities, clashes))
    work, sightings = campaign.work, campaign.sightings()
    told = [with_its_game(game, it, survey, index < _MOST_WITNESSES) for index, it in enumerate(sightings.values())]
    findings += _never_seen(campaign, endings, abilities)
    findings += made_up_faults(campaign, told)
    findings += (open_question(game, difference) for difference in campaign.differences().values())
    games = sum(explorer.games for explorer in campaign.explorers)
    return Played([*_merged(known, told), *findings], games, places_of(campaign), work)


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


def _never_seen(campaign: Campaign, endings: list[str], abilities: list[tuple[str, str]]) -> Iterator[Finding]:
    logic, explorers = campaign.survey.logic, campaign.explorers
    if not logic.turn or campaign.was_cut_short():
        return
    yield from never_ends(logic, campaign.traps, [campaign.roamings[explorer] for explorer in campaign.open])
    if any(explorer.finished for explorer in explorers) or not campaign.sightings():
        yield from unreachable_endings(logic, endings, explorers, exhaustive=not campaign.open)
        yield from never_played(logic, abilities, explorers, exhaustive=not campaign.open)


def _merged(known: Sequence[Finding], played: list[Finding]) -> Iterator[Finding]:
    """A declared fault that play reaches stays one finding, now certain and with its game."""

    def identity(finding: Finding) -> Hashable:
        is_pair = finding.code in _CLASHES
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

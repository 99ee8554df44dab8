"""What became of each place in the rules that can fail, which is all that a search can vouch for."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pnp.findings.finding import Place
from pnp.findings.phrasing import counted, listed

if TYPE_CHECKING:
    from pnp.search.campaign import Campaign
    from pnp.search.survey.hazards import Hazard


class Places(NamedTuple):
    failed: int = 0
    proved_safe: int = 0
    reached: int = 0
    """Without a fault."""
    never_reached: tuple[Place, ...] = ()

    def summary(self) -> str:
        numbers = {"proved safe": self.proved_safe, "reached without fault": self.reached}
        numbers = (
            ({"failed": self.failed} if self.failed else {}) | numbers | {"never reached": len(self.never_reached)}
        )
        total = sum(numbers.values())
        parts = listed(f"{number:,} {words}" for words, number in numbers.items())
        return f"Of {counted(total, 'place')} where play could fail: {parts}." if total else ""


def places_of(campaign: Campaign) -> Places:
    """Where every game was played, that is the proof. But none goes on past a fault."""
    survey, by_place = campaign.survey, dict[object, list["Hazard"]]()
    for hazard in survey.hazards:
        by_place.setdefault(hazard.cycle or (hazard.code, hazard.place), []).append(hazard)
    faults = {key for explorer in campaign.explorers for key in explorer.sightings}
    unproved = set(survey.unproved) if campaign.open or faults else set()
    failed = safe = reached = 0
    never: list[Place] = []
    for hazards in by_place.values():
        if any(not faults.isdisjoint(hazard.fault_keys) for hazard in hazards):
            failed += 1
        elif unproved.isdisjoint(hazards):
            safe += 1
        elif any(_was_reached(hazard, campaign) for hazard in hazards):
            reached += 1
        else:
            never.append(hazards[0].place)
    return Places(failed, safe, reached, tuple(sorted(never)))


def _was_reached(hazard: Hazard, campaign: Campaign) -> bool:
    if hazard.cycle:
        steps = {site.key for site in hazard.cycle}
        return any(steps <= ran for explorer in campaign.explorers for ran in explorer.together)
    if hazard.site:
        return campaign.has_seen(hazard.site.key)
    rule = hazard.rule
    # What is tested all the time has been reached once any turn has ended.
    return campaign.has_seen(rule.id if rule and rule.is_ending else rule if rule and rule.topic != rule.form else None)

"""The findings of several combinations of editions as one list, in which each fault stands once."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from pnp.content.game import Game
from pnp.findings.finding import Finding
from pnp.findings.phrasing import listed

_CONFLICTS = ("rule-conflict", "possible-conflict", "prose-conflict", "order-dependent", "duplicate-card")


def first_sightings(results: Iterable[tuple[Game, list[Finding]]], found_in_play: Container[str]) -> Iterator[Finding]:
    """Each fault with the first combination that has it, which is the smallest."""

    def fault(finding: Finding) -> object:
        # The same fault shows with other numbers in another combination, and in play with another story.
        words = "" if finding.code in found_in_play else re.sub(r"\d+", "", finding.message)
        return finding.code, finding.level, finding.place, frozenset(finding.subjects), words

    seen: set[object] = set()
    for game, findings in results:
        new = [it for it in findings if fault(it) not in seen]
        seen.update(map(fault, new))
        yield from (_in_combination(finding, game) for finding in new)


def _in_combination(finding: Finding, game: Game) -> Finding:
    editions = [game.editions[it] for it in game.editions_in_play]
    if not editions or finding.code == "edition-conflict":
        return finding
    remedy = finding.remedy
    free = [it for it in editions if not any(it.id in other.needs for other in editions)]
    if len(free) == 2 and finding.code in _CONFLICTS:
        remedy += f" If the two are never played together, write `not_with: {free[0].id}` under `{free[1].id}`."
    return replace(
        finding, message=f"With {listed(it.name for it in editions)}: {finding.message}", remedy=remedy.strip()
    )

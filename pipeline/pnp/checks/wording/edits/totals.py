"""A number was the length or the sum of something, and an edit to either has parted them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import log

from pnp.checks.wording.conflicts.totals.announcements import announces
from pnp.checks.wording.conflicts.totals.arithmetic import FREE_WAYS
from pnp.checks.wording.conflicts.totals.check import Totals, chance_of, is_an_outcome, missed_total
from pnp.checks.wording.conflicts.totals.tally import Tally
from pnp.checks.wording.edits.edit import Edit
from pnp.checks.wording.reading.claims import Claim
from pnp.findings.finding import Finding
from pnp.language.word_forms import word_set

_ENOUGH = -0.5
"""The logarithm of the odds that they did not agree by chance, from which they are reported."""
_GIVES = word_set("= → ( is for gives giving gets scores scoring earns")


def check_changed_totals(edit: Edit) -> Iterator[Finding]:
    for odds, claim, tally in broken_totals(edit):
        if odds >= _ENOUGH:
            finding = missed_total(claim, tally)
            yield replace(finding, code="half-changed", message=f"{finding.message}. They agreed before the edit")


def broken_totals(edit: Edit) -> Iterator[tuple[float, Claim, Tally]]:
    before, now = Totals(edit.before), edit.totals
    counts = set(now.claims())
    for was in before.claims():
        if (claim := edit.became.get(was)) in counts and claim:
            earlier = _by_way(before.tallies(was))
            tallies = _by_way(now.tallies(claim)) if any(it.size == was.number for it in earlier.values()) else {}
            parted = {way: it for way, it in tallies.items() if it.size != claim.number and way in earlier}
            if any(earlier[way].size == was.number for way in parted):
                odds, agreed = _best_agreement(was, before)[0]
                way = next(way for way, it in earlier.items() if it == agreed)
                if (
                    way in parted
                    and _is_touched(was, agreed, edit)
                    and all(odds > other + 1 for other, _ in _best_agreement(claim, now))
                ):
                    yield odds + _further_signs(was, claim, agreed), claim, parted[way]


def _is_touched(was: Claim, tally: Tally, edit: Edit) -> bool:
    """How many colours or players the book usually speaks of may shift with an edit to something else."""
    own = was, *(it for it in tally.parts if isinstance(it, Claim))
    return tally.way not in ("each_usual", "each_sum") or any(it.statement not in edit.alignment.kept for it in own)


def _further_signs(was: Claim, claim: Claim, tally: Tally) -> float:
    if announces(was) == 2:
        return 3 * (was.value != claim.value)  # what merely counts a list is seldom changed for its own sake
    is_often_chance = tally.way in FREE_WAYS or tally.way.endswith(("titled", "endings", "names"))
    words_before = was.statement.words[max(was.first - 2, 0) : was.first]
    is_worked_out = was.statement.is_example or is_an_outcome(was) or not _GIVES.isdisjoint(words_before)
    is_of_ones = tally.signs.get("ones") == 1 and not is_an_outcome(was)
    # "Deal 5 cards" and "at most 5" lay a number down. They do not work it out.
    is_laid_down = "terms" in tally.signs and bool(was.verb or was.bound) and not tally.is_plain
    is_no_result = (tally.way in FREE_WAYS or is_laid_down) and not is_worked_out
    is_one_of_a_list = (tally.way in FREE_WAYS and was.before in (",", "and")) or (
        tally.way == "breakdown" and tally.signs["opener"] == "," and bool(was.bound)
    )
    is_a_rate_above_a_list = bool(was.per) and tally.way == "below"
    is_chance = is_no_result + is_one_of_a_list + is_a_rate_above_a_list + _is_in_a_run(was)
    return -2 * (is_often_chance and tally.size < 4) - 2 * is_of_ones - 2.5 * is_chance


def _is_in_a_run(claim: Claim) -> bool:
    """As each number of "5-6-7" and "8 · 0 · 8" is."""
    word = claim.statement.word
    sides = (claim.first - 1, claim.first - 2), (claim.last + 1, claim.last + 2)
    return any(word(near) in ("-", "·", "/") and word(far).isalnum() and len(word(far)) < 3 for near, far in sides)


def _by_way(tallies: list[Tally]) -> dict[tuple[str, int], Tally]:
    seen: Counter[str] = Counter()
    found = {}
    for tally in tallies:
        seen[tally.way] += 1
        found[tally.way, seen[tally.way]] = tally
    return found


def _best_agreement(claim: Claim, totals: Totals) -> list[tuple[float, Tally]]:
    return [(score - log(chance_of(claim, it)), it) for score, it in totals.scores(claim, [claim.number])[:1]]

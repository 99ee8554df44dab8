"""Reports a number that is near to what it should count or add up, but is not that."""

import re
from collections.abc import Container, Iterator
from math import exp, log
from pathlib import Path

from pnp.checks.wording.conflicts.totals.announcements import KINDS_OF_THING, announces
from pnp.checks.wording.conflicts.totals.arithmetic import FREE_WAYS, across_the_row, breakdowns, outcomes, sums_of
from pnp.checks.wording.conflicts.totals.lists import FarLists, lengths_of, lists_in_the_text, series_below
from pnp.checks.wording.conflicts.totals.tally import Tally
from pnp.checks.wording.conflicts.trees import Signs, Trees
from pnp.checks.wording.conflicts.verdicts import conflict, whole
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import COMMANDS
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.finding import Finding
from pnp.language.word_forms import is_plural

TOTALS = Trees(Path(__file__).with_name("totals.json"))
PLAIN, _LEAST_IF_PLAIN = 3.0, -0.5
"""The start that a plain tally has over others, and how far the trees may pull it down."""
_SURE = -0.3
"""The score from which a difference is reported, set by the stray warnings that it draws from sound books."""
_OUTCOME = re.compile(
    r"\b(total\w*|altogether|in all|combined|sum|mak(es|ing)|leav(es|ing)|remaining|left|now|final)\b"
)
_MOST_IN_A_PASSAGE = 40


class Totals:
    def __init__(self, prose: Prose) -> None:
        self.prose, self._far = prose, FarLists(prose)

    def claims(self) -> Iterator[Claim]:
        for claims in self.prose.amounts_by_passage.values():
            yield from (it for it in claims[:_MOST_IN_A_PASSAGE] if it.sort is Sort.COUNT and (it.number or 0) > 1)

    def tallies(self, claim: Claim) -> list[Tally]:
        prose = self.prose
        found = [*lists_in_the_text(claim, prose), *breakdowns(claim, prose), *outcomes(claim, prose)]
        found += across_the_row(claim, prose)
        for series, signs in series_below(claim, prose):
            found += *lengths_of(series, claim, signs, prose), *sums_of(series, claim, signs, prose)
        return [tally for tally in (*found, *self._far.of(claim)) if tally.size > 1]

    def signs(self, claim: Claim, sizes: Container[object] | None = None) -> Iterator[tuple[Tally, Signs]]:
        """What the trees look at, which is all but the number itself. A change here needs a new fit."""
        tallies = self.tallies(claim)
        wanted = [it for it in tallies if sizes is None or it.size in sizes]
        own = self._own_signs(claim) if wanted else {}
        for tally in wanted:
            seconded = sum(it.size == tally.size for it in tallies)
            rivals = sum(it.way == tally.way for it in tallies)
            company: Signs = {"way": tally.way, "size": tally.size, "seconded": seconded, "rivals": rivals}
            yield tally, {**own, **tally.signs, **company, "is_plain": tally.is_plain}

    def _own_signs(self, claim: Claim) -> Signs:
        statement, passage = claim.statement, claim.statement.passage
        words, beside = statement.words, self.prose.amounts[statement]
        return {
            "unit": claim.unit,
            "is_kind": claim.unit in KINDS_OF_THING,
            "announces": announces(claim),
            "is_plural": is_plural(words[claim.end]),
            "nouns": len(claim.nouns),
            "is_spelt": claim.is_spelt,
            "before": claim.before,
            "after": statement.word(claim.end + 1),
            "verb": claim.verb,
            "bound": claim.bound,
            "is_a_rate": bool(claim.per),
            "kind": passage.kind,
            "is_example": statement.is_example,
            "in_condition": statement.in_condition[claim.first],
            "in_brackets": words[: claim.first].count("(") > words[: claim.first].count(")"),
            "in_components": passage.lists_components,
            "is_alone": len(beside) == 1,
            "is_in_all": not {"total", "all", "altogether"}.isdisjoint(words[max(claim.first - 1, 0) : claim.end + 3]),
            "is_outcome": is_an_outcome(claim),
            "points_on": not {"following", "follows", "these", "below", "order"}.isdisjoint(words),
            "is_one_of": "of" in words[max(claim.first - 3, 0) : claim.first],
            "ends_with": words[-1] if not words[-1].isalnum() else "",
            "colon_ahead": ":" in words[claim.end : -1],
            "words_before": claim.first,
            "words_after": len(words) - claim.end,
            "numbers_before": sum(it.first < claim.first for it in beside),
            "numbers_after": sum(it.first > claim.first and it.value != "1" for it in beside),
            "sentences_after": sum(it.offset > statement.offset for it in passage.sentences[-6:]),
        }

    def scores(self, claim: Claim, sizes: Container[object] | None = None) -> list[tuple[float, Tally]]:
        """Each tally with the logarithm of the odds that the number is meant to be that one, the likeliest first."""
        scored = [(TOTALS.score(signs), tally) for tally, signs in self.signs(claim, sizes)]
        scored = [(max(score + PLAIN, _LEAST_IF_PLAIN) if it.is_plain else score, it) for score, it in scored]
        return sorted(scored, key=lambda it: -it[0])


def is_an_outcome(claim: Claim) -> bool:
    return bool(_OUTCOME.search(" ".join(claim.statement.words[max(claim.first - 4, 0) : claim.end + 3])))


def chance_of(claim: Claim, tally: Tally) -> float:
    """How often a number that has nothing to do with the tally is the same."""
    return 2.2 / tally.size**2.1 if claim.is_spelt else min(1.3 / tally.size**1.8, 0.27)


def suspects(totals: Totals) -> Iterator[tuple[float, Claim, Tally]]:
    for claim in totals.claims():
        number = int(claim.value)
        scores = totals.scores(claim, range(min(number * 2 // 3, number - 2), max(number * 3 // 2, number + 2) + 1))
        # What else would explain the number, and how odd it would be to come so near by chance.
        is_spelt_out = any(it.is_plain and it.way == "named" and it.size != number for _, it in scores)
        agreeing = ((score, it) for score, it in scores if it.size == number and not (is_spelt_out and it.parts))
        explained = max((exp(score) / chance_of(claim, it) for score, it in agreeing), default=0)
        for score, best in [it for it in scores if it[1].is_plain or it[1].way not in FREE_WAYS][:1]:
            tally = next((it for _, it in scores if it.is_plain and it.size == best.size), best)
            if tally.size != number:
                nearness = min(log(number / 3), 1.5) - 0.7 * (abs(tally.size - number) > 1 + number // 6)
                yield score - log(1 + explained) + nearness + 0.7 * tally.is_plain - _doubt(claim, tally), claim, tally


def _doubt(claim: Claim, tally: Tally) -> float:
    """A list may be of the 5 in "5 sets of 8 pawns", "3 players:" heads a case, and "7/7" is two numbers."""
    words = claim.statement.words
    is_of_another = claim.before == "of" and str(tally.size) in words[max(claim.first - 3, 0) : claim.first]
    is_of_another |= words[claim.end + 1 : claim.end + 3] == ["of", str(tally.size)]
    is_a_case = claim.unit == "player" and not claim.first and claim.statement.word(claim.end + 1) in (":", "")
    is_a_case |= claim.statement.passage.kind == "heading" and words[: claim.first].count(claim.value) > 0
    is_half_a_pair = claim.before == "/" and claim.statement.word(claim.first - 2).isdecimal()
    # What follows "If the ice breaks into 2 parts:" is what then happens.
    is_a_condition = claim.statement.word(0) in ("if", "when") and claim.statement.in_condition[claim.first]
    leads_to_steps = is_a_condition and tally.way in ("below", "with_leads", "without_remarks")
    has_uncounted = (
        tally.way == "breakdown" and tally.signs.get("with_numbers", 1) != 1 and tally.size < int(claim.value)
    )
    has_more = claim.statement.word(claim.end + 1) == "plus" and tally.size > int(claim.value)
    is_apart = (
        has_more or is_half_a_pair or leads_to_steps or _heads_an_effect(claim, tally) or _has_a_preamble(claim, tally)
    )
    return 3 * (is_of_another or is_a_case or has_uncounted) + 6 * (is_apart or _is_far_from_the_table(claim, tally))


def _heads_an_effect(claim: Claim, tally: Tally) -> bool:
    """As in "3 eels: draw a card, or gain a coin"."""
    word = claim.statement.word
    is_a_label = not claim.first and word(claim.end + 1) == ":" and claim.unit not in KINDS_OF_THING
    return is_a_label and tally.way.startswith("named") and word(claim.end + 2) in COMMANDS and claim.unit != "action"


def _has_a_preamble(claim: Claim, tally: Tally) -> bool:
    """The first item above a total may only say what is being scored."""
    first = tally.parts[0] if tally.way.startswith("above") and len(tally.parts) > 2 else None
    return isinstance(first, Claim) and tally.size - int(first.value) == claim.number


def _is_far_from_the_table(claim: Claim, tally: Tally) -> bool:
    """Its sentence goes on to other things, and the table does not name what it counts."""
    words = claim.statement.words
    goes_on = len(words) - claim.end > 6 and words[-1] != ":" and claim.statement.passage.kind != "heading"
    return goes_on and tally.signs.get("form") == "ROWS" and tally.way == "below" and not tally.signs["names_unit"]


def check_totals(prose: Prose) -> Iterator[Finding]:
    """The likeliest first, since a sentence is reported only once."""
    found = sorted(suspects(Totals(prose)), key=lambda it: -it[0])
    return (missed_total(claim, tally) for score, claim, tally in found if score >= _SURE)


def missed_total(claim: Claim, tally: Tally) -> Finding:
    parts = tally.parts if len(tally.parts) < 6 else (tally.parts[0], tally.parts[-1])
    places = [claim.shown, *(it.shown if isinstance(it, Claim) else whole(it) for it in parts)]
    return conflict(f"{claim.told}, but {tally.told}", "Correct the number, or what it counts.", places)

"""Runs every comparison, and reports each pair of places once."""

from collections.abc import Iterator

from pnp.checks.wording.conflicts.absolutes import check_absolutes
from pnp.checks.wording.conflicts.bounds import compare_bounds
from pnp.checks.wording.conflicts.card_counts import compare_card_counts
from pnp.checks.wording.conflicts.card_facts import compare_card_facts
from pnp.checks.wording.conflicts.definitions import compare_definitions
from pnp.checks.wording.conflicts.denials import compare_absences, compare_denials
from pnp.checks.wording.conflicts.dice_tables import compare_dice_tables
from pnp.checks.wording.conflicts.equal_parts import compare_equal_parts
from pnp.checks.wording.conflicts.far_sums import compare_far_sums
from pnp.checks.wording.conflicts.fields import compare_fields
from pnp.checks.wording.conflicts.hand_outs import compare_hand_outs
from pnp.checks.wording.conflicts.known_counts import compare_known_counts
from pnp.checks.wording.conflicts.last_round import compare_last_round
from pnp.checks.wording.conflicts.named_parts import compare_named_parts
from pnp.checks.wording.conflicts.numbering import compare_keys, compare_numbering
from pnp.checks.wording.conflicts.permissions import check_permissions
from pnp.checks.wording.conflicts.player_cases import compare_player_cases
from pnp.checks.wording.conflicts.player_pieces import compare_player_pieces
from pnp.checks.wording.conflicts.players import compare_player_counts
from pnp.checks.wording.conflicts.products import compare_products
from pnp.checks.wording.conflicts.range_runs import compare_range_runs
from pnp.checks.wording.conflicts.ranges import compare_ranges
from pnp.checks.wording.conflicts.references import compare_references
from pnp.checks.wording.conflicts.remainders import compare_remainders
from pnp.checks.wording.conflicts.retitled_sections import compare_section_titles
from pnp.checks.wording.conflicts.scales import compare_scales
from pnp.checks.wording.conflicts.shares import compare_shares
from pnp.checks.wording.conflicts.sums import compare_sums
from pnp.checks.wording.conflicts.supplies import compare_supplies
from pnp.checks.wording.conflicts.table_facts import compare_table_facts
from pnp.checks.wording.conflicts.tables import compare_tables
from pnp.checks.wording.conflicts.totals.check import check_totals
from pnp.checks.wording.conflicts.twin_lists import compare_twin_lists
from pnp.checks.wording.conflicts.twin_sentences import check_conflicting_sentences
from pnp.checks.wording.conflicts.twin_tables import compare_twin_tables
from pnp.checks.wording.conflicts.values.check import check_values
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.conflicts.verdicts import Verdict
from pnp.checks.wording.reading.prose import Prose
from pnp.content.game import Game
from pnp.findings.finding import Finding

_Sentence = tuple[str, int, str]


def check_conflicts(prose: Prose) -> list[Finding]:
    findings = [
        *check_conflicting_sentences(prose.passages, prose.is_english),
        *(verdict.finding for verdict in verdicts(prose) if verdict.finding and verdict.is_sure),
    ]
    if prose.is_english:
        likeness = Likeness(prose)
        findings += *check_totals(prose), *check_absolutes(prose), *check_values(likeness), *check_permissions(likeness)
    return without_repeats([it for it in findings if not _is_the_point_of_an_edition(it, prose.game)], [])


def _is_the_point_of_an_edition(finding: Finding, game: Game) -> bool:
    """Its own rulebook is there to say otherwise than the base game."""
    books = {str(game.editions[it].rulebook) for it in game.editions_in_play}
    files = {quote.place.file for quote in finding.quotes[:2]}
    return len(files) > 1 and len(files & books) == 1


def verdicts(prose: Prose) -> Iterator[Verdict]:
    comparisons = [
        compare_numbering,
        compare_keys,
        compare_ranges,
        compare_range_runs,
        compare_dice_tables,
        compare_sums,
        compare_equal_parts,
        compare_remainders,
        compare_shares,
        compare_tables,
    ]
    if prose.is_english:
        comparisons += (
            compare_supplies,
            compare_references,
            compare_named_parts,
            compare_definitions,
            compare_twin_lists,
            compare_twin_tables,
            compare_fields,
            compare_section_titles,
            compare_card_counts,
            compare_card_facts,
            compare_player_counts,
            compare_player_cases,
            compare_player_pieces,
            compare_scales,
            compare_far_sums,
            compare_products,
            compare_last_round,
            compare_hand_outs,
            compare_table_facts,
            compare_denials,
            compare_absences,
            compare_bounds,
            compare_known_counts,
        )
    for compare in comparisons:
        yield from compare(prose)


def without_repeats(findings: list[Finding], known: list[Finding]) -> list[Finding]:
    """Less those that show only sentences which an earlier one has shown together."""
    shown: dict[_Sentence, list[set[_Sentence]]] = {}
    kept = []
    for index, finding in enumerate((*known, *findings)):
        # A line may hold a whole paragraph, and a long sentence is quoted from different starts.
        own = {(it.place.file + it.place.cell, it.place.line, it.text[-20:]) for it in finding.quotes}
        is_repeat = bool(own) and any(own <= others for others in shown.get(min(own), [])[-50:])
        if index >= len(known) and not is_repeat:
            kept.append(finding)
        for sentence in own:
            shown.setdefault(sentence, []).append(own)
    return kept

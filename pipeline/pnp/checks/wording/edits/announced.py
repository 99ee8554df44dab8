"""The number of phases, ways or the like changed, and none of them came or went."""

from collections.abc import Iterator

from pnp.checks.wording.conflicts.totals.announcements import KINDS_OF_THING, announces
from pnp.checks.wording.conflicts.verdicts import whole
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.findings.finding import Finding


def check_changed_announcements(edit: Edit) -> Iterator[Finding]:
    alignment = edit.alignment
    # An entry may also have been added within a sentence.
    is_reworded = any(len(old.words) != len(new.words) for old, new in alignment.edited.items())
    if alignment.added or alignment.removed or is_reworded:
        return
    for was, now in edit.became.items():
        is_changed = was.sort is now.sort is Sort.COUNT and was.number and now.number and was.number != now.number
        if is_changed and _counts_parts_of_the_text(was):
            sizes = {tally.size for tally in edit.totals.tallies(now)}
            is_a_repair = now.number in sizes and was.number not in sizes
            later = edit.now.statements[now.statement.position + 1 :][:1]
            if later and not is_a_repair:
                change = f'"{now.statement.passage.label}" changed from "{was.typed}" to "{now.typed}"'
                message = f"{change}, but what it counts is as it was"
                yield half_changed(message, [now.shown, whole(later[0].passage)], *now.subjects)


def _counts_parts_of_the_text(claim: Claim) -> bool:
    statement = claim.statement
    is_of_kinds = claim.unit in KINDS_OF_THING or claim.before == "are" or statement.text.endswith(":")
    is_qualified = claim.bound or claim.per or statement.is_example
    return claim.is_spelt and is_of_kinds and announces(claim) == 2 and not is_qualified

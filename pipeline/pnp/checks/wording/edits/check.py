"""What an edit left behind in the prose."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pnp.checks.wording.conflicts.check import verdicts, without_repeats
from pnp.checks.wording.conflicts.values.check import differing_values
from pnp.checks.wording.edits.announced import check_changed_announcements
from pnp.checks.wording.edits.echoes import check_changed_phrases
from pnp.checks.wording.edits.edit import Edit
from pnp.checks.wording.edits.names import check_changed_names
from pnp.checks.wording.edits.new_permissions import check_new_permissions
from pnp.checks.wording.edits.permissions import check_changed_permissions
from pnp.checks.wording.edits.ranges import check_changed_ranges
from pnp.checks.wording.edits.reckonings import check_changed_reckonings
from pnp.checks.wording.edits.stances import check_changed_stances
from pnp.checks.wording.edits.totals import check_changed_totals
from pnp.checks.wording.edits.twins import check_changed_things
from pnp.checks.wording.edits.values import check_changed_values
from pnp.checks.wording.reading.prose import Prose
from pnp.content.game import Game
from pnp.findings.finding import Finding

_ALLOWANCE = 1.0
"""How much lower the bar is for a value that the edit brought in."""


def check_edited_prose(before: Game, game: Game, known: list[Finding]) -> list[Finding]:
    """`known` has what the other checks found, which is not said again."""
    edit = Edit(Prose(before), Prose(game))
    if _gist(edit.before) == _gist(edit.now):
        return []
    findings = [
        *_broken_agreements(edit),
        *check_changed_values(edit),
        *check_changed_totals(edit),
        *check_changed_reckonings(edit),
        *check_changed_ranges(edit),
        *_new_values(edit),
        *_joined([*check_changed_permissions(edit), *check_new_permissions(edit)], check_changed_stances(edit)),
        *check_changed_names(edit),
        *check_changed_things(edit),
        *check_changed_phrases(edit),
        *check_changed_announcements(edit),
    ]
    return without_repeats(findings, known)


def _new_values(edit: Edit) -> Iterator[Finding]:
    """A difference that the edit brought in takes less to be believed."""
    for finding in differing_values(edit.likeness, edit.fresh, _ALLOWANCE) if edit.fresh else ():
        yield replace(finding, code="half-changed")


def _joined(findings: list[Finding], further: Iterable[Finding]) -> list[Finding]:
    """A sentence that was reported already only gains the further places."""
    by_sentence = {(it.place.file, it.place.line, it.quotes[0].text[-20:]): n for n, it in enumerate(findings)}
    for finding in further:
        at = by_sentence.setdefault(
            (finding.place.file, finding.place.line, finding.quotes[0].text[-20:]), len(findings)
        )
        if at == len(findings):
            findings.append(finding)
        else:
            shown = {it.text[-20:] for it in findings[at].quotes}
            more = (it for it in finding.quotes[1:] if it.text[-20:] not in shown)
            findings[at] = replace(findings[at], quotes=(*findings[at].quotes, *more))
    return findings


def _gist(prose: Prose) -> object:
    cards = [(card.copies, repr(card.all_fields)) for card in prose.game.all_cards()]
    return [(it.label, it.marker, it.text) for it in prose.passages], prose.names.defined, prose.game.players, cards


def _broken_agreements(edit: Edit) -> Iterator[Finding]:
    earlier = list(verdicts(edit.before))
    agreed = {it.key for it in earlier if not it.finding} - {it.key for it in earlier if it.finding}
    for verdict in verdicts(edit.now):
        if verdict.finding and not verdict.is_sure and verdict.key in agreed:
            message = f"{verdict.finding.message}. They agreed before the edit"
            yield replace(verdict.finding, code="half-changed", message=message)

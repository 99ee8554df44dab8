"""Checking and playing a game's logic, without the checks of its looks."""

from pnp.checks.declared import check_declared
from pnp.checks.played import check_played
from pnp.checks.text_mismatch.check import check_text_mismatch
from pnp.checks.unread import check_unread


def findings_of(loaded):
    game, findings = loaded
    if game is None:
        return findings
    return [
        *findings,
        *check_played(game, known=check_declared(game)).findings,
        *check_text_mismatch(game),
        *check_unread(game),
    ]


def codes(findings):
    return sorted(finding.code for finding in findings)


def only(findings):
    assert len(findings) == 1, [(finding.code, finding.message) for finding in findings]
    return findings[0]

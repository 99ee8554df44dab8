"""Acceptances that no longer match a finding."""

from collections.abc import Container, Sequence

from pnp.content.acceptance import UNACCEPTABLE, accepts
from pnp.content.game import Game
from pnp.findings.explanations import explanations
from pnp.findings.finding import Finding, warning
from pnp.findings.phrasing import did_you_mean, listed, shortened


def check_acceptances(game: Game, findings: Sequence[Finding], unchecked: Container[str]) -> list[Finding]:
    """An acceptance of a code in `unchecked` may still be needed, and is left alone."""
    stale = []
    for acceptance in game.accepted:
        code, subjects = acceptance.code, acceptance.subjects
        is_for_export = code in explanations() and explanations()[code].family == "press"
        if code in unchecked or is_for_export or any(accepts(acceptance, finding) for finding in findings):
            continue
        about = f" about {listed(f'`{subject}`' for subject in subjects)}" if subjects else ""
        message, remedy = f"There is no `{code}` finding{about} to accept", "Remove this acceptance."
        if code not in explanations():
            message = f"`{shortened(code)}` is not the code of a finding"
            remedy = did_you_mean(code, explanations(), "`pnp explain` lists the codes.")
        elif code in UNACCEPTABLE:
            message = f"A `{code}` error cannot be accepted, since part of the game would go unread"
        stale.append(warning("stale-acceptance", message, acceptance.place, subjects, remedy))
    return stale

"""`accept:`, the findings that a designer has decided to live with."""

from collections.abc import Iterable, Sequence

from pnp.content.model.parts import Acceptance
from pnp.findings.finding import Finding
from pnp.language.ids import snake_case

UNACCEPTABLE = frozenset({"yaml-syntax", "duplicate-key", "schema", "expression", "missing-file", "too-large"})
"""Errors after which part of the game is unread, so that accepting one would lose content in silence."""


def accepts(acceptance: Acceptance, finding: Finding) -> bool:
    """The code is the same, and the finding has every subject that the acceptance names."""
    if acceptance.code != finding.code or (finding.code in UNACCEPTABLE and finding.level == "error"):
        return False
    return set(map(snake_case, acceptance.subjects)) <= set(map(snake_case, finding.subjects))


def unaccepted(findings: Iterable[Finding], accepted: Sequence[Acceptance]) -> list[Finding]:
    return [finding for finding in findings if not any(accepts(acceptance, finding) for acceptance in accepted)]

"""Findings for GitHub Actions: annotations on the lines, and a job summary, since only ten of a level show."""

import re
from collections.abc import Sequence

from pnp.findings.finding import Finding, end_of
from pnp.findings.paths import repository_path, shown_place
from pnp.findings.text_report import harmless, tally

_SUMMARY_BYTES = 900_000
"""GitHub drops a step's summary that passes 1 MiB."""


def annotation(finding: Finding) -> str:
    place = finding.place
    properties = {"file": repository_path(place.file), "line": place.line, "col": place.column, "title": finding.code}
    if end := end_of(place):
        # GitHub takes an end column only within one line, and counts it in.
        properties |= {"endColumn": end[1] - 1} if end[0] == place.line else {"endLine": end[0] - (end[1] == 1)}
    listed = (
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
    )
    return f"::{finding.level} {','.join(listed)}::{_escaped(_told(finding))}"


def job_summary(findings: Sequence[Finding], closing: Sequence[str]) -> str:
    """Markdown with a row for each finding, errors first."""
    lines = ["## pnp check", "", *(f"{_inert(line)}\n" for line in (*closing, tally(findings)))]
    if findings:
        lines += ["| Level | Code | Where | Finding |", "|---|---|---|---|"]
    room = _SUMMARY_BYTES
    for shown, finding in enumerate(sorted(findings, key=lambda finding: finding.level)):
        row = (
            f"| {finding.level} | `{finding.code}` | {_inert(shown_place(finding.place))} | {_inert(_told(finding))} |"
        )
        room -= len(row.encode())
        if room < 0:
            lines += ["", f"The log has the other {len(findings) - shown:,}."]
            break
        lines.append(row)
    return "\n".join(lines) + "\n"


def _told(finding: Finding) -> str:
    quotes = [f"{shown_place(place)} {label}: {text}" for place, label, text in finding.quotes]
    return "\n".join(filter(None, [finding.message, finding.place.cell, *quotes, finding.witness, finding.remedy]))


def _escaped(text: str) -> str:
    return harmless(text).replace("%", "%25").replace("\n", "%0A")


def _inert(text: str) -> str:
    """Markdown that shows exactly `text`."""
    return re.sub(r"[\\`*_\[\]<>|&~$@#!:]", lambda sign: f"&#{ord(sign[0])};", harmless(text)).replace("\n", "<br>")

"""Findings for a person at a terminal."""

import sys
from collections.abc import Iterable
from typing import TextIO

from pnp.findings.finding import Finding
from pnp.findings.paths import shown_place


def print_findings(findings: Iterable[Finding], file: TextIO | None = None) -> None:
    for f in findings:
        print(f"{f.level}[{f.code}]: {f.message}\n  {shown_place(f.place)}\n  {f.remedy}\n", file=file or sys.stdout)

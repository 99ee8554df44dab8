"""Findings for programs: our own JSON, and SARIF 2.1.0 for code scanning."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pnp.findings.explanations import explanations
from pnp.findings.finding import Finding, Place, end_of
from pnp.findings.paths import repository_path, shown_path
from pnp.version import __version__


def as_json(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "level": finding.level,
        "message": finding.message,
        **_place(finding.place),
        "subjects": list(finding.subjects),
        "witness": finding.witness,
        "remedy": finding.remedy,
        "related": [{**_place(place), "label": label, "text": text} for place, label, text in finding.quotes],
        **({"answers": list(finding.answers)} if finding.answers else {}),
    }


def _place(place: Place) -> dict[str, Any]:
    cell = {"cell": place.cell} if place.cell else {}
    end = dict(zip(("end_line", "end_column"), end_of(place) or (), strict=False))
    return {"file": shown_path(place.file), "line": place.line, "column": place.column, **end, **cell}


def as_sarif(findings: Sequence[Finding]) -> dict[str, Any]:
    codes = sorted({finding.code for finding in findings})
    driver = {"name": "pnp", "version": __version__, "rules": [_sarif_rule(code) for code in codes]}
    results = [
        {
            "ruleId": finding.code,
            "ruleIndex": codes.index(finding.code),
            "level": finding.level,
            "message": _sarif_result_message(finding),
            "locations": [_sarif_location(finding.place)],
            "relatedLocations": [
                {"id": number, **_sarif_location(place), "message": _sarif_message(f"{label}: {text}")}
                for number, (place, label, text) in enumerate(finding.quotes)
            ],
        }
        for finding in findings
    ]
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}],
    }


def _sarif_rule(code: str) -> dict[str, Any]:
    if not (entry := explanations().get(code)):
        return {"id": code}
    return {
        "id": code,
        "shortDescription": {"text": entry.summary},
        "fullDescription": {"text": entry.meaning},
        "help": {"text": entry.meaning, "markdown": entry.as_markdown()},
        "defaultConfiguration": {"level": entry.level},
    }


def _sarif_result_message(finding: Finding) -> dict[str, str]:
    """Code scanning shows a related place only where the message links to it."""
    text = _sarif_message(finding.message, finding.place.cell, finding.witness, finding.remedy)["text"]
    labels = (_sarif_message(quote.label or "here")["text"] for quote in finding.quotes)
    links = ", ".join(f"[{label}]({number})" for number, label in enumerate(labels))
    return {"text": f"{text}\nSee {links}." if links else text}


def _sarif_message(*lines: str) -> dict[str, str]:
    """In SARIF, `[a](b)` is a link and `{0}` a placeholder."""
    escapes = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
    return {"text": "\n".join(filter(None, lines)).translate(escapes)}


def _sarif_location(place: Place) -> dict[str, Any]:
    path = repository_path(place.file)
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(path, errors="replace")
    region = {"startLine": max(place.line, 1), "startColumn": max(place.column, 1)}
    region.update(zip(("endLine", "endColumn"), end_of(place) or (), strict=False))
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}

"""Each file under cases/ says in its header what `pnp check` must find in it, and what it must not."""

import json
import re
from pathlib import Path

import pytest

from pnp.search import campaign

WORK_IN_EARNEST = campaign.MOST_WORK
CASES = sorted((Path(__file__).parent / "cases").rglob("*.yaml"))


def fulfils(finding, expectation):
    """An expectation reads `error table-gap some_subject line=7`."""
    level, code, *details = expectation.split()
    facts = {*finding["subjects"], f"line={finding['line']}"}
    return finding["level"] == level and finding["code"] == code and facts.issuperset(details)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.parent.name}/{case.stem}")
def test_case(case, run_pnp, monkeypatch):
    monkeypatch.setattr(campaign, "MOST_WORK", WORK_IN_EARNEST)
    text = case.read_text("utf-8")
    expectations = set(re.findall("(?m)^# expect: (.+)", text)) - {"clean"}
    banned = " ".join(re.findall("(?m)^# never: (.+)", text)).split()

    ran = run_pnp("check", case, "--format", "json")

    findings = json.loads(ran.out)["findings"]
    errors = [finding for finding in findings if finding["level"] == "error"]
    assert ran.code == int(bool(errors))
    assert [finding for finding in findings if finding["code"] in banned] == []
    if expectations == {"any"}:
        assert findings
    else:
        assert [e for e in expectations if not any(fulfils(finding, e) for finding in findings)] == [], findings
        assert [error for error in errors if not any(fulfils(error, e) for e in expectations)] == []

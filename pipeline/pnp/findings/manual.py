"""The manual's page on findings. `python -m pnp.findings.manual > docs/findings.md` writes it anew."""

import sys

from pnp.findings.explanations import explanations

_OPENING = """\
# Findings

<!-- Made from pipeline/pnp/findings/codes/ by `python -m pnp.findings.manual > docs/findings.md`. -->

An **error** is certain: a fault in the data, a situation that the rules allow, or a game that replays. A **warning** is
a guess from wording, or something that was not seen in play. `pnp explain CODE` shows any entry below in the terminal,
and [`accept:`](format.md#accepting-a-finding) silences a finding that you have decided to live with. Most examples
leave out the game's `name:`.

| Code | Level | Meaning |
|---|---|---|"""


def findings_page() -> str:
    entries = explanations().values()
    rows = [f"| [`{entry.code}`](#{entry.code}) | {entry.level} | {entry.summary} |" for entry in entries]
    sections = [f"\n## {entry.code}\n\n{entry.as_markdown()}" for entry in entries]
    return "\n".join([_OPENING, *rows, *sections]) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(findings_page().encode())

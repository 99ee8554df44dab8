"""`pnp explain`."""

from typing import Annotated

import typer


def _codes(incomplete: str) -> list[str]:
    from pnp.findings.explanations import explanations

    return [code for code in explanations() if code.startswith(incomplete)]


def explain(
    code: Annotated[
        str | None,
        typer.Argument(metavar="CODE", help="A finding's code. Without one, all are listed.", autocompletion=_codes),
    ] = None,
) -> None:
    """Say what a finding means, and show a game before and after the fix.

    \b
    Examples:
      pnp explain rule-conflict
      pnp explain
    """
    from pnp.findings.explanations import explanations
    from pnp.findings.finding import UsageError
    from pnp.findings.phrasing import did_you_mean

    entries = explanations()
    if code is None:
        width = max(map(len, entries))
        for entry in entries.values():
            print(f"{entry.code:{width}}  {entry.level:7}  {entry.summary}")
        return
    # People paste it as it was shown: `error[rule-conflict]:`.
    wanted = code.rpartition("[")[2].strip("]: ").lower().replace("_", "-")
    if wanted not in entries:
        raise UsageError(
            f"`{code}` is not a finding's code. {did_you_mean(wanted, entries, '`pnp explain` lists them.')}"
        )
    print(entries[wanted].as_text())

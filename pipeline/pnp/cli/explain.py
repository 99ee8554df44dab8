"""`pnp explain`."""

from pathlib import Path
from typing import Annotated

import typer


def _codes(incomplete: str) -> list[str]:
    from pnp.findings.explanations import explanations

    return [code for code in explanations() if code.startswith(incomplete)]


def explain(
    code: Annotated[
        str | None,
        typer.Argument(
            metavar="CODE", help="A finding's code, or with --card or --rule the game's folder.", autocompletion=_codes
        ),
    ] = None,
    card: Annotated[str, typer.Option(metavar="NAME", help="Say what the engine will do for this card.")] = "",
    rule: Annotated[str, typer.Option(metavar="ID", help="Say what the engine will do for this rule.")] = "",
) -> None:
    """Say what a finding means, or how a card or a rule is played.

    \b
    Examples:
      pnp explain rule-conflict
      pnp explain
      pnp explain --card "Old Map"
    """
    if card or rule:
        from pnp.findings.text_report import harmless
        from pnp.workflows.authoring.explaining import explained

        print(harmless("\n".join(explained(Path(code) if code else None, card or rule, is_card=bool(card)))))
        return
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

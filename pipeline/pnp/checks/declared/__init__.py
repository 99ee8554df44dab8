"""The Declared level: rules that apply together and disagree, and tables with gaps or overlaps."""

from pnp.content.game import Game
from pnp.findings.finding import Finding


def check_declared(game: Game) -> list[Finding]:
    logic = game.logic
    if not logic or not (logic.tables or any(rule.form or rule.overrides for rule in logic.rules)):
        return []
    from pnp.checks.declared.pairs import check_rules
    from pnp.checks.declared.situations import Situations
    from pnp.checks.declared.tables import check_tables

    situations = Situations(logic)
    return [*check_rules(logic, situations), *check_tables(logic, situations)]

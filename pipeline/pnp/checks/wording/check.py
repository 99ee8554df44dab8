"""The wording checks that need nothing but the game's files."""

from pnp.checks.wording.empty_text import check_empty_text
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.repeats import check_repeats
from pnp.checks.wording.spelling.typos import check_typos
from pnp.checks.wording.spelling.unknown_terms import check_unknown_terms
from pnp.checks.wording.spelling.variants import check_variants
from pnp.content.game import Game
from pnp.findings.finding import Finding


def check_wording(game: Game) -> list[Finding]:
    prose = Prose(game)
    passages, names, english = prose.passages, prose.names, prose.is_english
    variants, misspelt = check_variants(game, passages, names, english)
    findings = [
        *check_empty_text(game),
        *check_repeats(passages),
        *variants,
        *(check_typos(prose, misspelt) if english else ()),
        *check_unknown_terms(passages, names, misspelt, english),
    ]
    if prose.rules or any(passage.kind == "ruling" for passage in passages):
        # A deck with no rules prints sooner without these.
        from pnp.checks.wording.conflicts.check import check_conflicts

        findings += check_conflicts(prose)
    return findings

"""Warnings from the wording alone. They are guesses, so each check stays silent when in doubt."""

from pnp.checks.wording.conflicts.deck_counts import check_deck_counts
from pnp.checks.wording.conflicts.twin_sentences import check_conflicting_sentences
from pnp.checks.wording.empty_text import check_empty_text
from pnp.checks.wording.reading.names import names_of
from pnp.checks.wording.reading.sources import is_english, passages_of
from pnp.checks.wording.repeats import check_repeats
from pnp.checks.wording.spelling.unknown_terms import check_unknown_terms
from pnp.checks.wording.spelling.variants import check_variants
from pnp.content.game import Game
from pnp.findings.finding import Finding


def check_wording(game: Game) -> list[Finding]:
    passages = passages_of(game)
    names = names_of(game, passages)
    english = is_english(game, passages)
    variants, misspelt = check_variants(game, passages, names, english)
    return [
        *check_empty_text(game),
        *check_repeats(passages),
        *variants,
        *check_unknown_terms(passages, names, misspelt, english),
        *check_conflicting_sentences(passages, english),
        *check_deck_counts(game, passages),
    ]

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
        *(it for it in check_conflicting_sentences(passages, english) if not _is_the_point_of_an_edition(it, game)),
        *check_deck_counts(game, passages),
    ]


def _is_the_point_of_an_edition(finding: Finding, game: Game) -> bool:
    """Its own rulebook is there to say otherwise than the base game."""
    books = {str(game.editions[it].rulebook) for it in game.editions_in_play}
    files = {quote.place.file for quote in finding.quotes}
    return len(files) > 1 and len(files & books) == 1

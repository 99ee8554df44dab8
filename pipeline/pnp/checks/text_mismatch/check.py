"""Compares each text with its logic, as they are now."""

from pnp.checks.played import too_large_to_play
from pnp.checks.text_mismatch.behaviour import behaviour_mismatches
from pnp.checks.text_mismatch.meanings import meaning_mismatch
from pnp.checks.text_mismatch.numbers import number_mismatch
from pnp.checks.text_mismatch.pairs import pairs_of
from pnp.content.game import Game
from pnp.findings.finding import Finding


def check_text_mismatch(game: Game) -> list[Finding]:
    is_english = game.language.lower().startswith("en")
    pairs = (pair for pair in pairs_of(game) if pair.has_own_logic)
    found = (number_mismatch(pair) or (meaning_mismatch(pair) if is_english else None) for pair in pairs)
    findings, logic = [finding for finding in found if finding], game.logic
    told = {subject for finding in findings for subject in finding.subjects}
    readings = [it for it in logic.readings if it.as_printed and it.subjects[0] not in told] if logic else []
    if logic and readings and logic.sound and not too_large_to_play(logic):
        findings += behaviour_mismatches(logic, readings)
    return findings

"""`pnp explain --card` and `--rule`: what is printed, beside what the engine will do."""

from collections.abc import Iterator
from pathlib import Path

from pnp.content.files.discovery import find_games
from pnp.content.game import Game
from pnp.content.loading import load_game
from pnp.content.words import plain_words
from pnp.findings.finding import ContentError, UsageError, has_errors
from pnp.findings.phrasing import did_you_mean
from pnp.language.ids import snake_case
from pnp.language.narrator.explaining import explain_card, explain_rule
from pnp.language.tree.logic import Logic, Reading


def explained(path: Path | None, wanted: str, is_card: bool) -> list[str]:
    """From every game at `path` that has it. Raises `UsageError` if none has."""
    told: list[str] = []
    names: list[str] = []
    for game, logic in map(_opened, find_games([path] if path else [])):
        for reading in (reading for reading in logic.readings if reading.is_card == is_card):
            known = (reading.subjects[0], reading.quote.label)
            names.append(known[is_card])
            if snake_case(wanted) in map(snake_case, known):
                told += ["", *_told(game, logic, reading)]
    if not told:
        kind = "card" if is_card else "rule"
        remedy = did_you_mean(wanted, names, f"Give the {kind}'s name or id as the game has it.")
        raise UsageError(f"There is no {kind} `{wanted}`. {remedy}")
    return told[1:]


def _opened(path: Path) -> tuple[Game, Logic]:
    game, findings = load_game(path)
    if not game or not game.logic or (has_errors(findings) and not game.logic.sound):
        raise ContentError(*findings)
    return game, game.logic


def _told(game: Game, logic: Logic, reading: Reading) -> Iterator[str]:
    yield f"{reading.quote.label} ({game.name})"
    if reading.quote.text:
        yield "It says:"
        yield from (f"  {line}" for line in reading.quote.text.splitlines() if line.strip())
    lines = (explain_card if reading.is_card else explain_rule)(logic, plain_words(), reading.subjects[0])
    if lines:
        yield "The engine plays it as:"
        yield from (f"  {line}" for line in lines)
        return
    yield "It is text only, so the engine does nothing for it."
    for doubt in reading.doubts:
        yield f"Not read: “{doubt.sentence}”: {doubt.reason}. {doubt.remedy}"

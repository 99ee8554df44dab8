"""Cards whose text was meant to be their logic, and could not be read in full."""

from collections.abc import Iterator

from pnp.content.game import Game
from pnp.findings.finding import Finding, warning
from pnp.findings.phrasing import shortened
from pnp.language.tree.logic import Level, Reading


def check_unread(game: Game) -> list[Finding]:
    readings = game.logic.readings if game.logic else ()
    return [finding for reading in readings if reading.is_card for finding in _unread(reading)]


def _unread(reading: Reading) -> Iterator[Finding]:
    name, subjects = reading.quote.label, reading.subjects
    if reading.has_own_logic:
        return
    for doubt in reading.doubts:
        code = "ambiguous-sentence" if doubt.is_ambiguous else "unread-sentence"
        message = (
            f'"{name}" counts as text only: in “{shortened(doubt.sentence.replace("*", ""), 200)}”, {doubt.reason}'
        )
        yield warning(code, message, doubt.place, subjects, doubt.remedy)
    if not reading.doubts and reading.unread and reading.level is not Level.TEXT:
        message = f'"{name}" is played without “{shortened(reading.unread[0], 200)}”, which no phrase reads'
        remedy = "Reword it to match a phrase, add a phrase for it, or give the card a `do`."
        yield warning("unread-sentence", message, reading.quote.place, subjects, remedy, quotes=[reading.quote])

"""Every `{name}` and `[[Name]]` in printed text names exactly one thing."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from pnp.content import limits
from pnp.content.game import Game
from pnp.content.model.icons import built_in_icons
from pnp.content.model.names import Meaning
from pnp.content.texts.printed import PrintedText, printed_texts
from pnp.content.texts.resolving import Resolution
from pnp.findings.finding import Finding, Quote, error
from pnp.findings.phrasing import did_you_mean, listed, shortened
from pnp.language.markup import Mark, names_in
from pnp.language.yaml_values import Text

_COMPARISONS = 30_000
"""Suggestions are slow in a large game, so only its first findings get one."""


def check_references(game: Game) -> list[Finding]:
    """Nothing is reported while an error hides some of the game's names."""
    return [] if game.lacks_names else list(islice(_faults(game), limits.FINDINGS_PER_FILE))


def _faults(game: Game) -> Iterator[Finding]:
    marks_in = cache(names_in)
    reported: set[object] = set()
    used_values: dict[str, PrintedText] = {}
    for printed, is_value in _with_values(game, used_values):
        text, subject, card = printed
        if "{" not in text and "[[" not in text:
            continue
        is_nested = False
        for mark in marks_in(text):
            meanings = game.names.slot(mark.value, card) if mark.kind == "slot" else game.names.link(mark.value)
            if len(meanings) == 1 and (value := meanings[0].value) is not None:
                is_nested = is_nested or not isinstance(value, Text) or "{" in value or len(value) > 20
                if meanings[0].kind == "value" and isinstance(value, Text):
                    used_values.setdefault(meanings[0].id, PrintedText(value, subject, card))
            if len(meanings) != 1 and (text.place, mark.value) not in reported:
                reported.add((text.place, mark.value))
                guess = (len(reported) - 1) * (len(game.cards) + 500) <= _COMPARISONS
                yield _ambiguous(mark, meanings, printed) if meanings else _unknown(mark, printed, game, guess)
        if is_nested and not is_value and text.place not in reported and (fault := Resolution(text, game, card).fault):
            reported.add(text.place)
            yield _endless(*fault, printed)
    yield from _unknown_emblems(game)


def _with_values(game: Game, used_values: dict[str, PrintedText]) -> Iterator[tuple[PrintedText, bool]]:
    """The printed texts, then the values that they turned out to print, and those that these print."""
    yield from ((printed, False) for printed in printed_texts(game))
    done = 0
    while waiting := list(used_values.values())[done:]:
        done += len(waiting)
        yield from ((printed, True) for printed in waiting)


def _typed(mark: Mark) -> str:
    return f"{{{shortened(mark.value)}}}" if mark.kind == "slot" else f"[[{shortened(mark.value)}]]"


def _unknown(mark: Mark, printed: PrintedText, game: Game, guess: bool) -> Finding:
    if mark.kind == "link":
        message = f"`{_typed(mark)}` names no card, term, zone or rule"
        known = game.names.linkable() if guess else []
        remedy = "Correct the name, or define it under `terms:`."
    else:
        kinds = "icon, value or field of this card" if printed.card else "icon or value"
        message = f"`{_typed(mark)}` names no {kinds}"
        known = [*built_in_icons(), *game.icons, *game.values, *(printed.card.fields if printed.card else ())]
        remedy = "Define it under `icons:` or `values:`. To print braces, double them: `{{` and `}}`."
    remedy = did_you_mean(shortened(mark.value), known if guess else [], remedy)
    return error("undefined-reference", message, printed.text.place, [printed.subject], remedy)


def _ambiguous(mark: Mark, meanings: list[Meaning], printed: PrintedText) -> Finding:
    message = (
        f"`{_typed(mark)}` could mean {listed((f'the {meaning.kind}' for meaning in meanings), 'or')} of that name"
    )
    quotes = [Quote(printed.text.place, printed.subject, printed.text)]
    quotes += (Quote(meaning.place, meaning.id, f"the {meaning.kind}") for meaning in meanings)
    return error("undefined-reference", message, printed.text.place, [printed.subject], "Rename one.", quotes=quotes)


def _endless(why: str, name: str, printed: PrintedText) -> Finding:
    place, subjects = printed.text.place, [printed.subject]
    if why == "circular":
        remedy = "Rename the field or value, or write out what should print here."
        return error("undefined-reference", f"`{{{name}}}` leads back to itself", place, subjects, remedy)
    message = f"With `{{{name}}}` put in, this text is too long or too deeply nested"
    return error("too-large", message, place, subjects, "Write out what should print here.")


def _unknown_emblems(game: Game) -> Iterator[Finding]:
    for subject, name in [*((name, look.icon) for name, look in game.types.items()), ("theme", game.theme.emblem)]:
        if name and not game.names.is_icon(name):
            remedy = did_you_mean(name, [*built_in_icons(), *game.icons], "Define it under `icons:`.")
            yield error("undefined-reference", f"There is no icon `{shortened(name)}`", name.place, [subject], remedy)

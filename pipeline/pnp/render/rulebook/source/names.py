"""`{name}` and `[[Name]]` in a rulebook's Markdown."""

from collections.abc import Callable

from pnp.content.model.icons import built_in_icons
from pnp.findings.finding import Place
from pnp.findings.phrasing import did_you_mean, listed
from pnp.render.rulebook.book import Book

MOST_FAULTS = 50


def check_name(book: Book, written: str, places: Callable[[str], list[Place]]) -> None:
    """Leave a finding at each place of a name that has no meaning, or several."""
    game, is_link = book.game, written.startswith("[")
    name = " ".join(written.strip("[]{}").split())
    meanings = game.names.link(name) if is_link else game.names.slot(name, None)
    if len(meanings) == 1 or len(book.findings) > MOST_FAULTS or (game.lacks_names and not meanings):
        return
    if meanings:
        message = f"`{written}` could mean {listed((f'the {meaning.kind}' for meaning in meanings), 'or')}"
        remedy = "Rename one of them."
    elif is_link:
        message = f"`{written}` names no card, term, zone or rule"
        remedy = did_you_mean(name, game.names.linkable(), "Add it under `terms:`, or take the brackets away.")
    else:
        message = f"`{written}` names no icon or value"
        otherwise = "Add it under `values:` or `icons:`. To print a brace, write `\\{`."
        remedy = did_you_mean(name, [*game.values, *game.icons, *built_in_icons()], otherwise)
    for place in places(written):
        book.fault("undefined-reference", message, remedy, place, name)

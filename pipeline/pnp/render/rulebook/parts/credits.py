"""Who made what."""

from pnp.language.ids import titled
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.fragment import each, tag
from pnp.render.rulebook.parts.cards import in_the_box

MARK = 'class="colophon"'
_MOST_NAMED = 12


def credits(book: Book) -> str:
    """The game's `credits`, what is marked `invented`, and the credit that our icons and fonts ask for."""
    lines = [book.text(credit) for credit in book.game.credits]
    if invented := _invented(book):
        lines.append(book.words("invented", things="; ".join(invented)))
    return tag("div", each("p", lines) + f"<p {MARK}>{book.words('colophon')}</p>", "credits")


def _invented(book: Book) -> list[str]:
    groups = []
    for deck in book.game.decks.values():
        cards = in_the_box(deck)
        names = [book.plain(card.name) for card in cards if card.invented]
        if cards and (deck.invented or len(names) == len(cards)):
            groups.append(book.deck_name(deck))
        elif names:
            some = (
                ", ".join(names) if len(names) <= _MOST_NAMED else book.words("some_of", n=len(names), all=len(cards))
            )
            groups.append(f"{book.deck_name(deck)} ({some})")
    rules = [rule for rule in book.game.rules.values() if rule.invented and rule.card is None]
    if rules:
        names = [book.plain(rule.name or titled(rule.id)) for rule in rules]
        groups.append(f"{book.words('rules')} ({', '.join(names)})")
    if tables := [book.plain(it.name) for it in book.game.tables.values() if it.invented]:
        groups.append(f"{book.words('tables')} ({', '.join(tables)})")
    return groups

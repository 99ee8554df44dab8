"""What an expansion or a variant changes, for a book that does not say so in its own words."""

from dataclasses import replace

from pnp.content.model.edition import Edition
from pnp.language.ids import titled
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.fragment import definitions, subheading, tag
from pnp.render.rulebook.parts import cards, play, rules


def introduction(book: Book, edition: Edition) -> str:
    others = book.game.editions
    needs = book.words.listed([book.plain(others[it].name) for it in edition.needs])
    avoids = book.words.listed([book.plain(others[it].name) for it in edition.not_with], "or")
    gone = book.words.listed([book.plain(_name(book, kind, it)) for kind, ids in edition.removes.items() for it in ids])
    notes = (("edition_needs", needs), ("edition_not_with", avoids), ("edition_removes", gone))
    return tag("p", book.text(edition.text)) + tag("p", " ".join(book.words(key, things=it) for key, it in notes if it))


def changes(book: Book, edition: Edition, *, with_cards: bool) -> str:
    game = book.game

    def own(section: str) -> tuple[str, ...]:
        return edition.brings.get(section, ())

    renamed = {game.renamed_terms.get(it, it) for it in own("terms")}
    described = [it for it in game.descriptions if it.text and it.id in own(f"{it.kind}s")]
    entries = [(book.label(it, titled(it)), game.values[it]) for it in own("values") if it in game.values]
    entries += [(book.label(it.id, titled(it.id)), it.text) for it in described]
    entries += [(book.plain(term.name), term.means) for name, term in game.terms.items() if name in renamed]
    general = [rule for rule in rules.unprinted_rules(book) if rule.id in own("rules")]
    decks = [replace(it, cards=tuple(c for c in it.cards if c.edition == edition.id)) for it in game.decks.values()]
    parts = {
        "setup": play.steps(book, "setup") if "setup" in edition.brings else "",
        "turn": play.steps(book, "turn") if "turn" in edition.brings else "",
        "rules": rules.rule_list(book, general) + definitions([("", name, book.text(it)) for name, it in entries]),
        "tables": "".join(rules.table(book, it) for it in game.tables.values() if it.id in own("tables")),
        "card_reference": cards.card_reference(book, [it for it in decks if it.copies], None) if with_cards else "",
    }
    headed = (
        html if html.startswith("<subheading>") else subheading(book.words(word)) + html
        for word, html in parts.items()
        if html
    )
    return "".join(headed)


def _name(book: Book, kind: str, name: str) -> str:
    card = book.game.cards.get(name) if kind == "cards" else None
    return card.name if card else titled(name)

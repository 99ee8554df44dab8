"""A rulebook's text, from its Markdown or else from the game's data; fonts and images are embedded later."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pnp.content.game import Game
from pnp.content.model.edition import Edition
from pnp.findings.finding import Place
from pnp.findings.phrasing import did_you_mean
from pnp.language.yaml_values import Text
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.fragment import Fragment, tag, under_level, words_of
from pnp.render.rulebook.parts import credits, editions
from pnp.render.rulebook.parts.index import with_index
from pnp.render.rulebook.source.files import read_source
from pnp.render.rulebook.source.helpers import Helpers
from pnp.render.rulebook.source.outline import HEADING, Heading, outlined, target_of


@dataclass(frozen=True)
class Draft:
    book: Book
    body: str
    headings: list[Heading]
    quick_reference: str
    """The parts that the Markdown marks for it, if any."""
    quick_reference_place: Place | None


def compose(book: Book, *, with_cards: bool = True) -> Draft:
    """Faults that leave something to print go to `book.findings`; the others are a `ContentError`."""
    file = book.game.rulebook
    alone = book.game.printed_alone
    body, quick_reference, marked_at, links = (
        _written(book, file) if file and not alone else ("" if alone else _generated(book, with_cards), "", None, {})
    )
    for edition in map(book.game.editions.__getitem__, alone or book.game.editions_in_play):
        # A generated book has told the edition's rules and cards among the others.
        body += _edition_chapter(book, edition, links, is_told=not (file or alone), with_cards=with_cards)
    if credits.MARK not in body:
        body = _with_credits(book, body)
    text = outlined(body)
    for link, place in list(links.items())[:500]:
        if not target_of(link, text.anchors):
            remedy = did_you_mean(f"#{link}", [f"#{h.anchor}" for h in text.headings], "Link to a heading's words.")
            book.fault("undefined-reference", f"No heading is called `#{link}`", remedy, place)
    return Draft(
        book, with_index(book, text.html), text.headings, with_index(book, outlined(quick_reference).html), marked_at
    )


def _edition_chapter(book: Book, edition: Edition, links: dict[str, Place], *, is_told: bool, with_cards: bool) -> str:
    title = tag("h1", book.plain(edition.name))
    if not edition.rulebook:
        html = editions.introduction(book, edition) + (
            "" if is_told else editions.changes(book, edition, with_cards=with_cards)
        )
        return title + under_level(html, 1) if html else ""
    html, _, _, own_links = _written(book, edition.rulebook)
    links |= own_links
    if html.count("<h1>") == 1 and edition.name.casefold() in words_of(html.partition("</h1>")[0]).casefold():
        return html
    return title + re.sub(r"(</?h)([1-5])>", lambda heading: f"{heading[1]}{int(heading[2]) + 1}>", html)


def _with_credits(book: Book, body: str) -> str:
    """At the end of the book's own credits if it has any, and else as a last chapter."""
    ours, titles = Helpers(book).credits(), ("credits", "acknowledg", words_of(book.words("credits")).casefold())
    for heading in reversed(list(HEADING.finditer(body))):
        if re.sub(r"^[\W\d]+|^(game|design|art) ", "", words_of(heading[2]).casefold()).startswith(titles):
            after = re.compile(f"<h[1-{heading[1]}]>|\\Z").search(body, heading.end())
            end = after.start() if after else len(body)
            return body[:end] + ours.html + body[end:]
    return body + chapters(book, [("credits", ours)])


def chapters(book: Book, parts: Iterable[tuple[str, Fragment]]) -> str:
    """Each part that has anything in it, under the heading that its word gives."""
    return "".join(tag("h1", book.words(word)) + under_level(part.html, 1) for word, part in parts if part.html)


def generated_quick_references(game: Game) -> Iterable[tuple[Book, str]]:
    """From the fullest to the barest."""
    everything = ["goal", "setup", "turn", "actions", "rules", "tables", "glossary"]
    seen: set[str] = set()
    for left_out in ([], ["glossary"], ["glossary", "setup"], ["glossary", "setup", "rules"], everything[3:]):
        book = Book(game)
        helpers = Helpers(book)
        parts = [(w, getattr(helpers, "other_rules" if w == "rules" else w)()) for w in everything if w not in left_out]
        html = chapters(book, parts) or ("" if left_out else chapters(book, [("components", helpers.components())]))
        if html not in seen and (html or not left_out):
            seen.add(html)
            yield book, outlined(html).html


def _generated(book: Book, with_cards: bool) -> str:
    helpers = Helpers(book)
    parts = [
        ("goal", helpers.goal()),
        ("components", helpers.components()),
        ("zones", helpers.zones()),
        ("tracks", helpers.tracks()),
        ("setup", helpers.setup()),
        ("turn", helpers.turn()),
        ("actions", helpers.actions()),
        ("rules", helpers.other_rules()),
        ("tables", helpers.tables()),
        ("examples", helpers.examples()),
        ("how_to_read", helpers.how_to_read()),
        ("collisions", helpers.collisions()),
        ("card_reference", helpers.card_reference() if with_cards else Fragment("")),
        ("faq", helpers.faq()),
        ("glossary", helpers.glossary()),
    ]
    return chapters(book, parts)


def _written(book: Book, file: Path) -> tuple[str, str, Place | None, dict[str, Place]]:
    from pnp.render.rulebook.source.expansion import expand
    from pnp.render.rulebook.source.markdown import Writer
    from pnp.render.rulebook.source.syntax import without_comments

    source = book.game.replacements.in_markdown(read_source(book.game, file))
    book.sources += [
        Text(line, Place(str(file), n)) for n, line in enumerate(source.split("\n"), 1) if not line.isascii()
    ]
    source = without_comments(source)
    markdown, fragments = expand(book, source, str(file))
    writer = Writer(book, source, file, fragments)
    return (
        *writer.write(markdown),
        writer.places("quick-reference")[0] if "quick-reference" in source else None,
        writer.links,
    )

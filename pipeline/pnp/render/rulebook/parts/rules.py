"""Rules, their exceptions and rulings, tables, examples and the glossary."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pnp.content.model.parts import Example, Row, Rule, Table
from pnp.findings.phrasing import capitalised
from pnp.language.ids import spoken, titled
from pnp.language.ranges import parse_span
from pnp.render.rulebook.book import Book, anchor
from pnp.render.rulebook.fragment import definitions, each, subheading, tag, words_of
from pnp.render.rulebook.parts.play import condition

if TYPE_CHECKING:
    from pnp.language.tree.expressions import Expr
    from pnp.language.tree.precedence import Edges


def general_rules(book: Book) -> list[Rule]:
    """Those that are on no card and have something to say."""
    return [rule for rule in book.game.rules.values() if rule.card is None and rule.text]


def unprinted_rules(book: Book) -> list[Rule]:
    return [rule for rule in general_rules(book) if rule.id not in book.printed_rules]


def endings(book: Book) -> list[Rule]:
    return [rule for rule in general_rules(book) if rule.ends_the_game]


def rule_text(book: Book, rule: Rule) -> str:
    return book.text(rule.text, book.game.cards.get(rule.card or ""))


def rule_in_a_sentence(book: Book, rule: Rule) -> str:
    book.printed_rules.add(rule.id)
    return tag("span", rule_text(book, rule), anchor=anchor("rule", rule.id))


def rule_list(book: Book, rules: Iterable[Rule]) -> str:
    items = []
    for rule in rules:
        book.printed_rules.add(rule.id)
        text = _led(_given_name(book, rule), rule_text(book, rule))
        items.append(tag("li", text, anchor=anchor("rule", rule.id)))
    return tag("ul", "".join(items), "rules")


def rules_by_section(book: Book, rules: Iterable[Rule]) -> str:
    sections: dict[str, list[Rule]] = {"": []}
    for rule in rules:
        sections.setdefault(rule.section, []).append(rule)
    return "".join(
        subheading(book.plain(section if " " in section else titled(section))) + rule_list(book, members)
        for section, members in sections.items()
    )


def collisions(book: Book) -> str:
    """Every `precedence`, `overrides` and `applies_after`, in plain words."""
    game = book.game
    keys = [name.replace("-", "_") for name in game.precedence]
    principles = [book.words(key) for key in keys if key in book.words.texts]
    html = tag("p", book.words("precedence_order") if len(principles) > 1 else "")
    html += tag("ol", each("li", principles)) if len(principles) > 1 else each("p", principles)
    precedence = game.logic.precedence if game.logic else None
    rows = _pairs(book, precedence.overridden if precedence else {}, "beats")
    if rows:
        html += tag("p", book.words("exceptions_first" if principles else "exceptions"), "introduces")
    html += tag("table", rows, "collisions")
    if rows := _pairs(book, precedence.earlier if precedence else {}, "comes_after"):
        html += tag("p", book.words("in_order"), "introduces") + tag("table", rows, "collisions")
    return html


def faq(book: Book) -> str:
    """The `ruling` of each rule and card that has one, and the `answers` to open questions."""
    game = book.game
    entries = [
        (_title(book, rule), book.text(rule.ruling, game.cards.get(rule.card or "")))
        for rule in game.rules.values()
        if rule.ruling
    ]
    entries += [
        (book.link(book.plain(card.name), "card", card.id), book.text(card.ruling, card))
        for card in game.all_cards()
        if card.copies and card.ruling
    ]
    for topic, answer in game.logic.answers.items() if game.logic else ():
        from pnp.language.narrator.questions import question_key

        about = game.cards.get(topic.subject) or game.rules.get(topic.subject)
        name = book.plain(about.name) if about else book.label(topic.subject, titled(topic.subject))
        entries.append((book.words(question_key(topic), name=name), book.words(f"answer_{answer.name.lower()}")))
    return tag("dl", "".join(tag("div", tag("dt", title) + tag("dd", text)) for title, text in entries), "faq")


def table(book: Book, table: Table, *, caption: bool = True) -> str:
    headings = [book.text(column) for column in table.columns[:2]]
    headings = headings if len(headings) == 2 else [_over(book, table.over), book.words("result")]
    rows = "".join(
        f"<tr><td>{_key(book, row, _condition(book, table, row))}</td><td>{_value(book, row)}</td></tr>"
        for row in table.rows
    )
    title = tag("p", _led(book.plain(table.name), book.text(table.text)) if caption else "", "caption introduces")
    html = f"<thead><tr>{each('th', headings)}</tr></thead>{rows}"
    return title + tag("table", html, "data short" if len(table.rows) <= 14 else "data", anchor("table", table.id))


def example(book: Book, example: Example) -> str:
    if not example.text:
        return ""
    return tag("aside", tag("p", book.words("example"), "title") + tag("p", book.text(example.text)), "box example")


def glossary(book: Book) -> str:
    terms = sorted(book.game.terms.values(), key=lambda term: unicodedata.normalize("NFKD", term.name).casefold())
    entries = [(anchor("term", term.name), book.plain(term.name), book.text(term.means)) for term in terms]
    return definitions(entries)


def _pairs(book: Book, edges: Edges, relation: str) -> str:
    """A row for each rule or card that names others: in its own keys, or through a phrase."""
    named: dict[str, dict[str, None]] = {}
    for rule, targets in edges.items():
        named.setdefault(rule.id, {}).update(dict.fromkeys(target.id for target in targets))
    known = book.game.rules.keys() | book.game.cards.keys()
    rows = (
        [_quoted_by_id(book, name) for name in (id_, *others)]
        for id_, others in named.items()
        if others and known >= {id_, *others}
    )
    return "".join(
        f"<tr><td>{first}</td>{tag('td', book.words(relation), 'beats')}<td>{each('div', others)}</td></tr>"
        for first, *others in rows
    )


def _quoted_by_id(book: Book, id_: str) -> str:
    if id_ in book.game.rules:
        return _quoted(book, book.game.rules[id_])
    card = book.game.cards[id_]
    return _led(book.link(book.plain(card.name), "card", card.id), book.text(card.text, card))


def _led(name: str, text: str) -> str:
    """A text with its name run in, in bold."""
    stop = "." if name and text and words_of(name)[-1:].isalnum() else ""
    return f"{tag('b', name + stop, 'lead')} {text}".strip()


def _given_name(book: Book, rule: Rule) -> str:
    return book.plain(rule.name) if rule.is_named else ""


def _title(book: Book, rule: Rule) -> str:
    card = book.game.cards.get(rule.card or "")
    if card and not rule.is_named:
        return book.link(book.plain(card.name), "card", card.id)
    return book.link(book.plain(rule.name), "rule", rule.id)


def _quoted(book: Book, rule: Rule) -> str:
    is_named = rule.card or rule.is_named or not rule.text
    return _led(_title(book, rule) if is_named else "", rule_text(book, rule))


def _over(book: Book, over: str) -> str:
    if over == "players":
        return book.words("players")
    if not over or parse_span(over):
        return book.words("case" if not over else "number")
    name = over.rpartition(".")[2]
    return book.label(name, titled(name))


def _value(book: Book, row: Row) -> str:
    """A value that is a name of the logic reads as what it names."""
    if row.value in book.game.values:
        return book.text(book.game.values[row.value])
    return book.label(row.value, spoken(row.value)) if row.value.isidentifier() else book.text(row.value)


def _condition(book: Book, table: Table, row: Row) -> Expr | None:
    tables = (known for known in (book.game.logic.tables if book.game.logic else ()) if known.name == table.id)
    return next(
        (known.rows[table.rows.index(row)].condition for known in tables if len(known.rows) == len(table.rows)), None
    )


def _key(book: Book, row: Row, when: Expr | None) -> str:
    if row.label:
        return book.text(row.label)
    key, span = row.key, parse_span(row.key)
    if when and span is None and re.search(r"[=<>]|[a-z][.(][a-z]", key):
        return capitalised(condition(book, when))
    if span is None:
        return book.label(key, titled(key)) if key.isidentifier() else book.text(key)
    if span.low is None or span.high is None:
        return book.words("or_less", n=span.high) if span.low is None else book.words("or_more", n=span.low)
    if span.low == span.high:
        return book.plain(key)
    return book.words("from_to", low=span.low, high=span.high) if span.low < 0 else f"{span.low}–{span.high}"

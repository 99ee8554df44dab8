"""What a rulebook can write between `{{` and `}}`."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from pnp.content.model.parts import Card, Deck, Rule
from pnp.content.sizes import MM, parse_length
from pnp.language.yaml_values import as_whole_number
from pnp.render.rulebook.book import Book, anchor
from pnp.render.rulebook.fragment import Fragment, block, printed_here
from pnp.render.rulebook.parts import cards, credits, index, play, rules

T = TypeVar("T")


class Helpers:
    """Each public method is a helper. One that names something unknown leaves a finding and prints nothing."""

    def __init__(self, book: Book) -> None:
        self._book, self._game = book, book.game

    def rule(self, name: str) -> Fragment:
        found = self._all("rule", [name], self._game.rules)
        return Fragment("".join(rules.rule_in_a_sentence(self._book, rule) for rule in found))

    def rules(self, *names: str) -> Fragment:
        general = rules.general_rules(self._book)
        if not names:
            return block(rules.rules_by_section(self._book, general))
        sections: dict[str, list[Rule]] = {}
        for rule in general:
            # A translated rule answers to its section's original name too.
            for section in {rule.section, rule.original_section} - {""}:
                sections.setdefault(section, []).append(rule)
        known = {rule.id: [rule] for rule in self._game.rules.values()} | sections
        found = self._all("section or rule", names, known)
        return block(rules.rule_list(self._book, [rule for group in found for rule in group]))

    def other_rules(self) -> Fragment:
        return block(rules.rules_by_section(self._book, rules.unprinted_rules(self._book)))

    def goal(self) -> Fragment:
        return block(rules.rule_list(self._book, rules.endings(self._book)))

    def ruling(self, name: str) -> Fragment:
        rule = self._book.find("rule", name, self._game.rules)
        return Fragment(self._book.text(rule.ruling, self._game.cards.get(rule.card or "")) if rule else "")

    def collisions(self) -> Fragment:
        return block(rules.collisions(self._book))

    def how_to_read(self) -> Fragment:
        return block(play.how_to_read(self._book))

    def faq(self) -> Fragment:
        return block(rules.faq(self._book))

    def value(self, name: str) -> Fragment | int:
        value = self._book.find("value", name, self._game.values)
        return 0 if value is None else _number_or_text(Fragment(self._book.text(value)))

    def table(self, name: str, *, caption: bool = True) -> Fragment:
        found = self._all("table", [name], self._game.tables)
        return block("".join(rules.table(self._book, table, caption=caption) for table in found))

    def tables(self) -> Fragment:
        return block("".join(rules.table(self._book, table) for table in self._game.tables.values()))

    def example(self, name: str) -> Fragment:
        known = {example.id: example for example in self._game.examples}
        found = self._all("example", [f"example_{name}" if str(name).isdigit() else name], known)
        return block("".join(rules.example(self._book, example) for example in found))

    def examples(self) -> Fragment:
        return block("".join(rules.example(self._book, example) for example in self._game.examples))

    def term(self, name: str) -> Fragment:
        found = self._all("term", [name], self._game.terms)
        return Fragment("".join(printed_here(anchor("term", it.name)) + self._book.text(it.means) for it in found))

    def glossary(self) -> Fragment:
        return block(rules.glossary(self._book))

    def components(self) -> Fragment:
        return block(cards.components(self._book))

    def count(self, name: str) -> int:
        known: dict[str, Card | Deck] = {**self._game.cards, **self._game.decks}
        return sum(thing.copies for thing in self._all("deck or card", [name], known))

    def card(self, name: str, *others: str, width: str = "", caption: str = "", back: bool = False) -> Fragment:
        found = self._all("card", [name, *others], self._game.cards)
        return block(cards.card_figure(self._book, found, self._millimetres(width), str(caption), back=bool(back)))

    def card_text(self, name: str) -> Fragment:
        found = self._all("card", [name], self._game.cards)
        return Fragment("".join(_of_card(card, self._book.text(card.text, card)) for card in found))

    def field(self, card: str, name: str) -> Fragment | int:
        found = self._book.find("card", card, self._game.cards)
        value = self._book.find("field", name, found.fields) if found else None
        return _number_or_text(Fragment(cards.field_text(self._book, found, value))) if found and value else 0

    def card_reference(self, *decks: str, pictures: bool | None = None) -> Fragment:
        everything = [deck for deck in self._game.decks.values() if not deck.is_pieces or _has_text(deck)]
        found = self._all("deck", decks, self._game.decks) if decks else everything
        return block(cards.card_reference(self._book, found, pictures))

    def cards(self, deck: str) -> list[dict[str, object]]:
        """For loops: each card's fields, with its `id` and `copies`."""
        found = self._book.find("deck", deck, self._game.decks)
        members = cards.in_the_box(found) if found else []
        blank: dict[str, object] = {key: "" for card in members for key in card.fields}
        return [blank | self._fields(card) | {"id": card.id, "copies": card.copies} for card in members]

    def _fields(self, card: Card) -> dict[str, Fragment | int]:
        texts = {key: cards.field_text(self._book, card, value) for key, value in card.fields.items()}
        marked: dict[str, str] = {key: _of_card(card, texts[key]) for key in texts if key in ("name", "text")}
        return {key: _number_or_text(Fragment(html), marked.get(key, "")) for key, html in texts.items()}

    def index(self, *words: str) -> Fragment:
        return block(index.index_mark(map(str, words)))

    def setup(self) -> Fragment:
        return block(play.steps(self._book, "setup"))

    def turn(self) -> Fragment:
        return block(play.steps(self._book, "turn"))

    def actions(self) -> Fragment:
        return block(play.actions(self._book))

    def zones(self) -> Fragment:
        return block(play.zones(self._book))

    def tracks(self) -> Fragment:
        return block(play.tracks(self._book))

    def credits(self) -> Fragment:
        return block(credits.credits(self._book))

    def page_break(self) -> Fragment:
        return block('<div class="page-break"></div>')

    def _all(self, kind: str, names: Iterable[object], known: Mapping[str, T]) -> list[T]:
        found = (self._book.find(kind, name, known) for name in names)
        return [thing for thing in found if thing is not None]

    def _millimetres(self, width: object) -> float | None:
        if not width:
            return None
        points = parse_length(f"{width}mm" if isinstance(width, int) else str(width))
        if points is None or not 10 < points < 850:
            self._book.fault("schema", f"`{width}` is not a width that fits a page", 'Write it like `width="40mm"`.')
            return None
        return points / MM


def helpers_of(book: Book) -> dict[str, Callable[..., object]]:
    helpers = Helpers(book)
    return {name: getattr(helpers, name) for name in vars(Helpers) if not name.startswith("_")}


def facts_of(book: Book) -> dict[str, object]:
    """What a rulebook reads as `game.name` and so on."""
    game = book.game
    low, high = game.players[0], game.players[-1]
    return {
        "name": str(game.name),
        "version": game.version,
        "editions": list(game.editions_in_play),
        "players": low if low == high else f"{low}–{high}",
        "min_players": low,
        "max_players": high,
        "tagline": Fragment(book.text(game.tagline)),
        "duration": Fragment(book.text(game.duration)),
        "ages": Fragment(book.text(game.ages)),
    }


def _has_text(deck: Deck) -> bool:
    return any(card.text for card in deck.cards)


def _of_card(card: Card, html: str) -> str:
    return html and printed_here(anchor("card", card.id)) + html


def _number_or_text(text: Fragment, html: str = "") -> Fragment | int:
    """A number can be computed with, but `+1` and `010` print as typed, or as `html`."""
    number = as_whole_number(text)
    return number if number is not None and str(number) == text.html else Fragment(html) if html else text

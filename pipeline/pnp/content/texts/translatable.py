"""Every printed text of a game, each under the key that a locale file gives it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.model.edition import Edition
from pnp.content.model.icons import built_in_icons
from pnp.content.model.parts import Card, Deck, Row, Rule, Table, Term
from pnp.content.model.settings import read_settings
from pnp.language.ids import titled
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

Key = tuple[str, ...]
_WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\u2e7f]")
_NO_WORDS = re.compile(r"\{[^{}]*\}|#[0-9a-fA-F]{3,8}$|.*\.(?i:svg|png|jpe?g)$")
_PROSE = ("name", "text", "flavor", "flavour", "ruling")
_NO_STATS = {*_PROSE, "type", "art", "color", "colour", "icon", "emblem"}


class Original(NamedTuple):
    """A text in the game's own language. One that is not `needed` may be translated, but is never asked for."""

    key: Key
    text: Text
    needed: bool = True


Translate = Callable[[Original], Text]


def originals(game: Game) -> dict[Key, Original]:
    found: dict[Key, Original] = {}

    def note(original: Original) -> Text:
        if original.key not in found or (original.needed and not found[original.key].needed):
            found[original.key] = original
        return original.text

    rewritten(game, note)
    return found


def rewritten(game: Game, translate: Translate) -> Game:
    """The game with each text put through `translate`. Ids, logic and whatever steers a template stay."""
    return _Rewriter(game, translate).game()


def has_words(text: str) -> bool:
    return bool(_WORD.search(_NO_WORDS.sub("", text)))


class _Rewriter:
    def __init__(self, game: Game, translate: Translate) -> None:
        self._game, self._translate = game, translate
        self._labels = Entries(game.document.entries("labels").items(), game.document.place)

    def game(self) -> Game:
        game = self._game
        document = Entries(game.document.items(), game.document.place)
        name = self._text(game.name, "name")
        for key in ("tagline", "duration", "ages", "credits", "components"):
            if key in document:
                document[key] = self._node(document[key], key)
        decks = {key: self._deck(deck) for key, deck in game.decks.items()}
        cards = {card.id: card for deck in decks.values() for card in deck.cards}
        rules = {key: self._rule(rule, cards.get(rule.card or "")) for key, rule in game.rules.items()}
        values = {key: self._text(value, "values", key) for key, value in game.values.items()}
        terms = {key: self._term(term) for key, term in game.terms.items()}
        tables = {key: self._table(table) for key, table in game.tables.items()}
        examples = tuple(replace(it, text=self._text(it.text, "examples", it.id)) for it in game.examples)
        for key in ("actions", "zones"):
            document[key] = self._described(document.entries(key), key)
        state = document.entries("state")
        document["state"] = Entries((owner, self._described(state.entries(owner), "state", owner)) for owner in state)
        document["labels"] = self._labels
        return replace(
            game,
            name=name,
            document=document,
            **read_settings(document),
            renamed_terms={key: term.name for key, term in terms.items()},
            editions={key: self._edition(it) for key, it in game.editions.items()},
            decks=decks,
            rules=rules,
            values=values,
            terms={term.name: term for term in terms.values()},
            tables=tables,
            examples=examples,
            zones=(*game.zones, *(self._labels.text(zone) for zone in game.zones if zone in self._labels)),
        )

    def _text(self, text: Text, *key: str, needed: bool = True) -> Text:
        if edition := self._game.replaced.get(key[:2]) or self._game.replaced.get(key[:3]):
            key = ("editions", edition, *key)
        return self._translate(Original(tuple(map(str, key)), text, needed and has_words(text))) if text else text

    def _node(self, node: Node, *key: str, needed: bool = True) -> Node:
        if isinstance(node, Text):
            return self._text(node, *key, needed=needed)
        if isinstance(node, Items):
            return Items((self._node(it, *key, str(n), needed=needed) for n, it in enumerate(node, 1)), node.place)
        return Entries(((name, self._node(it, *key, name, needed=needed)) for name, it in node.items()), node.place)

    def _label(self, word: str, printed: str = "", *, needed: bool) -> None:
        original = self._game.document.entries("labels").text(word) or Text(printed or word, place_of(word))
        translation = self._text(original, "labels", word, needed=needed)
        if translation is not original:
            self._labels[word] = translation

    def _deck(self, deck: Deck) -> Deck:
        name = self._text(deck.name, "decks", deck.id, "name")
        shared = self._game.replacements.in_card(deck.source.entries("back"))
        back = self._fields(shared, ("decks", deck.id, "back"), needed=True)

        def back_of(card: Card) -> Mapping[str, Node]:
            """An edition may give the cards that it adds a back of their own."""
            if not card.edition or all(
                card.back.get(key) == value for key, value in shared.items() if key in card.back
            ):
                return back
            given = {key: value for key, value in card.back.items() if key not in card.own_back}
            return self._fields(given, ("editions", card.edition, "decks", deck.id, "back"), needed=True)

        return replace(deck, name=name, cards=tuple(self._card(card, back_of(card)) for card in deck.cards))

    def _card(self, card: Card, shared_back: Mapping[str, Node]) -> Card:
        key, needed = ("cards", card.id), card.copies > 0
        fields = self._fields(card.fields, key, needed=needed)
        own_back = self._fields(card.source.entries("back"), (*key, "back"), needed=needed)
        back = {name: own_back.get(name, shared_back.get(name, value)) for name, value in card.back.items()}
        name = fields.get("name") or self._text(card.name, *key, "name", needed=False)
        source = Entries(card.source.items(), card.source.place)
        if source.text("ruling"):
            source["ruling"] = self._text(source.text("ruling"), *key, "ruling", needed=needed)
        return replace(
            card, name=name if isinstance(name, Text) else card.name, fields=fields, back=back, source=source
        )

    def _fields(self, fields: Mapping[str, Node], key: Key, *, needed: bool) -> dict[str, Node]:
        """A type, or any field of one word, may pick a colour or an icon: it stays, and prints through its label."""
        result = {}
        for name, value in fields.items():
            if name in ("notes", "invented"):
                continue
            is_label = name not in _PROSE and isinstance(value, Text) and (name == "type" or " " not in value)
            if is_label and isinstance(value, Text) and has_words(value):
                self._label(value, needed=needed and (name == "type" or self._reads_as_word(name, value)))
            result[name] = self._node(value, *key, name, needed=needed and not is_label)
            if name not in _NO_STATS and key[0] == "cards":
                self._label(name, titled(name), needed=needed and self._shows_stats(key[1]))
        return result

    def _shows_stats(self, card: str) -> bool:
        return not self._game.decks[self._game.cards[card].deck].is_pieces

    def _reads_as_word(self, field: str, value: str) -> bool:
        is_icon = value in self._game.icons or value in built_in_icons()
        return field not in _NO_STATS and not is_icon and value[0].isupper()

    def _rule(self, rule: Rule, card: Card | None) -> Rule:
        key, is_named = ("rules", rule.id), "name" in rule.source
        shows_name = is_named or bool(rule.ruling or rule.invented)
        name = card.name if card and not is_named else self._text(rule.name, *key, "name", needed=shows_name)
        text = card.text if card and not rule.source.text("text") else self._text(rule.text, *key, "text")
        ruling, section = self._text(rule.ruling, *key, "ruling"), self._text(rule.section, "sections", rule.section)
        texts = {"name": name, "text": text, "ruling": ruling}
        source = Entries([(key, node and texts.get(key, node)) for key, node in rule.source.items()], rule.source.place)
        return replace(rule, name=name, text=text, ruling=ruling, section=section, source=source)

    def _edition(self, edition: Edition) -> Edition:
        key = ("editions", edition.id)
        return replace(
            edition, name=self._text(edition.name, *key, "name"), text=self._text(edition.text, *key, "text")
        )

    def _term(self, term: Term) -> Term:
        return Term(
            self._text(term.name, "terms", term.name, "name"), self._text(term.means, "terms", term.name, "means"), ()
        )

    def _table(self, table: Table) -> Table:
        key = ("tables", table.id)
        name, text = self._text(table.name, *key, "name"), self._text(table.text, *key, "text")
        columns = tuple(self._text(column, *key, "columns", str(n)) for n, column in enumerate(table.columns, 1))
        rows = []
        for number, row in enumerate(table.rows, 1):
            label = self._text(row.label, *key, "rows", str(number), "label")
            rows.append(Row(row.key, self._text(row.value, *key, "rows", str(number), "value"), label))
            if row.key.isidentifier() and not row.label:
                self._label(row.key, titled(row.key), needed=True)
        return replace(table, name=name, text=text, columns=columns, rows=tuple(rows))

    def _described(self, section: Entries, *key: str) -> Entries:
        """Actions, zones or state fields. A written rulebook need not print them, so none is asked for."""
        needed = self._game.rulebook is None
        result = Entries(section.items(), section.place)
        for name in section:
            details = section.entries(name)
            self._label(name, details.text("name") or titled(name), needed=needed)
            if details.text("text"):
                text = self._text(details.text("text"), *key, name, "text", needed=needed)
                result[name] = details.with_entry("text", text)
        return result

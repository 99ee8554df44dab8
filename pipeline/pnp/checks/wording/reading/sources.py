"""All of a game's prose, wherever it is written."""

import re
from collections.abc import Iterator

from pnp.checks.wording.reading.passages import Kind, Passage, special_case, without_references
from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.findings.finding import Place
from pnp.language.ids import spoken
from pnp.language.word_forms import word_set
from pnp.language.yaml_values import Text

_BOLD = re.compile(r"\*\*(?=\S)([^*\n]{1,60})(?<=\S)\*\*")
_PLAYER_AID = re.compile(
    r"\b(player aids?|(quick )?reference (cards?|sheets?)|quick reference|(turn|rules?|round) (summary|overview))\b"
    r"|(^|\| )(aids?|references?|summary|rules) \|",
    re.IGNORECASE,
)
"""Such a card repeats the rules, and must agree with them."""
_NOT_PROSE = ("name", "type", "art", "notes", "artist", "credit", "credits")
_ENGLISH = word_set("the and you your of to is each this card cards")
_FOREIGN = word_set("le la les des du une vous der das und eine du ein el los las una de que il di een het och na")


def passages_of(game: Game) -> list[Passage]:
    found: dict[tuple[Place, str, int], Passage] = {}
    for passage in (*_card_passages(game), *_rule_passages(game)):
        # Cards from one `for_each` or anchor, and a card's rules, share the text that was typed once.
        found.setdefault((passage.place, passage.text, 0 if passage.place.file else len(found)), passage)
    passages = [passage for passage in found.values() if passage.text]
    if game.rulebook is None:
        return passages
    from pnp.checks.wording.reading.book import book_passages

    return passages + book_passages(game)


def is_english(game: Game, passages: list[Passage]) -> bool:
    """English is the default, so a game that names no language may still be in another."""
    words = [word.lower() for passage in passages[:: len(passages) // 100 + 1] for word in passage.words]
    foreign = sum(word in _FOREIGN for word in words)
    return game.language.lower().startswith("en") and (foreign < 3 or foreign < sum(word in _ENGLISH for word in words))


def _passage(kind: Kind, subject: str, label: str, source: Text, game: Game, card: Card | None = None) -> Passage:
    text, linked = without_references(source, game, card)
    bold = tuple(_BOLD.findall(text)) if "**" in text else ()
    return Passage(kind, subject, label, text.replace("*", "").strip(), source.place, bold, frozenset(linked))


def _card_passages(game: Game) -> Iterator[Passage]:
    for deck in game.decks.values():
        for card in deck.cards:
            is_aid = _PLAYER_AID.search(f"{spoken(deck.id)} | {card.fields.get('type', '')} | {card.name}")
            kind: Kind = "rule" if is_aid else "card"
            for key, value in (*card.fields.items(), *card.back.items()):
                is_prose = key == "text" or (isinstance(value, Text) and value.count(" ") > 2)
                if is_prose and isinstance(value, Text) and key not in deck.hide and key not in _NOT_PROSE:
                    yield _passage("flavor" if key == "flavor" else kind, card.id, card.name, value, game, card)
            if ruling := card.ruling:
                yield _passage("ruling", card.id, card.name, ruling, game, card)


def _rule_passages(game: Game) -> Iterator[Passage]:
    for rule in game.rules.values():
        card = game.cards.get(rule.card or "")
        label = rule.name or rule.id
        scope = special_case(f"{rule.section} {rule.name} {spoken(rule.id)}") + " ".join(rule.when.split())
        for text in (rule.text, rule.ruling):
            if text:
                passage = _passage("card" if rule.card else "rule", rule.id, label, text, game, card)
                passage.scope, passage.rule = scope, rule
                yield passage
    for name, term in game.terms.items():
        yield _passage("term", name, term.name, term.means, game)
    for example in game.examples:
        yield _passage("example", example.id, "example", example.text, game)
    for table in game.tables.values():
        yield _passage("term", table.id, table.name or table.id, table.text, game)
        for row in table.rows:
            yield from (_passage("cell", table.id, table.id, t, game) for t in (row.label, row.value) if " " in t)
    yield from (_passage("term", it.id, it.id, it.text, game) for it in game.descriptions if it.text)
    yield from (_passage("item", "components", "Components", text, game) for text in game.components)

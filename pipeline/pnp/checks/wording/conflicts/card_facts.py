"""What the rules and rulings say of a card, against the card: "the Ferry costs 5" when it costs 4."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.wording.conflicts.verdicts import Verdict
from pnp.checks.wording.reading.amounts import amounts_in
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import roots, stem, stems
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement, statements_of
from pnp.content.model.parts import Card
from pnp.findings.finding import Quote, warning
from pnp.language.ids import spoken
from pnp.language.word_forms import word_set
from pnp.language.yaml_values import Text

_CHANGED = word_set("more less fewer extra additional instead now would if when while unless with after until only")
_COPIES = roots("copies count qty quantity")
_LONGEST_NAME = 5


class _Fact(NamedTuple):
    value: str
    quote: Quote
    told: str
    is_sure: bool


def compare_card_facts(prose: Prose) -> Iterator[Verdict]:
    rulings = [passage for passage in prose.passages if passage.kind == "ruling"]
    amounts = prose.amounts | {statement: list(amounts_in(statement)) for statement in statements_of(rulings)}
    if not prose.game.cards or not any(amounts.values()):
        return
    by_name: dict[tuple[str, ...], list[Card]] = {}
    for each in prose.game.all_cards():
        by_name.setdefault(stems(each.name), []).append(each)
    texts = {passage.subject: passage for passage in reversed(prose.passages) if passage.kind == "card"}
    for statement, claims in amounts.items():
        named = _cards_named(statement, by_name) if claims and not statement.passage.scope else {}
        for claim in claims:
            card, distance = _card_meant(claim, named, by_name, prose)
            if card and claim.sort is Sort.COUNT and (facts := _fields(claim, card) or _in_text(claim, card, texts)):
                yield _verdict(claim, card, facts, distance)


def _cards_named(statement: Statement, by_name: dict[tuple[str, ...], list[Card]]) -> dict[int, list[Card]]:
    """By the last word of the name. It needs its capital, or the marks of a link."""
    words, named, index = [stem(word) for word in statement.words], {}, 0
    while index < len(words):
        is_marked = statement.typed(index, index)[:1].isupper() or statement.words[index] in statement.passage.linked
        lengths = range(min(_LONGEST_NAME, len(words) - index), 0, -1) if is_marked else ()
        length = next((n for n in lengths if tuple(words[index : index + n]) in by_name), 0)
        if length:
            named[index + length - 1] = by_name[tuple(words[index : index + length])]
        index += length or 1
    return named


def _card_meant(
    claim: Claim, named: dict[int, list[Card]], by_name: dict[tuple[str, ...], list[Card]], prose: Prose
) -> tuple[Card | None, int]:
    """The card, and how many words before the number it is named."""
    passage = claim.statement.passage
    before = [index for index in named if index < claim.first]
    if before:
        cards, distance = named[before[-1]], claim.first - before[-1]
        is_joined = (
            len(before) > 1 and before[-1] - before[-2] < 5 and "and" in claim.statement.words[before[-2] : before[-1]]
        )
        return (cards[0] if len(cards) == 1 and not is_joined else None), distance
    if passage.kind == "ruling":
        return (None if named else prose.game.cards.get(passage.subject)), claim.first
    title = passage.under[0] if passage.cell and passage.under else passage.lead or passage.label
    cards = by_name.get(stems(title), [])
    return (cards[0] if len(cards) == 1 and not named else None), claim.first


def _fields(claim: Claim, card: Card) -> list[_Fact]:
    """The field that the words beside the number name."""
    statement, passage = claim.statement, claim.statement.passage
    before = [word for word in statement.roots[max(claim.first - 3, 0) : claim.first] if word][-1:]
    is_bare = passage.cell and len(statement.words) < 4
    column = roots(passage.under[-1]) if is_bare and passage.under else frozenset()
    after = claim.nouns if claim.end > claim.last else frozenset()
    values = {**card.all_fields, "copies": Text(str(card.copies), card.place)}
    for words in (column, frozenset(before), after):
        for key, value in values.items():
            name = _COPIES if key == "copies" else roots(spoken(key))
            name |= roots("points") if key.lower() in ("vp", "score", "victory_points") else set()
            name |= roots("worth") if key.lower() in ("value", "points", "vp") and "worth" in statement.words else set()
            number = re.fullmatch(r"\D{0,12}?(\d{1,9})\D{0,12}", value) if isinstance(value, Text) else None
            is_a_gain = (words is after and claim.verb not in ("", *roots("worth"))) or claim.before == "+"
            if number and not name.isdisjoint(words) and key not in ("name", "text") and not is_a_gain:
                is_plain = words is not after or bool(
                    {"has", "have", "worth", "(", ":", "is"}
                    & set(statement.words[max(claim.first - 5, 0) : claim.first])
                )
                quote = Quote(value.place, card.name, f"{key}: {value}")
                return [_Fact(number[1], quote, f"its {spoken(key)} is {number[1]}", is_plain)]
    return []


def _in_text(claim: Claim, card: Card, texts: dict[str, Passage]) -> list[_Fact]:
    passage = texts.get(card.id)
    own = [it for statement in statements_of([passage] if passage else []) for it in amounts_in(statement)]
    alike = [it for it in own if claim.unit and it.unit == claim.unit and it.sort is Sort.COUNT]
    return [
        _Fact(it.value, it.quote, f'the card says "{it.typed}"', bool(it.verb) and it.verb == claim.verb and not it.per)
        for it in sorted(alike, key=lambda it: it.verb != claim.verb)
    ]


def _verdict(claim: Claim, card: Card, facts: list[_Fact], distance: int) -> Verdict:
    statement, fact = claim.statement, facts[0]
    key = "card", card.id, statement.passage.under, statement.shape, claim.first
    if any(it.value == claim.value for it in facts):
        return Verdict(key)
    around = statement.words[statement.clause(claim.first).start : claim.end + 3]
    is_plain = _CHANGED.isdisjoint(around) and not statement.condition and claim.before not in ("+", "by")
    is_plain = is_plain and (not statement.is_example or distance <= 2)
    message = f'"{statement.passage.label}" gives "{claim.typed}" for "{card.name}", but {fact.told}'
    remedy = "Correct one of them."
    subjects = dict.fromkeys((*statement.passage.subjects, card.id))
    finding = warning("prose-conflict", message, claim.quote.place, subjects, remedy, quotes=[claim.quote, fact.quote])
    return Verdict(key, finding, fact.is_sure and is_plain and distance <= 8)

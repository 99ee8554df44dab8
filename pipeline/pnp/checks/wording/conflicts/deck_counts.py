"""`prose-conflict`: prose miscounts a deck, as "the 14 race cards" does once there are 15."""

import re
from collections import Counter
from collections.abc import Iterator

from pnp.checks.wording.reading.english import CONDITIONS, stem, stems, tokens
from pnp.checks.wording.reading.passages import Passage
from pnp.content.game import Deck, Game
from pnp.findings.finding import Finding, Quote, warning
from pnp.language.ids import spoken
from pnp.language.word_forms import word_set

_COMPONENTS = frozenset(map(stem, ("card", "tile", "token", "marker", "board", "piece")))
_MAY_COUNT = re.compile(r"(card|tile|token|marker|board|piece)s\b|-card")
_HOLDS = word_set("has have contains contain holds includes comprises of is consists made up total a")
_NOT_ALL = word_set(
    "you your they their that which who from on with without left remaining aside drawn dealt chosen not marked "
    "showing nearest closest at under he she it each per"
)
_PART_OF_THE_TIME = CONDITIONS | word_set("now should remaining other rest players")


def check_deck_counts(game: Game, passages: list[Passage]) -> Iterator[Finding]:
    decks = _decks_by_name(game)
    for passage in passages:
        if passage.scope or passage.kind in ("flavor", "example") or not _MAY_COUNT.search(passage.text.lower()):
            continue
        for sentence in passage.sentences:
            if not _MAY_COUNT.search(sentence.text.lower()):
                continue
            words = tokens(sentence.text)
            for index, word in enumerate(words[:200]):
                deck = word.isdecimal() and len(word) < 7 and _deck_counted(words, index, decks, passage)
                if deck and int(word) not in _true_counts(deck, words):
                    yield _finding(passage.quote(sentence.offset), passage.subject, deck, word)


def _decks_by_name(game: Game) -> dict[tuple[str, ...], Deck]:
    """The empty name is the game's only deck."""
    decks: dict[tuple[str, ...], Deck] = {}
    for deck in game.decks.values():
        for name in map(stems, (spoken(deck.id), deck.name)):
            if key := tuple(word for word in name if word not in _COMPONENTS and word != "deck"):
                decks.setdefault(key, deck)
    of_cards = [deck for deck in game.decks.values() if not deck.is_pieces]
    return decks | ({(): of_cards[0]} if len(of_cards) == 1 else {})


def _deck_counted(words: list[str], index: int, decks: dict[tuple[str, ...], Deck], passage: Passage) -> Deck | None:
    """The deck whose whole size the number at `index` claims to be."""
    before, after = words[:index], [stem(word) for word in words[index + 1 : index + 8]]
    noun = next((n for n, word in enumerate(after) if word in _COMPONENTS), None)
    if noun is None or not _PART_OF_THE_TIME.isdisjoint(w for w in before if w != "with" or "comes" not in before):
        return None
    name, rest = tuple(after[:noun]), words[index + noun + 2 :]
    if not name and "deck" in rest[:3] and words[index + 1] == "card":  # the 14-card race deck
        return decks.get(stems(" ".join(rest[: rest.index("deck")]))) if before[-1:] == ["the"] else None
    in_the_deck = rest[:2] == ["in", "the"] and ("deck" in rest[2:5] or rest[2:3] in (["game"], ["box"]))
    if not name and in_the_deck and "deck" in rest and before[-2:] == ["there", "are"]:
        return decks.get(stems(" ".join(rest[2 : rest.index("deck")])))
    elsewhere = rest[:1] == ["in"] and not in_the_deck and not (rest[1:2] == ["a"] or "".join(rest[1:2]).isdecimal())
    if elsewhere or (rest and (rest[0] in _NOT_ALL or rest[0].endswith("ed"))) or rest[:2] == ["of", "your"]:
        return None
    if not name and (holder := _holder(before)) is not None:  # the race deck has 14 cards
        return decks.get(holder)
    deck = decks.get(name)
    if deck is None or (after[noun] == "card") == (deck.is_pieces and "card" not in deck.id):
        return None
    if before[-2:] in (["shuffle", "the"], ["shuffle", "all"]):
        return deck if name or int(words[index]) * 2 > deck.copies else None
    if before[-1:] in (["the"], ["all"]):  # "the 2 race cards" may be two that were just drawn
        return deck if name and int(words[index]) * 2 > deck.copies else None
    lists_components = re.search(r"compon|content|needed|box|material", passage.label, re.IGNORECASE)
    opens = before[-2:] in (["there", "are"], ["game", "has"], ["game", "contains"], ["box", "contains"])
    return deck if name and (opens or (lists_components and before[-1:] in ([], [","], [":"], ["and"]))) else None


def _holder(before: list[str]) -> tuple[str, ...] | None:
    """The deck's name in "the race deck consists of"."""
    end = len(before)
    while end and before[end - 1] in _HOLDS:
        end -= 1
    if end == len(before) or before[end - 1 : end] != ["deck"] or "the" not in before[:end]:
        return None
    start = max(n for n in range(end) if before[n] == "the")
    return stems(" ".join(before[start + 1 : end - 1]))


def _true_counts(deck: Deck, words: list[str]) -> set[int]:
    """The deck's size, and that of any type or card in it that the sentence names."""
    named = set(map(stem, words))
    counts: Counter[str] = Counter()
    for card in deck.cards:
        for name in {str(card.name), str(card.fields.get("type", ""))}:
            counts[name] += card.copies
    return {deck.copies, *(count for name, count in counts.items() if name and named.issuperset(stems(name) or " "))}


def _finding(quote: Quote, subject: str, deck: Deck, claimed: str) -> Finding:
    message = f'"{quote.label}" counts {claimed} in `{deck.id}`, which has {deck.copies}'
    remedy = "Correct the number, or the `copies` of the deck's cards."
    quotes = [quote, Quote(deck.place, deck.id, f"{deck.copies} in all")]
    return warning("prose-conflict", message, quote.place, dict.fromkeys((subject, deck.id)), remedy, quotes=quotes)

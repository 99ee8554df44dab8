"""What a deck is made of, and the exact odds of drawing from it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import NamedTuple

from pnp.checks.wording.reading.english import stems
from pnp.content.game import Game
from pnp.content.model.parts import Card, Deck
from pnp.content.texts.resolving import as_text, resolve
from pnp.findings.finding import UsageError
from pnp.findings.phrasing import did_you_mean
from pnp.language.ids import snake_case


class Drawing(NamedTuple):
    """How cards reach a player: `hand` at the start, then `draws` in each turn, the first included."""

    hand: int = 5
    draws: int = 1
    turns: int = 5
    at_least: int = 1

    def seen_by(self, turn: int) -> int:
        return self.hand + self.draws * turn


class Tally(NamedTuple):
    label: str
    cards: int
    """Different cards."""
    copies: int


class Odds(NamedTuple):
    label: str
    copies: int
    cards: tuple[str, ...]
    by_turn: tuple[Fraction, ...]
    """From turn 0, the opening hand."""


@dataclass(frozen=True)
class DeckStats:
    deck: Deck
    cards: int
    benched: int
    types: list[Tally]
    costs: list[Tally]
    mean_cost: float | None
    icons: list[Tally]
    keywords: list[Tally]
    odds: list[Odds]


def chance(size: int, wanted: int, seen: int, at_least: int = 1) -> Fraction:
    """That `seen` cards from a shuffled deck of `size` hold at least so many of `wanted` cards."""
    seen = min(seen, size)
    misses = sum(comb(wanted, hits) * comb(size - wanted, seen - hits) for hits in range(min(at_least, seen + 1)))
    return 1 - Fraction(misses, comb(size, seen))


def game_stats(game: Game, drawing: Drawing, deck_id: str | None = None, asked: Sequence[str] = ()) -> list[DeckStats]:
    """`asked` are the cards or types to give odds for; without any, each type and each number of copies."""
    decks = [deck for deck in game.decks.values() if not deck.is_pieces]
    if deck_id:
        advice = did_you_mean(deck_id, game.decks, f"Its decks are: {', '.join(game.decks) or 'none'}.")
        decks = [deck for deck in game.decks.values() if snake_case(deck_id) in map(snake_case, (deck.id, deck.name))]
        if not decks:
            raise UsageError(f"{game.name} has no deck `{deck_id}`. {advice}")
    cards = [card for deck in decks for card in deck.cards]
    for name in asked:
        if not _called(name, cards):
            known = [text for card in cards for text in (card.name, _field(card, "type"))]
            raise UsageError(f"No card or type is called `{name}`. {did_you_mean(name, known)}".strip())
    shown = [deck for deck in decks if not asked or any(_called(name, deck.cards) for name in asked)]
    return [_deck_stats(game, deck, drawing, asked) for deck in shown]


def _deck_stats(game: Game, deck: Deck, drawing: Drawing, asked: Sequence[str]) -> DeckStats:
    cards = [card for card in deck.cards if card.copies]
    costs = _tally((_field(card, "cost"), card) for card in cards)
    priced = [(number, tally.copies) for tally in costs if (number := _number(tally.label)) is not None]
    types = _tally((_field(card, "type"), card) for card in cards)
    terms = {key: str(term.name) for term in game.terms.values() if (key := stems(term.name))}
    uses = [(card, *_icons_and_keywords(game, card, terms)) for card in cards]
    return DeckStats(
        deck,
        cards=len(cards),
        benched=len(deck.cards) - len(cards),
        types=types if any(tally.label for tally in types) else [],
        costs=_as_curve(costs) if any(tally.label for tally in costs) else [],
        mean_cost=sum(cost * copies for cost, copies in priced) / sum(n for _, n in priced) if priced else None,
        icons=_tally((icon, card) for card, icons, _ in uses for icon in icons),
        keywords=_tally((keyword, card) for card, _, keywords in uses for keyword in keywords),
        odds=[_odds(label, group, copies, deck, drawing) for label, group, copies in _groups(deck, types, asked)],
    )


def _field(card: Card, key: str) -> str:
    """Hidden fields count too."""
    return " ".join(as_text(value).split()) if (value := card.typed(key)) else ""


def _called(name: str, cards: Sequence[Card]) -> list[Card]:
    key = snake_case(name)
    named = [card for card in cards if key in (card.id, snake_case(card.name))]
    return named or [card for card in cards if key and key == snake_case(_field(card, "type"))]


def _number(text: str) -> float | None:
    try:
        number = float(text.replace("−", "-"))
    except ValueError:
        return None
    return number if abs(number) < 1e12 else None


def _tally(uses: Iterable[tuple[str, Card]]) -> list[Tally]:
    """Most copies first. Labels that differ only in letter case are one."""
    labels: dict[str, str] = {}
    cards: Counter[str] = Counter()
    copies: Counter[str] = Counter()
    for typed, card in uses:
        label = labels.setdefault(typed.casefold(), typed)
        cards[label] += 1
        copies[label] += card.copies
    return sorted((Tally(label, cards[label], copies[label]) for label in cards), key=lambda t: (-t.copies, t.label))


def _as_curve(costs: list[Tally]) -> list[Tally]:
    """In order of cost, with the gaps of a short run of whole numbers shown; `X` and no cost come last."""
    numbers = {number for tally in costs if (number := _number(tally.label)) is not None}
    if numbers and max(numbers) - min(numbers) <= 12:
        span = range(int(min(numbers)) + 1, int(max(numbers)))
        costs = [*costs, *(Tally(str(cost), 0, 0) for cost in span if cost not in numbers)]
    return sorted(costs, key=lambda t: (not t.label, _number(t.label) is None, _number(t.label) or 0, t.label))


def _icons_and_keywords(game: Game, card: Card, terms: dict[tuple[str, ...], str]) -> tuple[set[str], set[str]]:
    """Keywords are the game's terms, words in bold, and the items of a `keywords`, `tags` or `traits` field."""
    icons: set[str] = set()
    keywords = [word.strip() for key in ("keywords", "tags", "traits") for word in _field(card, key).split(",")]
    for key, value in card.fields.items():
        if key in ("name", "flavor", "art", "type"):
            continue
        runs = resolve(as_text(value), game, card)
        icons.update(run.value for run in runs if run.kind == "icon")
        bold = (run.value.strip(" .,:;!0123456789+-") for run in runs if run.bold and run.kind == "text")
        keywords += [words for words in bold if words.count(" ") < 3]
        if terms:
            words = stems(" ".join(run.value for run in runs if run.kind != "icon"))
            phrases = {words[start : start + length] for start in range(len(words)) for length in (1, 2, 3, 4)}
            keywords += [terms[phrase] for phrase in phrases & terms.keys()]
    return icons, set({stems(word): terms.get(stems(word), word) for word in keywords if stems(word)}.values())


def _groups(deck: Deck, types: list[Tally], asked: Sequence[str]) -> list[tuple[str, list[Card], int]]:
    """Each row of odds: its label, its cards, and how many copies count as a hit."""
    cards = [card for card in deck.cards if card.copies]
    if asked:
        found = [(name, group) for name in asked if (group := _called(name, deck.cards))]
        return [(name, group, sum(card.copies for card in group)) for name, group in found]
    groups = []
    for copies in sorted({card.copies for card in cards}):
        alike = [card for card in cards if card.copies == copies]
        label = alike[0].name if len(alike) == 1 else f"a given card, such as {alike[0].name}"
        groups.append((str(label), alike, copies))
    for tally in types if len(types) > 1 else ():
        if tally.label:
            of_type = [card for card in cards if _field(card, "type").casefold() == tally.label.casefold()]
            groups.append((f"any {tally.label}", of_type, tally.copies))
    return groups


def _odds(label: str, cards: list[Card], copies: int, deck: Deck, drawing: Drawing) -> Odds:
    size, turns = deck.copies, range(drawing.turns + 1)
    by_turn = tuple(chance(size, copies, drawing.seen_by(turn), drawing.at_least) for turn in turns)
    return Odds(label, copies, tuple(card.id for card in cards), by_turn)

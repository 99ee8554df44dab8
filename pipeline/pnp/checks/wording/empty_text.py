"""`empty-text`: a blank card or rule among ones that have text."""

import re
from collections import Counter
from collections.abc import Iterator

from pnp.content.game import Game
from pnp.content.model.parts import Card, Deck
from pnp.findings.finding import Finding, Place, warning
from pnp.findings.phrasing import listed

_PLACEHOLDER = re.compile(r"[\s*(\[]*(todo|tbd|tbc|xxx|\?{2,})?[\s*)\].]*", re.IGNORECASE)
_STAT = re.compile(r"[-+]?\d{1,3}(/\d{1,3})*")
_SAY_NOTHING = ("name", "art", "flavor", "notes", "type", "text", "number", "code", "set")
_MOST_LISTED_SINGLY = 5


def check_empty_text(game: Game) -> Iterator[Finding]:
    for deck in game.decks.values():
        if not deck.is_pieces:
            cards = _bare_cards(deck)
            bare = [(card.id, str(card.name), card.place) for card in cards]
            # In a deck with prices, plain cards are more often meant, so they get one warning between them.
            singly = 1 if any("cost" in card.fields for card in deck.cards) else _MOST_LISTED_SINGLY
            remedy = "Write its `text`, or bench it with `copies: 0`."
            yield from _report(bare, f"cards of `{deck.id}`", remedy, singly)
    rules = [rule for rule in game.rules.values() if not rule.card]
    bare = [(rule.id, rule.name or rule.id, rule.place) for rule in rules if _is_empty(rule.text)]
    if len(bare) * 2 < len(rules):
        yield from _report(bare, "rules", "Write its `text`: the rulebook prints nothing else of a rule.")


def _is_empty(text: str) -> bool:
    return len(text) < 20 and bool(_PLACEHOLDER.fullmatch(text))


def _bare_cards(deck: Deck) -> list[Card]:
    cards = [card for card in deck.cards if card.copies]
    bare = [card for card in cards if _is_empty(card.text) and isinstance(card.fields.get("text", ""), str)]
    if not bare:
        return []
    bare_ids = {card.id for card in bare}
    usual_fields = {key for card in cards if card.id not in bare_ids for key in card.fields}
    of_kind, bare_of_kind = Counter(map(_kind, cards)), Counter(map(_kind, bare))

    def stands_out(card: Card) -> bool:
        own = {key: value for key, value in card.fields.items() if key not in _SAY_NOTHING}
        has_stats = any(
            isinstance(value, str) and _STAT.fullmatch(value) for key, value in own.items() if key != "cost"
        )
        if not card.text.strip() and (has_stats or own.keys() - usual_fields):
            return False  # it speaks through its numbers, as a plain creature does
        if of_kind[_kind(card)] > 2 or bare_of_kind[_kind(card)] > 1:
            return bare_of_kind[_kind(card)] * 2 < of_kind[_kind(card)]
        return len(bare) * 2 < len(cards)

    return list(filter(stands_out, bare))


def _kind(card: Card) -> tuple[str, str]:
    return str(card.fields.get("type", "")).lower(), card.template


def _report(
    bare: list[tuple[str, str, Place]], kind: str, remedy: str, singly: int = _MOST_LISTED_SINGLY
) -> Iterator[Finding]:
    if len(bare) <= singly:
        for subject, name, place in bare:
            yield warning("empty-text", f'"{name}" has no text, though most {kind} do', place, [subject], remedy)
    else:
        names = listed([*(f'"{name}"' for _, name, _ in bare[:3]), *[f"{len(bare) - 3:,} more"] * (len(bare) > 3)])
        message = f"{names} have no text, though most {kind} do"
        remedy = "Write the `text` of each, or `accept` this if they are meant to have none."
        yield warning("empty-text", message, bare[0][2], [subject for subject, _, _ in bare], remedy)

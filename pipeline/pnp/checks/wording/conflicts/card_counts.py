"""Prose against the decks: "the four Storm cards" when there are five, or a deal that needs more cards than exist."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.wording.conflicts.verdicts import Verdict
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import CONDITIONS, roots, stems
from pnp.checks.wording.reading.prose import Prose
from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, Place, Quote, warning
from pnp.findings.phrasing import counted
from pnp.language.ids import spoken
from pnp.language.word_forms import word_set

_COMPONENTS = frozenset(stems("card tile token marker board piece"))
_HOLDS = r"(?:has|have|contains?|holds|includes|comprises|consists of|is made (?:up )?of|comes with)(?: a total of)?"
_HOLDER = re.compile(rf"\bthe ((?:\w+ ){{0,3}})(deck|game|box) {_HOLDS}$")
_ONLY_SOME = word_set(
    "you your they their that which who from on with without left remaining not showing nearest closest at under he "
    "she it each per drawn dealt chosen"
)
_PART_OF_THE_TIME = CONDITIONS | word_set("now should remaining other rest players top")
_TO_EACH = re.compile(r"\b(each|every) (player|person)\b|\b(per player|everyone|all players|apiece)\b|\bcards each\b")
_DEALS = re.compile(r"\b(deal\w*|gives?|(starts?|begins?) (the game )?with|starting hand|opening hand)\b")
_AT_THE_START = re.compile(r"set.?up|setting|prepar|start|begin|deal", re.IGNORECASE)


class Group(NamedTuple):
    """A deck, a type, or the copies of one card."""

    id: str
    copies: int
    place: Place
    is_deck: bool
    is_pieces: bool


Groups = dict[tuple[str, ...], list[Group]]


def compare_card_counts(prose: Prose) -> Iterator[Verdict]:
    groups: Groups | None = None
    for statement, claims in prose.amounts.items():
        for claim in claims:
            if claim.sort is Sort.COUNT and claim.number and claim.unit and not statement.scope:
                groups = _groups(prose.game) if groups is None else groups
                if groups and not statement.is_example:
                    yield from _whole_count(claim, groups)
                    yield from _deal(claim, groups, prose.game)


def _name(text: str) -> tuple[str, ...]:
    return tuple(word for word in stems(text) if word not in _COMPONENTS and word != "deck")


def _groups(game: Game) -> Groups:
    """The empty name is all the cards."""
    groups: Groups = {}
    kinds: dict[str, list[tuple[Card, bool]]] = {}
    for deck in game.decks.values():
        for name in {_name(spoken(deck.id)), _name(deck.name)} - {()}:
            groups.setdefault(name, []).append(Group(deck.id, deck.copies, deck.place, True, deck.is_pieces))
        for card in deck.cards:
            for kind in {str(card.name), str(card.fields.get("type", ""))} - {""}:
                kinds.setdefault(kind, []).append((card, deck.is_pieces))
    for kind, cards in kinds.items():
        if name := _name(kind):
            copies = sum(card.copies for card, _ in cards)
            groups.setdefault(name, []).append(Group(kind, copies, cards[0][0].place, False, cards[0][1]))
    decks = [deck for deck in game.decks.values() if not deck.is_pieces]
    if any(deck.copies for deck in decks):
        label = decks[0].id if len(decks) == 1 else "all decks"
        groups[()] = [Group(label, sum(deck.copies for deck in decks), decks[0].place, len(decks) == 1, False)]
    return groups


def _spoken_of(claim: Claim) -> tuple[tuple[str, ...], str, list[str]]:
    """The name after the number, the word such as "cards" after that, and the rest of the sentence."""
    words = [word for word in claim.statement.words[claim.last + 1 :] if word not in ("-", "×", "x")]
    noun = next((n for n, word in enumerate(words[:5]) if stems(word) and stems(word)[0] in _COMPONENTS), None)
    if noun is not None and all(word.isalpha() for word in words[:noun]):
        return stems(" ".join(words[:noun])), stems(words[noun])[0], words[noun + 1 :]
    end = claim.end - claim.last
    return stems(" ".join(words[:end])), "", words[end:]


def _whole_count(claim: Claim, groups: Groups) -> Iterator[Verdict]:
    statement = claim.statement
    before = statement.words[: claim.first]
    name, noun, rest = _spoken_of(claim)
    opens = before[-2:] == ["there", "are"] or (
        before[-1:] in ([], [","], [":"], ["and"]) and statement.passage.lists_components
    )
    holder = _HOLDER.search(" ".join(before))
    if (
        not name
        and noun == "card"
        and "deck" in rest[:5]
        and (rest[:2] == ["in", "the"] or statement.word(claim.last + 1) == "-")
    ):
        name, opens = (
            _name(" ".join(rest[: rest.index("deck")]).removeprefix("in the")),
            opens or before[-1:] == ["the"],
        )
    elif not name and holder:
        name = _name(holder[1])
    elif rest and (
        rest[0] in _ONLY_SOME
        or rest[0].endswith("ed")
        or (
            rest[0] in ("in", "of")
            and not {"deck", "game", "box", "total", "all", "categories", "types"} & set(rest[1:4])
        )
    ):
        return
    if claim.bound or not _PART_OF_THE_TIME.isdisjoint(
        word for word in before if word != "with" or "comes" not in before
    ):
        return
    named = [it for it in groups.get(name, ()) if not noun or (noun == "card") != it.is_pieces or "card" in it.id]
    if not named or (not name and noun != "card"):
        return
    key, number, group = ("cards", statement.shape, claim.first), int(claim.value), named[0]
    in_sentence = set(stems(statement.text))
    parts = [it.copies for other, found in groups.items() if other and in_sentence.issuperset(other) for it in found]
    if number in (*(it.copies for it in named), *parts):
        yield Verdict(key)
        return
    is_most = number * 2 > group.copies
    is_definite = before[-1:] in (["the"], ["all"]) and is_most and (bool(name) or "shuffle" in before[-2:])
    is_sure = bool(holder) or (opens and (bool(name) or (group.is_deck and is_most))) or is_definite
    message = f'"{statement.passage.label}" counts {number} in `{group.id}`, which has {group.copies}'
    yield Verdict(
        key,
        _finding(message, "Correct the number, or the `copies` of the cards.", claim, group),
        is_sure and (bool(noun) or number > 1),
    )


def _deal(claim: Claim, groups: Groups, game: Game) -> Iterator[Verdict]:
    statement, passage = claim.statement, claim.statement.passage
    name, noun, rest = _spoken_of(claim)
    text = " ".join(statement.words)
    is_deal = _DEALS.search(text) or (claim.verb in roots("draw take get") and _AT_THE_START.search(passage.label))
    if not is_deal or not _TO_EACH.search(text) or claim.bound or statement.condition or (not name and noun != "card"):
        return
    if not name and "deck" in rest[:7] and "from" in rest[:4]:
        name = _name(" ".join(rest[rest.index("from") + 2 : rest.index("deck")]))
        name = name if name in groups else ()
    counts = [int(digit) for count in statement.player_counts for digit in re.findall(r"\d", count)]
    has_other_cases = any(re.search(r"\d[- ]players?|\bsolo\b", it.text) for it in passage.sentences) and not counts
    if name not in groups or has_other_cases or len(statement.player_counts) > 1 or "own" in statement.words:
        return
    players, group = max(counts, default=game.players[-1]), max(groups[name], key=lambda group: group.copies)
    if (needed := players * int(claim.value)) > group.copies:
        deal = f"deals {claim.value} to each of {counted(players, 'player')}, which takes {needed}"
        message = f'"{passage.label}" {deal}, but `{group.id}` has {group.copies}'
        yield Verdict(
            ("deal", statement.shape),
            _finding(message, "Deal fewer, add cards, or lower `players`.", claim, group),
            True,
        )


def _finding(message: str, remedy: str, claim: Claim, group: Group) -> Finding:
    quotes = [claim.quote, Quote(group.place, group.id, f"{group.copies} in all")]
    subjects = dict.fromkeys((*claim.statement.passage.subjects, group.id))
    return warning("prose-conflict", message, claim.quote.place, subjects, remedy, quotes=quotes)

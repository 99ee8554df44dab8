"""A deck's `fields`: what the designer's own fields may hold."""

import re
from collections.abc import Iterator, Sequence

from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, error
from pnp.findings.phrasing import did_you_mean, listed, nearest, shortened
from pnp.language.ranges import parse_span
from pnp.language.yaml_values import Entries, Items, Node, Text, as_truth, as_whole_number, place_of

_KINDS = {"text": "text", "number": "a number", "flag": "true or false"}
_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?")
_COMMON = frozenset({"name", "text", "flavor", "art", "type", "cost"})


def check_fields(declared: Entries, cards: Sequence[Card], deck: str) -> Iterator[Finding]:
    """A card may lack a declared field; each item of a list is checked by itself."""
    choices: dict[str, set[str]] = {}
    kinds: dict[str, Text] = {}
    for field, allowed in declared.items():
        if isinstance(allowed, Items):
            choices[field] = {item for item in allowed if isinstance(item, Text)}
        elif isinstance(allowed, Text) and (allowed in _KINDS or parse_span(allowed)):
            kinds[field] = allowed
        elif isinstance(allowed, Text):
            message = f"`{shortened(allowed)}` does not say what `{field}` may hold"
            remedy = "Write a range such as `0..5`, a list of choices, `number`, `flag` or `text`."
            yield error("schema", message, allowed.place, [deck, field], remedy)
    for card in cards if declared else ():
        for field in card.source:
            for value in card.source.list(field) if field in choices or field in kinds else ():
                if not isinstance(value, Text) or not (
                    value in choices[field] if field in choices else _fits(value, kinds[field])
                ):
                    yield _misfit(card, field, value, declared[field])
    yield from _misspelt(declared, cards)


def _fits(value: Text, allowed: Node) -> bool:
    if allowed == "number":
        return bool(_NUMBER.fullmatch(value.strip()))
    if allowed == "flag":
        return as_truth(value) is not None
    span, number = parse_span(str(allowed)), as_whole_number(value)
    return span is None or (number is not None and span.holds(number))


def _misfit(card: Card, field: str, value: Node, allowed: Node) -> Finding:
    choices = [item for item in allowed[:20] if isinstance(item, Text)] if isinstance(allowed, Items) else []
    wanted = _KINDS.get(allowed, f"a whole number in {allowed}") if isinstance(allowed, Text) else listed(choices, "or")
    shown = f"`{shortened(value)}`" if isinstance(value, Text) else "not a single value"
    message = f'The `{field}` of "{card.name}" is {shown}, but its deck asks for {wanted}'
    remedy = did_you_mean(str(value), choices, f"Change it, or change `{field}` under the deck's `fields`.")
    return error("schema", message, value.place, [card.id, card.deck, field], remedy)


def _misspelt(declared: Entries, cards: Sequence[Card]) -> Iterator[Finding]:
    """A near miss of a declared field, on a card that lacks that field, would escape its check."""
    guesses: dict[str, str | None] = {}
    for card in cards if declared else ():
        for key in (key for key in card.fields if key not in declared and key not in _COMMON):
            if key not in guesses and len(guesses) * len(declared) < 10_000:
                guesses[key] = nearest(key, declared)
            if (guess := guesses.get(key)) and guess not in card.source:
                message = f'"{card.name}" has `{key}`, but not `{guess}`, which its deck declares'
                remedy = f"Did you mean `{guess}`? If not, declare `{key}` under the deck's `fields` too."
                yield Finding("schema", "warning", message, place_of(key), (card.id, card.deck), remedy)

"""`for_each`: one card of each combination."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import product
from math import prod

from pnp.content import limits
from pnp.findings.finding import ContentError, error
from pnp.language.ids import snake_case
from pnp.language.ranges import parse_span
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

_SLOT = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")


def expand(card: Entries, subject: str) -> list[Entries]:
    """The cards that `card` stands for, each with its own fields and a unique `id`."""
    axes = {key: _choices(key, value, subject) for key, value in card.entries("for_each").items()}
    number = prod(map(len, axes.values()))
    values, characters = weight(card)
    if number > limits.FOR_EACH or number * values > limits.VALUES or number * characters > limits.CHARACTERS:
        raise _too_many(card.entries("for_each"), subject)
    if clash := next((key for key in axes if key in card), None):
        message = f"`{clash}` is set both by `for_each` and by the card"
        raise ContentError(error("schema", message, place_of(clash), [subject], "Keep one of them."))
    rest = card.without("for_each")
    named_by = {match[1].strip() for match in _SLOT.finditer(card.text("id") or card.text("name")) if match[1]}
    cards = []
    repeats: Counter[str] = Counter()
    budget = [limits.CHARACTERS]
    for combination in product(*axes.values()):
        chosen = dict(zip(axes, combination, strict=True))
        fields = {**chosen}
        for key, value in chosen.items():
            if isinstance(value, Entries):
                del fields[key]
                fields.update(value)
        made = _filled(rest, fields, budget)
        assert isinstance(made, Entries)
        made.update(fields)
        labels = {key: _label(value) for key, value in chosen.items()}
        if not made.text("name"):
            made[Text("name", card.place)] = Text(" ".join(labels.values()), card.place)
            labels = {}
        stem = made.text("id") or snake_case(made.text("name"))
        telling = [label for key, label in labels.items() if not _is_named(key, chosen[key], named_by)]
        identifier = "_".join([stem, *map(_id_part, telling)])
        repeats[identifier] += 1
        if repeats[identifier] > 1:
            identifier = f"{identifier}_{repeats[identifier]}"
        made[Text("id", card.place)] = Text(identifier, card.place)
        cards.append(made)
    return cards


def weight(node: Node) -> tuple[int, int]:
    """How many values and characters `node` holds."""
    if isinstance(node, Text):
        return 1, len(node)
    weights = [weight(part) for part in (node.values() if isinstance(node, Entries) else node)]
    return 1 + sum(values for values, _ in weights), sum(characters for _, characters in weights)


def _choices(key: str, value: Node, subject: str) -> list[Node]:
    """A list's items, where `2..10` stands for each of its numbers."""
    choices: list[Node] = []
    for item in value if isinstance(value, Items) else [value]:
        span = parse_span(item) if isinstance(item, Text) and (item is value or ".." in item) else None
        if span and span.low is not None and span.high is not None:
            if len(choices) + span.high - span.low >= limits.FOR_EACH:
                raise _too_many(item, subject)
            choices += (Text(str(number), item.place) for number in range(span.low, span.high + 1))
        elif item is not value:
            choices.append(item)
    if not choices:
        message = f"`{key}` in `for_each` must be a list or a range with both ends"
        raise ContentError(error("schema", message, value.place, [subject], "Write `[Red, Blue]` or `1..10`."))
    return choices


def _filled(node: Node, fields: Mapping[str, Node], budget: list[int]) -> Node:
    """`node` with each `{field}` replaced, in keys too, so that each card can have rules of its own."""
    if isinstance(node, Items):
        return Items((_filled(item, fields, budget) for item in node), node.place)
    if isinstance(node, Entries):
        pairs = node.items()
        return Entries(((_fill(key, fields, budget), _filled(item, fields, budget)) for key, item in pairs), node.place)
    return _fill(node, fields, budget)


def _fill(text: str, fields: Mapping[str, Node], budget: list[int]) -> Text:
    def value(slot: re.Match[str]) -> str:
        found = fields.get((slot[1] or "").strip())
        if not isinstance(found, Text):
            return slot[0]
        budget[0] -= len(found)
        if budget[0] < 0:
            raise _too_many(found, "")
        return found

    if "{" not in text and isinstance(text, Text):
        return text
    return Text(_SLOT.sub(value, text), place_of(text))


def _is_named(key: str, value: Node, named_by: set[str]) -> bool:
    """Whether the card's name already tells this choice from the others."""
    return (
        key in named_by
        or key in ("name", "id")
        or (isinstance(value, Entries) and bool({"name", *named_by} & value.keys()))
    )


def _label(value: Node) -> str:
    parts = value.values() if isinstance(value, Entries) else value if isinstance(value, Items) else [value]
    return next((part for part in parts if isinstance(part, Text)), "")


def _id_part(label: str) -> str:
    return snake_case(re.sub(r"^-(?=\d)", "minus ", label))


def _too_many(node: Node, subject: str) -> ContentError:
    message = f"This `for_each` makes more than {limits.FOR_EACH:,} cards, or too much text"
    return ContentError(error("too-large", message, node.place, filter(None, [subject]), "Use fewer choices."))

"""What `{name}` and `[[Name]]` mean. Letter case never matters, nor the plural of a link."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from pnp.content.model.icons import built_in_icons
from pnp.content.model.parts import Card, Rule, Term
from pnp.findings.finding import Place
from pnp.language.card_keys import logic_keys
from pnp.language.ids import snake_case
from pnp.language.word_forms import singulars
from pnp.language.yaml_values import Node, Text, place_of

_NO_FIELDS = frozenset({"notes", "invented", "back", "template", "for_each", "id"})


class Meaning(NamedTuple):
    kind: Literal["field", "value", "icon", "card", "term", "zone", "rule"]
    id: str
    place: Place
    value: Node | None = None
    """What a field or a value holds."""


class Names:
    """Each look-up gives every meaning: none for an unknown name, several for an ambiguous one."""

    def __init__(
        self,
        cards: Mapping[str, Card],
        rules: Mapping[str, Rule],
        terms: Mapping[str, Term],
        zones: Collection[Text],
        values: Mapping[str, Text],
        icons: Mapping[str, Text],
    ) -> None:
        self._cards, self._rules, self._terms, self._zones = cards, rules, terms, zones
        self._values, self._icons = values, icons
        self.icons = {snake_case(name): name for name in icons}
        self._value_names = {snake_case(name): name for name in values}
        self._shared_slots: dict[str, list[Meaning]] = {}

    def slot(self, name: str, card: Card | None) -> list[Meaning]:
        """A field of `card`, a value or an icon. Any name of the game's own shadows a built-in icon."""
        if name not in self._shared_slots:
            self._shared_slots[name] = list(self._shared(name))
        shared = self._shared_slots[name]
        if card is None:
            return shared
        own = [meaning for meaning in shared if meaning.place.file]
        field = name if name in card.source else None
        if field is None and not own and (not shared or name != name.lower()):
            field = next((key for key in card.source if snake_case(key) == snake_case(name)), None)
        if field is None or field in _NO_FIELDS or field in logic_keys(card.source):
            return shared
        value = card.fields.get(field, card.source[field])
        if shared and not own and isinstance(value, str) and f"{{{name}}}" in value:
            # `coin: 2 {coin}` can only mean the icon.
            return shared
        return [Meaning("field", field, value.place, value), *own]

    def _shared(self, name: str) -> Iterator[Meaning]:
        key = snake_case(name)
        exact = name in self._values or name in self._icons
        value = name if exact else self._value_names.get(key, "")
        icon = name if exact else self.icons.get(key, "")
        if value in self._values:
            yield Meaning("value", value, self._values[value].place, self._values[value])
        if icon in self._icons:
            yield Meaning("icon", icon, self._icons[icon].place)
        elif value not in self._values and key in built_in_icons():
            yield Meaning("icon", key, Place(""))

    def is_icon(self, name: str) -> bool:
        return snake_case(name) in self.icons or snake_case(name) in built_in_icons()

    def link(self, name: str) -> list[Meaning]:
        """A card, term, zone or rule."""
        key = snake_case(name)
        return self._links.get(key) or next(filter(None, map(self._links.get, _singulars(key))), [])

    def linkable(self) -> list[str]:
        """Every name that a link may have, as it is printed."""
        return [*(card.name for card in self._cards.values()), *self._terms, *self._zones, *self._rules]

    @cached_property
    def _links(self) -> dict[str, list[Meaning]]:
        links: dict[str, list[Meaning]] = {}

        def add(meaning: Meaning, *names: str) -> None:
            for key in dict.fromkeys(map(snake_case, names)):
                known = links.setdefault(key, [])
                if not any(_same_thing(earlier, meaning) for earlier in known):
                    known.append(meaning)

        for card in sorted(self._cards.values(), key=lambda card: not card.copies):
            add(Meaning("card", card.id, card.place), card.id, card.name)
        for name, term in self._terms.items():
            add(Meaning("term", name, term.name.place), name)
        for zone in self._zones:
            add(Meaning("zone", str(zone), place_of(zone)), zone)
        for rule in self._rules.values():
            own_names = [rule.id, rule.name]
            if rule.card:
                of_card = (rule.card, snake_case(self._cards[rule.card].name))
                own_names = [name for name in own_names if snake_case(name) not in of_card]
            add(Meaning("rule", rule.id, rule.place), *own_names)
        return links


def _same_thing(earlier: Meaning, later: Meaning) -> bool:
    """Cards may share a name, and a term may explain the zone of its name."""
    return earlier.kind == later.kind or (earlier.kind, later.kind) == ("term", "zone")


def _singulars(key: str) -> Iterator[str]:
    """`mines` may be `mine`, and `bags_of_gold` `bag_of_gold`."""
    words = key.split("_")
    for index in reversed(range(min(len(words), 8))):
        for singular in singulars(words[index]):
            yield "_".join([*words[:index], singular, *words[index + 1 :]])

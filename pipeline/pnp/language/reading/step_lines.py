"""One line of near-English being read: its slots, and the names that it gives."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pnp.findings.phrasing import did_you_mean
from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.problems import Origin
from pnp.language.reading.resolver import Resolver
from pnp.language.tree import steps
from pnp.language.tree.built_ins import event_id
from pnp.language.tree.expressions import YOU, Expr, FieldOf, Name, Printed, ZoneOf, word
from pnp.language.tree.logic import MAIN_ABILITY, REACTION
from pnp.language.tree.types import CARD, CARDS, NUMBER, PLAYER, Type
from pnp.language.vocabulary import Scope
from pnp.language.yaml_values import Text

Slots = dict[str, str]
ACTION_FORM = "<action:name>(?: with <given>)?(?: from <among>)?"


def masked(text: str) -> str:
    """The text with all that is bracketed or quoted blanked out, so that only outer words count."""
    depth, quoted, characters = 0, False, []
    for character in text:
        quoted ^= character == '"'
        depth -= character in ")]" and not quoted
        characters.append("_" if depth > 0 or quoted else character)
        depth += character in "([" and not quoted
    return "".join(characters)


def match_form(form: str, text: str) -> Slots | None:
    """Match a pattern in which `<slot>` is an expression and `<slot:name>` one word."""
    pattern = re.sub(r"<(\w+):name>", r"(?P<\1>[^\\W\\d]\\w*)", form)
    pattern = re.sub(r"(?<!P)<(\w+)>", r"(?P<\1>.+?)", pattern)
    match = re.fullmatch(pattern, masked(text), re.IGNORECASE)
    return (
        {slot: text[slice(*match.span(slot))] for slot, found in match.groupdict().items() if found} if match else None
    )


def read_zone(text: str, scope: Scope, origin: Origin) -> ZoneOf:
    zone = Resolver(scope, origin).read(text, CARDS)
    if not isinstance(zone, ZoneOf):
        raise origin.problem(f"`{text}` is not a zone", "Name one of the `zones:`, as in `pile` or `you.hand`.")
    return zone


class Line:
    """One step being read. `scope` grows by the names that the step gives."""

    def __init__(self, text: Text, scope: Scope) -> None:
        self.text = scope.vocabulary.unhyphenated(" ".join(text.split()).removesuffix("."))
        self.scope = scope
        self.origin = scope.origin(text)
        self.resolver = Resolver(scope, self.origin)
        if len(self.text) > limits.EXPRESSION_LENGTH or len(re.findall(r" (?:from|to|as|for) ", masked(self.text))) > 8:
            raise self.origin.problem("This step is too long", "Split it into several steps.", "too-large")

    def name(self, written: str, type_: Type) -> Name:
        name = snake_case(written)
        known = self.scope.names.get(name)
        if name in ("you", "this", "it", "game", "event") or (known and known != Name(known.type, name)):
            raise self.origin.problem(f"`{name}` already means something here", "Give it another name.")
        if known and not (known.type.accepts(type_) and type_.accepts(known.type)):
            raise self.origin.problem(f"`{name}` is already {known.type}", "Give it another name.")
        variable = Name(known.type.merged(type_) if known else type_, name)
        self.scope = self.scope.named(name, variable)
        return variable

    def zone(self, text: str) -> ZoneOf:
        return read_zone(text, self.resolver.scope, self.origin)

    def target(self, text: str) -> FieldOf | Name:
        target = self.resolver.read(text)
        if isinstance(target, FieldOf) and target.field.writable:
            return replace(target, stored=True)
        if isinstance(target, Name) and target.key not in ("you", "this", "it", "event.player", "event.cause"):
            return target
        raise self.origin.problem(f"`{text}` cannot be changed", "Steps change the fields declared under `state:`.")

    def player(self, slots: Slots) -> Expr:
        if "player" in slots:
            return self.resolver.read(slots["player"], PLAYER)
        return self.resolver.read("you")

    def action(self, slots: Slots, in_choice: bool = False) -> steps.Do:
        action = self.scope.vocabulary.action(slots["action"], self.origin)
        if action.built_in and not action.declared:
            raise self.origin.problem(f"`{action.name}` is no action of this game", "Declare it under `actions:`.")
        texts = _separated(slots.get("given", ""))
        if len(texts) + ("among" in slots) > len(action.parameters):
            takes = " and ".join(parameter.name for parameter in action.parameters) or "nothing"
            raise self.origin.problem(f"`{action.name}` is given too much", f"It takes {takes}.")
        given: list[Expr | None] = [None] * len(action.parameters)
        for index, text in enumerate(texts):
            given[index] = self.resolver.read(text, action.parameters[index].domain.type)
        among = None
        if "among" in slots:
            among = self.resolver.read_list(slots["among"], action.parameters[len(texts)].domain.type)
        for parameter in action.parameters[len(texts) + bool(among) :]:
            if not parameter.among and not action.built_in:
                way = f"{'' if in_choice else 'do '}{action.name} with …"
                raise self.origin.problem(f"`{action.name}` needs its `{parameter.name}`", f"Write `{way}`.")
        # In `setup` an action may be done by nobody.
        player = self.player(slots) if "player" in slots else YOU
        return steps.Do(self.origin, action.name, tuple(given), player, among, _dealer(given) if action.says else None)

    def playing(self, card: Expr | None, slots: Slots) -> steps.Do:
        vocabulary = self.scope.vocabulary
        ability = snake_case(slots.get("ability", MAIN_ABILITY))
        if ability not in vocabulary.abilities or ability == REACTION:
            remedy = did_you_mean(ability, vocabulary.abilities, "List it under `abilities:`.")
            raise self.origin.undefined(ability, f"Cards have no ability `{ability}` to play", remedy)
        event = event_id("play", vocabulary.actions)
        among = self.resolver.read_list(slots["among"], CARD) if card is None else None
        given = (card, word(ability))
        return steps.Do(self.origin, event, given, self.player(slots) if "player" in slots else YOU, among)


def _dealer(given: Sequence[Expr | None]) -> Expr | None:
    """To card English, `do wound with defender and attacker.attack` is damage that the attacker deals."""
    parts = (part for value in given if value and value.type == NUMBER for part in value.walk(into_formulas=False))
    owners = [part.owner for part in parts if isinstance(part, FieldOf | Printed) and isinstance(part.owner, Name)]
    return next((owner for owner in owners if owner.type == CARD and owner not in given), None)


def _separated(text: str) -> list[str]:
    cuts = [match.span() for match in re.finditer(r", ?(?:and )?| and ", masked(text))]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)] if text else []

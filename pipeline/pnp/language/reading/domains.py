"""Reading what a field or parameter can be: `flag`, `0..9`, `[calm, storm]`, `5d6`, `player`, a deck."""

import re

from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.problems import Origin
from pnp.language.ranges import Dice, Span, parse_dice, parse_span
from pnp.language.reading.resolver import ANY_LIST, read_expression
from pnp.language.tree.expressions import FALSE, TRUE, Constant, DeckCards, Expr, Name, Op, Parameter, apply
from pnp.language.tree.state import Domain
from pnp.language.tree.types import (
    CARD,
    CARDS,
    FLAG,
    NUMBER,
    NUMBERS,
    PLAYER,
    PLAYERS,
    SPOT,
    SPOTS,
    Kind,
    Type,
    list_of,
)
from pnp.language.vocabulary import Scope, Vocabulary
from pnp.language.yaml_values import Entries, Items, Node, Text, as_whole_number

_TYPES = {"flag": FLAG, "number": NUMBER, "player": PLAYER, "card": CARD, "spot": SPOT}
_LISTS = {"list of numbers": NUMBERS, "list of cards": CARDS, "list of players": PLAYERS, "list of spots": SPOTS}


def read_span(text: str, vocabulary: Vocabulary) -> Span | None:
    """A range whose ends may be the names of values."""

    def as_number(name: re.Match[str]) -> str:
        value = vocabulary.values.get(snake_case(name[0]))
        return str(value.value) if value and value.type == NUMBER else name[0]

    return parse_span(re.sub(r"[^\W\d]\w*", as_number, text))


def read_dice(text: str, origin: Origin) -> Dice | None:
    dice = parse_dice(text)
    if dice and (dice.number > limits.DICE or dice.sides > limits.DIE_SIDES):
        message = f"`{text}` is more than {limits.DICE} dice, or dice of more than {limits.DIE_SIDES:,} sides"
        raise origin.problem(message, "Roll fewer or smaller dice.", "too-large")
    return dice


def read_domain(node: Node, scope: Scope) -> Domain | None:
    if isinstance(node, Items):
        return _listed(node, scope)
    if not isinstance(node, Text):
        return None
    word, vocabulary = node.strip().lower(), scope.vocabulary
    if type_ := _TYPES.get(word) or _LISTS.get(word):
        return Domain(type_)
    if span := read_span(node, vocabulary):
        return Domain(NUMBER, span)
    if (dice := read_dice(node, scope.origin(node))) and not dice.bonus:
        return Domain(NUMBERS, dice=dice)
    if word in vocabulary.decks:
        return Domain(Type(Kind.CARD, (vocabulary.decks[word],)))
    return None


def _listed(items: Items, scope: Scope) -> Domain:
    texts = [item for item in items if isinstance(item, Text) and item]
    if not texts or len(texts) < len(items):
        raise Origin(items.place, scope.subjects).problem(
            "This list must hold words", "Write `[calm, storm]`.", "schema"
        )
    numbers = tuple(dict.fromkeys(number for text in texts if (number := as_whole_number(text)) is not None))
    if all(as_whole_number(text) is not None for text in texts):
        return Domain(NUMBER, Span(min(numbers), max(numbers)), numbers)
    return Domain(Type(Kind.WORD, tuple(dict.fromkeys(map(snake_case, texts)))))


def read_parameters(declared: Entries, scope: Scope, prefix: str) -> tuple[tuple[Parameter, ...], Scope]:
    """A `with:` mapping. Each parameter is a type or a list to pick from, which may use the earlier ones."""
    parameters = []
    for written, node in declared.items():
        name = snake_case(written)
        if name in ("you", "this", "it", "game", "event"):
            raise Origin(node.place, scope.subjects).problem(f"A parameter cannot be called `{name}`", "Rename it.")
        names_zone = isinstance(node, Text) and snake_case(node) in scope.vocabulary.zones
        domain = None if names_zone else read_domain(node, scope)
        if domain:
            among = _all_values(domain)
        else:
            among = read_expression(node if isinstance(node, Text) else Text("", node.place), scope, ANY_LIST)
            domain = Domain(among.type.of)
        parameters.append(Parameter(name, prefix + name, domain, among))
        scope = scope.named(name, Name(domain.type, prefix + name))
    return tuple(parameters), scope


def _all_values(domain: Domain) -> Expr | None:
    type_, (low, high) = domain.type, domain.span
    if type_ == FLAG:
        return apply(Op.LIST, list_of(FLAG), FALSE, TRUE)
    if type_ == PLAYER:
        return apply(Op.PLAYERS, PLAYERS)
    if type_.kind is Kind.CARD and type_.members:
        return DeckCards(list_of(type_), type_.members[0])
    if type_.kind is Kind.WORD or domain.numbers:
        return Constant(list_of(type_), domain.numbers or type_.members)
    if type_ == NUMBER and low is not None and high is not None and high - low < limits.LIST_LENGTH:
        return Constant(NUMBERS, tuple(range(low, high + 1)))
    return None

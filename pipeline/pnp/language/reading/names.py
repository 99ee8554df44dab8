"""What a name means, alone or after a dot."""

from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.problems import Origin, Problem
from pnp.language.tree.expressions import (
    FALSE,
    NOTHING,
    TRUE,
    YOU,
    Call,
    DeckCards,
    Detail,
    Expr,
    Formula,
    NamedCard,
    Op,
    Printed,
    apply,
    field_of,
    word,
    zone_of,
)
from pnp.language.tree.state import Owner, Zone
from pnp.language.tree.types import CARD, NAMED_CARD, NUMBER, PLAYER, PLAYERS, Kind, Type, list_of
from pnp.language.vocabulary import TYPES, Scope
from pnp.language.yaml_values import as_truth

_CONSTANTS: dict[str, Expr] = {"true": TRUE, "false": FALSE, "none": NOTHING, "everyone": apply(Op.EVERYONE, PLAYERS)}
_FROM_YOU = {"opponent": PLAYER, "opponents": PLAYERS}
_ONLY_SOMETIMES = {
    "you": "Nobody is acting here. Put this step inside `each: player`.",
    "this": "`this` is the card that a rule or step is written on.",
    "it": "`it` is the card whose field is modified, as in `modify: it.speed`.",
    "event": "Only an action, and a rule about one, has an `event`.",
    "game": "Name one of its fields, as in `game.weather`.",
    "player": "The acting player is `you`.",
}


def resolve_name(name: str, expected: Type | None, scope: Scope, origin: Origin) -> Expr:
    vocabulary = scope.vocabulary
    wanted = expected.kind if expected else None
    own = scope.names.get(name)
    if expected and wanted is Kind.WORD and name in expected.members and not (own and own.type.kind is Kind.WORD):
        return word(name)
    if wanted is Kind.CARD and name in vocabulary.cards and not own:
        return NamedCard(NAMED_CARD, vocabulary.cards[name].id)
    meanings = {
        "a name given by a step or an action": own is not None,
        "a value": name in vocabulary.values,
        "a zone": name in vocabulary.zones,
        "a formula": name in vocabulary.formulas and not own and name not in vocabulary.values,
        "the number of players": name == "players",
    }
    found = [meaning for meaning, applies in meanings.items() if applies]
    if len(found) > 1 and found != ["a zone", "a formula"]:
        raise origin.problem(f"`{name}` is both {listed(found)}", "Rename one of them.")
    if own:
        return own
    if name in vocabulary.values:
        return vocabulary.values[name]
    if name in vocabulary.zones:
        return _bare_zone(vocabulary.zones[name], scope, origin)
    if name in vocabulary.formulas:
        return call(vocabulary.formulas.get(name, origin), (), scope, origin)
    if name == "players":
        return apply(Op.PLAYERS, PLAYERS) if wanted is Kind.LIST else apply(Op.PLAYER_COUNT, NUMBER)
    if name in _CONSTANTS:
        return _CONSTANTS[name]
    if wanted is Kind.FLAG and (truth := as_truth(name)) is not None:
        return TRUE if truth else FALSE
    if name in _FROM_YOU:
        return apply(Op(name), _FROM_YOU[name], resolve_name("you", None, scope, origin))
    if name in vocabulary.decks and (wanted is Kind.LIST or name not in vocabulary.cards):
        return DeckCards(list_of(Type(Kind.CARD, (vocabulary.decks[name],))), vocabulary.decks[name])
    if name in vocabulary.cards and wanted is not Kind.WORD:
        return NamedCard(NAMED_CARD, vocabulary.cards[name].id)
    raise _unknown(name, expected, scope, origin)


def _bare_zone(zone: Zone, scope: Scope, origin: Origin) -> Expr:
    if zone.owner is Owner.GAME:
        return zone_of(zone)
    if zone.owner is Owner.PLAYER:
        return zone_of(zone, resolve_name("you", None, scope, origin))
    raise origin.problem(f"Each card has its own `{zone.name}`", f"Say whose, as in `this.{zone.name}`.")


def _unknown(name: str, expected: Type | None, scope: Scope, origin: Origin) -> Problem:
    vocabulary = scope.vocabulary
    if name in vocabulary.broken:
        return Problem()
    if name in _ONLY_SOMETIMES:
        return origin.problem(f"`{name}` means nothing here", _ONLY_SOMETIMES[name])
    if expected and expected.kind is Kind.WORD:
        remedy = did_you_mean(name, expected.members, "Use one of those, or add it to the list.")
        return origin.undefined(name, f"`{name}` is not {expected}", remedy)
    for owner, prefix in (("player", "you"), ("game", "game")):
        if (owner, name) in vocabulary.fields:
            return origin.undefined(name, f"`{name}` is a field; say whose", f"Write `{prefix}.{name}`.")
    known = [*scope.names, *vocabulary.values, *vocabulary.zones, *vocabulary.formulas, *vocabulary.cards, "players"]
    remedy = did_you_mean(name, known, "Define it under `values:`, `zones:` or `formulas:`, or as a card.")
    return origin.undefined(name, f"Nothing is called `{name}`", remedy)


def call(formula: Formula, arguments: tuple[Expr, ...], scope: Scope, origin: Origin) -> Expr:
    if len(arguments) != len(formula.parameters):
        raise wrong_count(formula, origin)
    if "you" not in scope.names and YOU in formula.body.walk():
        raise origin.problem(f"`{formula.name}` reads `you`, which means nothing here", _ONLY_SOMETIMES["you"])
    return Call(formula.body.type, arguments, formula)


def wrong_count(formula: Formula, origin: Origin) -> Problem:
    form = f"{formula.name}({', '.join(parameter.name for parameter in formula.parameters)})"
    return origin.problem(f"`{formula.name}` is given the wrong number of values", f"Write it as `{form}`.")


def resolve_member(of: Expr | None, name: str, scope: Scope, origin: Origin) -> Expr:
    """`of.name`, or `game.name`."""
    vocabulary = scope.vocabulary
    if of and of.type.kind is Kind.SPOT and name in ("x", "y", "facing"):
        return apply(Op(name), NUMBER, of)
    if of and of.type.kind is Kind.EVENT:
        parameters = vocabulary.action(of.type.members[0], origin).parameters
        details = {parameter.name: parameter.domain.type for parameter in parameters} | {"player": PLAYER}
        if name not in details:
            raise origin.undefined(name, f"This event has no `{name}`", f"It has {listed(details)}.")
        return Detail(details[name], of, name)
    if of and of.type.kind not in (Kind.PLAYER, Kind.CARD):
        raise origin.problem(f"`.{name}` follows {of.type}, which has no fields", "Players and cards have fields.")
    owner = Owner(of.type.kind) if of else Owner.GAME
    field, zone = vocabulary.fields.get((owner, name)), vocabulary.zones.get(name)
    if zone and zone.owner == owner:
        return zone_of(zone, of)
    is_printed = owner is Owner.CARD and name in vocabulary.printed_names
    if field and not (is_printed and field.is_built_in):
        return field_of(field, of)
    if of and owner is Owner.CARD and name in ("holder", "carrier"):
        return apply(Op(name), PLAYER if name == "holder" else CARD, of)
    if is_printed or (owner is Owner.CARD and name == TYPES):
        return Printed(vocabulary.printed_type(name), of, name)
    raise Problem() if name in vocabulary.broken else _no_member(owner, name, scope, origin)


def _no_member(owner: Owner, name: str, scope: Scope, origin: Origin) -> Problem:
    vocabulary = scope.vocabulary
    members = [*vocabulary.fields, *((zone.owner, zone.name) for zone in vocabulary.zones.values())]
    known = [member for whose, member in members if whose == owner]
    remedy = did_you_mean(
        name, [*known, *(sorted(vocabulary.printed_names) if owner is Owner.CARD else ())], "Declare it under `state:`."
    )
    for other, prefix in (("player", "you"), ("game", "game")):
        if other != owner and (other, name) in members:
            remedy = f"It belongs to the {other}: write `{prefix}.{name}`."
    return origin.undefined(name, f"{'The' if owner == 'game' else 'A'} {owner} has no `{name}`", remedy)

"""What a name means, alone or after a dot."""

from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.problems import Origin, Problem
from pnp.language.reading.vocabulary import Scope
from pnp.language.tree.expressions import FALSE, TRUE, YOU, Expr
from pnp.language.tree.logic import Formula, Owner, Zone
from pnp.language.tree.types import CARD, CARDS, NAMED_CARD, NONE, NUMBER, PLAYER, PLAYERS, Type, list_of
from pnp.language.yaml_values import as_truth

_CONSTANTS = {"true": TRUE, "false": FALSE, "none": Expr("const", NONE), "everyone": Expr("everyone", PLAYERS)}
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
    wanted = expected.kind if expected else ""
    own = scope.names.get(name)
    if expected and wanted == "word" and name in expected.members and not (own and own.type.kind == "word"):
        return Expr("const", Type("word", (name,)), value=name)
    if wanted == "card" and name in vocabulary.cards and not own:
        return Expr("card", NAMED_CARD, value=vocabulary.cards[name].id)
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
        return Expr("players", PLAYERS) if wanted == "list" else Expr("player_count", NUMBER)
    if name in _CONSTANTS:
        return _CONSTANTS[name]
    if wanted == "flag" and (truth := as_truth(name)) is not None:
        return TRUE if truth else FALSE
    if name in _FROM_YOU:
        return Expr(name, _FROM_YOU[name], (resolve_name("you", None, scope, origin),))
    if name in vocabulary.decks and (wanted == "list" or name not in vocabulary.cards):
        return Expr("deck", list_of(Type("card", (vocabulary.decks[name],))), value=vocabulary.decks[name])
    if name in vocabulary.cards and wanted != "word":
        return Expr("card", NAMED_CARD, value=vocabulary.cards[name].id)
    raise _unknown(name, expected, scope, origin)


def _bare_zone(zone: Zone, scope: Scope, origin: Origin) -> Expr:
    if zone.owner == "game":
        return Expr("zone", CARDS, value=zone)
    if zone.owner == "player":
        return Expr("zone", CARDS, (resolve_name("you", None, scope, origin),), zone)
    raise origin.problem(f"Each card has its own `{zone.name}`", f"Say whose, as in `this.{zone.name}`.")


def _unknown(name: str, expected: Type | None, scope: Scope, origin: Origin) -> Problem:
    vocabulary = scope.vocabulary
    if name in vocabulary.broken:
        return Problem()
    if name in _ONLY_SOMETIMES:
        return origin.problem(f"`{name}` means nothing here", _ONLY_SOMETIMES[name])
    if expected and expected.kind == "word":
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
    return Expr("call", formula.body.type, arguments, formula)


def wrong_count(formula: Formula, origin: Origin) -> Problem:
    form = f"{formula.name}({', '.join(parameter.name for parameter in formula.parameters)})"
    return origin.problem(f"`{formula.name}` is given the wrong number of values", f"Write it as `{form}`.")


def resolve_member(of: Expr | None, name: str, scope: Scope, origin: Origin) -> Expr:
    """`of.name`, or `game.name`."""
    vocabulary = scope.vocabulary
    if of and of.type.kind == "spot" and name in ("x", "y", "facing"):
        return Expr(name, NUMBER, (of,))
    if of and of.type.kind not in ("player", "card"):
        raise origin.problem(f"`.{name}` follows {of.type}, which has no fields", "Players and cards have fields.")
    owner: Owner = "game" if of is None else "player" if of.type.kind == "player" else "card"
    args = (of,) if of else ()
    field, zone = vocabulary.fields.get((owner, name)), vocabulary.zones.get(name)
    if zone and zone.owner == owner:
        return Expr("zone", CARDS, args, zone)
    is_printed = owner == "card" and name in vocabulary.printed_names
    if field and not (is_printed and not field.place.file):
        return Expr("field", field.domain.type, args, field)
    if owner == "card" and name in ("holder", "carrier"):
        return Expr(name, PLAYER if name == "holder" else CARD, args)
    if is_printed:
        return Expr("printed", vocabulary.printed_type(name), args, name)
    raise Problem() if name in vocabulary.broken else _no_member(owner, name, scope, origin)


def _no_member(owner: Owner, name: str, scope: Scope, origin: Origin) -> Problem:
    vocabulary = scope.vocabulary
    members = [*vocabulary.fields, *((zone.owner, zone.name) for zone in vocabulary.zones.values())]
    known = [member for whose, member in members if whose == owner]
    remedy = did_you_mean(
        name, [*known, *(sorted(vocabulary.printed_names) if owner == "card" else ())], "Declare it under `state:`."
    )
    for other, prefix in (("player", "you"), ("game", "game")):
        if other != owner and (other, name) in members:
            remedy = f"It belongs to the {other}: write `{prefix}.{name}`."
    return origin.undefined(name, f"{'The' if owner == 'game' else 'A'} {owner} has no `{name}`", remedy)

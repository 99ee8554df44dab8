"""The verbs that a step can begin with, and the forms of each."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pnp.findings.phrasing import did_you_mean
from pnp.language.ids import snake_case
from pnp.language.reading.domains import read_dice
from pnp.language.reading.resolver import ANY_LIST
from pnp.language.reading.step_lines import ACTION_FORM, Line, Slots, match_form
from pnp.language.reading.syntax import parse_expression
from pnp.language.tree import steps
from pnp.language.tree.expressions import YOU, Expr, local, number
from pnp.language.tree.types import CARD, CARDS, NONE, NUMBER, NUMBERS, PLAYER


def _set(line: Line, slots: Slots) -> list[steps.Step]:
    target = line.target(slots["target"])
    return [steps.Assign(line.origin, target, line.resolver.read(slots["value"], target.type))]


def _add(line: Line, slots: Slots) -> list[steps.Step]:
    target = line.resolver.fitted(line.target(slots["target"]), NUMBER)
    sign = "+" if line.text.lower().startswith("add") else "-"
    return [steps.Assign(line.origin, target, Expr(sign, NUMBER, (target, line.resolver.read(slots["value"], NUMBER))))]


def _let(line: Line, slots: Slots) -> list[steps.Step]:
    value = line.resolver.read(slots["value"])
    return [steps.Assign(line.origin, line.name(slots["name"], value.type), value)]


def _roll(line: Line, slots: Slots) -> list[steps.Step]:
    counted = match_form(r"<number>(?: |(?<=\)))d(?P<sides>[0-9]+)", slots["dice"])
    dice = read_dice(f"d{counted['sides']}" if counted else slots["dice"], line.origin)
    if not dice:
        raise line.origin.problem(f"`{slots['dice']}` are no dice", "Write `1d6`, `2d6+1` or `you.strength d6`.")
    many = line.resolver.read(counted["number"], NUMBER) if counted else number(dice.number)
    bonus = number(dice.bonus)
    if "bonus" in slots:
        bonus = Expr("+", NUMBER, (bonus, line.resolver.read(slots["bonus"], NUMBER)))
    pool = _pool(line, slots["pool"]) if "pool" in slots else None
    if pool and pool.value.domain.dice.sides != dice.sides:
        raise line.origin.problem(f"`{slots['pool']}` holds another kind of dice", "Roll the kind that it declares.")
    name = line.name(slots["name"], NUMBER).value if "name" in slots else ""
    if name:
        for detail, type_ in ((f"{name}.natural", NUMBER), (f"{name}.dice", NUMBERS)):
            line.scope = line.scope.named(detail, local(detail, type_))
    purpose = snake_case(slots["purpose"]) if "purpose" in slots else None
    return [steps.Roll(line.origin, many, dice.sides, bonus, purpose, name, pool)]


def _pool(line: Line, text: str) -> Expr:
    pool = line.target(text)
    if pool.op != "stored" or not pool.value.domain.dice:
        raise line.origin.problem(f"`{text}` holds no dice", "Declare it under `state:`, as in `dice: 5d6`.")
    return pool


def _reroll(line: Line, slots: Slots) -> list[steps.Step]:
    pool, picking = _pool(line, slots["pool"]), []
    if slots["which"].lower() == "any":
        again = local(" dice to roll again", NUMBERS)
        picking.append(steps.Pick(line.origin, again.value, pool, "some", YOU))
    else:
        again = line.resolver.read(slots["which"], NUMBERS)
    name = line.name(slots["name"], NUMBERS).value if "name" in slots else ""
    many = Expr("count", NUMBER, (again,))
    return [*picking, steps.Roll(line.origin, many, pool.value.domain.dice.sides, number(0), None, name, pool, again)]


def _move(line: Line, slots: Slots) -> list[steps.Step]:
    destination, to_bottom = line.zone(slots["to"]), "bottom" in slots
    what = slots["what"]
    if "source" not in slots and (top := match_form("top (?:<number> )?of <source>", what)):
        what, slots = top.get("number", "1"), slots | top
    if "source" not in slots:
        return [steps.Move(line.origin, line.resolver.read_list(what, CARD), None, destination, to_bottom)]
    source = line.zone(slots["source"])
    many = None if what.lower() == "all" else number(1) if what.lower() == "a" else line.resolver.read(what)
    if many and many.type.kind == "card" and "name" not in slots:
        return [steps.Move(line.origin, many, source, destination, to_bottom)]
    one = many is not None and line.resolver.fitted(many, NUMBER) == number(1) and what in ("1", "a")
    name = line.name(slots["name"], CARD if one else CARDS).value if "name" in slots else ""
    return [
        steps.Draw(line.origin, many, source, destination, name, one, to_bottom, "random" in slots, "limit" in slots)
    ]


def _play(line: Line, slots: Slots) -> list[steps.Step]:
    if top := match_form("top of <source>", slots["card"]):
        card = local(" top card", CARD)
        look = steps.Draw(line.origin, number(1), line.zone(top["source"]), None, card.value, names_one=True)
        return [look, line.playing(card, slots)]
    return [line.playing(line.resolver.read(slots["card"], CARD), slots)]


def _pick(line: Line, slots: Slots) -> list[steps.Step]:
    among = line.resolver.read(slots["among"], ANY_LIST)
    if "where" in slots:
        condition = parse_expression(slots["where"], line.origin)
        among = line.resolver.selection(snake_case(slots["name"]), among, condition, None)
    how: Literal["one", "or none", "at random", "some"] = "one"
    how = "some" if "some" in slots else "or none" if "optional" in slots else "at random" if "random" in slots else how
    if among.type.of == NONE or (how == "or none" and among.type.of.blank is not None):
        raise line.origin.problem(f"`{line.text}` cannot give none", "Offer the choice with `choose` instead.")
    player = YOU if how == "at random" else line.player(slots)
    name = line.name(slots["name"], among.type if how == "some" else among.type.of).value
    return [steps.Pick(line.origin, name, among, how, player)]


def _show(line: Line, slots: Slots) -> list[steps.Step]:
    cards, players = line.resolver.read_list(slots["cards"], CARD), line.resolver.read_list(slots["players"], PLAYER)
    return [steps.Show(line.origin, cards, players)]


def _finish(line: Line, slots: Slots) -> list[steps.Step]:
    players = line.resolver.read_list(slots.get("players", "you"), PLAYER)
    return [steps.Finish(line.origin, line.text.lower().startswith("win"), players)]


def _cancel(line: Line, _: Slots) -> list[steps.Step]:
    if not line.scope.can_cancel:
        remedy = "Only a card with `reacts_to` can cancel; a rule uses `instead_of`."
        raise line.origin.problem("There is no event to cancel here", remedy)
    return [steps.Jump(line.origin, "cancel event")]


class _Verb(NamedTuple):
    usage: str
    reader: Callable[[Line, Slots], list[steps.Step]]
    forms: tuple[str, ...]


_NAMED = "(?: as <name:name>)?"
_DESTINATION = " to (?P<bottom>(?:the )?bottom of )?<to>"
_VERBS = {
    "set": _Verb("set you.gold to 3", _set, ("set <target> to <value>",)),
    "add": _Verb("add 2 to you.gold", _add, ("add <value> to <target>",)),
    "subtract": _Verb("subtract 2 from you.gold", _add, ("subtract <value> from <target>",)),
    "let": _Verb("let total be you.gold + 2", _let, ("let <name:name> be <value>",)),
    "roll": _Verb(
        "roll 1d6 as r", _roll, (f"roll <dice>(?: plus <bonus>)?(?: for <purpose:name>)?(?: into <pool>)?{_NAMED}",)
    ),
    "reroll": _Verb("reroll any of you.dice", _reroll, (f"reroll <which> of <pool>{_NAMED}",)),
    "shuffle": _Verb(
        "shuffle pile", lambda line, slots: [steps.Shuffle(line.origin, line.zone(slots["zone"]))], ("shuffle <zone>",)
    ),
    "move": _Verb(
        "move 1 from pile to you.hand",
        _move,
        (
            f"move (?P<limit>up to )?<what>(?: cards?)?(?P<random> at random)? from <source>{_DESTINATION}{_NAMED}",
            f"move (?=top )<what>{_DESTINATION}{_NAMED}",
            f"move <what>{_DESTINATION}",
        ),
    ),
    "play": _Verb("play top of pile", _play, ("play <card>(?: as <ability:name>)?(?: for <player>)?",)),
    "do": _Verb("do rest", lambda line, slots: [line.action(slots)], (f"do {ACTION_FORM}(?: for <player>)?",)),
    "pick": _Verb(
        "pick c from you.hand",
        _pick,
        (
            "pick (?P<some>some )?<name:name>(?:(?P<optional> or none)|(?P<random> at random))?"
            " from <among>(?: where <where>)?(?: by <player>)?",
        ),
    ),
    "show": _Verb("show opponent.hand to you", _show, ("show <cards> to <players>",)),
    "win": _Verb("win you", _finish, ("win(?: <players>)?",)),
    "lose": _Verb("lose you", _finish, ("lose(?: <players>)?",)),
    "cancel": _Verb("cancel event", _cancel, ("cancel (?:the )?event",)),
    "end": _Verb("end turn", lambda line, _: [steps.Jump(line.origin, "end turn")], ("end (?:the |your )?turn",)),
    "stop": _Verb("stop", lambda line, _: [steps.Jump(line.origin, "stop")], ("stop",)),
    "nothing": _Verb("nothing", lambda _, __: [], ("nothing",)),
}


_EVERYDAY = {
    "draw take": "move 1 from pile to you.hand",
    "deal": "{each: player, do: [move 3 from pile to you.hand]}",
    "discard put return": "move 1 from you.hand to discard",
    "gain score get earn advance": "add 2 to you.gold",
    "pay spend": "subtract 2 from you.gold",
    "skip": "add 1 to you.turns_to_skip",
    "if": "{if: you.gold > 2, then: [do rest]}",
}


def read_line(line: Line) -> list[steps.Step]:
    verb = line.text.partition(" ")[0].lower()
    if verb not in _VERBS:
        actions = line.scope.vocabulary.actions
        usual = next((f"Write it like `{step}`." for words, step in _EVERYDAY.items() if verb in words.split()), "")
        remedy = usual or did_you_mean(verb, _VERBS, f"A step begins with one of: {', '.join(_VERBS)}.")
        raise line.origin.problem(
            f"`{line.text}` is not a step", f"Write `do {line.text}`." if snake_case(verb) in actions else remedy
        )
    for form in _VERBS[verb].forms:
        if (slots := match_form(form, line.text)) is not None:
            return _VERBS[verb].reader(line, slots)
    raise line.origin.problem(f"`{line.text}` cannot be read as a step", f"Write it like `{_VERBS[verb].usage}`.")

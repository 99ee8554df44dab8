"""A playable game's zones, actions, set-up and turn, told in sentences."""

import re
from html import escape

from pnp.findings.phrasing import capitalised
from pnp.language.ids import spoken, titled
from pnp.language.ranges import parse_span
from pnp.language.yaml_values import Entries, Items, Node, Text
from pnp.render.rulebook.book import Book, anchor
from pnp.render.rulebook.fragment import definitions, each, tag

_STEPS = {
    "step_move_all": r"move all from (?P<source>\S+) to (?P<target>\S+)",
    "step_move_one": r"move (?:1 from|top of) (?P<source>\S+) to (?P<target>\S+)",
    "step_move": r"move (?P<n>\d+) from (?P<source>\S+) to (?P<target>\S+)",
    "step_shuffle": r"shuffle (?P<zone>\S+)",
    "step_roll": r"roll (?P<dice>\S+) as (?P<name>\S+)",
    "step_add": r"add (?P<n>.+) to (?P<field>\S+)",
    "step_subtract": r"subtract (?P<n>.+) from (?P<field>\S+)",
    "step_set": r"set (?P<field>\S+) to (?P<n>.+)",
    "step_play_top": r"play top of (?P<zone>\S+)",
    "step_do": r"do (?P<action>\S+)",
}
_SIGNS = {">=": "at_least", "<=": "at_most", "!=": "is_not", "=": "is", ">": "more_than", "<": "less_than"}
_KEYWORDS = {"and", "or", "not", "true", "false", "in"}
_PIECE = re.compile(r"(count\([\w.]+\)|(?<![\w.])[^\W\d][\w.]*|[<>!]?=|[<>*\[\]])")
_LEADS = {"if": "step_if", "each": "step_each", "repeat": "step_repeat", "choose": "step_choose"}


def steps(book: Book, key: str) -> str:
    """The game's `setup` or `turn`, as a numbered list."""
    items = _items(book, book.game.document.list(key))
    return tag("ol", items, "steps short" if items.count("<li") <= 4 else "steps")


def actions(book: Book) -> str:
    entries = []
    declared = book.game.document.entries("actions")
    for name in declared:
        action = declared.entries(name)
        told = book.text(action.text("text"))
        if not told:
            when = action.text("when")
            told = book.words("only_if", condition=expression(book, when)) if when else ""
            told = f"{told} {_sentences(book, action.list('do'))}".strip()
        entries.append((anchor("action", name), _heading(book, name, action), told))
    return definitions(entry for entry in entries if entry[2])


def zones(book: Book) -> str:
    entries = []
    declared = book.game.document.entries("zones")
    for name in declared:
        zone = declared.entries(name)
        entries.append(
            (anchor("zone", name), _heading(book, name, zone), book.text(zone.text("text")) or _zone(book, zone))
        )
    return definitions(entries)


def tracks(book: Book) -> str:
    """The `state`: what the players keep track of."""
    entries = []
    state = book.game.document.entries("state")
    for owner in state:
        for name, field in state.entries(owner).items():
            details = field if isinstance(field, Entries) else Entries([("is", field)])
            told = book.text(details.text("text")) or f"{_whose(book, owner)} {_track(book, details)}".strip()
            entries.append(("", _heading(book, name, details), told))
    return definitions(entries)


def _heading(book: Book, name: str, details: Entries) -> str:
    return book.label(name, details.text("name") or titled(name))


def _whose(book: Book, owner: str) -> str:
    if owner in book.game.decks:
        return book.words("per_card_of", deck=book.deck_name(book.game.decks[owner]))
    return book.words({"player": "per_player", "card": "per_card"}.get(owner, "shared"))


def _zone(book: Book, zone: Entries) -> str:
    told = [_whose(book, zone.text("per") or "game")]
    decks = [book.game.decks[name] for name in map(str, zone.list("starts_with")) if name in book.game.decks]
    if decks:
        told.append(book.words("zone_starts", decks=book.words.listed([book.deck_name(deck) for deck in decks])))
    if zone.flag("active"):
        told.append(book.words("zone_active"))
    if zone.text("when_empty") == "nothing":
        told.append(book.words("zone_stays_empty"))
    elif zone.list("when_empty"):
        told.append(book.words("zone_refills", steps=_sentences(book, zone.list("when_empty"))))
    return " ".join(told)


def _track(book: Book, field: Entries) -> str:
    kind, start = field.get("is"), field.text("start")
    if isinstance(kind, Items) and kind:
        members = [book.label(str(member), spoken(str(member))) for member in kind]
        possible, first = book.words.listed(members, "or"), members[0]
    elif kind == "flag":
        possible, first = book.words.listed([book.words("true"), book.words("false")], "or"), book.words("false")
    elif isinstance(kind, Text) and (span := parse_span(kind)) and span.high is not None:
        possible, first = book.words("from_to", low=span.low, high=span.high), str(span.low)
    else:
        return ""
    return book.words("track", range=possible, start=expression(book, start) if start else first)


def _sentences(book: Book, steps: Items) -> str:
    if all(isinstance(step, Text) for step in steps):
        return " ".join(_step(book, step) for step in steps)
    return tag("ol", _items(book, steps))


def _items(book: Book, steps: Items) -> str:
    return each("li", (_step(book, step) for step in steps))


def _step(book: Book, step: Node) -> str:
    if isinstance(step, Items):
        return _sentences(book, step)
    if isinstance(step, Entries):
        return book.text(step.text("text")) or _nested(book, step)
    for key, pattern in _STEPS.items():
        if match := re.fullmatch(pattern, step):
            slots = {slot: expression(book, words) for slot, words in match.groupdict().items()}
            return capitalised(book.words(key, **slots))
    return capitalised(expression(book, step)) + "."


def _nested(book: Book, step: Entries) -> str:
    told = []
    for key, value in step.items():
        if key == "choose" and isinstance(value, Items) and all(isinstance(option, Text) for option in value):
            options = [book.link(_option(book, str(option)), "action", str(option)) for option in value]
            told.append(book.words("step_choose_action", actions=book.words.listed(options, "or")))
        elif key == "each" and value == "player":
            told.append(book.words("step_each_player"))
        elif key == "each" and isinstance(value, Text) and " in " in value:
            name, _, among = value.partition(" in ")
            told.append(book.words("step_each_in", what=expression(book, name), among=expression(book, among)))
        elif key == "repeat" and value == "forever":
            told.append(book.words("step_repeat_forever"))
        elif key in ("do", "then", "else"):
            told += [book.words("step_else")] * (key == "else") + [_sentences(book, step.list(key))]
        elif isinstance(value, Text):
            what = expression(book, value)
            told.append(book.words(_LEADS[key], what=what) if key in _LEADS else f"{escape(titled(key))}: {what}.")
        else:
            told.append(f"{escape(titled(key))}: {_step(book, value)}")
    return " ".join(told)


def _option(book: Book, option: str) -> str:
    if match := re.fullmatch(r"play from (\S+)", option):
        return book.words("option_play", zone=expression(book, match[1]))
    return expression(book, option) if " " in option else _name(book, option)


def expression(book: Book, source: str) -> str:
    """Logic in words: `you.gold >= 1` reads "your gold is at least 1"."""
    pieces = _PIECE.split(source)
    told = (_piece(book, piece) if index % 2 else escape(piece) for index, piece in enumerate(pieces))
    return " ".join("".join(told).split())


def _piece(book: Book, piece: str) -> str:
    if piece in _SIGNS:
        return f" {book.words(_SIGNS[piece])} "
    if piece in _KEYWORDS:
        return book.words(piece)
    if piece.startswith("count("):
        return book.words("count_of", zone=_piece(book, piece[6:-1]))
    if piece in book.game.values:
        return book.text(book.game.values[piece])
    owner, _, name = piece.rpartition(".")
    if owner == "you":
        return book.words("your", thing=_name(book, name))
    if owner == "game" or piece in book.game.zones:
        return book.words("the", thing=_name(book, name))
    if owner:
        return book.words("owned", owner=_name(book, owner.replace(".", " ")), thing=_name(book, name))
    if len(piece) == 1 and piece.isalpha():
        return tag("em", escape(piece))
    return {"*": "×", "[": "", "]": ""}.get(piece, _name(book, piece))


def _name(book: Book, name: str) -> str:
    card = book.game.cards.get(name)
    return book.label(name, card.name if card else spoken(name))

"""The questions and answers of `pnp play`."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.texts.resolving import plain_text
from pnp.engine.runtime.layout import Entity
from pnp.engine.view import View
from pnp.findings.phrasing import capitalised, counted
from pnp.findings.text_report import harmless, print_findings
from pnp.language.ids import snake_case, spoken
from pnp.language.tree.state import Owner
from pnp.language.tree.types import Kind
from pnp.workflows.output import save_together
from pnp.workflows.playing.choices import choices, prompt
from pnp.workflows.playing.table import Table
from pnp.workflows.playing.telling import is_shown, name_and_place, turns_told

HELP = "Type a number; or `undo`, `card NAME` to read a card, `save FILE`, `quit`."
_MOST_CARDS_LISTED = 30


def _show(lines: Iterable[str], indent: str = "") -> None:
    for line in lines:
        print(indent + harmless(line))


def play_at_terminal(game: Game, table: Table) -> int:
    """The exit status: 1 if the game ran into a fault."""
    print(harmless(f"{game.name}, seed {table.seed}. {HELP}"))
    last: Entity | None = None
    told: dict[Entity | None, int] = {}
    try:
        table.go_on()
        while player := table.asked:
            if table.has_secrets and player is not last:
                print("\x1b[2J\x1b[H" if last and sys.stdout.isatty() else "", end="")
                input(harmless(f"Pass the keyboard to {player.name}, and press Enter. "))
            last = player
            _show(["", *_news(table, player, told), ""])
            _show(_table_lines(table.position.seen_by(player)), "  ")
            if not _ask(game, table, player):
                return 0
            told = {viewer: min(count, len(table.moments)) for viewer, count in told.items()}
            table.go_on()
    except EOFError:
        print("\nThe game was left unfinished.")
        return 0
    _show(["", *_news(table, last, told)])
    if table.position.fault:
        print_findings([table.position.fault.finding])
    elif not table.position.outcome:
        print(f"The game was given up after {table.position.turns:,} turns.")
    return int(table.position.fault is not None)


def _news(table: Table, viewer: Entity | None, told: dict[Entity | None, int]) -> Iterator[str]:
    """What has happened since `viewer` last looked."""
    for heading, _, clauses in turns_told(table.moments[told.get(viewer, 0) :], viewer.index if viewer else None):
        yield ": ".join(filter(None, (heading, capitalised("; ".join(clauses))))) + "."
    told[viewer] = len(table.moments)


def _table_lines(view: View) -> Iterator[str]:
    """The fields and zones of the game, of each player, and of each card in sight that has any."""
    for owner in (None, *view.players, *view.cards_in_sight()):
        if facts := [*_fields(view, owner), *_zones(view, owner)]:
            yield f"{name_and_place(view, owner) if owner else 'On the table'}: {'; '.join(facts)}"


def _fields(view: View, owner: Entity | None) -> Iterator[str]:
    for field, value in view.fields(owner):
        is_counted = field.domain.type.kind is Kind.NUMBER and field.owner is not Owner.CARD
        if is_shown(field) and (value or is_counted):
            yield spoken(field.name) + ("" if value is True else f" {name_and_place(view, value)}")


def _zones(view: View, owner: Entity | None) -> Iterator[str]:
    for pile, cards in view.piles(owner):
        names = [name_and_place(view, card) for card in cards if card][:_MOST_CARDS_LISTED]
        if len(names) < len(cards):
            names.append(counted(len(cards) - len(names), "more card" if names else "card"))
        if names:
            yield f"{spoken(pile.zone.name)}: {', '.join(names)}"


def _ask(game: Game, table: Table, player: Entity) -> bool:
    """Until the table has changed; false to quit."""
    (indices, options, *_), (asking, about) = zip(*choices(table.position), strict=True), prompt(table.position)
    _show(["", f"{player.name}, {asking[:1].lower()}{asking[1:]}{about and f' ({about})'}:"])
    _show((f"{number:>3}  {label}" for number, label in enumerate(options, 1)), " ")
    while True:
        typed = input("> ").strip()
        command, _, rest = typed.partition(" ")
        if typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= len(options):
            table.answer(indices[int(typed) - 1])
        elif typed.lower() in (lowered := [option.lower() for option in options]):
            table.answer(indices[lowered.index(typed.lower())])
        elif command in ("q", "quit"):
            return False
        elif command not in ("u", "undo") or not table.undo():
            _show([_reply(game, table, command, rest.strip())])
            continue
        return True


def _reply(game: Game, table: Table, command: str, rest: str) -> str:
    if command in ("u", "undo"):
        return "There is nothing to undo."
    if command == "card" and rest:
        cards = [card for card in game.all_cards() if snake_case(rest) in snake_case(card.name)]
        return "\n".join(line for card in cards for line in _card_lines(game, card)) or f"No card is called {rest}."
    if command == "save" and rest:
        if Path(rest).exists():
            return f"{rest} is there already. Choose another name."
        save_together([(Path(rest), table.save(game).to_json().encode())])
        return f"Saved. `pnp replay {rest}` retells it."
    return HELP


def _card_lines(game: Game, card: Card) -> Iterator[str]:
    yield str(card.name)
    for key, text in card.fields.items():
        if isinstance(text, str) and text and key not in ("name", "art", "flavor"):
            yield f"  {key}: {plain_text(text, game, card)}"

"""The questions and answers of `pnp play`."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pnp.content.game import Card, Game
from pnp.content.texts.resolving import plain_text
from pnp.engine.records.replay import record
from pnp.engine.runtime.layout import Entity
from pnp.findings.paths import shown_path
from pnp.findings.text_report import harmless, print_findings
from pnp.language.ids import snake_case
from pnp.language.tree.state import SeenBy
from pnp.workflows.output import save_together
from pnp.workflows.playing.session import Table

HELP = "Type a number; or `undo`, `card NAME` to read a card, `save FILE`, `quit`."


def _show(lines: Iterable[str], indent: str = "") -> None:
    for line in lines:
        print(indent + harmless(line))


def play_at_terminal(game: Game, table: Table) -> int:
    """The exit status: 1 if the game ran into a fault."""
    print(harmless(f"{game.name}, seed {table.seed}. {HELP}"))
    people = [player for player, bot in zip(table.machine.layout.players, table.bots, strict=True) if not bot]
    has_secrets = len(people) > 1 and any(zone.seen_by is SeenBy.HOLDER for zone in table.machine.layout.piles)
    last: Entity | None = None
    try:
        while player := table.asked:
            if has_secrets and player is not last:
                print("\x1b[2J\x1b[H" if last and sys.stdout.isatty() else "", end="")
                input(harmless(f"Pass the keyboard to {player.name}, and press Enter. "))
            last = player
            _show(["", *table.news(player), ""])
            _show(table.view(player), "  ")
            if not _ask(game, table, player):
                return 0
    except EOFError:
        print("\nThe game was left unfinished.")
        return 0
    _show(["", *table.news(last)])
    if table.state.fault:
        print_findings([table.state.fault.finding])
    elif not table.state.outcome:
        print(f"The game was given up after {table.state.turns:,} turns.")
    return int(table.state.fault is not None)


def _ask(game: Game, table: Table, player: Entity) -> bool:
    """Until the table has changed; false to quit."""
    assert table.state.pending
    (options, indices), asking = zip(*table.options(), strict=True), table.state.pending.question.origin.source
    _show(["", f"{player.name}, {asking.replace('you.', 'your ')}:"])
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
        saved = record(table.machine, shown_path(game.home.path), table.answers, table.state.turns)
        saved = replace(saved, editions=game.editions_in_play)
        save_together([(Path(rest), saved.to_json().encode())])
        return f"Saved. `pnp replay {rest}` retells it."
    return HELP


def _card_lines(game: Game, card: Card) -> Iterator[str]:
    yield str(card.name)
    for key, text in card.fields.items():
        if isinstance(text, str) and text and key not in ("name", "art", "flavor"):
            yield f"  {key}: {plain_text(text, game, card)}"

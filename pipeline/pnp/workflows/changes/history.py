"""A game as it was: at a git commit, or when it was last printed."""

import json
import os
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pnp.content.files.decoding import read_text
from pnp.content.game import Game
from pnp.content.loading import load_game
from pnp.content.model.edition import Choice
from pnp.content.model.parts import Card, Table
from pnp.content.texts import locales
from pnp.content.texts.resolving import as_text, plain_text
from pnp.findings.finding import ContentError, UsageError
from pnp.render.faces.renderer import Renderer
from pnp.workflows.changes.git import game_at
from pnp.workflows.output import write_atomically

PRINTED = "printed"
"""What `--since` calls the last `--mark-printed`."""


@dataclass(frozen=True)
class CardState:
    name: str
    deck: str
    copies: int
    stamp: str
    looks: str
    back_stamp: str
    back_looks: str
    words: dict[str, str]
    """Each field as it reads, with values put in."""


@dataclass(frozen=True)
class Snapshot:
    version: str = ""
    cards: dict[str, CardState] = field(default_factory=dict)
    texts: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """For rules, values, terms and tables: from each id to its name and its words."""
    rulebook: list[str] = field(default_factory=list)
    """The paragraphs of the Markdown."""


def sound_game(path: Path, asset_dirs: Iterable[Path] = (), editions: Sequence[str] = ()) -> Game:
    """Raises `ContentError` if any part could not be read, since that part would seem to have been deleted."""
    game, findings = load_game(path, asset_dirs=asset_dirs, editions=Choice(editions))
    if game is None or game.lacks_names:
        raise ContentError(*findings)
    return game


def snapshot(game: Game, renderer: Renderer) -> Snapshot:
    # Printing with less ink does not make a card another card.
    renderer = Renderer(game) if renderer.low_ink else renderer
    cards = {card.id: _state(card, game, renderer) for card in game.all_cards() if card.copies}
    rules = [rule for rule in game.rules.values() if not rule.is_part_of_its_card]

    def words(text: str, card: str | None = None) -> str:
        return plain_text(text, game, game.cards.get(card or ""))

    texts = {
        "Rules": {rule.id: [rule.name, words(rule.text, rule.card)] for rule in rules},
        "Rulings": {it.id: [it.name, words(it.ruling, it.card)] for it in game.rules.values() if it.ruling},
        "Values": {name: [name, words(value)] for name, value in game.values.items()},
        "Tables": {table.id: [table.name, words(_table_text(table))] for table in game.tables.values()},
        "Terms": {name: [name, words(term.means)] for name, term in game.terms.items()},
    }
    plain = {kind: {str(key): list(map(str, pair)) for key, pair in group.items()} for kind, group in texts.items()}
    prose = re.sub(r"(?s)<!--.*?(-->|\Z)", "", read_text(game.rulebook)) if game.rulebook else ""
    paragraphs = [
        " ".join(part.split()) for part in re.split(r"\n\s*\n|\n(?=\s*(?:[-*#|]|\d+\.))", prose) if part.strip()
    ]
    return Snapshot(game.version, cards, plain, paragraphs)


def snapshot_since(game: Game, since: str, folder: Path) -> Snapshot:
    """What `--since` names: a git ref, or the mark in the game's output `folder`."""
    return last_printed(game, folder) if since == PRINTED else snapshot_at_ref(game, since)


def snapshot_at_ref(game: Game, ref: str) -> Snapshot:
    """The game as git has it at `ref`, in the same language. It is empty if the game was not there yet."""
    with game_at(game, ref) as path:
        if path is None:
            return Snapshot()
        try:
            old = sound_game(path, game.home.asset_dirs)
            if editions := [it for it in game.editions_in_play if it in old.editions]:
                old = sound_game(path, game.home.asset_dirs, editions)
            if game.translated_from:
                if not any(locales.same_language(game.language, known) for known in locales.languages(old)):
                    return Snapshot()
                old = locales.translated(old, game.language)
            return snapshot(old, Renderer(old))
        except ContentError as problem:
            first = str(problem).replace(f"{path.parent}{os.sep}", "").split("\n")[0]
            raise UsageError(f"The game cannot be read as it was at `{ref}`: {first}. Choose another commit.") from None


def mark_printed(game: Game, renderer: Renderer, folder: Path, only: Collection[str] | None = None) -> Path:
    """Remember the game as printed. With `only`, the cards that it leaves out stay as last marked."""
    now, path = snapshot(game, renderer), _mark(game, folder)
    if only is not None:
        before = last_printed(game, folder).cards if path.exists() else {}
        kept = {key: card for key, card in before.items() if key not in only}
        now = replace(now, cards=kept | {key: card for key, card in now.cards.items() if key in only})
    write_atomically(path, json.dumps(asdict(now), ensure_ascii=False, indent=1).encode())
    return path


def last_printed(game: Game, folder: Path) -> Snapshot:
    path = _mark(game, folder)
    try:
        saved = json.loads(path.read_bytes())
        return Snapshot(**saved | {"cards": {key: CardState(**card) for key, card in saved["cards"].items()}})
    except (FileNotFoundError, NotADirectoryError):
        problem = f"{game.name} has not been marked as printed in {folder}"
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        problem = f"{path} is damaged"
    raise UsageError(f"{problem}. Add `--mark-printed` to `pnp build` when you print; later changes count from there.")


def _mark(game: Game, folder: Path) -> Path:
    return folder / (f"printed.{game.language}.json" if game.translated_from else "printed.json")


def _state(card: Card, game: Game, renderer: Renderer) -> CardState:
    front, back = renderer.front(card), renderer.back(card)
    fields = {**card.fields, **{f"back {key}": value for key, value in card.back.items()}}
    words = {str(key): plain_text(as_text(value), game, card) for key, value in fields.items()}
    back_stamp, back_looks = (back.stamp, back.looks) if back else ("", "")
    name = plain_text(card.name, game, card)
    return CardState(name, card.deck, card.copies, front.stamp, front.looks, back_stamp, back_looks, words)


def _table_text(table: Table) -> str:
    rows = [f"{row.label or row.key}: {row.value}" for row in table.rows]
    return f"{table.text} {' ; '.join(rows)}".strip()

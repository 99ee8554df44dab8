"""The first steps of printing or exporting: load, translate, choose cards, check."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pnp.content.acceptance import unaccepted
from pnp.content.editions.cards import copies_to_add
from pnp.content.files.home import Home
from pnp.content.game import Game
from pnp.content.loading import load_game, readable_game
from pnp.content.model.edition import BASE_GAME, Choice
from pnp.content.model.parts import Card
from pnp.content.texts import locales
from pnp.findings.finding import Finding, UsageError, in_order
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.render.faces.renderer import Renderer


@dataclass(frozen=True)
class WatchedHome(Home):
    """Notes every file that content asks for, those that are not there yet included."""

    asked: set[Path] = field(default_factory=set, compare=False)

    def allows(self, path: Path) -> bool:
        self.asked.add(path)
        return super().allows(path)


class Opened(NamedTuple):
    game: Game
    """In the language asked for."""
    original: Game
    findings: list[Finding]
    asked: set[Path]
    """Grows with every file that is read or looked for."""
    only_copies: Mapping[str, int] | None = None
    """When editions print alone, how many of each card they add."""

    @property
    def title(self) -> str:
        game = self.game
        name = " + ".join([game.name, *(game.editions[it].name for it in game.editions_in_play)])
        return f"{name} · version {game.version}" if game.version else name


def open_game(
    path: Path, asset_dirs: Sequence[Path], lang: str | None, editions: Choice = BASE_GAME, *, final: bool = False
) -> Opened:
    """Raises `ContentError` if the input cannot be read at all. A `final` game has no version and no stamps."""
    loaded, findings = readable_game(path, map(Path, asset_dirs), editions)
    home = WatchedHome(loaded.home.path, loaded.home.folder, loaded.home.project, loaded.home.asset_dirs)
    original = replace(loaded, home=home)
    if final:
        original = replace(original, version="", is_final=True)
    is_own = lang is None or locales.same_language(lang, original.language)
    game = original if lang is None or is_own else locales.translated(original, lang)
    home.asked.update(original.files, game.files, game.art_folders, filter(None, (original.rulebook, game.rulebook)))
    home.asked.update(it.rulebook for one in (original, game) for it in one.editions.values() if it.rulebook)
    only_copies = None
    if game.printed_alone:
        needed = Choice([it for it in game.editions_in_play if it not in game.printed_alone])
        only_copies = copies_to_add(loaded, load_game(path, asset_dirs=home.asset_dirs, editions=needed).game or loaded)
    return Opened(game, original, findings, home.asked, only_copies)


def check_for_print(opened: Opened, renderer: Renderer, *, with_backs: bool = False) -> list[Finding]:
    """The Text and Declared checks, of the language being printed, and `with_backs` of every card's back too."""
    from pnp.checks.backs import check_backs
    from pnp.workflows.checking.check import check_game

    findings = [*opened.findings, *check_game(opened.original, play=False, renderer=renderer)]
    if with_backs and not any(finding.code == "mixed-backs" for finding in findings):
        findings += unaccepted(check_backs(opened.game, renderer, all_print=True), opened.game.accepted)
    return in_order(findings)


def chosen_cards(opened: Opened, decks: Sequence[str], cards: Sequence[str]) -> list[Card]:
    """The unbenched cards of those `decks` and with those names or ids; all of them if none is named."""
    games = (opened.original, opened.game)
    deck_ids = _ids("deck", decks, [(deck.id, deck.name) for game in games for deck in game.decks.values()])
    card_ids = (
        _ids("card", cards, [(card.id, card.name) for game in games for card in game.all_cards()]) if cards else ()
    )
    only = opened.only_copies
    return [
        card
        for card in (it if only is None else replace(it, copies=only.get(it.id, 0)) for it in opened.game.all_cards())
        if card.copies and (not (decks or cards) or card.deck in deck_ids or card.id in card_ids)
    ]


def _ids(kind: str, asked: Sequence[str], known: list[tuple[str, str]]) -> set[str]:
    ids: set[str] = set()
    for name in [asked] if isinstance(asked, str) else asked:
        found = {key for key, printed in known if name == key or snake_case(name) in (key, snake_case(printed))}
        if not found:
            every = list(dict.fromkeys(key for key, _ in known))
            some = f"It has {listed(f'`{key}`' for key in every)}." if 0 < len(every) <= 12 else ""
            raise UsageError(f"This game has no {kind} `{name}`. {did_you_mean(name, every, some)}".strip())
        ids |= found
    return ids

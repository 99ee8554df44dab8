"""From a game's files to a `Game`, with every fault of its input."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.content import limits, sections
from pnp.content.acceptance import unaccepted
from pnp.content.cards.decks import DeckReader
from pnp.content.cards.for_each import weight
from pnp.content.editions.combining import Combined
from pnp.content.editions.reading import read_layers
from pnp.content.files.decoding import decode, read_bytes
from pnp.content.files.discovery import game_id, home_of, yaml_files
from pnp.content.files.home import Home
from pnp.content.game import Game
from pnp.content.model.edition import BASE_GAME, Choice, named_by, players_of, with_needs
from pnp.content.model.replacements import read_replacements
from pnp.content.model.settings import read_settings
from pnp.content.schema.game import FORMAT, GAME
from pnp.content.schema.logic import CARD_KEYS, SECTIONS
from pnp.content.schema.validation import Fault, faults
from pnp.content.yaml_text.reader import read_yaml
from pnp.findings.finding import ContentError, Finding, Place, error, in_order
from pnp.language.card_keys import logic_keys
from pnp.language.yaml_values import Entries, Text, as_whole_number


class Loaded(NamedTuple):
    """`game` is `None` if a file could not be read. After lesser errors it holds all that was sound."""

    game: Game | None
    findings: list[Finding]


def load_game(path: Path, *, asset_dirs: Iterable[Path] = (), editions: Choice = BASE_GAME) -> Loaded:
    """Load the game in a folder or a lone file. Faults of the content are findings, never exceptions.

    Raises `UsageError` if it has no such `editions`, or they are not played together.
    """
    findings: list[Finding] = []
    try:
        with collector_paused():
            game = _load(home_of(path, asset_dirs), editions, findings)
    except ContentError as problem:
        return Loaded(None, in_order([*findings, *problem.findings]))
    findings = in_order(findings)
    return Loaded(replace(game, load_findings=tuple(findings)), unaccepted(findings, game.accepted))


def readable_game(
    path: Path, asset_dirs: Iterable[Path] = (), editions: Choice = BASE_GAME
) -> tuple[Game, list[Finding]]:
    """As `load_game`, but raises `ContentError` if a file could not be read."""
    game, findings = load_game(path, asset_dirs=asset_dirs, editions=editions)
    if game is None:
        raise ContentError(*findings)
    return game, findings


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many small objects and no cycles, so that collecting meanwhile only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _load(home: Home, choice: Choice, findings: list[Finding]) -> Game:
    files = yaml_files(home)
    documents, refused = _read_files(home, files, findings)
    layers = read_layers(documents, home, findings)
    named = named_by(layers.editions, choice)
    combined = Combined(layers, with_needs(layers.editions, named), findings)
    document = combined.document
    refused = [fault._replace(route=_in_its_section(fault.route)) for fault in refused]
    if "name" not in document and not any("`name`?" in fault.finding.remedy for fault in refused):
        remedy = "Add a line such as `name: Sky Race`. If this file is one part of a game, name the game's folder."
        findings.append(error("schema", "The game has no `name`", Place(str(files[0])), (), remedy))

    replacements = read_replacements(document)
    document = replacements.in_document(document)
    reader = DeckReader(home, replacements, combined, findings)
    reader.incomplete.update(str(route[1]) for route, _ in refused if _loses_cards(route))
    decks = reader.read(document)
    document = combined.without_absent_names(document)
    rules, twice = sections.read_rules(document.entries("rules"), (c for deck in decks.values() for c in deck.cards))
    findings += twice
    players = sections.read_players(document.text("players", "2"), findings)
    game = Game(
        id=game_id(home),
        name=document.text("name") or Text(game_id(home), document.place),
        version=str(document.text("version")),
        players=players_of(layers.editions, combined.in_play) or players,
        language=str(document.text("language") or "en"),
        home=home,
        files=(*files, *reader.files),
        art_folders=tuple(reader.art_folders),
        downloads=sections.read_downloads([layers.base, *layers.by_edition.values()]),
        replacements=replacements,
        document=combined.for_logic(document),
        sections=frozenset(document),
        **read_settings(document),
        values=sections.named_texts(document.entries("values")),
        terms=sections.read_terms(document.entries("terms")),
        icons=sections.named_texts(document.entries("icons")),
        decks=decks,
        rules=rules,
        tables=sections.read_tables(document.entries("tables")),
        zones=sections.texts(document.entries("zones")),
        precedence=document.texts("precedence"),
        examples=sections.read_examples(document.list("examples")),
        accepted=sections.read_acceptances(document.list("accept")),
        rulebook=_rulebook(home, document.text("rulebook"), findings),
        logic=None,
        editions={key: replace(it, text=replacements.in_text(it.text)) for key, it in layers.editions.items()},
        editions_in_play=combined.in_play,
        printed_alone=tuple(it for it in combined.in_play if choice.alone and it in named),
        replaced=combined.replaced,
        lacks_names=bool(reader.incomplete) or any(len(route) <= 1 for route, _ in refused),
    )
    findings += filter(None, (download.fault() for download in game.downloads))
    if game.rulebook:
        # The rulebook's own check reports a file that cannot be read.
        with suppress(ContentError):
            findings += decode(read_bytes(game.rulebook), game.rulebook).doubts(game.rulebook)
    if not _has_logic(game) or game.lacks_names or any(_is_logic(route) for route, _ in refused):
        return game
    game, found = with_logic(game, {})
    findings += found
    return game


def with_logic(game: Game, values: Mapping[str, str]) -> tuple[Game, list[Finding]]:
    """The game with its logic read, and the faults of that. `values` stand in for some of the game's own."""
    from pnp.language.reading.game import read_logic

    document = game.document
    if values:
        changed = {name: Text(value, game.values[name].place) for name, value in values.items()}
        document = document.with_entry("values", Entries([*document.entries("values").items(), *changed.items()]))
    logic, findings = read_logic(document, list(game.all_cards()), game.players)
    return replace(game, logic=logic), findings


def _has_logic(game: Game) -> bool:
    if any(section in game.document for section in SECTIONS):
        return True
    return any(not logic_keys(card.source).isdisjoint(card.source) for card in game.all_cards())


def _in_its_section(route: tuple[str | int, ...]) -> tuple[str | int, ...]:
    """An edition's sections are like the game's own."""
    return route[2:] if len(route) > 2 and route[0] == "editions" else route


def _is_logic(route: tuple[str | int, ...]) -> bool:
    return route[0] in (*SECTIONS, "values") or (
        route[0] in ("decks", "pieces") and not CARD_KEYS.keys().isdisjoint(route[4:])
    )


def _read_files(home: Home, files: list[Path], findings: list[Finding]) -> tuple[list[Entries], list[Fault]]:
    """Each file's document, and what the schema refuses in them. If one is unreadable, the others are still checked."""
    if not files:
        raise ContentError(error("missing-file", "There is no `game.yaml`", Place(str(home.path)), (), "Add one."))
    if len(files) > 1 and sum(file.stat().st_size for file in files if file.is_file()) > limits.GAME_BYTES:
        message = f"This game's YAML files hold more than {limits.GAME_BYTES // 1_000_000} MB"
        raise ContentError(error("too-large", message, Place(str(files[0])), (), "Split it into several games."))
    documents: list[Entries] = []
    refused: list[Fault] = []
    values = 0
    for file in files:
        if file != home.path and not home.allows(file):
            message = f"`{file.name}` is a link that leads out of this game's {'project' if home.project else 'folder'}"
            remedy = "Copy the file into the game's folder, or allow its folder with `--asset-dir`."
            findings.append(error("missing-file", message, Place(str(files[0])), (), remedy))
            continue
        node, found = read_yaml(file)
        values += weight(node)[0] if node and len(files) > 1 else 0
        if values > limits.VALUES:
            message = f"With this file, the game holds more than {limits.VALUES:,} values"
            raise ContentError(error("too-large", message, Place(str(file)), (), "Split it into several games."))
        if isinstance(node, Entries):
            _require_known_format(node.text("format"))
            documents.append(node)
        own = [] if node is None else faults(node, GAME)
        refused += own
        findings += [*found, *(fault.finding for fault in own)]
    if len(documents) < len(files):
        raise ContentError
    return documents, refused


def _require_known_format(typed: Text) -> None:
    if (as_whole_number(typed) or FORMAT) > FORMAT:
        message = f"This game is written in format {typed}, and this version of pnp reads format {FORMAT}"
        remedy = f"Update pnp. If this is your game's own version, write `version: {typed}` instead."
        raise ContentError(error("schema", message, typed.place, (), remedy))


def _loses_cards(route: tuple[str | int, ...]) -> bool:
    """Whether a refused value at `route` may have held cards."""
    if len(route) < 2 or route[0] not in ("decks", "pieces"):
        return False
    if len(route) == 2 or route[2] in ("cards", "items"):
        return len(route) <= 4 or route[4] in ("name", "id", "for_each")
    return route[2] not in GAME["properties"][route[0]]["additionalProperties"]["properties"]


def _rulebook(home: Home, typed: Text, findings: list[Finding]) -> Path | None:
    default = home.project / "rulebooks" / f"{game_id(home)}.md" if home.project else None
    if not typed:
        return default if default and home.allows(default) and default.is_file() else None
    try:
        return home.find(typed)
    except ContentError as problem:
        findings += problem.findings
        return None

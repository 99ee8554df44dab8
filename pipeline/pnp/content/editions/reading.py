"""Sorts what a game's files say into the base game and a layer for each edition."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pnp.content import limits, sections
from pnp.content.files.home import Home
from pnp.content.model.edition import Edition, find_edition, why_not_together, with_needs
from pnp.content.schema.game import EDITION_KEYS, EDITION_SECTIONS
from pnp.content.yaml_text.merging import merge
from pnp.findings.finding import ContentError, Finding, error
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case, titled
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

_BASE_NAMES = ("", "base", "base_game", "base_set", "core", "core_game", "core_set")
_TAGGED_SECTIONS = ("decks", "pieces", "rules", "tables")
_OF_THE_WHOLE_GAME = ("editions", "format")


@dataclass(frozen=True)
class Layers:
    base: Entries
    editions: Mapping[str, Edition]
    by_edition: Mapping[str, Entries]


def read_layers(documents: list[Entries], home: Home, findings: list[Finding]) -> Layers:
    if not any("editions" in document or "edition" in document for document in documents):
        base, twice = merge(documents)
        findings += twice
        findings += (unknown_edition({}, it.text("edition")) for _, _, it in _tagged(base))
        return Layers(base, {}, {})
    declared, twice = merge([_only(document, "editions") for document in documents])
    findings += twice
    declarations = declared.entries("editions")
    if len(declarations) > limits.EDITIONS:
        message = f"A game may have at most {limits.EDITIONS} editions"
        raise ContentError(error("too-large", message, declarations.place, (), "Join some of them."))
    editions = {str(key): _unread(key, declarations.entries(key)) for key in sections.texts(declarations)}
    parts: dict[str, list[Entries]] = {"": [Entries((), documents[0].place)]}
    parts |= {key: [declarations.entries(key)] for key in editions}
    for document in documents:
        owner = edition_of(editions, document.text("edition"), findings)
        parts[owner].append(
            _part_of_an_edition(document, findings) if owner else document.without("edition", "editions")
        )
    merged = {}
    for owner, some in parts.items():
        # The base game comes first, and hands on what it marks as an edition's.
        merged[owner], twice = merge(some)
        findings += twice
        for edition, moved in _take_tagged(merged[owner], owner, editions, findings):
            parts[edition].append(moved)
    editions = {key: _edition(it, merged[key], editions, home, findings) for key, it in editions.items()}
    for key, it in editions.items():
        if reason := why_not_together(editions, with_needs(editions, [key])):
            message = f"{it.name} can never be played: {reason}"
            findings.append(error("schema", message, it.name.place, [key], "Change its `needs`."))
    return Layers(Entries([*merged.pop("").items(), *declared.items()], documents[0].place), editions, merged)


def edition_of(editions: Mapping[str, Edition], tag: Text, findings: list[Finding]) -> str:
    """The id of the edition that an `edition:` names, or nothing for the base game."""
    found = find_edition(editions, tag) if tag else None
    if found is None and snake_case(tag) not in _BASE_NAMES:
        findings.append(unknown_edition(editions, tag))
    return found or ""


def unknown_edition(editions: Mapping[str, Edition], name: Text) -> Finding:
    remedy = did_you_mean(name, editions, f"Declare it: `editions: {{{snake_case(name)}: {{name: {titled(name)}}}}}`.")
    return error("undefined-reference", f"There is no edition `{name}`", name.place, [name], remedy)


def _unread(key: Text, declaration: Entries) -> Edition:
    """Enough of it to be found by name."""
    name = declaration.text("name") or Text(titled(key), key.place)
    return Edition(str(key), name, Text(), (), (), (), None, None, {}, {})


def _edition(
    named: Edition, layer: Entries, editions: Mapping[str, Edition], home: Home, findings: list[Finding]
) -> Edition:
    def others(key: str) -> tuple[str, ...]:
        ids = (edition_of(editions, name, findings) for name in layer.texts(key))
        return tuple(it for it in ids if it not in ("", named.id))

    rulebook: Path | None = None
    try:
        rulebook = home.find(layer.text("rulebook"), named.id) if layer.text("rulebook") else None
    except ContentError as problem:
        findings += problem.findings
    removes = layer.entries("removes")
    return replace(
        named,
        text=layer.text("text"),
        needs=others("needs"),
        not_with=others("not_with"),
        overrides=others("overrides"),
        players=sections.read_players(layer.text("players"), findings) if layer.text("players") else None,
        rulebook=rulebook,
        brings={key: tuple(map(str, layer.entries(key))) for key in layer if key in EDITION_SECTIONS},
        removes={key: removes.texts(key) for key in removes if key != "setup"},
    )


def _part_of_an_edition(document: Entries, findings: list[Finding]) -> Entries:
    allowed = [key for key in (*EDITION_SECTIONS, "players", "rulebook", "notes") if key in document]
    for key in document:
        if key not in (*allowed, "edition", *_OF_THE_WHOLE_GAME):
            where = "under the edition in `editions:`" if key in EDITION_KEYS else "in a file without `edition:`"
            message = f"`{key}` cannot stand in a file that belongs to the edition `{document.text('edition')}`"
            remedy = f"Put it {where}. An edition's file holds {listed(f'`{it}`' for it in EDITION_SECTIONS)}."
            findings.append(error("schema", message, place_of(key), (), remedy))
    return _only(document, *allowed)


def _tagged(document: Entries) -> Iterator[tuple[str, str, Entries]]:
    """Each thing that has an `edition:`, with its section and its id. Cards are sorted when they have been read."""
    for section in _TAGGED_SECTIONS:
        for key, thing in document.entries(section).items():
            if isinstance(thing, Entries) and thing.text("edition"):
                yield section, key, thing
    for example in document.list("examples"):
        if isinstance(example, Entries) and example.text("edition"):
            yield "examples", "", example


def _take_tagged(
    layer: Entries, owner: str, editions: Mapping[str, Edition], findings: list[Finding]
) -> Iterator[tuple[str, Entries]]:
    """Takes out of the base game's `layer` what it marks as an edition's."""
    for section, key, thing in list(_tagged(layer)):
        tag = thing.text("edition")
        edition = edition_of(editions, tag, findings)
        if owner and edition not in ("", owner):
            message = f"This is marked as part of `{tag}`, but stands among the things of `{owner}`"
            findings.append(error("schema", message, tag.place, [owner], "Move it, or remove this line."))
        elif edition and not owner:
            moved: Node
            if section == "examples":
                layer[section] = Items((it for it in layer.list(section) if it is not thing), thing.place)
                moved = Items([thing], thing.place)
            else:
                layer[section], moved = layer.entries(section).without(key), Entries([(key, thing)], thing.place)
            yield edition, Entries([(Text(section, thing.place), moved)], thing.place)


def _only(document: Entries, *keys: str) -> Entries:
    return Entries((pair for pair in document.items() if pair[0] in keys), document.place)

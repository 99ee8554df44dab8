"""Translations: `locales/<lang>.yaml` lays its texts over the game's, by id."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from pnp.content.files.decoding import read_bytes, read_text
from pnp.content.game import Game
from pnp.content.model.edition import Edition
from pnp.content.model.settings import read_settings
from pnp.content.schema.game import GAME
from pnp.content.schema.validation import validate
from pnp.content.sections import named_texts
from pnp.content.texts.translatable import Key, Original, originals, rewritten
from pnp.content.yaml_text.reader import read_yaml
from pnp.findings.finding import ContentError, Finding, Place, UsageError, error, has_errors
from pnp.findings.phrasing import listed
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Items, Node, Text

LANGUAGE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
RULEBOOK: Key = ("rulebook",)
_SETTINGS = ("fonts", "theme", "words", "labels", "rulebook")
_SCHEMA = {
    "type": "object",
    "expected": "sections such as `cards:` and `rules:`",
    "properties": {key: GAME["properties"][key] for key in _SETTINGS},
}
_LINK = re.compile(r"\[\[([^\[\]]+)\]\]")


@dataclass(frozen=True)
class Locale:
    language: str
    file: Path
    document: Entries
    texts: dict[Key, Text]
    """Every entry of the file, the blank ones too."""
    findings: list[Finding]

    @property
    def words(self) -> dict[str, Text]:
        """Its wording for the rulebook's built-in headings and sentences."""
        return named_texts(self.document.entries("words"))


def locale_files(game: Game) -> dict[str, Path]:
    folder = game.home.folder / "locales"
    files = sorted(folder.glob("*.y*ml")) if game.home.allows(folder) else []
    return {file.stem: file for file in files if LANGUAGE.fullmatch(file.stem) and game.home.allows(file)}


def languages(game: Game) -> list[str]:
    """Those that the game is translated into."""
    return list(locale_files(game))


def same_language(one: str, other: str) -> bool:
    return one.lower().replace("_", "-") == other.lower().replace("_", "-")


def read_locale(game: Game, language: str) -> Locale:
    """Raises `UsageError` if there is no such file, and `ContentError` if it cannot be read."""
    files = locale_files(game)
    name = next((name for name in files if same_language(name, language)), None)
    if name is None:
        there = f"It can print in {listed([game.language, *files])}."
        raise UsageError(f"{game.name} has no `{language}` translation. {there} `pnp translate` starts a new one.")
    node, findings = read_yaml(files[name])
    if node is not None:
        findings = [*findings, *validate(node, _SCHEMA)]
    if node is None or has_errors(findings):
        raise ContentError(*findings)
    document = node if isinstance(node, Entries) else Entries((), Place(str(files[name])))
    own = ((key, text) for key, text in leaves(document) if key[0] == "labels" or key[0] not in _SETTINGS)
    texts = {key: game.replacements.in_text(text) for key, text in own}
    return Locale(name, files[name], document, texts, findings)


def leaves(node: Node, key: Key = ()) -> Iterator[tuple[Key, Text]]:
    """Each text with the keys that lead to it; the items of a list count from 1."""
    if isinstance(node, Text):
        yield key, node
    else:
        for name, child in enumerate(node, 1) if isinstance(node, Items) else node.items():
            yield from leaves(child, (*key, str(name)))


def translations(locale: Locale, sources: dict[Key, Original]) -> dict[Key, Text]:
    """The filled entries. Cards with the same words in the same field share the first translation of them."""
    found = {key: text for key, text in locale.texts.items() if text.strip() and key in sources}
    shared: dict[tuple[Key, str], Text] = {}
    for key, source in sources.items():
        if key[0] == "cards" and key in found:
            shared.setdefault((key[2:], source.text), found[key])
    borrowed = {
        key: shared[key[2:], source.text]
        for key, source in sources.items()
        if key[0] == "cards" and (key[2:], source.text) in shared
    }
    return borrowed | found


def translated(game: Game, language: str) -> Game:
    """The game as it prints in `language`; whatever is not translated stays as it is."""
    if same_language(language, game.language):
        return game
    return translated_by(game, read_locale(game, language))


def translated_by(game: Game, locale: Locale) -> Game:
    found = translations(locale, originals(game))
    names = {snake_case(text) for key, text in found.items() if key[-1] == "name" or key[0] == "labels"}

    def relink(link: re.Match[str]) -> str:
        meanings = [] if snake_case(link[1]) in names else game.names.link(link[1])
        for kind, name, _, _ in meanings:
            key = ("labels", name) if kind == "zone" else (f"{kind}s", name, "name")
            return f"[[{found[key]}]]" if key in found else link[0]
        return link[0]

    def translate(original: Original) -> Text:
        text = found.get(original.key, original.text)
        return Text(_LINK.sub(relink, text), text.place) if "[[" in text else text

    result = rewritten(game, translate)
    document = result.document
    for key in ("fonts", "theme", "words", "labels"):
        own = {name: node for name, node in locale.document.entries(key).items() if node}
        # The game's own `words` are in the wrong language now.
        kept = {} if key == "words" else document.entries(key)
        document[key] = Entries({**kept, **own}.items(), document.entries(key).place)
    rulebook = translated_rulebook(game, locale) or game.rulebook
    return replace(
        result,
        **read_settings(document),
        language=locale.language,
        translated_from=game.language,
        rulebook=rulebook,
        editions={key: _with_translated_rulebook(game, it, locale) for key, it in result.editions.items()},
        files=(*game.files, locale.file),
    )


def _with_translated_rulebook(game: Game, edition: Edition, locale: Locale) -> Edition:
    path = edition.rulebook and in_language(edition.rulebook, locale.language)
    return replace(edition, rulebook=path) if path and game.home.allows(path) and path.is_file() else edition


def in_language(markdown: Path, language: str) -> Path:
    return markdown.with_suffix(f".{language}{markdown.suffix}")


def rulebook_path(game: Game, language: str) -> Path | None:
    """Where the translated Markdown belongs: `rules.de.md` beside `rules.md`."""
    return in_language(game.rulebook, language) if game.rulebook else None


def translated_rulebook(game: Game, locale: Locale) -> Path | None:
    if named := locale.document.text("rulebook"):
        return game.home.find(named)
    path = rulebook_path(game, locale.language)
    return path if path and game.home.allows(path) and path.is_file() else None


def rulebook_fingerprint(game: Game) -> str:
    return sha256(" ".join(read_text(game.rulebook).split()).encode()).hexdigest()[:16] if game.rulebook else ""


def record_path(locale_file: Path) -> Path:
    """The file that remembers which words each entry was translated from."""
    return locale_file.with_suffix(".source.json")


def read_record(game: Game, locale_file: Path) -> dict[str, str]:
    path = record_path(locale_file)
    if not game.home.allows(path) or not path.exists():
        return {}
    try:
        record = json.loads(read_bytes(path))
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict) or not all(isinstance(text, str) for text in record.values()):
        remedy = "Restore it from a copy, or delete it and run `pnp translate`, which takes every entry as up to date."
        raise ContentError(error("schema", f"`{path.name}` is damaged", Place(str(path)), (), remedy))
    return record


def dotted(key: Key) -> str:
    return ".".join(key)


def is_stale(source: Original, record: dict[str, str]) -> bool:
    return record.get(dotted(source.key), source.text).split() != source.text.split()

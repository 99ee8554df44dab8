"""Starting a translation, adding what is new to it, and marking entries as up to date."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.content.files.decoding import read_text
from pnp.content.game import Game
from pnp.content.texts import locales
from pnp.content.texts.locales import RULEBOOK, Locale, dotted
from pnp.content.texts.translatable import Key, Original, originals
from pnp.content.words import built_in_words
from pnp.findings.finding import UsageError
from pnp.findings.phrasing import did_you_mean
from pnp.language.yaml_values import Entries, Text, place_of
from pnp.workflows.authoring.scalars import quoted
from pnp.workflows.changes.history import sound_game
from pnp.workflows.output import save_together

_HEADER = """\
# {name} in `{language}`. Write each translation between its quotes; the original stands above it.
# Keep every {{name}} as it is. An entry left empty prints in the original language.
"""
_IMPORTED = "imported "
"""In the record, before the key of an entry as an import last wrote it."""
_QUOTED_ENTRY = re.compile(r'( *(?:[\w ]+|"[^"]*"): +)("(?:[^"\\]|\\.)*")( *(?:#.*)?)')


class Progress(NamedTuple):
    file: Path
    added: int
    blank: int
    stale: list[str]
    new_rulebook: Path | None
    imported: int
    kept: list[str]
    """Entries that an import left alone, since someone has changed them."""


def update_translation(
    game: Game, language: str, done: Sequence[str] = (), given: Mapping[Key, Text] | None = None
) -> Progress:
    """No line that the translator wrote is changed. `done` names ids that are up to date, or is `all`.

    The `given` translations fill what is blank, and replace what an earlier import gave.
    """
    if not locales.LANGUAGE.fullmatch(language):
        raise UsageError(f"`{language}` is not a language code. Write one such as `de`, `ja` or `pt-BR`.")
    if locales.same_language(language, game.language):
        raise UsageError(f"{game.name} is written in `{language}` already. If it is not, set `language:` in the game.")
    locale = _locale(game, language)
    sources = _originals_of_every_edition(game)
    record = locales.read_record(game, locale.file)
    old_text = read_text(locale.file) if locale.file.exists() else _HEADER.format(name=game.id, language=language)
    offered = {key: text for key, text in (given or {}).items() if key in sources}
    text, taken = _with_given(old_text, locale, offered, record)
    new = [sources[key] for key in taken if key not in locale.texts]
    locale = replace(locale, texts=locale.texts | taken)
    filled = locales.translations(locale, sources)
    wanted = _wanted(sources, filled, language)
    new += [source for source in wanted if source.key not in locale.texts]
    text = _with_entries(text, locale, new) if new else text
    files = [(locale.file, text.encode())] if text != old_text or not locale.file.exists() else []

    rulebook = None if locales.translated_rulebook(game, locale) else locales.rulebook_path(game, locale.language)
    if rulebook and game.rulebook:
        files.append((rulebook, read_text(game.rulebook).encode()))
    for markdown in filter(None, (edition.rulebook for edition in game.editions.values())):
        if not (copy := locales.in_language(markdown, locale.language)).exists():
            files.append((copy, read_text(markdown).encode()))
    if game.rulebook:
        sources[RULEBOOK] = Original(RULEBOOK, Text(locales.rulebook_fingerprint(game)))
    translated = {key for key in filled if key in locale.texts} | (set() if rulebook else {RULEBOOK})
    revised = {key for key, it in taken.items() if record.get(_IMPORTED + dotted(key)) != it}
    stale = [
        key
        for key, source in sources.items()
        if key in translated and key not in revised and locales.is_stale(source, record)
    ]
    stale = _still_stale(stale, done, sources)
    kept = {
        dotted(key): record[dotted(key)] if key in stale else str(source.text)
        for key, source in sources.items()
        if source.needed or key in translated
    }
    kept |= {key: it for key, it in record.items() if key.startswith(_IMPORTED)}
    kept |= {_IMPORTED + dotted(key): str(it) for key, it in taken.items()}
    files.append((locales.record_path(locale.file), (json.dumps(kept, ensure_ascii=False, indent=1) + "\n").encode()))
    if outside := [path for path, _ in files if not game.home.allows(path)]:
        raise UsageError(f"{outside[0]} is a link that leads out of the game's project. Remove the link.")
    save_together(files)
    blank = sum(_is_blank(locale, source) for source in wanted)
    left_alone = [dotted(key) for key in offered if key not in taken]
    return Progress(locale.file, len(new), blank, [dotted(key) for key in stale], rulebook, len(taken), left_alone)


def _with_given(
    text: str, locale: Locale, given: Mapping[Key, Text], record: Mapping[str, str]
) -> tuple[str, dict[Key, Text]]:
    """The file with those of its entries filled in that are nobody's work, and all that was taken or is new."""
    lines, taken = text.split("\n"), {}
    for key, translation in given.items():
        if key in locale.texts:
            line = locale.texts[key].place.line - 1
            entry = _QUOTED_ENTRY.fullmatch(lines[line])
            untouched = ('""', quoted(translation), quoted(record.get(_IMPORTED + dotted(key), "")))
            if not entry or entry[2] not in untouched:
                continue
            lines[line] = f"{entry[1]}{quoted(translation)}{entry[3]}"
        taken[key] = translation
    return "\n".join(lines), taken


def _originals_of_every_edition(game: Game) -> dict[Key, Original]:
    sources = originals(game)
    for edition in game.editions:
        other = sound_game(game.home.path, game.home.asset_dirs, [edition])
        sources |= {key: it for key, it in originals(other).items() if key not in sources}
    return sources


def _is_blank(locale: Locale, source: Original) -> bool:
    return not locale.texts.get(source.key, "").strip()


def _locale(game: Game, language: str) -> Locale:
    if any(locales.same_language(language, known) for known in locales.languages(game)):
        locale = locales.read_locale(game, language)
        locale.texts.update({("words", key): text for key, text in locale.words.items()})
        return locale
    return Locale(language, game.home.folder / "locales" / f"{language}.yaml", Entries(), {}, [])


def _wanted(sources: dict[Key, Original], filled: dict[Key, Text], language: str) -> list[Original]:
    """What is left to translate; words that several cards share are asked for once."""
    wanted: dict[object, Original] = {}
    for key, source in sources.items():
        if source.needed and key not in filled:
            wanted.setdefault((key[2:], source.text) if key[0] == "cards" else key, source)
    words = {} if built_in_words(language) else built_in_words("en")
    return [*wanted.values(), *(Original(("words", key), text) for key, text in words.items())]


def _still_stale(stale: list[Key], done: Sequence[str], sources: dict[Key, Original]) -> list[Key]:
    def names(key: Key) -> set[str]:
        return {"all", *key[:2], *(dotted(key[:length]) for length in range(1, len(key) + 1))}

    known = {name for key in sources for name in names(key)}
    for name in done:
        if name not in known:
            raise UsageError(f"Nothing in this game is called `{name}`. {did_you_mean(name, sorted(known))}".strip())
    return [key for key in stale if names(key).isdisjoint(done)]


def _with_entries(text: str, locale: Locale, new: list[Original]) -> str:
    """Each new entry goes at the end of the deepest section that the file has for it."""
    lines = text.rstrip("\n").split("\n")
    groups: dict[Key, list[Original]] = {}
    spots: dict[Key, tuple[int, int]] = {}
    for source in new:
        parent, spot = _spot(lines, locale, source.key)
        groups.setdefault(parent, []).append(source)
        spots[parent] = spot
    for parent in sorted(groups, key=lambda parent: (spots[parent][0], -len(parent)), reverse=True):
        line, indent = spots[parent]
        lines[line:line] = _lines(groups[parent], locale, len(parent), indent)
    return "\n".join(lines) + "\n"


def _spot(lines: list[str], locale: Locale, key: Key) -> tuple[Key, tuple[int, int]]:
    """The section that exists, the line to add after, and the indentation there."""
    section, depth, spot = locale.document, 0, (len(lines), 0)
    while key[depth] in section:
        place = place_of(next(name for name in section if name == key[depth]))
        child, outer = section[key[depth]], place.column - 1
        is_block = re.fullmatch(r" *[^{\[]*: *(#.*)?", lines[place.line - 1])
        if not is_block or (child and not isinstance(child, Entries)):
            raise UsageError(
                f"{locale.file}:{place.line}: `{dotted(key)}` cannot be added here. Write the entries of "
                f"`{key[depth]}` as `name: text`, each on a line of its own, or add this one yourself."
            )
        end = place.line
        for number, line in enumerate(lines[place.line :], place.line + 1):
            if line.strip() and len(line) - len(line.lstrip()) > outer:
                end = number
            elif line.strip() and not line.lstrip().startswith("#"):
                break
        section, depth = section.entries(key[depth]), depth + 1
        spot = (end, place_of(next(iter(section))).column - 1 if section else outer + 2)
    return key[:depth], spot


def _lines(sources: list[Original], locale: Locale, depth: int, indent: int) -> Iterator[str]:
    branches: dict[str, list[Original]] = {}
    for source in sources:
        branches.setdefault(source.key[depth], []).append(source)
    for name, below in branches.items():
        margin, key = " " * indent, name if re.fullmatch(r"\w+( \w+)*", name) else quoted(name)
        if not depth:
            yield ""
        if len(below[0].key) == depth + 1:
            yield from (f"{margin}# {line}".rstrip() for line in below[0].text.splitlines())
            yield f"{margin}{key}: {quoted(locale.texts.get(below[0].key, ''))}"
        else:
            yield f"{margin}{key}:"
            yield from _lines(below, locale, depth + 1, indent + 2)

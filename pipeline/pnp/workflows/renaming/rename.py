"""`pnp rename`: plan every edit, try them on a copy, and only then write."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.loading import load_game
from pnp.content.texts import locales
from pnp.content.texts.translatable import originals
from pnp.findings.finding import ContentError, Place, UsageError, has_errors
from pnp.findings.paths import shown_path
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Text
from pnp.workflows.output import remove, safe_name, save_together
from pnp.workflows.renaming.files import Files
from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.roles import renamed_key
from pnp.workflows.renaming.sources import Edit, Source
from pnp.workflows.renaming.target import Kind, Target, find_target, things_of
from pnp.workflows.renaming.trial import Outcome, Trial


class Remark(NamedTuple):
    place: Place
    text: str


class Change(NamedTuple):
    before: str
    after: str
    data: bytes


@dataclass
class Plan:
    target: Target
    changes: dict[Path, Change]
    moves: dict[Path, Path]
    """Pictures that are found by their card's name."""
    left: list[Remark]
    """Where the old name still stands."""
    faults: list[Remark]
    """What would be wrong afterwards."""
    notes: list[str]

    def carry_out(self) -> None:
        """Changes every file, or none."""
        copies = [(new, old.read_bytes()) for old, new in self.moves.items()]
        save_together([*((path, change.data) for path, change in self.changes.items()), *copies])
        for old in self.moves:
            remove(old)


def plan_rename(path: Path, old: str, new: str, kind: str | None = None, asset_dirs: Sequence[Path] = ()) -> Plan:
    """Raises `ContentError` for a game that does not load, since a part that is unread could hide the name."""
    game, findings = load_game(path, asset_dirs=asset_dirs)
    if game is None or has_errors(findings):
        raise ContentError(*(finding for finding in findings if finding.level == "error"))
    target = find_target(game, old, new, kind)
    files = Files(mentions := Mentions(game, target))
    files.read_game()
    _require_free_slot(target, files)
    with TemporaryDirectory(prefix="pnp-rename-") as folder:
        trial = Trial(game, target, dict(files.sources), Path(folder))
        files.edits, outcome = trial.settle(files.edits)
        faults = list(_faults(game, target, outcome, trial, files))
        after = outcome.game or game
        card_ids = {a.id: b.id for a, b in zip(game.all_cards(), after.all_cards(), strict=False) if a.id != b.id}
        records = _translation_records(game, after, mentions, card_ids)
    files.read_translations(card_ids)
    edits = [edit for edit in files.edits if edit.is_wanted] + list(_keep_visibility(game, after, target, files))
    changes = {}
    for file, source in files.sources.items():
        if (text := source.edited(edit for edit in edits if edit.piece.place.file == str(file))) != source.text:
            changes[file] = Change(source.text, text, source.encoded(text))
    changes |= records
    if outside := [file for file in changes if not game.home.allows(file)]:
        raise UsageError(
            f"{shown_path(outside[0])} is a link that leads out of the game's project. Nothing was changed."
        )
    notes = [
        f"{download.file} comes from {download.address}: rename it there too, or `pnp pull` will bring the old name back."
        for download in game.downloads
        if any(file.name == Path(download.file).name for file in changes)
    ]
    moves = _pictures(game, after, target)
    return Plan(target, changes, moves, list(_left(files, changes)), faults, notes)


def _require_free_slot(target: Target, files: Files) -> None:
    """A value or a field would hide the built-in icon of its name, or be hidden by a template's definition."""
    slot = re.compile(rf"\{{ *{re.escape(target.new_id)} *[.}}]")
    for path, source in files.sources.items() if target.is_a(Kind.VALUE) or target.is_printed_field else ():
        if target.new_id != target.old_id and (found := slot.search(source.text)):
            where = f"{shown_path(path)}:{source.line_at(found.start())}"
            raise UsageError(
                f"`{target.new}` is taken: `{{{target.new_id}}}` has a meaning at {where}. Choose another name."
            )


def _faults(game: Game, target: Target, outcome: Outcome, trial: Trial, files: Files) -> Iterator[Remark]:
    kinds = {thing.kind for thing in target.things}
    stays = [
        it for it in things_of(outcome.game or game) if it.kind in kinds and it.name in {t.name for t in target.things}
    ]
    for thing in stays if target.new_id != target.old_id else ():
        why = "pnp cannot write to a workbook" if thing.place.cell else "it is not written out there"
        yield Remark(
            thing.place._replace(file=trial.original(thing.place.file)), f"`{thing.name}` would stay, since {why}"
        )
    for edit in files.out_of_reach:
        if edit.is_sure and edit.is_wanted and edit.new == target.new_id and not edit.piece.place.cell:
            yield Remark(edit.piece.place, "this template needs the old name, and other games may share it")
    for finding in outcome.findings:
        yield Remark(finding.place._replace(file=trial.original(finding.place.file)), finding.message)
    for file, line in [] if outcome.findings else sorted(outcome.changed, key=lambda line: (not line[0], line))[:5]:
        yield Remark(Place(file, line) if file else game.name.place, "this would be played differently")


def _keep_visibility(game: Game, after: Game, target: Target, files: Files) -> Iterator[Edit]:
    """A zone called `hand` is hidden from the others unless it says otherwise, so a renamed one must say so."""
    if not (target.is_a(Kind.ZONE) and game.logic and after.logic):
        return
    old, new = game.logic.zones.get(target.old_id), after.logic.zones.get(target.new_id)
    if old and new and old.seen_by != new.seen_by:
        source = files.sources[Path(old.place.file)]
        key = next(it for it in source.scalars() if it.is_key and it.path[-1:] and snake_case(it.path[-1]) == old.name)
        yield source.entry_before(key, f"seen_by: {old.seen_by}")


def _translation_records(
    game: Game, after: Game, mentions: Mentions, card_ids: Mapping[str, str]
) -> dict[Path, Change]:
    """Whatever was up to date stays so."""
    files = [file for file in locales.locale_files(game).values() if locales.read_record(game, file)]
    old, new = (originals(game), originals(after)) if files else ({}, {})
    changes = {}
    for file in files:
        record = locales.read_record(game, file)
        renamed = {}
        for key, source in old.items():
            steps = (renamed_key(key[:end], mentions, card_ids) if end > 1 else None for end in range(1, len(key) + 1))
            new_key = tuple(step or kept for step, kept in zip(steps, key, strict=True))
            if locales.dotted(key) in record and new_key in new:
                is_stale = locales.is_stale(source, record)
                renamed[locales.dotted(key)] = (
                    locales.dotted(new_key),
                    record[locales.dotted(key)] if is_stale else str(new[new_key].text),
                )
        if record.get("rulebook") == locales.rulebook_fingerprint(game):
            renamed["rulebook"] = "rulebook", locales.rulebook_fingerprint(after)
        if (kept := dict(renamed.get(key, (key, text)) for key, text in record.items())) != record:
            source_file = Source(locales.record_path(file))
            text = json.dumps(kept, ensure_ascii=False, indent=1) + "\n"
            text = text.replace("\n", "\r\n") if "\r\n" in source_file.text else text
            changes[source_file.path] = Change(source_file.text, text, source_file.encoded(text))
    return changes


def _pictures(game: Game, after: Game, target: Target) -> dict[Path, Path]:
    moves = {}
    for old, new in zip(game.all_cards(), after.all_cards(), strict=False):
        if isinstance(art := old.fields.get("art"), Text) and old.id in target.card_ids and "art" not in new.fields:
            picture = game.home.find(art)
            stem = target.new_id if picture.stem == target.old_id else safe_name(target.new)
            moves[picture] = picture.with_name(stem + picture.suffix)
    return moves


def _left(files: Files, changes: Mapping[Path, Change]) -> Iterator[Remark]:
    """Each line that still has the old name, or a form of it, in any sense."""
    mentions, target = files.mentions, files.mentions.target
    for path, source in files.sources.items():
        text = changes[path].after if path in changes else source.text
        for number, line in enumerate(text.splitlines(), 1):
            rest = re.sub(re.escape(target.new), "", line, flags=re.IGNORECASE)
            in_words = target.renames_words and (
                any(mentions.wording.mentions(rest)) or any(mentions.wording.inflections(rest))
            )
            if in_words or (target.renames_ids and "_" in target.old_id and mentions.identifier.search(rest)):
                yield Remark(Place(str(path), number), line.strip())
    yield from dict.fromkeys(Remark(edit.piece.place, edit.piece.raw) for edit in files.out_of_reach)

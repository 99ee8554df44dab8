"""`pnp rename`: plan every edit, try them on a copy, and only then write."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.findings.finding import ContentError, Place, UsageError, in_order
from pnp.findings.paths import shown_path
from pnp.language.word_forms import is_plural
from pnp.language.yaml_values import Text
from pnp.workflows.output import remove, safe_name, save_together
from pnp.workflows.renaming.files import Files
from pnp.workflows.renaming.leftovers import Remark, leftovers
from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.target import Kind, Target, find_target, things_of
from pnp.workflows.renaming.translations import Translations
from pnp.workflows.renaming.trial import Outcome, Trial
from pnp.workflows.renaming.whole_game import WholeGame, load_whole
from pnp.workflows.renaming.zones import keeping_it_hidden, keeping_its_part

_UNREAD = ("yaml-syntax", "duplicate-key", "schema", "too-large", "bad-spreadsheet", "missing-file")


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
        earlier = {path: path.read_bytes() for path in self.changes}
        copies = [(new, old.read_bytes()) for old, new in self.moves.items()]
        try:
            save_together([*((path, change.data) for path, change in self.changes.items()), *copies])
        except (UsageError, KeyboardInterrupt):
            # A spreadsheet program that has a file open refuses it only once others have been replaced.
            save_together((path, data) for path, data in earlier.items() if path.read_bytes() != data)
            for new in self.moves.values():
                remove(new)
            raise
        for old in self.moves:
            remove(old)


def plan_rename(path: Path, old: str, new: str, kind: str | None = None, asset_dirs: Sequence[Path] = ()) -> Plan:
    """Raises `ContentError` for a game with errors of input, since a part that is unread could hide the name."""
    before = load_whole(path, asset_dirs)
    if errors := [
        it for game in before.games for it in game.load_findings if it.code in _UNREAD and it.level == "error"
    ]:
        raise ContentError(*in_order(errors))
    target = find_target(before, old, new, kind)
    files = Files(mentions := Mentions(before, target))
    files.read_game()
    _require_free_slot(target, files)
    with TemporaryDirectory(prefix="pnp-rename-") as folder:
        additions = list(keeping_its_part(files))
        trial = Trial(before, target, dict(files.sources), additions, Path(folder))
        files.edits, outcome = trial.settle(files.edits)
        faults = list(dict.fromkeys(_faults(before, outcome, trial, files)))
        after = outcome.game or before
        translations = Translations(mentions, after)
        texts = list(translations.records())
    files.read_translations(translations)
    edits = [*(edit for edit in files.edits if edit.is_wanted), *additions, *keeping_it_hidden(files, after)]
    texts += [
        (it, it.edited(edit for edit in edits if edit.piece.place.file == str(it.path)))
        for it in files.sources.values()
    ]
    changes = {it.path: Change(it.text, text, it.encoded(text)) for it, text in texts if text != it.text}
    if outside := [shown_path(file) for file in changes if not before.base.home.allows(file)]:
        raise UsageError(f"{outside[0]} is a link that leads out of the game's project. Nothing was changed.")
    notes = [
        f"{it.file} comes from {it.address}: rename it there too, or `pnp pull` will undo this."
        for it in before.base.downloads
        if any(file.name == Path(it.file).name for file in changes)
    ]
    if target.renames_words and is_plural(target.new) != is_plural(target.old):
        notes.append("Only one of the two names is a plural, so look at the verbs that go with it: `is` or `are`.")
    if faults and "english" in before.base.sections and target.is_a(Kind.ZONE, Kind.FIELD):
        notes.append(
            "Cards are read as English, and some rely on this name. To let them use another word for it, "
            f"give it `called: [{target.new}]` instead."
        )
    left = [*leftovers(files, {path: change.after for path, change in changes.items()})]
    return Plan(target, changes, _pictures(before, after, target), left, faults, notes)


def _require_free_slot(target: Target, files: Files) -> None:
    """A value or a field would hide the built-in icon of its name, or be hidden by a template's definition."""
    slot = re.compile(rf"\{{ *{re.escape(target.new_id)} *[.}}]")
    for path, source in files.sources.items() if target.is_a(Kind.VALUE) or target.is_printed_field else ():
        if target.new_id != target.old_id and (found := slot.search(source.text)):
            where = f"{shown_path(path)}:{source.line_at(found.start())}"
            raise UsageError(
                f"`{target.new}` is taken: `{{{target.new_id}}}` has a meaning at {where}. Choose another name."
            )


def _faults(before: WholeGame, outcome: Outcome, trial: Trial, files: Files) -> Iterator[Remark]:
    target = files.mentions.target
    kinds = {thing.kind for thing in target.things}
    stays = [
        it
        for it in things_of(outcome.game or before)
        if it.kind in kinds and it.name in {t.name for t in target.things}
    ]
    for thing in stays if target.new_id != target.old_id else ():
        why = "pnp cannot write to a workbook" if thing.place.cell else "it is put together there, as by `for_each`"
        yield Remark(
            thing.place._replace(file=trial.original(thing.place.file)), f"`{thing.name}` would stay, since {why}"
        )
    for edit in files.out_of_reach:
        if edit.is_sure and edit.is_wanted and edit.new == target.new_id and not edit.piece.place.cell:
            yield Remark(edit.piece.place, "this template needs the old name, and other games may share it")
    for old, new in zip(before.cards(), (outcome.game or before).cards(), strict=False):
        was, now = (Path(art).name if isinstance(art := card.fields.get("art"), Text) else "" for card in (old, new))
        if was and now and was != now:
            yield Remark(old.place, f"its picture would be {now}, in place of {was}")
    for finding in outcome.findings:
        yield Remark(finding.place._replace(file=trial.original(finding.place.file)), finding.message)
    for file, line in [] if outcome.findings else sorted(outcome.changed, key=lambda line: (not line[0], line))[:5]:
        yield Remark(Place(file, line) if file else before.base.name.place, "this would be played differently")


def _pictures(before: WholeGame, after: WholeGame, target: Target) -> dict[Path, Path]:
    moves = {}
    for old, new in zip(before.cards(), after.cards(), strict=False):
        if isinstance(art := old.fields.get("art"), Text) and old.id in target.card_ids and "art" not in new.fields:
            picture = before.base.home.find(art)
            stem = target.new_id if picture.stem == target.old_id else safe_name(target.new)
            if not (moved := picture.with_name(stem + picture.suffix)).exists():
                moves[picture] = moved
    return moves

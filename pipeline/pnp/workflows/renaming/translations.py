"""A translation follows a rename by its keys, slots and links. The translator's own words are left alone."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pnp.content.texts import locales
from pnp.content.texts.translatable import Key, Original, originals
from pnp.language.ids import snake_case
from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.roles import within_edition
from pnp.workflows.renaming.sources import Edit, Piece, Source
from pnp.workflows.renaming.target import Kind
from pnp.workflows.renaming.whole_game import WholeGame

_KINDS_BY_SECTION = {
    "terms": [Kind.TERM],
    "values": [Kind.VALUE],
    "zones": [Kind.ZONE],
    "labels": [Kind.CARD, Kind.TERM, Kind.ZONE, Kind.FIELD],
}


@dataclass
class Translations:
    mentions: Mentions
    after: WholeGame

    def __post_init__(self) -> None:
        self._before, self._target = self.mentions.whole_game, self.mentions.target
        self._cards = {card.id: card for card in self._before.cards()}
        pairs = zip(self._before.cards(), self.after.cards(), strict=False)
        self._card_ids = {old.id: new.id for old, new in pairs if old.id != new.id}

    def edits(self, piece: Piece) -> Iterator[Edit]:
        path = within_edition(piece.path)
        if not piece.is_key:
            card = self._cards.get(path[1]) if len(path) > 1 and path[0] == "cards" else None
            yield from self.mentions.prose(piece, card, words=False)
        elif new := self._renamed((*piece.path, piece.raw)):
            yield Edit(piece, 0, len(piece.raw), new)

    def _renamed(self, key: Sequence[str]) -> str | None:
        """What the last step of a key, such as `cards.headwind`, becomes."""
        key, target = within_edition(tuple(key)), self._target
        if len(key) < 2:
            return None
        section, name = key[0], key[-1]
        if len(key) == 2 and section == "cards":
            return self._card_ids.get(name)
        if len(key) == 2 and section == "sections":
            piece = Piece.of(name)
            return piece.edited(edit for edit in self.mentions.prose(piece) if edit.is_wanted)
        if snake_case(name) != target.old_id:
            return None
        if len(key) == 2:
            return self.mentions.respelt(name) if target.is_a(*_KINDS_BY_SECTION.get(section, ())) else None
        is_printed = target.is_printed_field and (key[-2] == "back" or (section == "cards" and len(key) == 3))
        is_state = target.is_a(Kind.FIELD) and section == "state" and len(key) == 3
        return target.new_id if is_printed or is_state else None

    def records(self) -> Iterator[tuple[Source, str]]:
        """Each record of what was translated, and its new text. Whatever was up to date stays so."""
        base = self._before.base
        for file in locales.locale_files(base).values():
            record = locales.read_record(base, file)
            if record and (kept := self._record(record)) != record:
                source, text = Source(locales.record_path(file)), json.dumps(kept, ensure_ascii=False, indent=1) + "\n"
                yield source, text.replace("\n", "\r\n") if "\r\n" in source.text else text

    def _record(self, record: dict[str, str]) -> dict[str, str]:
        new, renamed = _originals(self.after), {}
        for key, source in _originals(self._before).items():
            new_key = tuple(self._renamed(key[: at + 1]) or step for at, step in enumerate(key))
            if (name := locales.dotted(key)) in record and new_key in new:
                text = record[name] if locales.is_stale(source, record) else str(new[new_key].text)
                renamed[name] = locales.dotted(new_key), text
        if record.get("rulebook") == locales.rulebook_fingerprint(self._before.base):
            renamed["rulebook"] = "rulebook", locales.rulebook_fingerprint(self.after.base)
        return dict(renamed.get(name, (name, text)) for name, text in record.items())


def _originals(whole: WholeGame) -> Mapping[Key, Original]:
    return {key: original for game in reversed(whole.games) for key, original in originals(game).items()}

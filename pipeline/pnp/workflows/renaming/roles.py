"""What each piece of a game's files is, going by where it stands: prose, logic, a name, or none of our business."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pnp.content.model.parts import Card
from pnp.findings.finding import Place
from pnp.language.card_keys import logic_keys
from pnp.language.ids import snake_case
from pnp.language.word_forms import word_set
from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.sources import Edit, Piece
from pnp.workflows.renaming.target import Kind

_LOGIC_SECTIONS = word_set("state actions rules tables formulas phrases zones setup turn examples bot_aim")
_PROSE_SECTIONS = word_set("tagline notes components words text labels replace")
_PROSE_KEYS = word_set("text name notes ruling section label columns means because")
_OWN_SLOTS = word_set("says told_as")
"""Their `{slots}` are parameters."""
_STEP_KEYS = word_set("do then else setup turn given when_empty on_expiry choose")
_OTHER_IDS = word_set("id forbid permit must after instead_of reacts_to starts_with per seen_by called edition")
_NEVER_WORDS = word_set("art template icon emblem color colour copies invented edition")


def within_edition(path: tuple[str, ...]) -> tuple[str, ...]:
    """An edition's sections are laid out as the game's are."""
    return path[2:] if path[:1] == ("editions",) else path


class GameRoles:
    """For the YAML files and spreadsheets of the game itself."""

    def __init__(self, mentions: Mentions, pieces: Sequence[Piece], cards_at: Mapping[Place, Card]) -> None:
        self._mentions, self._target, self._cards_at = mentions, mentions.target, cards_at
        self._shadowed = {
            within_edition(piece.path)[:2]
            for piece in pieces
            if piece.is_key and piece.path[-1:] == ("with",) and snake_case(piece.raw) == self._target.old_id
        }
        """The actions, formulas and tables that have a parameter of the old name."""
        self._is_also_an_action = any(
            piece.is_key and within_edition(piece.path) == ("actions",) and piece.raw == self._target.old_id
            for piece in pieces
        )

    def edits(self, piece: Piece) -> Iterator[Edit]:
        mentions, target = self._mentions, self._target
        section, *rest = within_edition(piece.path) or ("",)
        owners = {"values": Kind.VALUE, "terms": Kind.TERM, "zones": Kind.ZONE}
        if piece.is_key and not rest and section in owners:
            if target.is_a(owners[section]):
                yield from mentions.whole(piece)
        elif piece.is_key and not rest and section in ("labels", "types"):
            if target.is_a(Kind.TERM, Kind.CARD) or (section == "labels" and target.is_a(Kind.FIELD, Kind.ZONE)):
                yield from mentions.whole(piece)
        elif section in ("decks", "pieces"):
            yield from self._deck(piece, rest[1:])
        elif section in _LOGIC_SECTIONS:
            yield from self._logic(piece, [section, *rest])
        elif section == "answers":
            yield from self._subject_of_answer(piece) if piece.is_key and target.is_a(Kind.CARD) else ()
        elif piece.is_key:
            return
        elif section == "abilities":
            yield from mentions.whole(piece) if target.is_printed_field else ()
        elif section == "removes":
            is_ours = rest[0] in (f"{thing.kind}s" for thing in target.things)
            yield from mentions.whole(piece) if is_ours else ()
        elif section == "accept" and "subjects" in rest:
            yield from mentions.whole(piece)
        elif section == "values":
            yield from mentions.prose(piece, words=" " in piece.raw)
            yield from () if re.search(r"[{\[]| [a-z]+ [a-z]+", piece.raw) else self._unless_prose(piece)
        elif section in _PROSE_SECTIONS or rest[-1:] == ["because"] or (section == "terms" and "not" not in rest[1:]):
            yield from mentions.prose(piece)

    def _subject_of_answer(self, key: Piece) -> Iterator[Edit]:
        """`two_copies for old_map` names a card by its id, unless a rule or an action has that id."""
        about = key.raw.partition(" for ")[2]
        if self._target.renames_ids and snake_case(about) == self._target.old_id:
            yield Edit(key, len(key.raw) - len(about), len(key.raw), self._target.new_id, is_sure=False)

    def _unless_prose(self, piece: Piece) -> Iterator[Edit]:
        """A value may be the name of a card, or a sum of other values."""
        is_prose = " " in piece.raw and self._target.renames_words
        return iter(()) if is_prose else self._mentions.logic(piece)

    def _deck(self, piece: Piece, path: list[str]) -> Iterator[Edit]:
        mentions, target = self._mentions, self._target
        key, *rest = path or [""]
        if key in ("cards", "items") and rest[:1] == ["-"]:
            yield from self.card(piece, rest[1:])
        elif key == "defaults":
            yield from self.card(piece, rest or ([] if piece.is_key else ["defaults"]))
        elif key == "back":
            yield from self.card(piece, path)
        elif (
            key == "hide"
            or rest[:1] == ["map"]
            or (key == "fields" and piece.is_key)
            or rest[-1:] in (["by"], ["matches"])
        ):
            yield from mentions.whole(piece) if target.is_printed_field else ()
        elif key == "fields":
            yield from (
                mentions.whole(piece, is_sure=False) if target.is_a(Kind.TERM, Kind.CARD) else mentions.logic(piece)
            )
        elif key in ("name", "notes") and not piece.is_key:
            yield from mentions.prose(piece)

    def card(self, piece: Piece, path: list[str]) -> Iterator[Edit]:
        """`path` starts inside the card."""
        mentions, target, card = self._mentions, self._target, self._cards_at.get(piece.place)
        key = path[0] if path else "name"
        if key in logic_keys(card.typed_keys if card else ("do",)):
            yield from self._logic(piece, path if key == "rules" else ["card", *path])
        elif piece.is_key:
            if target.is_printed_field and (not path or path[-1] == "back" or key == "for_each"):
                yield from mentions.whole(piece)
            elif path and not piece.raw.islower():  # A heading, as in a player aid's `entries`.
                yield from mentions.prose(piece, card)
        elif key in ("name", "id"):
            is_ours = card.id in target.card_ids if card else target.is_a(Kind.CARD)
            if is_ours and (key == "id" or target.renames_words) and snake_case(piece.raw) == target.old_id:
                new = target.new if key == "name" else target.new_id
                yield Edit(piece, len(piece.raw) - len(piece.raw.lstrip()), len(piece.raw.rstrip()), new)
            else:
                yield from mentions.prose(piece, card, words=False)
        elif key == "for_each":
            yield from mentions.logic(piece) if target.is_a(Kind.VALUE) else mentions.prose(piece, card)
        elif not _NEVER_WORDS.isdisjoint(path):
            yield from mentions.prose(piece, card, words=False)
        elif piece.raw == target.old_id and target.is_a(Kind.CARD, Kind.VALUE):
            yield from mentions.logic(piece)
        elif mentions.wording.is_the_name(piece.raw) and not target.is_a(Kind.TERM, Kind.CARD):
            # One of a field's choices, such as `skill: Strength`, is no mention of the field `strength`.
            yield from (edit._replace(is_wanted=False) for edit in mentions.prose(piece, card))
        else:
            yield from mentions.prose(piece, card)

    def _logic(self, piece: Piece, path: list[str]) -> Iterator[Edit]:
        mentions, target = self._mentions, self._target
        # The second step of these paths is an id of the designer's, which may be any word.
        depth = {"state": 3, "setup": 0, "turn": 0, "bot_aim": 0, "card": 1}.get(path[0], 2)
        keys = [key for key in path[depth:] if key != "-"]
        last, is_shadowed = keys[-1] if keys else "", tuple(path[:2]) in self._shadowed
        if piece.is_key:
            yield from self._key_in_logic(piece, path, last)
        elif (keys and keys[0] in _PROSE_KEYS) or last == "label" or (path[0] == "rules" and not keys):
            yield from mentions.prose(piece, self._cards_at.get(piece.place))
        elif last in _OWN_SLOTS:
            yield from (edit for edit in mentions.prose(piece) if piece.raw[edit.start - 1 : edit.start] != "{")
        elif last in ("picks", "draws"):
            yield from self._answer(piece)
        elif last in ("played_by", "over", "overrides", "applies_after", "works_in") and re.fullmatch(
            r"[\w -]+", piece.raw
        ):
            is_wanted = target.is_a(Kind.CARD) == (last in ("overrides", "applies_after"))
            is_wanted &= not (last == "played_by" and self._is_also_an_action)
            yield from (edit._replace(is_wanted=is_wanted) for edit in mentions.whole(piece, is_sure=False))
        elif path[0] == "state" and last in ("", "is") and path[-1] == "-":
            is_wanted = target.is_a(Kind.TERM, Kind.VALUE)
            yield from (edit._replace(is_wanted=is_wanted) for edit in mentions.logic(piece))
        elif last not in _OTHER_IDS:
            is_step = last in _STEP_KEYS or (last != "when" and keys[-2:-1] in (["choose"], ["do"]) and path[-1] == "-")
            yield from mentions.logic(piece, is_step=is_step, is_shadowed=is_shadowed)

    def _key_in_logic(self, piece: Piece, path: list[str], last: str) -> Iterator[Edit]:
        mentions, target = self._mentions, self._target
        if path[0] == "state" and len(path) == 2:
            yield from mentions.whole(piece) if target.is_a(Kind.FIELD) else ()
        elif path == ["phrases"] or last == "choose":
            yield from (edit._replace(is_sure=False) for edit in mentions.prose(piece))
        elif last == "rows" and path[-1] != "-":
            yield from mentions.logic(piece)
        elif path in (["card", "do"], ["card", "when"]) and target.is_printed_field:
            yield from mentions.whole(piece)

    def _answer(self, piece: Piece) -> Iterator[Edit]:
        """An example's pick names a card, an option or an action, in words or by id."""
        in_words = list(self._mentions.prose(piece))
        by_id = [
            edit for edit in self._mentions.logic(piece) if not any(it.start <= edit.start < it.end for it in in_words)
        ]
        for edit in [*in_words, *by_id]:
            is_id = piece.raw[edit.start : edit.end] == self._target.old_id
            if is_id and self._target.is_a(Kind.CARD):
                edit = edit._replace(new=self._target.new_id, is_wanted=self._target.renames_ids)
            yield edit._replace(is_sure=False)

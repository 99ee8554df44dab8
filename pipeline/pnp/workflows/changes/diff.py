"""What differs between two states of a game: the copies to print, and the words to tell playtesters."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal, NamedTuple

from pnp.content.model.edition import Choice
from pnp.content.texts.locales import translated
from pnp.render.faces.renderer import Renderer
from pnp.workflows.changes.history import PRINTED, CardState, Snapshot, snapshot, snapshot_since, sound_game
from pnp.workflows.output import folder_in


class Removal(NamedTuple):
    """Copies to take out of the box; `stamp` is the one printed on them."""

    name: str
    stamp: str
    copies: int
    deck: str
    reason: Literal["changed", "new look", "new back", "fewer copies", "removed"]


@dataclass(frozen=True)
class Changes:
    to_print: dict[str, int]
    to_remove: list[Removal]


class Piece(NamedTuple):
    kind: Literal["same", "removed", "added"]
    words: str


class Difference(NamedTuple):
    """One card, rule or paragraph; each detail is a field's name, if it has one, and its words."""

    section: str
    name: str
    change: Literal["new", "changed", "removed"]
    details: list[tuple[str, list[Piece]]]


class Comparison(NamedTuple):
    id: str
    title: str
    differences: list[Difference]


def compare_game(
    path: Path,
    since: str,
    out: Path,
    *,
    language: str | None,
    ignore_looks: bool,
    asset_dirs: Iterable[Path],
    editions: Sequence[str] = (),
) -> Comparison:
    game = sound_game(path, asset_dirs, editions)
    game = translated(game, language) if language else game
    old, new = (
        snapshot_since(game, since, folder_in(out, Choice(editions).folder(game.id))),
        snapshot(game, Renderer(game)),
    )
    versions = f" (version {old.version} to {new.version})" if old.version and old.version != new.version else ""
    title = f"{game.name}: changes since {'it was last printed' if since == PRINTED else since}{versions}"
    return Comparison(game.id, title, differences(old, new, ignore_looks))


def changed_copies(
    old: Snapshot, new: Snapshot, ignore_looks: bool = False, *, with_backs: Container[str] | None = None
) -> Changes:
    """A new back is a reason to print a card again only in the decks `with_backs`; by default, in all."""
    changes = Changes({}, [])
    for key in {**new.cards, **old.cards}:
        before, after = old.cards.get(key), new.cards.get(key)
        kept = 0
        if before:
            backs = with_backs is None or before.deck in with_backs
            reason = _reason(before, after, ignore_looks, backs) if after else "removed"
            kept = min(before.copies, after.copies) if after and not reason else 0
            if before.copies > kept:
                taken = before.copies - kept
                changes.to_remove.append(
                    Removal(before.name, before.stamp, taken, before.deck, reason or "fewer copies")
                )
        if after and after.copies > kept:
            changes.to_print[key] = after.copies - kept
    return changes


def _reason(
    before: CardState, after: CardState, ignore_looks: bool, backs: bool
) -> Literal["changed", "new look", "new back", None]:
    if before.stamp != after.stamp:
        return "changed"
    if not ignore_looks and before.looks != after.looks:
        return "new look"
    if backs and (
        before.back_stamp != after.back_stamp or (not ignore_looks and before.back_looks != after.back_looks)
    ):
        return "new back"
    return None


def word_by_word(old: str, new: str) -> list[Piece]:
    before, after = old.split(), new.split()
    pieces = []
    # Without difflib's short cut, a long text of few words takes minutes.
    for change, a, b, c, d in SequenceMatcher(None, before, after, autojunk=len(after) > 600).get_opcodes():
        if change == "equal":
            pieces.append(Piece("same", " ".join(before[a:b])))
        else:
            pieces += [Piece("removed", " ".join(before[a:b])), Piece("added", " ".join(after[c:d]))]
    return [piece for piece in pieces if piece.words]


def differences(old: Snapshot, new: Snapshot, ignore_looks: bool = False) -> list[Difference]:
    found = list(_cards(old.cards, new.cards, ignore_looks))
    for section, after in new.texts.items():
        before = old.texts.get(section, {})
        for key in {**after, **before}:
            (old_name, old_words), (name, words) = before.get(key, ("", "")), after.get(key, ("", ""))
            details = [("name", word_by_word(old_name, name))] if old_name and name and old_name != name else []
            details += [("", word_by_word(old_words, words))] if old_words.split() != words.split() else []
            if details:
                found.append(Difference(section, name or old_name, _change(key in before, key in after), details))
    return found + list(_paragraphs(old.rulebook, new.rulebook))


def _change(was: bool, is_now: bool) -> Literal["new", "changed", "removed"]:
    return "changed" if was and is_now else "new" if is_now else "removed"


def _cards(old: dict[str, CardState], new: dict[str, CardState], ignore_looks: bool) -> Iterator[Difference]:
    gone = {key: card for key, card in old.items() if key not in new}
    by_text = {(card.deck, card.words["text"]): key for key, card in gone.items() if card.words.get("text")}
    for key, after in new.items():
        # A new name over the text of a card that is gone is that card, renamed.
        before = old.get(key) or gone.pop(by_text.get((after.deck, after.words.get("text", "")), ""), None)
        was, now = _facts(before) if before else {"name": after.words.get("name", "")}, _facts(after)
        details = [
            (field, word_by_word(was.get(field, ""), now.get(field, "")))
            for field in {**now, **was}
            if was.get(field, "").split() != now.get(field, "").split()
        ]
        if before and not details and (reason := _reason(before, after, ignore_looks, True)):
            details = [("", [Piece("same", f"The same words, with a {reason.replace('changed', 'new look')}.")])]
        if details:
            yield Difference("Cards", after.name, _change(before is not None, True), details)
    for card in gone.values():
        yield Difference("Cards", card.name, "removed", [])


def _facts(card: CardState) -> dict[str, str]:
    return {**card.words, "copies": str(card.copies), "deck": card.deck}


def _paragraphs(old: list[str], new: list[str]) -> Iterator[Difference]:
    for change, a, b, c, d in SequenceMatcher(None, old, new, autojunk=len(new) > 600).get_opcodes():
        if change != "equal":
            headings = (line.lstrip("# ") for line in reversed(new[: c + (d > c)]) if line.startswith("#"))
            pieces = word_by_word(" ".join(old[a:b]), " ".join(new[c:d]))
            yield Difference("Rulebook", next(headings, "Opening"), "changed", [("", pieces)])

"""What a zone has by its name alone is written out, so that it keeps it under another."""

from collections.abc import Iterator

from pnp.language.ids import snake_case
from pnp.language.tree.expressions import ZoneOf
from pnp.language.tree.steps import expressions_of
from pnp.language.vocabulary import USUAL_NAMES
from pnp.workflows.renaming.files import Files
from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.roles import within_edition
from pnp.workflows.renaming.sources import Edit, Piece, Quoting, Source
from pnp.workflows.renaming.target import Kind
from pnp.workflows.renaming.whole_game import WholeGame


def _definitions(files: Files) -> Iterator[tuple[Source, Piece, list[Piece]]]:
    """Each key that declares the zone, with all that stands under it."""
    target = files.mentions.target
    for path in files.mentions.whole_game.files if target.is_a(Kind.ZONE) else ():
        pieces = files.sources[path].scalars() if path.suffix.lower() in (".yaml", ".yml") else []
        for key in pieces:
            if key.is_key and within_edition(key.path) == ("zones",) and snake_case(key.raw) == target.old_id:
                own = (*key.path, key.raw)
                yield files.sources[path], key, [piece for piece in pieces if piece.path[: len(own)] == own]


def keeping_its_part(files: Files) -> Iterator[Edit]:
    """In card English and in steps, `draw` means the zone that is called `deck`."""
    target = files.mentions.target
    parts = [part for part, names in USUAL_NAMES.items() if target.old_id in names and target.new_id not in names]
    for source, key, inside in _definitions(files) if parts and _is_meant_without_a_name(files.mentions) else ():
        words = [piece for piece in inside if "called" in piece.path[len(key.path) + 1 :]]
        if not words:
            yield from source.new_entry(key, inside, f"called: [{parts[0]}]")
        elif words[0].quoting is Quoting.PLAIN_IN_BRACKETS and words[0].path[-1] == "-":
            yield Edit(words[0]._replace(raw="", quoting=Quoting.NONE), 0, 0, f"{parts[0]}, ")


def _is_meant_without_a_name(mentions: Mentions) -> bool:
    games = mentions.whole_game.games
    return "english" in games[0].sections or any(
        isinstance(part, ZoneOf) and part.zone.name == mentions.target.old_id
        for game in games
        for step in (game.logic.steps if game.logic else ())
        if not mentions.identifier.search(step.origin.source.partition(" ")[2])
        for expr in expressions_of(step)
        for part in expr.walk()
    )


def keeping_it_hidden(files: Files, after: WholeGame) -> Iterator[Edit]:
    """A zone called `hand` is seen by its holder alone."""
    target, before = files.mentions.target, files.mentions.whole_game
    for source, key, inside in _definitions(files):
        for was, now in zip(before.games, after.games, strict=True):
            old = was.logic.zones.get(target.old_id) if was.logic else None
            new = now.logic.zones.get(target.new_id) if now.logic else None
            if old and new and old.seen_by != new.seen_by and old.place == key.place:
                yield from source.new_entry(key, inside, f"seen_by: {old.seen_by}")
                break

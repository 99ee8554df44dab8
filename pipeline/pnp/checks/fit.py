"""Whether every card can be printed: text that fits, letters that a font has, pictures and templates that work."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.checks.backs import check_backs
from pnp.content.files.home import TEMPLATES
from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.model.settings import NOT_GIVEN
from pnp.findings.finding import ContentError, Finding, error, warning
from pnp.findings.phrasing import nearest
from pnp.language.yaml_values import Node
from pnp.render.faces.renderer import Renderer
from pnp.render.faces.templates.scope import FACTS
from pnp.render.faces.templates.values import slots
from pnp.render.ink.colors import parse_color

_MOST_SUBJECTS = 50


def check_fit(game: Game, renderer: Renderer) -> list[Finding]:
    """A fault that many cards share, such as one in their template, is reported once."""
    found: dict[object, Finding] = {}
    for card in game.all_cards():
        faces = (renderer.front(card), renderer.back(card)) if card.copies else ()
        for finding in (finding for face in faces if face for finding in face.findings):
            about_words = finding.code in ("text-overflow", "missing-glyph")
            is_shared = not about_words or "the back of " in finding.message
            key = finding.code, finding.place, finding.remedy, is_shared or card.id, finding.message.partition('"')[0]
            first = found.setdefault(key, finding)
            if card.id not in first.subjects and len(first.subjects) < _MOST_SUBJECTS:
                found[key] = replace(first, subjects=(*first.subjects, card.id))
    shared = [
        *renderer.families.findings,
        *renderer.files.warnings,
        *_bad_colors(game),
        *_misspelt_fields(game, renderer),
        *_unshown_fields(game, renderer),
        *_front_fields_on_backs(game, renderer),
        *check_backs(game, renderer),
    ]
    return [*dict.fromkeys(shared), *found.values()]


def _bad_colors(game: Game) -> Iterator[Finding]:
    for color in (game.theme.color, game.theme.accent, *(look.color for look in game.types.values())):
        if color is not NOT_GIVEN and not parse_color(color):
            message = f"`{color}` is not a colour" if color else "This colour is empty"
            yield error(
                "schema", message, color.place, (), 'Write a name such as `teal`, or `"#1d4e89"` with its quotes.'
            )


def _misspelt_fields(game: Game, renderer: Renderer) -> Iterator[Finding]:
    """A box whose field no card has is left out in silence, which is wrong only if the name is a slip."""
    names = dict.fromkeys(card.template for card in game.all_cards())
    for name in names:
        try:
            template = renderer.template(name)
        except ContentError:
            continue
        boxes = list(template.root.walk())
        formulas = [
            *template.defined.values(),
            *(f for box in boxes for f in (*box.style.values(), *box.content.values())),
        ]
        own = [option for f in formulas for option in f.options if not _is_built_in(option)]
        if not own:
            continue
        known = {
            *(key for card in game.all_cards() for key in card.typed_keys),
            *template.defined,
            *game.values,
            *FACTS,
        }
        known |= {"index", "count", *(box.item for box in boxes)}
        for option in own:
            for slot in sorted(slots(option)):
                if slot in known or slot.partition(".")[0] in known or game.icon_path(slot):
                    continue
                if guess := nearest(slot, sorted(known - set(template.root.reads))):
                    message = f"No card has a field `{slot}`, so the template `{name}` shows nothing for it"
                    yield warning("unknown-field", message, option.place, (), f"Did you mean `{guess}`?")


def _unshown_fields(game: Game, renderer: Renderer) -> Iterator[Finding]:
    """Only the fields that are always meant for players; others may be there for the rules' logic alone."""
    for key in ("text", "cost"):
        having = [card for card in game.all_cards() if card.copies and card.fields.get(key)]
        for (deck, name), card in {(card.deck, card.template): card for card in reversed(having)}.items():
            try:
                template = renderer.template(name)
            except ContentError:
                continue
            shown = (*template.root.reads, *template.listed_elsewhere)
            if {key, "card.stats", "card.details"}.isdisjoint(shown) and f"front.{key}" not in _back_reads(
                renderer, card
            ):
                message = f'The template `{name}` has no place for `{key}`, so that of "{card.name}" does not print'
                remedy = f'Give the template a box with `text: "{{{key}}}"`, or add `{key}` to the deck\'s `hide`.'
                yield warning("unshown-field", message, name.place, [deck, key], remedy)


def _back_reads(renderer: Renderer, card: Card) -> tuple[str, ...]:
    try:
        return renderer.back_template(card).root.reads
    except ContentError:
        return ()


def _front_fields_on_backs(game: Game, renderer: Renderer) -> Iterator[Finding]:
    """On a back, `{cost}` is the back's own, and shows nothing if only fronts have one."""
    on_backs = {"name", *(key for card in game.all_cards() for key in card.back)}
    for card in {(card.deck, card.template): card for card in game.all_cards()}.values():
        if not (wanted := {key for key in _back_reads(renderer, card) if key in card.fields} - on_backs):
            continue
        # A template that serves for both sides is meant to leave out what a back lacks.
        back = renderer.back_template(card)
        for box in back.root.walk() if back.source.text("back") != card.template else ():
            for option in (option for formula in box.content.values() for option in formula.options):
                for key in sorted(slots(option) & wanted) if not _is_built_in(option) else ():
                    message = f"No back has a field `{key}`, so this box shows nothing"
                    yield warning(
                        "unknown-field", message, option.place, (), f"For the front's, write `{{front.{key}}}`."
                    )


def _is_built_in(value: Node) -> bool:
    return value.place.file.startswith(str(TEMPLATES / "cards"))

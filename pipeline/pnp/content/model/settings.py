"""The sections that say how a game looks and prints. A text that was not given is empty and has no place."""

from dataclasses import dataclass, fields
from typing import Any, Literal, TypeVar

from pnp.language.yaml_values import Entries, Text, place_of

NOT_GIVEN = Text()


@dataclass(frozen=True)
class Theme:
    color: Text = NOT_GIVEN
    accent: Text = NOT_GIVEN
    font: Text = NOT_GIVEN
    heading_font: Text = NOT_GIVEN
    cover: Text = NOT_GIVEN
    emblem: Text = NOT_GIVEN


@dataclass(frozen=True)
class TypeLook:
    color: Text = NOT_GIVEN
    icon: Text = NOT_GIVEN


@dataclass(frozen=True)
class PrintDefaults:
    """`print:`, named like the options of a build."""

    paper: Text = NOT_GIVEN
    orientation: Text = NOT_GIVEN
    margin: Text = NOT_GIVEN
    gap: Text = NOT_GIVEN
    bleed: Text = NOT_GIVEN
    marks: Text = NOT_GIVEN
    corners: Text = NOT_GIVEN
    backs: Text = NOT_GIVEN
    flip: Text = NOT_GIVEN
    card_thickness: Text = NOT_GIVEN
    profile: Text = NOT_GIVEN
    ink_limit: Text = NOT_GIVEN
    blanks: bool = False
    safe_zone: bool = False
    low_ink: bool = False
    booklet: bool = False
    quick_reference: bool = False
    tuck_box: bool = False
    sleeved: bool = False


@dataclass(frozen=True)
class Description:
    """The designer's words for an action, a zone or a state field, which belongs to `owner`."""

    kind: Literal["action", "zone", "state"]
    id: Text
    text: Text
    owner: str = ""


_Record = TypeVar("_Record", Theme, TypeLook, PrintDefaults)


def read_settings(document: Entries) -> dict[str, Any]:
    """The fields of `Game` that a translation may change too."""
    types, fonts = document.entries("types"), document.entries("fonts")
    return {
        "tagline": document.text("tagline"),
        "duration": document.text("duration"),
        "ages": document.text("ages"),
        "credits": document.texts("credits"),
        "components": document.texts("components"),
        "theme": _record(Theme, document.entries("theme")),
        "types": {name: _record(TypeLook, types.entries(name)) for name in types},
        "fonts": {
            family: {"regular": files} if isinstance(files, Text) else _texts(fonts.entries(family))
            for family, files in fonts.items()
        },
        "labels": _texts(document.entries("labels")),
        "words": _texts(document.entries("words")),
        "print_defaults": _record(PrintDefaults, document.entries("print")),
        "descriptions": _descriptions(document),
    }


def _record(kind: type[_Record], section: Entries) -> _Record:
    given: dict[str, Any] = {
        field.name: section.flag(field.name) if field.type is bool else section[field.name]
        for field in fields(kind)
        if isinstance(section.get(field.name), Text)
    }
    return kind(**given)


def _texts(section: Entries) -> dict[str, Text]:
    return {key: text for key, text in section.items() if isinstance(text, Text)}


def _descriptions(document: Entries) -> tuple[Description, ...]:
    def described(kind: Literal["action", "zone", "state"], section: Entries, owner: str = "") -> list[Description]:
        return [Description(kind, Text(it, place_of(it)), section.entries(it).text("text"), owner) for it in section]

    state = document.entries("state")
    return (
        *described("action", document.entries("actions")),
        *described("zone", document.entries("zones")),
        *(field for owner in state for field in described("state", state.entries(owner), owner)),
    )

"""The marks that another tool read in a spreadsheet's cells, and the `replace:` that is proposed for them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from pnp.content.model.icons import built_in_icons
from pnp.content.model.replacements import ANYTHING, Replacements
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Text
from pnp.workflows.authoring.editor_help import schema_line
from pnp.workflows.authoring.scalars import quoted
from pnp.workflows.importing.deck import ImportedDeck

FILE = "marks.yaml"
_NAME = r"[^\W\d][\w -]{0,23}"
_LINE_BREAK = re.compile(r"(?<!\d)%n|\\13\\|\[br\]|\[n\]|\{br\}|<n>|<nl>|<newline>|¶", re.IGNORECASE)
_PAIR = re.compile(r"([<\[])(\w{1,20})((?:[ =][^<>\[\]\n]{0,40})?[>\]])([^\n]{0,300}?)(\1/\2[>\]])")
_NAMED = re.compile(
    rf"\{{\{{ ?({_NAME})\}}\}}|\{{(\w{{1,24}})\}}|(?<!\[)\[({_NAME})\](?![\](])|<({_NAME})/?>"
    r"|(?<![^\W\d]):([^\W\d][\w-]{0,23}):"
)
_EMOJI = re.compile("(?<!\u200d)([\u2190-\u2bff\U0001f300-\U0001faff])\ufe0f?(?![\u200d\ufe0f])")
_STYLES = {"b": "**", "bold": "**", "strong": "**", "keyword": "**", "kw": "**", "i": "*", "italic": "*", "em": "*"}
_ALIKE = {"vp": "star", "hp": "heart", "credit": "credits", "money": "coin", "damage": "sword", "mana": "magic"}
_EMOJI_ICONS = {"gem stone": "gem", "high voltage sign": "lightning", "droplet": "water", "ear of rice": "wheat"}
_EMOJI_ICONS |= {"open lock": "unlock", "money bag": "coins"}
_AMBIGUOUS = {"of", "with", "and", "circle", "square", "triangle", "hand"}
"""Words of a name whose icon would lose the point: a blue circle is about its colour, an ear of rice is no ear."""
_MOST = 100


@dataclass
class Proposal:
    """One that is not `sure` is written as a comment. A `picture` becomes the `icon` that the mark stands for."""

    mark: str
    becomes: str
    sure: bool
    times: int = 0
    icon: str = ""
    picture: Path | None = None


def propose(
    decks: list[ImportedDeck], known: Replacements, own_names: Container[str], find_icon: Callable[[str], Path | None]
) -> list[Proposal]:
    """The commonest first. `own_names` are the game's values and icons."""
    proposals: dict[str, Proposal] = {}
    times = Counter[str]()
    for deck in decks:
        taken = {snake_case(column.key) for column in deck.read.columns}
        for text in _printed(deck):
            for mark, kind, name in _marks_in(known.without_marks(text)):
                if (
                    mark not in times
                    and len(proposals) < _MOST
                    and (new := _proposal(mark, kind, name, taken, own_names, find_icon))
                ):
                    proposals[mark] = new
                times[mark] += 1
    for mark, proposal in proposals.items():
        proposal.times = times[mark]
    return sorted(proposals.values(), key=lambda it: (not it.sure, -it.times))


def marks_yaml(proposals: list[Proposal], paths: dict[Path, str], before: str) -> str:
    """The file with the proposals that it does not have yet, as a further document; what is there stays."""
    new = [it for it in proposals if f"{quoted(it.mark)}:" not in before]
    icons = {it.icon: paths[it.picture] for it in new if it.picture}
    lines = ["icons:", *(f"  {quoted(name)}: {quoted(path)}" for name, path in icons.items())] if icons else []
    if marks := [it for it in new if it.mark != it.becomes]:
        lines += ["replace:"]
        lines += [
            f"  {'' if it.sure else '# '}{quoted(it.mark)}: {quoted(it.becomes)}  # seen {it.times:,}×" for it in marks
        ]
    if not lines:
        return before
    advice = (
        "# What the marks in your cards stand for. To use a line that starts with `#`, check it and remove the `#`."
    )
    return "\n".join([*([before.rstrip(), "---"] if before.strip() else [schema_line(), advice]), *lines]) + "\n"


def _printed(deck: ImportedDeck) -> Iterator[str]:
    for card in deck.cards:
        for face in (card, card.entries("back")):
            for key, value in face.items():
                if isinstance(value, Text) and key not in ("id", "art", "notes", "template", *deck.hide):
                    yield value


def _marks_in(text: str) -> Iterator[tuple[str, str, str]]:
    """Each mark with its kind, and the name in it."""
    yield from ((mark, "break", "") for mark in _LINE_BREAK.findall(text))
    text = _LINE_BREAK.sub(" ", text)
    for pair in _PAIR.finditer(text):
        yield f"{pair[1]}{pair[2]}{pair[3]}{ANYTHING}{pair[5]}", "style", pair[2].lower()
    for match in _NAMED.finditer(_PAIR.sub(r"\4", text)):
        yield match[0], "slot" if match[2] else "name", match[match.lastindex or 0]
    yield from ((emoji, "emoji", unicodedata.name(emoji, "").lower()) for emoji in _EMOJI.findall(text))


def _proposal(
    mark: str,
    kind: str,
    name: str,
    fields: Container[str],
    own: Container[str],
    find_icon: Callable[[str], Path | None],
) -> Proposal | None:
    if kind == "break":
        return Proposal(mark, "\n", sure=True)
    if kind == "style":
        stars = _STYLES.get(name, "**")
        return Proposal(mark, f"{stars}{ANYTHING}{stars}", sure=name in _STYLES)
    if kind == "emoji":
        icon = _icon_for_emoji(name)
        return Proposal(mark, f"{{{icon}}}", sure=False) if icon and icon not in fields else None
    key = snake_case(name)
    if key in own or (kind == "slot" and key in fields):
        return None if kind == "slot" else Proposal(mark, f"{{{key}}}", sure=key not in fields)
    # A field of that name would hide the icon.
    icon = f"{key}_icon" if key in fields else key
    if picture := find_icon(name):
        return Proposal(mark, mark if kind == "slot" else f"{{{icon}}}", True, icon=icon, picture=picture)
    if key in built_in_icons():
        return None if kind == "slot" else Proposal(mark, f"{{{key}}}", sure=key not in fields)
    alike = _ALIKE.get(key) or (key.removesuffix("s") if key.removesuffix("s") in built_in_icons() else "")
    # Import doubles the braces round a name that means nothing.
    return Proposal(f"{{{mark}}}" if kind == "slot" else mark, f"{{{alike}}}" if alike else f"**{name}**", sure=False)


def _icon_for_emoji(name: str) -> str:
    words = name.removesuffix(" face").split()
    if name in _EMOJI_ICONS or not words or _AMBIGUOUS.intersection(words):
        return _EMOJI_ICONS.get(name, "")
    return next((icon for icon in ("_".join(words), words[-1]) if icon in built_in_icons()), "")

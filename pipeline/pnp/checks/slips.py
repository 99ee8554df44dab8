"""Slips that are valid input, and would change what prints without a word: a near miss of a key, a file left unread."""

from collections.abc import Iterator

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.findings.finding import Finding, Place, warning
from pnp.language.yaml_values import place_of

_MISSPELLINGS = {
    "copies": "copy copys copes coppies copise qty quantity",
    "text": "txt tex texts",
    "flavor": "flavour flaver flavor_text flavour_text",
    "art": "image picture img",
    "cost": "",
    "type": "",
}
_MEANT = {slip: key for key, slips in _MISSPELLINGS.items() for slip in (key, *slips.split())}


def check_slips(game: Game) -> list[Finding]:
    return [*_misspelt_keys(game), *_unread_files(game)]


def _misspelt_keys(game: Game) -> Iterator[Finding]:
    """Each slip is told once for a deck."""
    for deck in game.decks.values():
        seen = set(deck.declared_fields)
        for card in deck.cards:
            for key in card.fields:
                if key not in seen and (meant := _meant(key, card)):
                    seen.add(key)
                    message = (
                        f'"{card.name}" has `{key}`, which is taken for a field of your own, and not for `{meant}`'
                    )
                    remedy = f"Write `{meant}`. If `{key}` is what you mean, declare it under the deck's `fields`."
                    yield warning("misspelt-key", message, place_of(key), [card.id, deck.id], remedy)


def _meant(key: str, card: Card) -> str:
    meant = _MEANT.get(key.lower(), "")
    # The designer's own template may place any field, and a spreadsheet's headings have been matched already.
    if not meant or meant in card.typed_keys or card.place.cell or (meant != "copies" and card.template != "standard"):
        return ""
    is_picture = str(card.fields[key]).lower().endswith((".png", ".jpg", ".jpeg", ".svg"))
    return meant if meant != "art" or is_picture else ""


def _unread_files(game: Game) -> Iterator[Finding]:
    home = game.home
    if home.path != home.folder:
        return
    for file in sorted(home.folder.iterdir()):
        name = file.name.lower()
        if name.endswith((".yaml.txt", ".yml.txt", ".yaml.rtf", ".md.txt")) and name[0] != ".":
            remedy = f"Save it as plain text, named `{file.stem}`. In Notepad, choose the type “All files”."
        elif name == "rulebook.md" and not game.rulebook and "rulebook" not in game.sections:
            remedy = f"To print it as the rulebook, add the line `rulebook: {file.name}` to game.yaml."
        else:
            continue
        place = game.name.place if game.name.place.file else Place(str(game.files[0]))
        yield warning(
            "unread-file", f"`{file.name}` is in the game's folder, but is not read", place, [file.name], remedy
        )

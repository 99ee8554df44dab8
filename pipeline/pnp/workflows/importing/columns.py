"""Which of a spreadsheet's own columns print."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.spreadsheets.cards import some
from pnp.content.spreadsheets.columns import PICTURE, Column
from pnp.content.spreadsheets.headings import role_of
from pnp.content.spreadsheets.rows import card_id
from pnp.language.ids import snake_case
from pnp.render.faces.renderer import Renderer
from pnp.workflows.importing.deck import ImportedDeck

_MOST_STATS = 12
"""More can be made to fit a card, but not be read at a table."""
_CARDS_TRIED = 8
_SET_ASIDE = ("card_id", "back_text", "art_note", "template_name", "copies_note", "invented_note")
_FOR_THE_DESIGNER = re.compile(
    r"(^|_)(notes?|comments?|status|todo|balance|ratio|efficiency|average|avg|url|link|changes?|changed|updated"
    r"|modified|version|feedback|playtests?|tested|done|prompt|filename|file|path|index|total|rating)(_|$)"
    r"|^(art|artwork|image|picture|illustration)_(ideas?|brief|concept|description|direction|ref|reference)$"
)
_FOR_PLAYERS = re.compile(
    r"(^|_)(attack|atk|defen[cs]e|def|health|hp|life|power|strength|toughness|armou?r|damage|speed|range|move|vp"
    r"|victory|points?|score|value|rank|suit|level|energy|mana|gold|income|ability|effect|action|special|faction)"
)


def hide_working_columns(deck: ImportedDeck) -> None:
    """Those that serve the designer and not the players. A column that the designer mapped always prints."""
    deck.hide += [column.key for column in deck.stats if not column.mapped and _is_for_the_designer(column, deck)]


def hide_crowding_columns(deck: ImportedDeck, game: Game, renderer: Renderer) -> bool:
    """As many print as the fullest cards have room for, the most needed first. Returns whether any was hidden."""
    texts = f"_{snake_case(' '.join(card.text('text') for card in deck.cards[:500]))}_"
    ranked = sorted((it for it in deck.stats if not it.mapped), key=lambda it: -_need(it, deck, texts))
    cards = [card for source in deck.cards if (card := game.cards.get(card_id(source))) and card.copies]
    trials = count()

    def fits(card: Card, hidden: Iterable[Column]) -> bool:
        keys = {column.key for column in hidden}
        fields = {key: value for key, value in card.fields.items() if key not in keys}
        if sum(column.key in fields for column in ranked) > _MOST_STATS:
            return False
        face = renderer.front(replace(card, id=f"{card.id} trial {next(trials)}", fields=fields))
        return not any(finding.code == "text-overflow" for finding in face.findings)

    def crowding(card: Card) -> int:
        return sum(20 + len(card.fields[column.key]) for column in ranked if column.key in card.fields)

    crowded = (card for card in sorted(cards, key=crowding, reverse=True)[: 5 * _CARDS_TRIED] if not fits(card, ()))
    # A card whose own text is too long is no reason to hide a column from the whole deck.
    tried = [card for card in crowded if crowding(card) and fits(card, ranked)][:_CARDS_TRIED]
    if not tried or (len(ranked) <= _MOST_STATS // 2 and len(tried) < min(len(cards) / 2, _CARDS_TRIED)):
        return False
    hidden: list[Column] = []
    for index, column in enumerate(ranked):
        if not all(fits(card, [*hidden, *ranked[index + 1 :]]) for card in tried if column.key in card.fields):
            hidden.append(column)
    deck.hide += [column.key for column in hidden]
    message = f"The cards have no room for every column, so these do not print: {some([it.label for it in hidden], 12)}"
    remedy = f"To choose others, change `hide:` in {deck.file.name}, or give the deck a larger `size`."
    deck.tell(message, deck.cards[0], remedy, doubt=True)
    return True


def _need(column: Column, deck: ImportedDeck, texts: str) -> float:
    """Players need a column that the cards speak of, a usual stat, and one that is short and tells cards apart."""
    others = (other for other in deck.stats if other.number < column.number)
    is_a_copy = len(column.values) > 2 and any(other.values == column.values for other in others)
    is_constant = len(deck.cards) > 2 and len(column.values) == len(deck.cards) and len(set(column.values)) == 1
    is_computed = column.share(lambda cell: re.fullmatch(r"-?\d+[.,]\d{2,}%?", cell)) > 0.3
    return (
        3 * (len(column.key) > 1 and f"_{column.key.lower()}_" in texts)
        + 2 * bool(_FOR_PLAYERS.search(column.key.lower()))
        + len(column.values) / len(deck.cards)
        - min(column.mean_length / 100, 1)
        - 3 * (is_a_copy or is_constant or is_computed or not column.heading)
    )


def _is_for_the_designer(column: Column, deck: ImportedDeck) -> bool:
    unfit = column.share(lambda cell: cell.startswith(("http://", "https://", "=")) or PICTURE.fullmatch(cell))
    return (
        column.key in _SET_ASIDE
        or column.number in deck.read.sheet.hidden_columns
        or role_of(column.heading) in ("notes", "art")
        or bool(column.heading and _FOR_THE_DESIGNER.search(column.key))
        or unfit > 0.5
        or _numbers_the_rows(column, deck)
    )


def _numbers_the_rows(column: Column, deck: ImportedDeck) -> bool:
    """Only beside a text: on cards without one, 1, 2, 3 may be the whole game."""
    counts_up = len(column.values) > 2 and column.values == [str(n) for n in range(1, len(column.values) + 1)]
    has_text = any(other.key == "text" for other in deck.read.columns)
    return column.heading.lower().rstrip(".") in ("#", "no", "nr", "row") and counts_up and has_text

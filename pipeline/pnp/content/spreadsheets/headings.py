"""Which row holds the headings, and what designers mean by each."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from pnp.content.spreadsheets.sheet import Cells, Sheet
from pnp.language.ids import snake_case

_SYNONYMS = {
    "name": "name title card_name card_title cardname card names nom nombre nome naam namn nazwa titel titre titulo "
    "título titolo kartenname название имя 名前 名称",
    "copies": "copies qty quantity count amount num_copies number_of_copies no_of_copies of_copies in_deck "
    "copies_in_deck number_in_deck card_count num_cards number_of_cards of_cards how_many qnty qt quant copy "
    "frequency freq "
    "anzahl menge quantité qté cantidad copias quantità quantidade aantal antal ilość количество 枚数 数量",
    "text": "text rules_text rule_text card_text effect effects effect_text card_effect ability abilities "
    "ability_text rules rule description desc card_description body body_text oracle_text game_text instructions "
    "texte effet texto efecto efeito testo effetto tekst effekt regeltext beschreibung descripción descrição "
    "descrizione opis текст описание эффект 効果 描述",
    "flavor": "flavor flavour flavor_text flavour_text snark quote lore fluff story ambiance zitat",
    "type": "type card_type category kind typ tipo kategorie catégorie categoría тип",
    "cost": "cost card_cost mana_cost price kosten coût coste costo custo koszt стоимость цена",
    "art": "art image picture illustration artwork img art_file image_file image_path art_path pic bild imagen",
    "notes": "notes note comments comment designer_notes design_notes dev_notes remarks todo to_do",
}
_ROLES = {
    word.replace("_", ""): (role, rank) for role, words in _SYNONYMS.items() for rank, word in enumerate(words.split())
}
_NUMBER = re.compile(r"[-+−]?[\d.,]*\d%?")
_TAG_OR_ASIDE = re.compile(r"</?[bi]>|\([^()]*\)")
_SEARCHED_ROWS = 40


def meaning_of(heading: str) -> tuple[str, int]:
    """The card field that a heading stands for, and how far down its list of likely headings this one is."""
    if len(heading) > 60:
        return "", 0
    return _ROLES.get(snake_case(_TAG_OR_ASIDE.sub("", heading)).replace("_", ""), ("", 0))


def role_of(heading: str) -> str:
    return meaning_of(heading)[0]


def is_number(text: str) -> bool:
    return len(text) < 40 and bool(_NUMBER.fullmatch(text))


def find_headings(sheet: Sheet, named: Iterable[str] = ()) -> int:
    """The number of the row of headings, or 0 if there is none. `named` are headings that the designer gave."""
    top = list(islice(sheet.rows.items(), _SEARCHED_ROWS))
    if sheet.headed or sheet.heading_row:
        return sheet.heading_row or top[0][0]
    wanted = {snake_case(heading) for heading in named if len(heading) > 1}
    widths = Counter(len(cells) for cells in sheet.rows.values())
    usual = max(widths, key=lambda width: (widths[width] * width, width))

    def known(cells: Cells) -> int:
        return len({role_of(cell) or cell for cell in cells.values() if role_of(cell) or snake_case(cell) in wanted})

    wide = [(row, cells) for row, cells in top if len(cells) * 2 > usual and row not in sheet.banners]
    best, cells = max(top, key=lambda pair: known(pair[1]))
    if known(cells) > 1 and (_are_labels(cells) or not wide or best <= wide[0][0] or known(cells) > 2):
        return best
    for row, cells in wide[:3]:
        names_cards = any(role_of(cell) == "name" for cell in cells.values())
        if known(cells) and _are_labels(cells) and (names_cards or len(cells) > len(wide[0][1])):
            return row
    if wide and usual > 1 and (_are_labels(wide[0][1]) or any(role_of(c) == "name" for c in wide[0][1].values())):
        return wide[0][0]
    return 0


def _are_labels(cells: Cells) -> bool:
    return not any(is_number(cell) or (cell.count(" ") > 1 and cell[-1] in ".!") for cell in cells.values())

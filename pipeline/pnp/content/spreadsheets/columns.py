"""Gives each column of a sheet its card field."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pnp.content.spreadsheets.headings import is_number, meaning_of
from pnp.content.spreadsheets.sheet import Cells, Sheet, column_letters, refuse
from pnp.findings.finding import Place
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Text, as_truth

ROLES = ("name", "copies", "type", "cost", "art", "text", "flavor", "notes")
PICTURE = re.compile(r".+\.(png|jpe?g|svg|gif|webp|bmp|tiff?|psd)", re.IGNORECASE)
_RESERVED = {
    "name": "other_name",
    "copies": "copies_note",
    "text": "other_text",
    "art": "art_note",
    "id": "card_id",
    "back": "back_text",
    "template": "template_name",
    "invented": "invented_note",
    "for_each": "for_each_text",
    "rules": "rules_text",
    "do": "do_text",
    "reacts_to": "reacts_to_text",
}
"""Keys that the format gives a meaning, and what a column so headed is called when it means something else."""
_UNSURE_COPIES = ("number", "num", "no", "n", "#", "nb", "x")
_ID = re.compile(r"[^\W\d]\w*")


@dataclass
class Column:
    number: int
    heading: Text
    values: list[Text]
    key: str = ""
    mapped: bool = False

    @property
    def label(self) -> str:
        return f"`{' '.join(self.heading.split())}`" if self.heading else f"column {column_letters(self.number)}"

    def share(self, test: Callable[[str], object]) -> float:
        """The part of the filled cells that pass `test`."""
        return sum(1 for value in self.values if test(value)) / max(len(self.values), 1)

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.values)) / max(len(self.values), 1)


def assign_columns(sheet: Sheet, headings: Cells, rows: list[Cells], mapping: Mapping[str, str]) -> list[Column]:
    """Every column that has a heading or a value. The empty ones are given no key."""
    values: dict[int, list[Text]] = {number: [] for number in headings}
    for cells in rows:
        for number, value in cells.items():
            values.setdefault(number, []).append(value)
    columns = [
        Column(number, _heading(headings.get(number), filled), filled) for number, filled in sorted(values.items())
    ]
    _apply_mapping(sheet, columns, mapping)
    filled_columns = [column for column in columns if column.values]
    _assign_by_heading(filled_columns)
    _assign_by_content(filled_columns, len(rows))
    _name_the_rest(filled_columns)
    return columns


def _heading(cell: Text | None, values: list[Text]) -> Text:
    return Text("", values[0].place) if cell is None else Text(re.sub("</?[bi]>", "", cell), cell.place)


def find_column(columns: list[Column], name: str) -> Column | None:
    """The column with that heading, or else with those letters."""
    exact = (column for column in columns if column.heading == name)
    alike = (column for column in columns if column.heading and snake_case(column.heading) == snake_case(name))
    lettered = (column for column in columns if column_letters(column.number) == name)
    return next(exact, None) or next(alike, None) or next(lettered, None)


def _apply_mapping(sheet: Sheet, columns: list[Column], mapping: Mapping[str, str]) -> None:
    for field, heading in mapping.items():
        place = getattr(heading, "place", Place(str(sheet.path)))
        column, reverse = find_column(columns, heading), find_column(columns, field)
        if reverse and (column is None or (heading in ROLES and field not in ROLES)):
            column, field = reverse, heading
        if column is None:
            known = [str(column.heading) for column in columns if column.heading]
            remedy = f"{did_you_mean(heading, known)} Its columns are {listed(c.label for c in columns[:30])}."
            refuse(f"`{sheet.title}` has no column `{heading}`", place, remedy.strip())
        key = "flavor" if snake_case(field) == "flavour" else ".".join(map(snake_case, field.split(".", 1)))
        if column.mapped or any(other.key == key for other in columns):
            refuse(f"The map uses {column.label} or `{key}` twice", place, "Give each field one column.")
        if key in ("rules", "do", "reacts_to", "for_each"):
            refuse(
                f"A column cannot be a card's `{key}`",
                place,
                f"For the words on the card, map `text` to {column.label}.",
            )
        column.key, column.mapped = "back.name" if key == "back" else key, True


def _assign_by_heading(columns: list[Column]) -> None:
    taken = {column.key for column in columns}
    for column in sorted(columns, key=lambda column: meaning_of(column.heading)[1]):
        role, rank = meaning_of(column.heading)
        if role and not column.key and role not in taken and _suits(column, role, rank):
            column.key = role
            taken.add(role)


def _suits(column: Column, role: str, rank: int) -> bool:
    if role == "art":
        return column.share(PICTURE.fullmatch) >= 0.5
    if role == "copies":
        return rank < 3 or column.share(lambda value: re.search(r"\d|^[=#]", value)) >= 0.5
    if role in ("name", "text") and rank > 1:
        return column.share(is_number) < 0.8
    return True


def _assign_by_content(columns: list[Column], row_count: int) -> None:
    def free(role: str) -> list[Column]:
        return [] if any(column.key == role for column in columns) else [c for c in columns if not c.key]

    for column in free("copies"):
        counts = column.share(lambda value: re.fullmatch(r"[0-9]|[1-3][0-9]", value)) == 1
        numbering = len(set(column.values)) == len(column.values)
        # Beside a suit or a colour, `Number` is what the card shows.
        suited = any(snake_case(other.heading) in ("suit", "color", "colour") for other in columns)
        if column.heading.lower().rstrip(".") in _UNSURE_COPIES and counts and not numbering and not suited:
            column.key = "copies"
            break
    wordy = [column for column in free("name") if column.share(is_number) < 0.5 and column.mean_length <= 40]
    for column in sorted(wordy, key=lambda column: not snake_case(column.heading).endswith(("name", "title"))):
        distinct = len(set(column.values)) > row_count * 0.6 or snake_case(column.heading).endswith("name")
        if distinct and snake_case(column.heading) not in _RESERVED and not column.share(PICTURE.fullmatch):
            column.key = "name"
            break
    prose = [c for c in free("text") if c.mean_length > 12 and c.share(lambda value: value.count(" ") > 1) >= 0.5]
    prose = [column for column in prose if not meaning_of(column.heading)[0]]
    if prose:
        max(prose, key=lambda column: sum(map(len, column.values))).key = "text"


def _name_the_rest(columns: list[Column]) -> None:
    taken = {column.key for column in columns}
    for column in columns:
        if column.key:
            continue
        key = _own_key(column)
        if key in _RESERVED and (key in taken or not _means_the_same(column, key)):
            key = _RESERVED[key]
        column.key = unused(key, taken)
        taken.add(column.key)


def _own_key(column: Column) -> str:
    key = snake_case(column.heading.replace("%", " percent ").replace("#", " number "))[:40].strip("_")
    if key.startswith("back_") and column.heading[4:5] == ".":
        return f"back.{key[5:]}"
    return key if re.search(r"\w", key) else f"column_{column_letters(column.number).lower()}"


def _means_the_same(column: Column, key: str) -> bool:
    if key == "id":
        well_formed = column.share(lambda value: _ID.fullmatch(value) and value == value.lower()) == 1
        return well_formed and len(set(column.values)) == len(column.values)
    return key == "invented" and column.share(lambda value: as_truth(value) is not None) == 1


def unused(name: str, taken: set[str]) -> str:
    """`name`, else `name_2` and so on."""
    number = 1
    while (candidate := f"{name}_{number}" if number > 1 else name) in taken:
        number += 1
    return candidate

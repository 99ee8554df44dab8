"""Steps, phases or sections whose numbers skip or repeat."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.checks.wording.conflicts.verdicts import Verdict, conflict, whole
from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose

_ALWAYS_IN_ORDER = roots("step phase stage chapter part section act example option") | {""}
_KEY = re.compile(r"([A-Z]{0,3}-?)(\d{1,3})(?: ?[-–—:] \D.*|(?: [a-z]+)?)")
_REMEDY = "Number them in order, or put back the one that is missing."


def compare_numbering(prose: Prose) -> Iterator[Verdict]:
    """Markdown numbers its own lists anew, so a break in one is sure only where it looks like a lost entry."""
    for series in prose.outline.numbered:
        key = "numbering", series.name, series.prefix, series.entries[0].headings[:-1], series.entries[0].text[3:40]
        breaks = [n for n, (one, following) in enumerate(pairwise(series.numbers), 1) if following != one + 1]
        if not breaks:
            yield Verdict(key)
            continue
        at = breaks[0]
        before, entry = series.entries[at - 1 : at + 1]
        # An entry such as "4-5." is no item to Markdown, and ends up in the one before it.
        if f"{series.numbers[at - 1] + 1}-{series.numbers[at] - 1}." in before.text:
            continue
        is_one_slip = len(breaks) == 1 or breaks == [at, at + 1]
        is_typed = bool(series.name) or not entry.marker or _is_one_too_high(series.numbers, at)
        is_near = entry.kind == "heading" or prose.outline.position[entry] - prose.outline.position[before] < 8
        is_sure = is_one_slip and is_typed and is_near and series.name in _ALWAYS_IN_ORDER and series.numbers[0] <= 1
        told = [chr(ord("@") + n) if series.prefix == "A" else f"{series.prefix}{n}" for n in series.numbers]
        message = f'The numbering in "{entry.label}" goes from {told[at - 1]} to {told[at]}'
        if told[at - 1] == told[at]:
            message = f'The numbering in "{entry.label}" has {told[at]} twice'
        finding = conflict(message, _REMEDY, map(whole, (entry, before, *series.entries[at + 1 : at + 2])))
        yield Verdict(key, finding, is_sure and len(series.numbers) > 2)


def _is_one_too_high(numbers: Sequence[int], at: int) -> bool:
    """As in 1, 2, 4, 4, 5 and in 1, 2, 3, 5."""
    return numbers[at] - at in (2, 3) and all(number == place for place, number in enumerate(numbers[at + 1 :], at + 2))


def compare_keys(prose: Prose) -> Iterator[Verdict]:
    """The numbers that open rows, items or headings may skip. But in 2, 3, 3, 5 one of them is wrong."""
    runs: dict[tuple[object, ...], list[tuple[int, Passage]]] = {}
    for it in prose.outline.passages:
        if (it.kind in ("item", "heading") or (it.cell and not it.cell.column)) and (match := _KEY.fullmatch(it.text)):
            is_a_count = it.kind == "item" and not re.search("[-–—:]", it.text)
            place = it.headings[:-1] if it.kind == "heading" else (it.headings, it.cell.table if it.cell else it.under)
            if not is_a_count:
                runs.setdefault((it.kind, match[1], place), []).append((int(match[2]), it))
    for run in (it for it in runs.values() if len(it) > 3):
        first = run[0][1]
        for at in range(1, len(run) - 1):
            (low, before), (number, entry), (high, after) = run[at - 1 : at + 2]
            is_in_a_run = high == low + 2 and all(n - low == place - at + 1 for place, (n, _) in _around(run, at))
            if is_in_a_run:
                message = f'The numbers in "{entry.label}" go {low}, {number}, {high}'
                finding = None if number == low + 1 else conflict(message, _REMEDY, map(whole, (entry, before, after)))
                yield Verdict(("key", first.headings, first.text, at), finding, number in (low, high))


def _around(run: list[tuple[int, Passage]], at: int) -> Iterator[tuple[int, tuple[int, Passage]]]:
    return ((place, run[place]) for place in (at - 2, at + 2) if 0 <= place < len(run))

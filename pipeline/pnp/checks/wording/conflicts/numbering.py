"""Steps, phases or sections whose numbers skip or repeat."""

from collections.abc import Iterator
from itertools import pairwise

from pnp.checks.wording.conflicts.verdicts import Verdict, conflict, whole
from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.prose import Prose

_ALWAYS_IN_ORDER = roots("step phase stage chapter part section act example option") | {""}


def compare_numbering(prose: Prose) -> Iterator[Verdict]:
    """Markdown numbers its own lists anew, so that only numbers which print as typed are sure to mislead."""
    for series in prose.outline.numbered:
        key = "numbering", series.name, series.prefix, series.entries[0].headings[:-1], series.entries[0].text[3:40]
        breaks = [n for n, (one, following) in enumerate(pairwise(series.numbers), 1) if following != one + 1]
        if not breaks:
            yield Verdict(key)
            continue
        at = breaks[0]
        before, entry = series.entries[at - 1 : at + 1]
        is_one_slip = len(breaks) == 1 or breaks == [at, at + 1]
        is_typed = bool(series.name) or not entry.marker
        is_near = entry.kind == "heading" or prose.outline.position[entry] - prose.outline.position[before] < 8
        is_sure = is_one_slip and is_typed and is_near and series.name in _ALWAYS_IN_ORDER and series.numbers[0] <= 1
        told = [chr(ord("@") + n) if series.prefix == "A" else f"{series.prefix}{n}" for n in series.numbers]
        message = f'The numbering in "{entry.label}" goes from {told[at - 1]} to {told[at]}'
        if told[at - 1] == told[at]:
            message = f'The numbering in "{entry.label}" has {told[at]} twice'
        remedy = "Number them in order, or put back the one that is missing."
        finding = conflict(message, remedy, map(whole, (entry, before, *series.entries[at + 1 : at + 2])))
        yield Verdict(key, finding, is_sure and len(series.numbers) > 2)

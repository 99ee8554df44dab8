"""Many files, one document."""

from pnp.content.yaml_text.composer import defined_twice
from pnp.findings.finding import Finding
from pnp.language.yaml_values import Entries, Items, Text, place_of

_JOINED_LISTS = ("examples", "accept")
_DEPTHS = {"state": 2}
"""How many levels of a section may be spread over files. Below them stand the names, each defined once."""


def merge(documents: list[Entries]) -> tuple[Entries, list[Finding]]:
    """Sections join across files. `setup`, `turn` and `precedence` cannot, since the order of files decides nothing."""
    merged = Entries((), documents[0].place)
    findings: list[Finding] = []
    for document in documents:
        _join(merged, document, None, findings)
    return merged, findings


def _join(merged: Entries, more: Entries, depth: int | None, findings: list[Finding]) -> None:
    """Add `more` to `merged`. With no `depth`, their keys are sections."""
    keys = {key: key for key in merged}
    for key, value in more.items():
        known = merged.get(key)
        levels = _DEPTHS.get(key, 1) if depth is None else depth
        if known is None or (levels and known == ""):
            merged[key] = value
        elif levels and isinstance(known, Entries) and isinstance(value, Entries):
            merged[key] = joined = Entries(known.items(), known.place)
            _join(joined, value, levels - 1, findings)
        elif depth is None and key in _JOINED_LISTS and isinstance(known, Items) and isinstance(value, Items):
            merged[key] = Items(known + value, known.place)
        elif depth is None and key == "notes":
            continue
        elif not (levels and value == "") and not (depth is None and key == "format" and value == known):
            findings.append(defined_twice(Text(key, place_of(keys[key])), Text(key, place_of(key))))

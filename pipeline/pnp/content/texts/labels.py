"""What a field is called in print."""

from pnp.findings.phrasing import capitalised

_ABBREVIATIONS = frozenset({"ac", "ap", "atk", "cp", "def", "dmg", "gp", "hp", "id", "mp", "sp", "vp", "xp"})


def field_label(key: str) -> str:
    """`max_speed` is `Max speed`, and `max_hp` is `Max HP`."""
    return capitalised(" ".join([word.upper() if word in _ABBREVIATIONS else word for word in key.split("_")]))

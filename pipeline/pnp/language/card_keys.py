"""Which keys of a card are logic, and so never print."""

from collections.abc import Container

BOOKKEEPING = frozenset({"id", "copies", "for_each", "notes", "invented", "ruling", "back", "template"})
_LOGIC = frozenset({"do", "rules", "reacts_to", "overrides", "applies_after"})
_LOGIC_WITH_CONDITION = _LOGIC | {"when"}


def logic_keys(card: Container[str]) -> frozenset[str]:
    """`when` is a condition only beside `do` or `reacts_to`; alone it is a field of the designer's own."""
    return _LOGIC_WITH_CONDITION if "do" in card or "reacts_to" in card else _LOGIC

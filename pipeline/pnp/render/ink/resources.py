"""Forms, transparency and the other small objects that ink refers to by name."""

from collections.abc import Sequence

from pnp.render.ink.marks import EVERYWHERE, RESTORE, Ink, Rect, digest, numbers
from pnp.render.ink.store import Store


class Form:
    """Ink that is stored once and drawn often."""

    category = "XObject"

    def __init__(self, inks: Sequence[Ink], bounds: Rect = EVERYWHERE, *, is_group: bool = False) -> None:
        """A group fades as a whole, so that its parts do not show through each other."""
        self.inks, self._bounds = inks, bounds
        self._entries = "/Group<</S/Transparency>>" if is_group else ""
        self.name = "X" + digest("\n".join([numbers(bounds), self._entries, *(ink.operators for ink in inks)]).encode())

    def embed(self, store: Store) -> str:
        return store.add_form(self.inks, self._bounds, self._entries)


class Plain:
    """A resource that is one dictionary."""

    def __init__(self, category: str, dictionary: str) -> None:
        self.category, self.dictionary = category, dictionary
        self.name = "P" + digest(dictionary.encode())

    def embed(self, store: Store) -> str:
        return store.add(self.dictionary)


def shared(inks: Sequence[Ink]) -> Ink:
    form = Form(inks)
    return Ink(f"/{form.name} Do", (form,))


def translucent(opacity: float) -> Ink:
    """Everything up to the next `RESTORE` lets the paper show through."""
    state = Plain("ExtGState", f"/ca {opacity:.3f}/CA {opacity:.3f}")
    return Ink(f"q /{state.name} gs", (state,))


def faded(inks: Sequence[Ink], opacity: float) -> list[Ink]:
    """Those marks as one, with the paper showing through."""
    form = Form(inks, is_group=True)
    return [translucent(opacity), Ink(f"/{form.name} Do", (form,)), RESTORE]

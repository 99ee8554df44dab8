"""What a print shop would send back: blurred pictures, words that the knife may cut, and ink that will not dry."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.content.sizes import MM
from pnp.findings.finding import Finding, Place, warning
from pnp.findings.phrasing import counted, listed, shortened
from pnp.render.press.measuring import Measured

PRESS_DPI = 300
_SOFTER_UNSEEN = 0.97
_INK_ROUNDING = 1
_MOST_NAMED = 3


class Proof(NamedTuple):
    """One distinct page of a press file."""

    name: str
    """As a message calls it: `"Scout"`, `the back of "Scout"` or `page 3 of the rulebook`."""
    subject: str
    place: Place
    measured: Measured
    most_ink: float


def preflight(proofs: Iterable[Proof], whole: str, ink_limit: int) -> Iterator[Finding]:
    """One finding of each kind for the `whole` deck or book, since one change to a template often mends them all."""
    proofs = list(proofs)
    if blurred := [it for it in proofs if it.measured.lowest_dpi < PRESS_DPI * _SOFTER_UNSEEN]:
        worst = min(blurred, key=lambda it: it.measured.lowest_dpi)
        dpi = worst.measured.lowest_dpi
        message = f"A picture on {worst.name} has {dpi:.0f} dpi, and a press needs {PRESS_DPI}{_too(blurred, worst)}"
        remedy = f"Use a picture with {PRESS_DPI / dpi:.2g} times as many pixels each way, or print it smaller."
        yield warning("press-resolution", message, worst.place, _subjects(whole, blurred), remedy)
    if unsafe := [it for it in proofs if it.measured.unsafe_words]:
        worst = min(unsafe, key=lambda it: it.measured.nearest)
        words, nearest = shortened(" ".join(worst.measured.unsafe_words), 40), worst.measured.nearest / MM
        where = f"comes within {nearest:.1f} mm of the cut" if nearest > 0 else "crosses the cut"
        message = f"On {worst.name}, `{words}` {where}{_too(unsafe, worst)}"
        remedy = f"Keep words {worst.measured.safe / MM:.1f} mm inside it. `pnp build --safe-zone` draws that line."
        yield warning("outside-safe-zone", message, worst.place, _subjects(whole, unsafe), remedy)
    if wet := [it for it in proofs if it.most_ink > ink_limit + _INK_ROUNDING]:
        worst = max(wet, key=lambda it: it.most_ink)
        message = f"A colour on {worst.name} takes {worst.most_ink:.0f}% ink, and the limit is {ink_limit}%"
        remedy = "Lighten the darkest colours, or ask the shop for its profile and its limit."
        yield warning("too-much-ink", message + _too(wet, worst), worst.place, _subjects(whole, wet), remedy)


def _too(faulty: list[Proof], worst: Proof) -> str:
    others = [it.name for it in faulty if it is not worst]
    more = [counted(len(others) - _MOST_NAMED, "other")] if len(others) > _MOST_NAMED else []
    return f". Look at {listed(others[:_MOST_NAMED] + more)} too" if others else ""


def _subjects(whole: str, faulty: list[Proof]) -> list[str]:
    return list(dict.fromkeys([whole, *(it.subject for it in faulty)]))

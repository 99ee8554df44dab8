"""HTML that we wrote, and so may pass through Jinja and Markdown untouched."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape, unescape

_TAG = re.compile(r"<[^>]*>")


class Fragment(str):
    """As a string it is the words alone, so that a rulebook can compare and sort it."""

    __slots__ = ("html", "is_block")
    html: str
    is_block: bool

    def __new__(cls, html: str, *, is_block: bool = False) -> Fragment:
        fragment = super().__new__(cls, words_of(html))
        fragment.html, fragment.is_block = html, is_block
        return fragment


def block(html: str) -> Fragment:
    return Fragment(html, is_block=True)


def words_of(html: str) -> str:
    return unescape(_TAG.sub("", html.replace("<br>", " ")))


def tag(name: str, inner: str, classes: str = "", anchor: str = "") -> str:
    """An element round `inner`, which is HTML; nothing if there is nothing inside. Links lead to its `anchor`."""
    if not inner:
        return ""
    attributes = (f' class="{classes}"' if classes else "") + (f' id="{escape(anchor)}"' if anchor else "")
    return f"<{name}{attributes}>{inner}</{name}>"


def each(name: str, inners: Iterable[str]) -> str:
    return "".join(tag(name, inner) for inner in inners)


def printed_here(anchor: str) -> str:
    """Links to `anchor` lead here, unless the book has a place of its own for it."""
    return f"<printed {escape(anchor)}>"


def subheading(inner: str) -> str:
    """A heading one level below whichever heading it comes to stand under."""
    return tag("subheading", inner)


def under_level(html: str, level: int) -> str:
    name = f"h{min(level + 1, 6)}"
    return html.replace("<subheading>", f"<{name}>").replace("</subheading>", f"</{name}>")


def definitions(entries: Iterable[tuple[str, str, str]]) -> str:
    """From the anchor, the name and the meaning of each."""
    rows = [tag("div", f"<dt>{name}</dt><dd>{meaning}</dd>", anchor=target) for target, name, meaning in entries]
    return tag("dl", "".join(rows), "definitions")

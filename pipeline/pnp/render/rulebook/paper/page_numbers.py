"""Page numbers that only a first setting can give: those of the index, and for a browser all of them."""

import re
from collections.abc import Callable
from html import unescape

from pnp.render.rulebook.paper.pages import Pages, Spot

_LINK = re.compile(r'<a(?: class="see")? href="#([^"]*)"')
_PLACES = re.compile(r'<span class="places">(.*?)</span>')
_PLACE = re.compile(r'<a class="(at|at main)"(?: hidden)? href="#([^"]*)">')
_MOST_SETTINGS = 4


def with_page_numbers(html: str, typeset: Callable[[str], Pages], *, in_links: bool) -> Pages:
    """Numbers take room and so may move what they count: the book is set until they hold."""
    spots: dict[str, Spot] = {}
    numbered = _numbered(html, spots, in_links)
    for _ in range(_MOST_SETTINGS):
        pages = typeset(numbered)
        spots |= pages.spots
        if numbered == (numbered := _numbered(html, spots, in_links)):
            break
    return pages


def _numbered(html: str, spots: dict[str, Spot], in_links: bool) -> str:
    def page_of(anchor: str) -> int:
        spot = spots.get(unescape(anchor))
        return spot.page + 1 if spot else 0

    def places(match: re.Match[str]) -> str:
        """One link a page; the page that explains the thing comes in bold."""
        links: dict[object, str] = {}
        found = [(page_of(anchor), kind, anchor) for kind, anchor in _PLACE.findall(match[1])]
        for page, kind, anchor in sorted(found, key=lambda place: (place[0], place[1] == "at")):
            links.setdefault(page or anchor, f'<a class="{kind}" href="#{anchor}">{page}</a>')
        return ", ".join(links.values())

    html = _PLACES.sub(places, html)
    return _LINK.sub(lambda link: f'{link[0]} data-page="{page_of(link[1])}"', html) if in_links else html

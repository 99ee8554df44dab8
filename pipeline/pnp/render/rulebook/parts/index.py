"""The index: where each term, card, zone and named rule is explained, and where else it comes up."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape, unescape

from pnp.language.ids import titled
from pnp.language.word_forms import plural
from pnp.render.rulebook.book import Book, anchor
from pnp.render.rulebook.fragment import tag, words_of

_MARK = re.compile(r"<index>(.*?)</index>", re.DOTALL)
_PIECE = re.compile(
    r'(?P<unread><div class="pair">.*?</div></div></div></div>|<div class="credits">.*?</div>|<index>.*?</index>)'
    r'|<h[1-6] id="(?P<section>[^"]*)">(?P<title>.*?)</h[1-6]>'
    r'|<a class="ref"[^>]*>(?P<link>.*?)</a>|(?P<block><(?:p|li|tr|dd)\b[^>]*>)|<[^>]*>|(?P<text>[^<]+)',
    re.DOTALL,
)
_ID = re.compile(r' id="([^"]*)"')
_WORD_START = r"(?<![^\W\u2e80-\uffff])(?<!&)"
_WORD_END = r"(?![^\W\u2e80-\uffff])"
"""Chinese and Japanese have no spaces round a word."""


@dataclass
class _Entry:
    name: str
    """As HTML."""
    places: list[tuple[str, str, bool]] = field(default_factory=list)
    """The anchor, the title of its section, and whether the thing is explained there."""


def index_mark(words: Iterable[str]) -> str:
    """Stands for the index until the whole book is known. `words` are the designer's further entries."""
    return "<index>" + "\n".join(map(escape, words)) + "</index>"


def with_index(book: Book, html: str) -> str:
    """For a book whose headings have their anchors."""
    if not (mark := _MARK.search(html)):
        return html
    further = [word for word in map(str.strip, unescape(mark[1]).split("\n")) if word]
    finder = _Finder(book, further)
    html = _PIECE.sub(finder.visit, html)
    entries = sorted((it for it in finder.entries.values() if it.places), key=lambda entry: _order(entry.name))
    items = []
    for before, entry in zip([None, *entries], entries, strict=False):
        is_new_letter = before and _order(before.name)[:1] != _order(entry.name)[:1]
        items.append(tag("li", f"{entry.name}\u00a0\u00a0 {_places(entry)}", "new-letter" if is_new_letter else ""))
    parts = _MARK.split(html)[::2]
    return parts[0] + tag("ul", "".join(items), "index") + "".join(parts[1:])


def _order(name: str) -> str:
    """Without accents or signs, and with 2 before 10."""
    letters = re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", words_of(name)).casefold())
    return re.sub(r"\d+", lambda number: number[0].zfill(9), letters)


def _places(entry: _Entry) -> str:
    """A screen shows each section once; paper puts page numbers in place of them all."""
    links, shown = [], set()
    for target, section, is_main in sorted(entry.places, key=lambda place: not place[2]):
        hidden = " hidden" if section in shown else ""
        links.append(f'<a class="{"at main" if is_main else "at"}"{hidden} href="#{target}">{section}</a>')
        shown.add(section)
    return tag("span", "".join(links), "places")


class _Finder:
    """Goes through the book once, and gives each mention an anchor."""

    def __init__(self, book: Book, further: list[str]) -> None:
        game = self._game = book.game
        words = {word: anchor("term", word) for word in (*further, *game.terms)}
        names = {anchor("card", card.id): book.text(card.name, card) for card in game.all_cards()}
        names |= {anchor("zone", zone): book.label(zone, titled(zone)) for zone in game.zones}
        names |= {anchor("rule", it.id): book.plain(it.name) for it in game.rules.values() if it.is_named}
        names |= {key: book.plain(word) for word, key in words.items()}
        # A term and the zone or rule of its name are one thing to a reader.
        self.entries: dict[str, _Entry] = {}
        self._by_anchor = {key: self.entries.setdefault(name.casefold(), _Entry(name)) for key, name in names.items()}
        self._by_form = {escape(form).lower(): key for word, key in words.items() for form in (plural(word), word)}
        forms = "|".join(map(re.escape, sorted(self._by_form, key=len, reverse=True))) or "(?!)"
        self._forms = re.compile(f"{_WORD_START}(?:{forms}){_WORD_END}", re.IGNORECASE)
        self._section, self._mentions = book.plain(game.name), 0
        self._in_this_block: set[str] = set()

    def visit(self, piece: re.Match[str]) -> str:
        if piece["section"]:
            self._section = escape(words_of(piece["title"]).strip())
            for form in self._forms.findall(self._section):
                self._note(self._by_form.get(form.lower(), ""), piece["section"], len(form) == len(self._section))
        if piece["block"] or piece["section"]:
            self._in_this_block.clear()
        if piece["text"]:
            return self._forms.sub(lambda it: self._mention(self._by_form.get(it[0].lower(), ""), it[0]), piece[0])
        if piece["link"] and (meanings := self._game.names.link(words_of(piece["link"]))):
            return self._mention(anchor(meanings[0].kind, meanings[0].id), piece[0])
        for name in _ID.findall(piece[0]):
            self._note(name, name, True)
        return piece[0]

    def _mention(self, key: str, html: str) -> str:
        if key not in self._by_anchor or key in self._in_this_block:
            return html
        self._in_this_block.add(key)
        self._mentions += 1
        self._note(key, f"mention.{self._mentions}", False)
        return f'<span id="mention.{self._mentions}">{html}</span>'

    def _note(self, key: str, target: str, is_main: bool) -> None:
        if entry := self._by_anchor.get(key):
            entry.places.append((target, self._section, is_main))

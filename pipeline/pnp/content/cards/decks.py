"""Decks and pieces, from the merged document. What the schema has refused is passed over in silence."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, cast, get_args

from pnp.content import limits
from pnp.content.cards.art import Pictures, art_folder, near_misses, with_art
from pnp.content.cards.duplicates import with_unique_ids
from pnp.content.cards.fields import check_fields
from pnp.content.cards.for_each import expand, weight
from pnp.content.editions.cards import cards_in_play
from pnp.content.editions.combining import Combined
from pnp.content.files.home import Home
from pnp.content.model.parts import Card, Deck, Shape
from pnp.content.model.replacements import Replacements
from pnp.content.sizes import MM, NAMED_SIZES, Size, parse_size
from pnp.content.yaml_text.composer import defined_twice
from pnp.findings.finding import ContentError, Finding, error, has_errors
from pnp.findings.phrasing import counted, did_you_mean, shortened
from pnp.language.card_keys import logic_keys
from pnp.language.ids import snake_case, titled
from pnp.language.yaml_values import Entries, Items, Node, Text, as_whole_number, place_of

if TYPE_CHECKING:
    from pnp.content.cards.from_spreadsheets import Spreadsheets

UNPRINTED = frozenset({"id", "copies", "back", "template", "notes", "invented", "ruling", "for_each"})
_TEXT_ONLY = ("name", "text", "flavor", "art")
_TOKEN = Size(20 * MM, 20 * MM)


@dataclass
class DeckReader:
    """Reads every deck of one game, and keeps count against the limits."""

    home: Home
    replacements: Replacements
    combined: Combined
    findings: list[Finding] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    art_folders: list[Path] = field(default_factory=list)
    incomplete: set[str] = field(default_factory=set)
    """The decks of which cards or counts could not be read."""
    _icons: frozenset[str] = frozenset()
    _cards: int = 0
    _copies: int = 0
    _values: int = 0
    _characters: int = 0

    def read(self, document: Entries) -> dict[str, Deck]:
        """Raises `ContentError` for a game that is too large as a whole."""
        self._icons = frozenset(map(snake_case, document.entries("icons")))
        decks: dict[str, Deck] = {}
        for section in ("decks", "pieces"):
            for key in (sets := document.entries(section)):
                name = Text(key, place_of(key))
                if key in decks:
                    self.findings.append(defined_twice(Text(key, decks[key].place), name))
                    self.incomplete.add(key)
                else:
                    edition = self.combined.owners.get((section, key), "")
                    decks[str(key)] = self._with_more_cards(
                        self._deck(name, sets.entries(key), section == "pieces", edition)
                    )
        every = [card for deck in decks.values() for card in deck.cards]
        cards, findings = with_unique_ids(cards_in_play(every, self.combined))
        self.findings += findings
        by_deck: dict[str, list[Card]] = {key: [] for key in decks}
        for card in cards:
            by_deck[card.deck].append(card)
        decks = {key: replace(deck, cards=tuple(by_deck[key])) for key, deck in decks.items()}
        for deck in decks.values():
            misfits = check_fields(deck.source.entries("fields"), deck.cards, deck.id)
            self.findings += islice(misfits, limits.FINDINGS_PER_FILE)
        return decks

    def _with_more_cards(self, deck: Deck) -> Deck:
        """What an edition says of a deck that is there already holds for the cards that it adds."""
        cards = list(deck.cards)
        shared = deck.source.without("cards", "items", "total").items()
        for edition, own in self.combined.more_cards.get(deck.id, ()):
            source = Entries([*shared, *own.items()], own.place)
            more = self._deck(Text(deck.id, own.place), source, deck.is_pieces, edition)
            if (more.size[:2], more.shape) != (deck.size[:2], deck.shape):
                message = f"What `{edition}` adds to `{deck.id}` has another size or shape than that deck"
                remedy = "Leave `size` and `shape` out, or give these cards a deck of their own."
                self.findings.append(error("schema", message, own.place, [deck.id, edition], remedy))
            cards += more.cards
        return replace(deck, cards=tuple(cards))

    def _deck(self, key: Text, source: Entries, is_pieces: bool, edition: str) -> Deck:
        pictures = self._pictures(source, key)
        source = self._with_art(source, pictures)
        size = self._size(source.text("size"), key) or (_TOKEN if is_pieces else NAMED_SIZES["poker"])
        shape = source.text("shape")
        deck = Deck(
            id=str(key),
            name=source.text("name") or Text(titled(key), key.place),
            size=size,
            shape=cast(Shape, str(shape) if shape in get_args(Shape) else "hex" if size.name == "hex" else "rectangle"),
            is_pieces=is_pieces,
            cards=(),
            hide=frozenset(name for name in source.list("hide") if isinstance(name, Text)),
            invented=source.flag("invented"),
            place=key.place,
            source=source,
            is_two_sided=source.flag("two_sided"),
        )
        listed = self._listed(source.get("items" if is_pieces else "cards"), deck.id)
        sources = (one for item in listed for one in self._sources(item, deck))
        cards = [
            self._card(self._with_art(it, pictures, it.text("id"), it.text("name")), deck, edition) for it in sources
        ]
        if pictures:
            self.findings += islice(near_misses(cards, pictures), limits.FINDINGS_PER_FILE)
        self._check_total(replace(deck, cards=tuple(card for card in cards if card.edition == edition)))
        return replace(deck, cards=tuple(cards))

    def _size(self, text: Text, deck: str) -> Size | None:
        size = parse_size(text)
        if text and not size:
            remedy = did_you_mean(text, NAMED_SIZES, "Write a name such as `poker`, or `63x88mm`, or `2.5x3.5in`.")
            self.findings.append(error("schema", f"`{shortened(text)}` is not a size", text.place, [deck], remedy))
        elif size and max(size.width, size.height) > limits.SIDE_MM * MM + 0.01:
            message = f"`{text}` is larger than {limits.SIDE_MM:,} mm"
            self.findings.append(error("too-large", message, text.place, [deck], "Check the unit."))
        elif size and min(size.width, size.height) < 3 * MM - 0.01:
            self.findings.append(
                error("schema", f"`{text}` is too small to cut", text.place, [deck], "Check the unit.")
            )
        else:
            return size
        return None

    def _listed(self, cards: Node | None, deck: str) -> list[Node]:
        if not cards:
            return []
        if isinstance(cards, Items):
            return cards
        reference = cards if isinstance(cards, Entries) else Entries([("file", cards)], cards.place)
        rows, findings = self._spreadsheets.cards(reference, deck) if reference.text("file") else (Items(), [])
        self.findings += (replace(finding, subjects=finding.subjects or (deck,)) for finding in findings)
        if has_errors(findings) or not rows:
            self.incomplete.add(deck)
        return rows

    @cached_property
    def _spreadsheets(self) -> "Spreadsheets":
        from pnp.content.cards.from_spreadsheets import Spreadsheets

        return Spreadsheets(self.home, self._icons, self.replacements, self.files)

    def _pictures(self, source: Entries, deck: str) -> Pictures | None:
        try:
            folders = [art_folder(self.home, name, deck) for name in source.texts("art_folder")]
        except ContentError as problem:
            self.findings += problem.findings
            return None
        pictures = Pictures(folders)
        self.art_folders += pictures.folders
        return pictures if folders else None

    def _with_art(self, source: Entries, pictures: Pictures | None, *names: str) -> Entries:
        """A card or a deck, with the paths of its art and of its back's."""
        if pictures is None:
            return source
        if source.entries("back"):
            source = source.with_entry("back", with_art(source.entries("back"), pictures, self.home))
        return with_art(source, pictures, self.home, names)

    def _sources(self, item: Node, deck: Deck) -> list[Entries]:
        """The cards that one item of the list stands for, with the deck's defaults."""
        if isinstance(item, Text) and item:
            item = Entries([(Text("name", item.place), item)], item.place)
        if not isinstance(item, Entries):
            return []
        defaults = deck.source.entries("defaults")
        if defaults:
            item = Entries([*item.items(), *defaults.without(*item, *item.entries("for_each")).items()], item.place)
        sources = [item]
        if item.entries("for_each"):
            try:
                sources = expand(item, item.text("id") or snake_case(item.text("name")) or deck.id)
            except ContentError as problem:
                self.findings += problem.findings
                self.incomplete.add(deck.id)
                self._count(item, limits.FOR_EACH // 10, 0, 0)
                return []
        if defaults or sources[0] is not item:
            self._count(item, len(sources), *weight(Items(sources)))
        else:
            self._count(item, 1, 0, 0)
        return sources

    def _count(self, item: Entries, cards: int, values: int, characters: int) -> None:
        self._cards += cards
        self._values += values
        self._characters += characters
        if self._cards > limits.CARDS or self._values > limits.VALUES or self._characters > limits.CHARACTERS:
            message = f"With this card, the game has more than {limits.CARDS:,} different cards, or too much text"
            raise ContentError(error("too-large", message, item.place, (), "Split it into several games."))

    def _card(self, source: Entries, deck: Deck, edition: str) -> Card:
        # In a game without editions, `edition` is a field like any other.
        if self.combined.editions and "edition" in source:
            edition = self.combined.edition_of(source.text("edition")) or edition
            source = source.without("edition")
        name, given_id = source.text("name"), source.text("id")
        identifier = str(given_id or snake_case(name) or f"{deck.id}_{self._cards}")
        if not name.strip() and not given_id and isinstance(source.get("name", ""), str):
            remedy = "Add `name:`, or `id:` if no name should print. If this is part of the card above, remove `- `."
            self.findings.append(error("schema", "This card has no `name`", source.place, [deck.id], remedy))
        source = self.replacements.in_card(source)
        name = source.text("name")
        # Each card gets its own copy of the deck's back.
        self._count(source, 0, *weight(deck.source.entries("back")))
        left_out = UNPRINTED | logic_keys(source)
        fields = {key: value for key, value in source.items() if key not in left_out and key not in deck.hide}
        for key in _TEXT_ONLY:
            if not isinstance(fields.get(key, ""), str):
                del fields[key]
        default_template = Text("token" if deck.is_pieces else "standard", deck.place)
        back = {**self.replacements.in_card(deck.source.entries("back")), **source.entries("back")}
        return Card(
            id=identifier,
            name=name or Text(titled(identifier), source.place),
            deck=deck.id,
            copies=self._copies_of(source, identifier, deck.id),
            fields=fields,
            back={key: value for key, value in back.items() if key not in ("notes", "invented")},
            template=source.text("template") or deck.source.text("template") or default_template,
            invented=source.flag("invented", deck.invented),
            place=source.place,
            source=source,
            edition=edition,
        )

    def _copies_of(self, source: Entries, card: str, deck: str) -> int:
        typed = source.text("copies", "1")
        copies = as_whole_number(typed)
        if copies is not None and copies > limits.COPIES:
            message = f"{copies:,} copies are more than the limit of {limits.COPIES:,}"
            self.findings.append(error("too-large", message, typed.place, [card, deck], "Lower `copies`."))
            copies = None
        if copies is None or copies < 0 or not isinstance(source.get("copies", ""), str):
            self.incomplete.add(deck)
            copies = 1
        self._copies += copies
        if self._copies > limits.GAME_COPIES:
            message = f"With this card, the game has more than {limits.GAME_COPIES:,} copies in all"
            raise ContentError(error("too-large", message, typed.place, [card, deck], "Lower `copies`."))
        return copies

    def _check_total(self, deck: Deck) -> None:
        claim = deck.source.text("total")
        total = as_whole_number(claim)
        if total is None or total < 0 or total == deck.copies or deck.id in self.incomplete:
            return
        noun = "piece" if deck.is_pieces else "card"
        message = f"`{deck.id}` should have {counted(total, noun)}, but its copies add up to {deck.copies:,}"
        change = f"{'Add' if total > deck.copies else 'Take out'} {counted(abs(total - deck.copies), noun)}"
        remedy = f"{change}, or write `total: {deck.copies}`."
        self.findings.append(error("count-mismatch", message, claim.place, [deck.id], remedy))

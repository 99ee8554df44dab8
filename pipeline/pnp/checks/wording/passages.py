"""All of a game's prose, wherever it is written, as plain words with a place."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pnp.checks.wording.english import WORD
from pnp.checks.wording.markdown import OPAQUE, blocks
from pnp.content import limits
from pnp.content.files.decoding import read_text
from pnp.content.game import Card, Game, Rule
from pnp.findings.finding import ContentError, Place, Quote
from pnp.language.ids import spoken
from pnp.language.word_forms import word_set
from pnp.language.yaml_values import Node, Text

Kind = Literal["card", "flavor", "rule", "term", "example", "paragraph", "item", "cell", "heading"]

_REFERENCE = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}|\[\[([^\[\]]+)\]\]")
_BOLD = re.compile(r"\*\*(?=\S)([^*\n]{1,60})(?<=\S)\*\*")
_SENTENCE = re.compile(
    r"\S(?:[^.!?…\n]+|[.!?…](?![\"”')]*(?:\s|$))|(?:(?<=\be\.g)|(?<=\bi\.e)|(?<=\bvs))\.)*+[.!?…]?[\"”')]*"
)
_SPECIAL_CASE = re.compile(
    r"\b(variants?|variations?|solo|solitaire|advanced|expert|beginners?|optional|modes?|scenarios?|expansions?|teams?"
    r"|examples?|easy|easier|hard|harder|tutorial|campaign|co-?op\w*|(short|long|quick|first|basic)(er)? games?"
    r"|(\d|two|three|four|five|six)\+?[- ]players?|changes|errata|credits)\b",
    re.IGNORECASE,
)
_NOT_PROSE = ("name", "type", "art", "notes", "artist", "credit", "credits")
_ENGLISH = word_set("the and you your of to is each this card cards")
_FOREIGN = word_set("le la les des du une vous der das und eine du ein el los las una de que il di een het och na")


class Sentence(NamedTuple):
    text: str
    offset: int


@dataclass
class Passage:
    """One text. Values stand in for their slots; an icon or a link is its name in lower case."""

    kind: Kind
    subject: str
    label: str
    text: str
    place: Place
    bold: tuple[str, ...] = ()
    linked: frozenset[str] = frozenset()
    """The words of its links and icons, which the reference check judges."""
    scope: str = ""
    """The variant or condition under which alone it holds, if any."""
    rule: Rule | None = None
    headings: tuple[str, ...] = ()
    line_starts: tuple[int, ...] = ()
    """Where each further line of the source begins, if that is known."""

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [Sentence(match[0].rstrip(), match.start()) for match in _SENTENCE.finditer(self.text)]

    @cached_property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    def place_at(self, offset: int) -> Place:
        below = sum(start <= offset for start in self.line_starts)
        return self.place._replace(line=self.place.line + below, column=1) if below else self.place

    def quote(self, offset: int) -> Quote:
        """The sentence that stands at `offset`."""
        before = [sentence.text for sentence in self.sentences if sentence.offset <= offset]
        return Quote(self.place_at(offset), self.label, (before[-1] if before else self.text).replace(OPAQUE, "…"))


def passages_of(game: Game) -> list[Passage]:
    found: dict[tuple[Place, str, int], Passage] = {}
    for passage in (*_card_passages(game), *_rule_passages(game), *_rulebook_passages(game)):
        # Cards from one `for_each` or anchor, and a card's rules, share the text that was typed once.
        found.setdefault((passage.place, passage.text, 0 if passage.place.file else len(found)), passage)
    return [passage for passage in found.values() if passage.text]


def is_english(game: Game, passages: list[Passage]) -> bool:
    """English is the default, so a game that names no language may still be in another."""
    words = [word.lower() for passage in passages[:: len(passages) // 100 + 1] for word in passage.words]
    foreign = sum(word in _FOREIGN for word in words)
    return game.language.lower().startswith("en") and (foreign < 3 or foreign < sum(word in _ENGLISH for word in words))


def _passage(kind: Kind, subject: str, label: str, source: Text, game: Game, card: Card | None = None) -> Passage:
    linked: set[str] = set()
    fields: Mapping[str, Node] = card.fields if card else {}

    def words_for(match: re.Match[str]) -> str:
        name = (match[1] or match[2] or "").strip()
        value = fields.get(name, game.values.get(name)) if match[1] else None
        if isinstance(value, Text) and len(value) < 60:
            return value
        words = spoken(name).lower()
        linked.update(WORD.findall(words.replace("’", "'")))
        return f" {words}" if match[1] and source[match.start() - 1 : match.start()].strip() else words

    text = _REFERENCE.sub(words_for, source) if "{" in source or "[[" in source else str(source)
    text = text.replace("’", "'")
    bold = tuple(_BOLD.findall(text)) if "**" in text else ()
    return Passage(kind, subject, label, text.replace("*", "").strip(), source.place, bold, frozenset(linked))


def _card_passages(game: Game) -> Iterator[Passage]:
    for deck in game.decks.values():
        for card in deck.cards:
            for key, value in (*card.fields.items(), *card.back.items()):
                is_prose = key == "text" or (isinstance(value, Text) and value.count(" ") > 2)
                if is_prose and isinstance(value, Text) and key not in deck.hide and key not in _NOT_PROSE:
                    yield _passage("flavor" if key == "flavor" else "card", card.id, card.name, value, game, card)
            if ruling := card.ruling:
                yield _passage("card", card.id, card.name, ruling, game, card)


def _rule_passages(game: Game) -> Iterator[Passage]:
    for rule in game.rules.values():
        card = game.cards.get(rule.card or "")
        label = rule.name or rule.id
        scope = _scope(f"{rule.section} {rule.name} {spoken(rule.id)}") + " ".join(rule.when.split())
        for text in (rule.text, rule.ruling):
            if text:
                passage = _passage("card" if rule.card else "rule", rule.id, label, text, game, card)
                passage.scope, passage.rule = scope, rule
                yield passage
    for name, term in game.terms.items():
        yield _passage("term", name, term.name, term.means, game)
    for example in game.examples:
        yield _passage("example", example.id, "example", example.text, game)
    for table in game.tables.values():
        yield _passage("term", table.id, table.name or table.id, table.text, game)
        for row in table.rows:
            yield from (_passage("cell", table.id, table.id, t, game) for t in (row.label, row.value) if " " in t)
    yield from (_passage("term", it.id, it.id, it.text, game) for it in game.descriptions if it.text)


def _scope(title: str) -> str:
    return " ".join(match[0].lower() for match in _SPECIAL_CASE.finditer(title))


def _rulebook_passages(game: Game) -> Iterator[Passage]:
    path = game.rulebook
    try:
        if path is None or not game.home.allows(path):
            return
        source = read_text(path)[: limits.RULEBOOK_CHARACTERS]
    except (OSError, ContentError):
        return  # the rulebook's own check reports it
    for block in blocks(source):
        if any(heading.lower().startswith(("credit", "acknowledg", "licen")) for heading in block.headings):
            continue
        label = block.headings[-1].replace(OPAQUE, "").strip() if block.headings else ""
        lines = [_passage(block.kind, "", "", Text(line), game) for line in block.lines]
        starts = [0]
        for line in lines[:-1]:
            starts.append(starts[-1] + len(line.text) + 1)
        yield Passage(
            block.kind,
            "rulebook",
            label or "rulebook",
            " ".join(line.text for line in lines),
            Place(str(path), block.line),
            tuple(phrase for line in lines for phrase in line.bold),
            frozenset(word for line in lines for word in line.linked),
            _scope(" ".join(block.headings)) + block.condition,
            headings=block.headings,
            line_starts=tuple(starts[1:]),
        )

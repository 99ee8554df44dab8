"""Matching sentences against `phrases`, so that a text is its own logic."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp.findings.finding import Place
from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.markup import parse_markup, sentences
from pnp.language.problems import Origin
from pnp.language.vocabulary import Vocabulary
from pnp.language.word_forms import NUMBER_WORDS
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

Words = tuple[str, ...]
_WORD = re.compile(r"\d+|[^\W\d_]+|[+×%/=<>]|[-−](?=\d|$)")
_NUMBERS = {**NUMBER_WORDS, "a": 1, "an": 1, "once": 1, "twice": 2}


class Slot(NamedTuple):
    name: str


class Phrase(NamedTuple):
    wording: Text
    pattern: tuple[str | Slot, ...]
    logic: Entries

    @property
    def slots(self) -> list[str]:
        return [part.name for part in self.pattern if isinstance(part, Slot)]


class Match(NamedTuple):
    phrase: Phrase
    fillers: Mapping[str, str]


def _words(text: str) -> Words:
    return tuple(_WORD.findall(re.sub("['’]", "", text.lower()).replace("−", "-")))


def _filled_in(sentence: str, fields: Mapping[str, Node]) -> str:
    own = {snake_case(name): value for name, value in fields.items() if isinstance(value, Text)}
    return "".join(
        f" {own.get(snake_case(mark.value), mark.value)} " if mark.kind == "slot" else mark.value
        for mark in parse_markup(sentence)
    )


class PhraseBook:
    def __init__(self, written: Entries, vocabulary: Vocabulary) -> None:
        self.phrases: list[Phrase] = []
        for wording in (wording for wording in written if "means" not in written.entries(wording)):
            with vocabulary.problems.noted():
                self.phrases.append(_read_phrase(Text(wording, place_of(wording)), written.entries(wording)))
        self.phrases.sort(key=lambda phrase: (len(phrase.slots), phrase.wording))
        self.longest = max((len(sentences(phrase.wording)) for phrase in self.phrases), default=1)
        self._members = {name for _, name in vocabulary.fields} | set(vocabulary.zones)
        self._names = {_words(name): name for name in vocabulary.declared_names()} if self.phrases else {}
        self._longest_name = max(map(len, self._names), default=0)

    def matches(self, text: str, fields: Mapping[str, Node]) -> Iterator[Match]:
        """The phrases that read `text`, the most particular first. `fields` fill its `{name}`s."""
        words = _words(_filled_in(text, fields)) if self.phrases else ()
        for phrase in self.phrases:
            if (fillers := self._match(phrase.pattern, words, {}, counting=False)) is not None:
                yield Match(phrase, fillers)

    def _match(
        self, pattern: tuple[str | Slot, ...], words: Words, fillers: dict[str, str], counting: bool
    ) -> dict[str, str] | None:
        for index, part in enumerate(pattern):
            if isinstance(part, Slot):
                for length, filler in self._fillers(part, words[index:]):
                    if fillers.get(part.name, filler) == filler:
                        more, is_number = fillers | {part.name: filler}, filler[-1].isdigit()
                        found = self._match(pattern[index + 1 :], words[index + length :], more, counting or is_number)
                        if found is not None:
                            return found
                return None
            # After a number, "1 card" and "2 cards" are one phrase.
            if index >= len(words) or (words[index] != part and not (counting and _same_noun(words[index], part))):
                return None
        return fillers if len(words) == len(pattern) else None

    def _fillers(self, slot: Slot, words: Words) -> Iterator[tuple[int, str]]:
        sign = words[0] if words and words[0] in "+-" else ""
        if (digits := "".join(words[len(sign) : len(sign) + 1])).isdecimal() and len(digits) <= 18:
            yield len(sign) + 1, str(int(sign + digits))
        for length in range(min(len(words), max(2, self._longest_name)), 0, -1):
            taken = words[:length]
            if (number := _NUMBERS.get("-".join(taken))) is not None:
                yield length, str(number)
            *first, last = taken
            forms = (self._names.get((*first, form)) for form in (last, last.removesuffix("s"), last + "s"))
            if name := next(filter(None, forms), None):
                yield length, name
            elif taken == _words(slot.name):
                yield length, slot.name

    def logic_of(self, match: Match, place: Place) -> Entries:
        """The phrase's logic with its slots filled, as if it were written at `place`."""

        def fill(word: re.Match[str]) -> str:
            name = word[0].strip("{}").lower()
            is_member = word.string[word.start() - 1 : word.start()] == "." and name in self._members
            return word[0] if is_member else match.fillers.get(name, word[0])

        def copy(node: Node) -> Node:
            if isinstance(node, Text):
                return Text(re.sub(r"\{\w+\}|\w+", fill, node), place)
            if isinstance(node, Items):
                return Items(map(copy, node), place)
            return entries(node)

        def entries(node: Entries) -> Entries:
            return Entries(((Text(key, place), copy(value)) for key, value in node.items()), place)

        return entries(match.phrase.logic)


def _same_noun(word: str, other: str) -> bool:
    return word + "s" == other or other + "s" == word or {word, other} == {"die", "dice"}


def _read_phrase(wording: Text, logic: Entries) -> Phrase:
    pattern: list[str | Slot] = []
    for mark in parse_markup(wording):
        pattern += [Slot(snake_case(mark.value))] if mark.kind == "slot" else _words(mark.value)
    phrase = Phrase(wording, tuple(pattern), logic)
    if len(phrase.slots) > limits.PHRASE_SLOTS:
        message = f"A phrase has at most {limits.PHRASE_SLOTS} slots"
        raise Origin(wording.place).problem(message, "Split it into two sentences.", "too-large")
    if not pattern:
        raise Origin(wording.place).problem("This phrase has no words", "Write the sentence that it reads.", "schema")
    return phrase

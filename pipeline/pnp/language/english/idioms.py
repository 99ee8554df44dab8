"""Putting what a phrase means in the place of its words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

from pnp.language.english.parser import Grammar, Parser
from pnp.language.english.tokens import (
    CLOSE,
    LOGIC,
    NUMERAL,
    OPEN,
    THIRD_PERSON,
    UNFINISHED,
    Token,
    Tokens,
    keys_of,
    sentences_of,
    token,
    tokens_of,
)
from pnp.language.ids import snake_case
from pnp.language.markup import names_in
from pnp.language.word_forms import plural, singular
from pnp.language.yaml_values import Entries

_DEEPEST = 8
_THEIRS = {"you": "they", "your": "their"}
_LONGEST = 400


class _Phrase(NamedTuple):
    pattern: Tokens
    means: Tokens | None
    """`None` for a phrase with logic of its own."""
    is_synonym: bool = False


class _Style(NamedTuple):
    grouped: bool
    """Whether a meaning that is a whole clause is kept together as one verb."""
    participles: bool = False
    keywords_anywhere: bool = True
    """Whether a phrase with no slot is also taken where more words of its clause follow."""


_STYLES = (_Style(True), _Style(False), _Style(True, keywords_anywhere=False), _Style(False, participles=True))


class Idioms:
    def __init__(
        self, phrases: Entries, values: Mapping[str, str], grammar: Grammar, has_logic: Callable[[str], bool]
    ) -> None:
        self._grammar, self._has_logic = grammar, has_logic
        self._by_first_key: dict[str, list[_Phrase]] = defaultdict(list)
        for wording in sorted(phrases, key=lambda wording: -len(re.sub(r"\{.*?\}", "", wording))):
            details, slots = phrases.entries(wording), {snake_case(mark.value) for mark in names_in(wording)}
            means = details.text("means")
            slots &= {snake_case(mark.value) for mark in names_in(means)} if "means" in details else slots
            pattern = tuple(word for word in tokens_of(wording, {}, slots) if word.text != ".")
            slots &= {word.value for word in pattern if not word.keys}
            sentences = [sentence.tokens for sentence in sentences_of(tokens_of(means or "nothing", values, slots))]
            meaning = tuple(word for sentence in sentences for word in (token("."), *sentence))[1:]
            # "Cast {what}" for "play {what}" is just another word, which also serves where no object follows.
            is_synonym = len(pattern) > 1 and 1 < len(meaning) <= 3 and pattern[-1].text == meaning[-1].text
            is_synonym = is_synonym and [word for word in (*pattern, *meaning) if not word.keys] == [
                pattern[-1],
                meaning[-1],
            ]
            if is_synonym:
                pattern, meaning = pattern[:-1], meaning[:-1]
            if any(word.keys for word in pattern):
                self._by_first_key[_key(pattern[0])].append(
                    _Phrase(pattern, meaning if "means" in details else None, is_synonym)
                )
                grammar.words.update(word.text for word in pattern)

    @cached_property
    def keywords(self) -> list[tuple[str, ...]]:
        """The words of each phrase such as "Farewell: {effect}"."""
        patterns = (phrase.pattern for phrases in self._by_first_key.values() for phrase in phrases)
        heads = (pattern[:-2] for pattern in patterns if len(pattern) > 2 and pattern[-2].text == ":")
        return [tuple(word.text for word in head) for head in heads if all(word.keys for word in head)]

    def apart(self, words: Sequence[Token]) -> Sequence[Token]:
        """A line that begins "Arrival/Farewell:" is a line for each of them."""
        if not any(word.text == "/" for word in words):
            return words
        done: list[Token] = []
        for _, group in groupby(words, lambda word: word.text == "\n"):
            line = list(group)
            head = list(takewhile(lambda word: word.text != ":", line))
            names = [list(name) for is_slash, name in groupby(head, lambda word: word.text == "/") if not is_slash]
            said = [tuple(word.text for word in name) for name in (head, *names)]
            if said[0] in self.keywords or not names[1:] or not set(said[1:]).issubset(self.keywords):
                done += line
            else:
                done += (word for name in names for word in (*name, *line[len(head) :], token("\n")))
        return done

    def expansions(self, words: Tokens) -> Iterator[Tokens]:
        """Best first, and last as it was written."""
        tried: list[Tokens] = []
        for style in _STYLES:
            if (expanded := self._expanded(words, style, ())) not in tried:
                tried.append(expanded)
                yield expanded
        if words not in tried:
            yield words

    def _expanded(self, words: Tokens, style: _Style, within: tuple[_Phrase, ...]) -> Tokens:
        parser, at, done = Parser(self._grammar, words), 0, list[Token]()
        while at < len(words) and len(done) < _LONGEST:
            at += self._is_keyword_icon(words, at, parser)
            phrases = [phrase for key in ("", *words[at].keys) for phrase in self._by_first_key.get(key, ())]
            found = (
                (phrase, self._match(phrase.pattern, words, at, parser)) for phrase in phrases if phrase not in within
            )
            matches = [(phrase, *match) for phrase, match in found if match]
            matches = [match for match in matches if match[0].means or self._has_logic(_text(words[at : match[1]]))]
            matches = [match for match in matches if _suits(style, match[0], words, at, match[1])]
            if not matches or len(within) > _DEEPEST:
                done.append(words[at])
                at += 1
                continue
            phrase, end, slots = max(matches, key=lambda match: (match[1], len(match[0].pattern) - 2 * len(match[2])))
            done += self._meaning(phrase, words[at:end], slots, style, within)
            at = end
        return (*done, *words[at:])

    def _is_keyword_icon(self, words: Tokens, at: int, parser: Parser) -> bool:
        """Whether this is the "1" that was put before an icon which turns out to be a keyword."""
        if words[at].text != "1" or at + 1 == len(words) or words[at + 1].start != words[at].start:
            return False
        phrases = (phrase for key in words[at + 1].keys for phrase in self._by_first_key.get(key, ()))
        return any(
            any(part.text == ":" for part in phrase.pattern) and self._match(phrase.pattern, words, at + 1, parser)
            for phrase in phrases
        )

    def _meaning(
        self, phrase: _Phrase, said: Tokens, slots: dict[str, Tokens], style: _Style, within: tuple[_Phrase, ...]
    ) -> Tokens:
        first, start, end = said[0], said[0].start, said[-1].end
        ending = first.keys & {THIRD_PERSON} if first.text != phrase.pattern[0].text else frozenset[str]()
        if phrase.means is None:
            return (Token("", frozenset({LOGIC}) | ending, start, end, _text(said)),)
        own = (
            self._expanded(phrase.means, style._replace(grouped=False), (*within, phrase))
            if all(w.keys for w in phrase.means)
            else None
        )
        filled: list[Token] = []
        for word in own or phrase.means:
            filled += [word._replace(start=start, end=end)] if word.keys else slots[word.value]
        meaning = self._expanded(tuple(filled), style, (*within, phrase)) if slots else tuple(filled)
        has_sentences = any(word.text == "." for word in meaning)
        if has_sentences or (style.grouped and not phrase.is_synonym and Parser(self._grammar, meaning).whole("text")):
            return (
                Token("", frozenset({OPEN}) | ending, start, end),
                *meaning,
                Token(
                    "",
                    frozenset({UNFINISHED if str(phrase.means[-1].value).startswith("effect") else CLOSE}),
                    start,
                    end,
                ),
            )
        return _inflected(meaning, said, phrase.pattern)

    def _match(self, pattern: Tokens, words: Tokens, at: int, parser: Parser) -> tuple[int, dict[str, Tokens]] | None:
        has_a_word = any(part.text.isalpha() for part in pattern)
        for index, part in enumerate(pattern):
            if not part.keys:
                for end in self._ends(part.value, words, at, parser):
                    if rest := self._match(pattern[index + 1 :], words, end, parser):
                        return rest[0], {part.value: words[at:end]} | rest[1]
                return None
            is_here = at < len(words) and (
                _key(part) in words[at].keys or (part.text == ":" and words[at].text == "," and has_a_word)
            )
            if not is_here and part.text != ",":
                return None
            at += is_here
        return at, {}

    def _ends(self, slot: str, words: Tokens, at: int, parser: Parser) -> Iterable[int]:
        """Where a slot may end, the longest first."""
        if slot.startswith("effect"):
            return range(next((end for end in range(at, len(words)) if _closes(words, at, end)), len(words)), at, -1)
        if at < len(words) and NUMERAL in words[at].keys and slot in ("n", "x", "number", "amount"):
            return [at + 1]
        if [word.text in "+-" or NUMERAL in word.keys for word in words[at : at + 2]] == [True, True] and slot == "n":
            return [at + 2]
        rules = (
            "count",
            "amount",
            "thing",
            "goods",
            "resource",
            "nominal",
            "place",
            "card_flag",
            "card_quality",
            "alters",
            "condition",
            "costs_paid",
        )
        ends = {reading.end for rule in rules for reading in parser.read(rule, at)}
        return sorted(ends, reverse=True)


def _closes(words: Tokens, start: int, end: int) -> bool:
    """Whether the word at `end` closes a group that began before `start`."""
    if CLOSE not in words[end].keys:
        return False
    opened = sum(OPEN in word.keys for word in words[start:end])
    return opened == sum(not word.keys.isdisjoint((CLOSE, UNFINISHED)) for word in words[start:end])


def _suits(style: _Style, phrase: _Phrase, words: Tokens, start: int, end: int) -> bool:
    head = phrase.pattern[0].text
    if phrase.is_synonym:
        return True
    if start and words[start - 1].text in ("with", "without") and phrase.pattern[-2:][0].text == ":":
        return False
    if words[start].text != head and f"{head}^" in words[start].keys and not style.participles:
        return False
    has_slots = not all(word.keys for word in phrase.pattern)
    return style.keywords_anywhere or has_slots or end == len(words) or words[end].text in (",", ";", ":", "and")


def _key(word: Token) -> str:
    """What a word of a phrase asks of the text: itself, in any form."""
    return f"{singular(word.text)}~" if word.text.isalpha() else word.text if word.keys else ""


def _text(words: Tokens) -> str:
    return " ".join(word.text for word in words)


def _inflected(meaning: Tokens, said: Tokens, pattern: Tokens) -> Tokens:
    """The ending of a phrase's verb goes to the first word of its meaning, and that of its noun to the last."""
    words = list(meaning)
    first, last = words[0], words[-1]
    if f"{pattern[0].text}^" in said[0].keys:
        words[0] = first._replace(keys=first.keys | {f"{first.text}^"})
    elif THIRD_PERSON in said[0].keys and said[0].text != pattern[0].text:
        words = [
            token(_THEIRS[word.text], word.start, word.end)
            if word.text in _THEIRS and word.start == said[0].start
            else word
            for word in words
        ]
        words[0] = first._replace(keys=first.keys | {THIRD_PERSON})
    if f"{pattern[-1].text}+" in said[-1].keys and last.text.isalpha():
        words[-1] = last._replace(keys=words[-1].keys | keys_of(plural(last.text)))
    return tuple(words)

"""Parse one text: every way to parse it is tried, and it is read only if the likeliest all play alike."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping, Sequence, Set
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, NamedTuple, Protocol

from pnp.findings.finding import part_of
from pnp.findings.phrasing import capitalised
from pnp.language.english.gaps import parses_of, with_nouns_filled_in
from pnp.language.english.grammar.base import base_grammar
from pnp.language.english.grammar.lexicon import Lexicon, add_keywords
from pnp.language.english.grammar.nouns import CARRIER, narrowed
from pnp.language.english.grammar.wordings import add_wordings
from pnp.language.english.idioms import Idioms
from pnp.language.english.lowering.context import Context, Unclear
from pnp.language.english.lowering.texts import Lowered, Statement, lower_text, new_context
from pnp.language.english.mending import mended, reworded_parses
from pnp.language.english.own_names import as_this, full_names, short_names
from pnp.language.english.paragraphs import (
    as_ending,
    as_trigger,
    asked_of_each,
    goes_on_in_its_line,
    has_timing,
    is_a_reaction,
    is_an_ability,
    joined_to,
    stands_apart,
    with_card_placed,
    with_repeat,
    within_case,
    within_keyword,
    within_trigger,
)
from pnp.language.english.paraphrases import paraphrase_words
from pnp.language.english.parser import Grammar, Parse, Parser
from pnp.language.english.tokens import (
    ICON,
    NUMERAL,
    QUOTE,
    UNQUOTE,
    Sentence,
    Token,
    Tokens,
    punctuated_names,
    sentences_of,
    token,
    tokens_of,
    without_false_stops,
)
from pnp.language.ids import snake_case, spoken
from pnp.language.narrator.cards import say_text
from pnp.language.problems import Origin
from pnp.language.tree import meaning as m
from pnp.language.tree.logic import Doubt
from pnp.language.tree.rules import Rule
from pnp.language.tree.state import Owner
from pnp.language.vocabulary import TYPES, Vocabulary
from pnp.language.yaml_values import Entries, Text

_MOST_PARSES = 6
_MOST_COMBINATIONS = 48
_MOST_WORDS = 120
_FURTHEST_FETCHED = 6
"""How much dearer a reading may be than a cheaper one that cannot be played. Beyond that it is a guess."""


class Understood(NamedTuple):
    statements: tuple[Statement, ...]
    lowered: Lowered


class _Parsed(NamedTuple):
    sentence: Sentence
    readings: list[Parse]
    is_keyword: bool
    tokens: Tokens


class EnglishReader:
    def __init__(
        self, vocabulary: Vocabulary, phrases: Entries, deck_names: Mapping[str, Sequence[str]], logic: PhraseLogic
    ) -> None:
        self.vocabulary, self._logic = vocabulary, logic
        self.grammar = Grammar(base_grammar())
        Lexicon(self.grammar, vocabulary, deck_names)
        add_wordings(self.grammar, [*filter(None, vocabulary.actions.read.values())], vocabulary.problems)
        self._values = {name: spoken(str(value.value)) for name, value in vocabulary.values.items()}
        self._idioms = Idioms(phrases, self._values, self.grammar, logic.reads)
        add_keywords(self.grammar, vocabulary, self._idioms.keywords.headings + self._idioms.keywords.bare)
        says = (text for action in vocabulary.actions.read.values() if action for text in action.says)
        called = [name for field in vocabulary.fields.values() for name in field.called]
        printed = (name for card in vocabulary.cards.values() for name in (card.name, *card.source.texts("type")))
        self._punctuated = punctuated_names((*says, *called, *printed, *(name.rstrip(".") for name in phrases)))
        self._words = self.grammar.words | paraphrase_words()
        self._parses = _parses_so_far(frozenset(self.grammar.additions))

    def read(
        self, text: Text, base: Rule, fields: Mapping[str, str] | None = None, *, is_rule: bool = False
    ) -> Understood | Doubt:
        """`base` is what the text's rules have in common, and `fields` fill its `{name}`s."""
        parsed: list[_Parsed] = []
        opening: Tokens = ()
        plain = without_false_stops(text, self._punctuated) if self._punctuated else text
        for sentence in sentences_of(self._idioms.keywords.apart(tokens_of(plain, {**self._values, **(fields or {})}))):
            words = [word.text for word in sentence.tokens]
            # A line that ends in an ellipsis begins each of the lines below it.
            opening = sentence.tokens[: words.index("…")] if "…" in words else opening
            tokens = tuple(word for word in sentence.tokens if word.text != "…" or "choose" in words)
            for name in full_names(base.quote.label) if base.card else ():
                tokens = as_this(tokens, name, self.grammar, self._idioms.verbs)
            if base.card and not self._parse(tokens):
                for name in short_names(base.quote.label, text, tokens):
                    tokens = as_this(tokens, name, self.grammar, self._idioms.verbs)
            tokens = self._with_carrier(tokens, base.card) if base.card else tokens
            readings = self._parse(tokens) or (self._parse(opening + tokens) if opening else [])
            readings = readings or self._mended(tokens, is_rule)
            if not readings:
                return self._unparsed(text, tokens, is_rule)
            parsed.append(_Parsed(sentence, readings, _is_a_keyword(readings[0].meaning, tokens), tokens))
        found = self._best(text, parsed, base, is_rule)
        # A phrase that was taken for a whole verb may be only part of one, and a paraphrase may parse by accident.
        ways = partial(self._parse, skipped=1), partial(self._reworded, is_rule=is_rule)
        for parse_anew in ways if isinstance(found, Doubt) and not found.is_ambiguous else ():
            others = [part._replace(readings=parse_anew(part.tokens) or part.readings) for part in parsed]
            if others != parsed and isinstance(other := self._best(text, others, base, is_rule), Understood):
                return other
        return found

    def _with_carrier(self, tokens: Tokens, card: str) -> Tokens:
        """On a card that is no ship, but can lie on one, "this ship" is the one that it lies on."""
        zones = [zone for zone in self.vocabulary.zones.values() if zone.owner is Owner.CARD]

        def means_carrier(at: int) -> bool:
            if sum((QUOTE in word.keys) - (UNQUOTE in word.keys) for word in tokens[:at]):
                return False
            kinds = [parse.meaning for parse in Parser(self.grammar, tokens).read("kind", at + 1)]
            own = self.vocabulary.cards[snake_case(card)].deck, *self.vocabulary.printed[TYPES].get(card, ())
            is_carried = any(
                kind.field == TYPES
                or (kind.field == "deck" and any(kind.value in zone.decks or not zone.decks for zone in zones))
                for kind in kinds
            )
            return (
                is_carried
                and not any(kind.value in own or kind.field not in (TYPES, "deck") for kind in kinds)
                and bool(own[1:] or all(kind.field == "deck" for kind in kinds))
            )

        return tuple(
            token(CARRIER, word.start, word.end) if zones and word.text == "this" and means_carrier(at) else word
            for at, word in enumerate(tokens)
        )

    def _parse(self, tokens: Tokens, skipped: int = 0) -> list[Parse]:
        """By the best way to put its phrases in that has a parse, after the `skipped` best."""
        key = (str(skipped), *map(_as_written, tokens))
        if key not in self._parses:
            expansions = self._idioms.expansions(tokens) if len(tokens) <= _MOST_WORDS else ()
            found = (parses_of(self.grammar, words) for words in expansions if not skipped or words != tokens)
            self._parses[key] = next(islice(filter(None, found), skipped, None), [])[:_MOST_PARSES]
        return self._parses[key]

    def _mended(self, tokens: Tokens, is_rule: bool) -> list[Parse]:
        key = (f"mended {is_rule}", *map(_as_written, tokens))
        if key not in self._parses:
            can_be_read = len(tokens) <= _MOST_WORDS and all(self._is_known(word) for word in tokens if word.text)
            found = chain(
                (parses_of(self.grammar, words) for words in self._idioms.detours(tokens)),
                (mended(self.grammar, words, is_rule).parses for words in islice(self._idioms.expansions(tokens), 2)),
            )
            self._parses[key] = next(filter(None, found), [])[:_MOST_PARSES] if can_be_read else []
        return self._parses[key]

    def _reworded(self, tokens: Tokens, is_rule: bool) -> list[Parse]:
        return reworded_parses(self.grammar, next(self._idioms.expansions(tokens)), is_rule)[:_MOST_PARSES]

    def _best(self, text: Text, parsed: list[_Parsed], base: Rule, is_rule: bool) -> Understood | Doubt:
        found: list[tuple[int, tuple[Parse, ...], Understood]] = []
        failure: Doubt | None = None
        cheapest = sum(part.readings[0].cost for part in parsed)
        for readings in _cheapest_first([part.readings for part in parsed]):
            cost = sum(reading.cost for reading in readings)
            if cost > (found[0][0] if found else cheapest + _FURTHEST_FETCHED):
                break
            for statements in _joinings(text, parsed, readings, base, is_rule):
                cx = new_context(
                    self.vocabulary, base, Origin(text.place, base.origin.subjects, text, True), self._logic.lower
                )
                try:
                    understood = _spelt_out(statements, lower_text(cx, statements, is_rule))
                except Unclear as unclear:
                    failure = failure or Doubt(cx.origin.place, cx.origin.source, str(unclear))
                    continue
                if found and not _play_alike(understood, found[0][2]):
                    return _ambiguity(found[0][2], understood)
                found.append((cost, readings, understood))
        if found:
            return found[0][2]
        assert failure
        return failure

    def _unparsed(self, text: Text, tokens: Tokens, is_rule: bool) -> Doubt:
        start, end = min(word.start for word in tokens), max(word.end for word in tokens)
        source, whole = text[start:end], part_of(text.place, len(text), start, end)
        if len(tokens) > _MOST_WORDS:
            return Doubt(whole, source, "it is too long for one sentence")
        ways = [
            mended(self.grammar, next(self._idioms.expansions(tokens)), is_rule).words,
            *islice(self._idioms.detours(tokens), 2),
        ]
        stuck = max(map(self._first_not_understood, ways), key=lambda word: word.start if word else len(text))
        unknown = next((word for word in tokens if word.text and not self._is_known(word)), None)
        unknown = stuck if stuck and stuck in tokens and not self._is_known(stuck, self.grammar.words) else unknown
        word = min(filter(None, (unknown, stuck)), key=lambda word: word.start, default=None)
        word = unknown if unknown and word and word.end > unknown.start else word
        wording = self._nearest(text, tokens, word) if self.vocabulary.offers_wordings else ()
        if word is None:
            return Doubt(whole, source, "it stops short", wording)
        written = text[word.start : word.end].strip("*") or word.text
        if word is unknown:
            reason = f"“{written}” is not a word that the game has"
        elif word.text and all(word.text != other.text for other in tokens if other.start >= word.start < other.end):
            reason = f"“{word.text}” is not understood in what the phrase “{written}” means"
        else:
            reason = f"“{written}” is not understood here"
        return Doubt(part_of(text.place, len(text), word.start, word.end), source, reason, wording, written)

    def _first_not_understood(self, words: Tokens) -> Token | None:
        parser = Parser(self.grammar, words, goes_astray=True)
        parser.whole("sentence")
        return next((word for word in words[parser.understood :] if word.end > word.start), None)

    def _is_known(self, word: Token, words: Set[str] = frozenset()) -> bool:
        bases = {key.rstrip("~^+") or key for key in word.keys}
        return NUMERAL in bases or word.text in "[]" or not bases.isdisjoint(words or self._words)

    def _nearest(self, text: Text, tokens: Tokens, stuck: Token | None) -> tuple[str, ...]:
        """The sentence with a word respelt, or dropped, or without its end."""
        first, last = tokens[0].start, tokens[-1].end
        tries = []
        if stuck:
            before, after = text[first : stuck.start], text[stuck.end : last]
            like = get_close_matches(stuck.text, [word for word in self.grammar.words if word.isalpha()], 4, 0.7)
            like = sorted(like, key=lambda word: (-SequenceMatcher(None, word, stuck.text).ratio(), word))
            tries += [before + (word.capitalize() if text[stuck.start].isupper() else word) + after for word in like]
            tries += [before + after.lstrip()]
        ends = [word.start for word in reversed(tokens[2:]) if not stuck or word.start <= stuck.start]
        tries += [text[first:end].rstrip(" ,;:") for end in ends[:8]]
        for attempt in tries:
            sentences = sentences_of(tokens_of(attempt, self._values))
            if len(sentences) == 1 and self._parse(sentences[0].tokens):
                return (capitalised(" ".join(attempt.replace("*", "").split())) + ".",)
        return ()


class PhraseLogic(Protocol):
    """The phrases that have logic of their own."""

    def reads(self, words: str) -> bool: ...
    def lower(self, cx: Context, words: str) -> None: ...


@lru_cache(maxsize=4)
def _parses_so_far(_additions: frozenset[str]) -> dict[tuple[str, ...], list[Parse]]:
    """The preview reads a game again after each edit, and most edits leave its words as they were."""
    return {}


def _as_written(word: Token) -> str:
    return f"{{{word.text}}}" if ICON in word.keys else word.text


def _starts_with_idiom(effect: m.Effect) -> bool:
    return isinstance(effect, m.Idiom | m.PhraseLogic) or (
        isinstance(effect, m.Steps) and any(map(_starts_with_idiom, effect.parts[:1]))
    )


def _is_an_ability_by_keyword(effect: m.Effect) -> bool:
    return isinstance(effect, m.Idiom) and effect.is_unfinished and is_an_ability(m.plain(effect))


def _is_a_keyword(effect: m.Effect, tokens: Tokens) -> bool:
    """A phrase such as "summon {what}" is only a verb, and may carry on the sentence before it."""
    first = next((part for part in m.parts_of(effect) if not isinstance(part, m.Steps | tuple)), None)
    if not isinstance(first, m.Idiom):
        return isinstance(first, m.PhraseLogic)
    is_timed = has_timing(first) or isinstance(m.plain(first), m.Trigger)
    return first.is_unfinished or is_timed or len(tokens) == 1


def _is_bare_keyword(part: _Parsed, reading: Parse) -> bool:
    """A keyword such as "Lifesteal" says all of its trigger, so the next sentence is no part of that."""
    *_, last = (None, *reading.meaning.parts) if isinstance(reading.meaning, m.Steps) else (reading.meaning,)
    has_an_effect = any(word.text == ":" for word in part.tokens)
    return isinstance(last, m.Idiom) and not (last.is_unfinished or has_an_effect) and has_timing(last)


def _cheapest_first(choices: Sequence[Sequence[Parse]]) -> Iterator[tuple[Parse, ...]]:
    first = (0,) * len(choices)
    waiting, seen = [(0, first)], {first}
    for _ in range(_MOST_COMBINATIONS):
        if not waiting:
            return
        cost, indexes = heapq.heappop(waiting)
        yield tuple(readings[index] for readings, index in zip(choices, indexes, strict=True))
        for at, index in enumerate(indexes):
            following = (*indexes[:at], index + 1, *indexes[at + 1 :])
            if index + 1 < len(choices[at]) and following not in seen:
                seen.add(following)
                heapq.heappush(waiting, (cost + choices[at][index + 1].cost - choices[at][index].cost, following))


def _is_in_a_row(so_far: Sequence[_Parsed]) -> bool:
    """Whether this line has a colon after a case, as a row of a table has."""
    first = next(part.sentence for part in reversed(so_far) if part.sentence.starts_line or part is so_far[0])
    _, colon, rest = " ".join(word.text for word in first.tokens).rpartition(" : ")
    return bool(colon) and not rest.startswith(("if ", "on "))


def _joinings(
    text: Text, parsed: Sequence[_Parsed], readings: Sequence[Parse], base: Rule, is_rule: bool
) -> list[tuple[Statement, ...]]:
    """The sentences, grouped: in two ways where a plain one follows a trigger on its line, and may be part of it."""
    ways: list[list[Statement]] = [[], []]
    meanings = [reading.meaning for reading in readings]
    for index, (part, meaning) in enumerate(zip(parsed, with_card_placed(with_nouns_filled_in(meanings)), strict=True)):
        start, end = part.sentence.tokens[0].start, part.sentence.tokens[-1].end
        origin = Origin(
            part_of(text.place, len(text), start, end), base.origin.subjects, text[start:end], is_english=True
        )
        effect = as_trigger(m.rewritten(meaning, _tidied), is_first=not index) if not is_rule else meaning
        carries_on = part.sentence.tokens[0].text == "then" or is_rule
        if not index:
            ways = [[Statement(effect, origin)], [Statement(effect, origin)]]
            continue
        for stays_within, statements in enumerate(ways):
            earlier = statements[-1].effect
            joined = as_ending(earlier, effect) if is_rule else None
            if all(m.points_back(later.effect) for later in statements[1:]) and (
                repeated := with_repeat(m.in_order(*(statement.effect for statement in statements)), effect)
            ):
                statements[:] = [statements[0]._replace(effect=repeated)]
                continue
            follows_keyword = _is_bare_keyword(parsed[index - 1], readings[index - 1])
            is_loose = not (part.sentence.starts_line or part.is_keyword or follows_keyword)
            # What playing a card does is written above its abilities, so a plain line below them is more of the last.
            is_loose |= len(statements) == 1 and _is_an_ability_by_keyword(earlier) and not part.is_keyword
            is_loose &= part.sentence.tokens[0].text != "+" or _starts_with_idiom(earlier) or is_an_ability(earlier)
            joined = joined or (within_keyword(earlier, effect) if is_loose and not has_timing(effect) else None)
            if is_loose and _is_in_a_row(parsed[:index]) and not has_timing(effect) and not isinstance(effect, m.If):
                joined = joined or within_case(earlier, effect)
            joined = joined or joined_to(earlier, effect)
            is_beside = isinstance(earlier, m.Lasting) and isinstance(effect, m.Trigger | m.Lasting)
            is_beside |= stands_apart(earlier, effect)
            if not joined and not has_timing(effect) and not is_beside:
                is_sure = _starts_with_idiom(earlier) or is_an_ability(earlier) or goes_on_in_its_line(earlier, effect)
                if carries_on or is_a_reaction(earlier) or (is_loose and (stays_within or is_sure)):
                    joined = within_trigger(earlier, effect)
            if joined:
                statements[-1] = statements[-1]._replace(effect=joined)
            else:
                statements.append(Statement(effect, origin))
    return [tuple(ways[0]), *([tuple(ways[1])] if ways[1] != ways[0] else [])]


def _tidied(part: Any) -> Any:
    return asked_of_each(m.as_one_choice(part))


def _spelt_out(statements: tuple[Statement, ...], lowered: Lowered) -> Understood:
    """So that the narrator says which cards lowering took to be among those on view."""

    def placed(part: Any) -> Any:
        return narrowed(part, m.Among(m.Ref.THEM)) if part in lowered.among_seen else part

    if lowered.among_seen:
        statements = tuple(statement._replace(effect=m.rewritten(statement.effect, placed)) for statement in statements)
    return Understood(statements, lowered)


def _play_alike(first: Understood, second: Understood) -> bool:
    if first.lowered.logic() == second.lowered.logic():
        return True
    said = {say_text(m.rewritten(it.effect, _options_apart) for it in way.statements) for way in (first, second)}
    return len(said) == 1


def _options_apart(part: Any) -> Any:
    """To "discard A or B" is to "discard A or discard B"."""
    for slot, value in part.slots if isinstance(part, m.Act) else ():
        if isinstance(value, m.Joined) and value.is_either:
            return m.Choice(tuple(part.having(slot, option) for option in value.parts))
    return m.as_one_choice(part)


def _ambiguity(first: Understood, second: Understood) -> Doubt:
    pairs = zip(first.statements, second.statements, strict=False)
    index = next((index for index, (a, b) in enumerate(pairs) if a.effect != b.effect), 0)
    origin = first.statements[index].origin
    is_regrouped = len(first.statements) != len(second.statements)
    wordings = tuple(
        say_text([s.effect for s in way.statements[index : None if is_regrouped else index + 1]])
        for way in (first, second)
    )
    return Doubt(origin.place, origin.source, "it can be read in two ways", wordings, is_ambiguous=True)

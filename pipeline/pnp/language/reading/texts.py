"""Gathering the logic of each rule and card: what is written beside its text, and what its text says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from pnp.findings.finding import Quote
from pnp.findings.phrasing import did_you_mean
from pnp.language.ids import snake_case, titled
from pnp.language.markup import sentences
from pnp.language.problems import Origin, Problem
from pnp.language.reading.blocks import NESTING, read_block
from pnp.language.reading.english_texts import EnglishTexts, steps_of_phrase
from pnp.language.reading.phrases import Match, PhraseBook
from pnp.language.reading.resolver import read_expression
from pnp.language.reading.rules import form_of, read_rule
from pnp.language.tree.expressions import TRUE, Expr, all_of
from pnp.language.tree.logic import MAIN_ABILITY, REACTION, Ability, CardLogic, Level, PrintedCard, Reading
from pnp.language.tree.rules import Form, Rule
from pnp.language.tree.types import FLAG
from pnp.language.vocabulary import Scope, Vocabulary, fields_of
from pnp.language.yaml_values import Entries, Node, Text, place_of

T = TypeVar("T")


@dataclass
class _Effects:
    rules: list[Rule] = field(default_factory=list)
    abilities: list[tuple[str, Ability]] = field(default_factory=list)


class TextReader:
    def __init__(self, vocabulary: Vocabulary, book: PhraseBook, english: EnglishTexts | None) -> None:
        self.vocabulary = vocabulary
        self.book = book
        self.english = english
        self.rules: list[Rule] = []
        self.readings: list[Reading] = []
        self.lacks_assumptions = False

    def read_rule(self, id_: str, node: Node, card: PrintedCard | None = None) -> Reading:
        entries = node if isinstance(node, Entries) else Entries([("text", node)], node.place)
        text, place = entries.text("text"), place_of(id_)
        label = entries.text("name") or (card.name if card else titled(id_))
        quote = Quote(place, str(label), str(text or (card.text if card else "")))
        subjects = (str(id_), card.id) if card else (str(id_),)
        scope = Scope(self.vocabulary).of(*subjects, on_card=card is not None)
        base = Rule(str(id_), Form.NONE, quote, Origin(place, subjects), card=card.id if card else "")
        reading = Reading(quote, subjects, is_card=False, unread=sentences(text))
        try:
            own = read_rule(base, entries, scope, read_block)
            rules = self._with_phrases(own, entries, scope, reading, fields_of(card) if card else {})
        except Problem as problem:
            self.vocabulary.problems.add(problem)
            self.lacks_assumptions |= "always" in entries
            # Whatever it overrides stays out of the pairs, since it may have settled them.
            own, rules = [], [replace(base, overrides=entries.texts("overrides"))]
        self.rules += rules
        reading.expressions = [expr for rule in own[:1] if rule.form for expr in rule.expressions()]
        reading.expressions += [rule.value for rule in own[1:] if rule.value]
        reading.steps = list(own[0].steps) if own else []
        _raise_level(reading, _Effects(rules))
        for name in entries.texts("played_by"):
            with self.vocabulary.problems.noted():
                self._require_logic(name, scope)
                reading.level, reading.unread = Level.PLAYABLE, []
                reading.played_by.append(snake_case(name))
        if text or not card:
            self.readings.append(reading)
        return reading

    def _require_logic(self, name: Text, scope: Scope) -> None:
        vocabulary = self.vocabulary
        known = ["setup", "turn", *vocabulary.actions, *vocabulary.formulas, *vocabulary.zones, *vocabulary.cards]
        known += (field for _, field in vocabulary.fields)
        if snake_case(name) not in known:
            remedy = did_you_mean(name, known, "Name an action, table, formula, zone or field, or `setup` or `turn`.")
            raise scope.origin(name).undefined(name, f"Nothing is called `{name}`", remedy)

    def _with_phrases(
        self, own: list[Rule], entries: Entries, scope: Scope, reading: Reading, fields: Mapping[str, Node]
    ) -> list[Rule]:
        text = entries.text("text")
        if own and not own[0].form:

            def as_rules(logic: Entries) -> list[Rule] | None:
                return read_rule(own[0], logic, scope, read_block, entries.text("when")) if form_of(logic) else None

            found, reading.unread = self._read_sentences(text, fields, as_rules)
            if (
                self.english
                and reading.unread
                and "played_by" not in entries
                and (read := self.english.read_rule(entries, own[0], reading))
            ):
                return read
            return [rule for rules in found for rule in rules] or own
        if len(own) == 1 and own[0].form in (Form.AFTER, Form.INSTEAD_OF) and "do" not in entries:
            during = scope.during(self.vocabulary.action(own[0].action, own[0].origin))
            blocks, reading.unread = self._read_sentences(text, fields, lambda logic: steps_of_phrase(logic, during))
            return [replace(own[0], steps=tuple(step for block in blocks for step in block))]
        return own

    def read_card(self, card: PrintedCard) -> CardLogic:
        scope, source = Scope(self.vocabulary).of(card.id, on_card=True), card.source
        printed = {snake_case(name): text for name, text in fields_of(card).items() if isinstance(text, Text)}
        wording = {
            name: printed[name] for name in self.vocabulary.abilities if name in printed and name != MAIN_ABILITY
        }
        wording = {MAIN_ABILITY: card.text, **wording}
        quote = Quote(card.place, str(card.name), " ".join(filter(None, wording.values())))
        reading, effects = Reading(quote, (card.id,), is_card=True), _Effects()
        base = Rule(card.id, Form.NONE, quote, Origin(card.place, (card.id,)), card=card.id)
        base = replace(base, overrides=source.texts("overrides"), applies_after=source.texts("applies_after"))
        reading.has_own_logic = "do" in source or "rules" in source
        if self.english:
            effects = self._read_english(self.english, wording, card, base, scope, reading)
        else:
            for name, text in wording.items():
                reading.unread += self._read_half(name, text, card, base, scope, effects)
        with self.vocabulary.problems.noted():
            own = _own_abilities(source, scope) if "do" in source or "reacts_to" in source else []
            effects.abilities += own
            reading.expressions += [ability.when for _, ability in own]
            reading.steps += [step for _, ability in own for step in ability.steps]
        self.rules += effects.rules or ([base] if base.overrides else [])
        _raise_level(reading, effects)
        for id_, node in source.entries("rules").items():
            held = self.read_rule(id_, node, card)
            reading.level = max(reading.level, held.level)
            reading.expressions += held.expressions
            reading.steps += held.steps
        if quote.text or reading.level is not Level.TEXT:
            self.readings.append(reading)
        return CardLogic(card.id, str(card.name), card.deck, card.copies, card.place, _merged(effects.abilities))

    def _read_english(
        self,
        english: EnglishTexts,
        wording: Mapping[str, Text],
        card: PrintedCard,
        base: Rule,
        scope: Scope,
        reading: Reading,
    ) -> _Effects:
        """All of the text is played or none of it. A text that phrases read in full needs no grammar."""
        effects, own = _Effects(), card.source.entries("do")
        for name, text in wording.items():
            by_phrases = _Effects()
            unread = self._read_half(name, text, card, base, scope, by_phrases)
            # A `do` that is given by ability leaves the other abilities to their texts.
            is_replaced = reading.has_own_logic and (name in own or not own.keys() & set(self.vocabulary.abilities))
            lowered = None
            if unread and (by_phrases.abilities or by_phrases.rules):
                by_phrases, text = self._only_rules(name, text, card, base, scope)
            if unread and not (lowered := english.read(text, base, fields_of(card), reading)):
                reading.unread += unread
            if is_replaced:
                is_plain = lowered and not lowered.rules and not lowered.reaction and "rules" not in card.source
                reading.as_printed = (
                    Ability(lowered.when, lowered.steps)
                    if lowered and is_plain and name == MAIN_ABILITY
                    else reading.as_printed
                )
                reading.unread += sentences(text) if (lowered and not is_plain) or not unread else []
                continue
            effects.rules += [*by_phrases.rules, *(lowered.rules if lowered else ())]
            effects.abilities += by_phrases.abilities
            if lowered and (
                lowered.steps or lowered.when != TRUE or not (lowered.rules or lowered.reaction or name == MAIN_ABILITY)
            ):
                effects.abilities.append((name, Ability(lowered.when, lowered.steps)))
            effects.abilities += [(REACTION, lowered.reaction)] if lowered and lowered.reaction else []
        if reading.doubts and not reading.has_own_logic:
            reading.narration, reading.defaults = [], set()
            return _Effects()
        if reading.has_own_logic and not effects.abilities:
            reading.narration, reading.defaults = [], set()
        elif wording[MAIN_ABILITY] or effects.abilities:
            reading.level = Level.PLAYABLE
        return effects

    def _only_rules(self, name: str, text: Text, card: PrintedCard, base: Rule, scope: Scope) -> tuple[_Effects, Text]:
        """The sentences that phrases read as rules or conditions, and the text with those blanked out."""
        effects, rest = _Effects(), str(text)
        for sentence in sentences(text):
            found = _Effects()
            is_read = not self._read_half(name, Text(sentence, text.place), card, base, scope, found)
            if is_read and not any(ability.steps or ability.reacts_to for _, ability in found.abilities):
                effects.rules += found.rules
                effects.abilities += found.abilities
                rest = rest.replace(sentence, " " * len(sentence), 1)
        return effects, Text(rest, text.place)

    def _read_half(
        self, name: str, text: Text, card: PrintedCard, base: Rule, scope: Scope, into: _Effects
    ) -> list[str]:
        reacts_to = card.source.text("reacts_to") if name == MAIN_ABILITY else Text()

        def as_effects(logic: Entries) -> _Effects:
            nonlocal reacts_to
            if form_of(logic):
                return _Effects(read_rule(base, logic, scope, read_block))
            trigger = logic.text("reacts_to") or reacts_to
            inner = _answering(trigger, scope) if trigger else scope
            when: Expr
            if "do" in logic and "reacts_to" not in logic:
                when, steps = TRUE, steps_of_phrase(logic, inner) or ()
            else:
                when = read_expression(logic.text("when"), inner, FLAG) if "when" in logic else TRUE
                steps = read_block(logic.list("do"), inner)[0]
            reacts_to = trigger
            ability = Ability(when, steps, inner.event.name if inner.event else "")
            return _Effects(abilities=[(REACTION if trigger else name, ability)])

        found, unread = self._read_sentences(text, fields_of(card), as_effects)
        for effects in found:
            into.rules += effects.rules
            into.abilities += effects.abilities
        return unread

    def _read_sentences(
        self, text: Text, fields: Mapping[str, Node], read: Callable[[Entries], T | None]
    ) -> tuple[list[T], list[str]]:
        """What `read` makes of each sentence that a phrase matches, and the other sentences."""
        waiting, found, unread = sentences(text), [], []
        while waiting:
            for length in range(min(self.book.longest, len(waiting)), 0, -1):
                matches = self.book.matches(" ".join(waiting[:length]), fields)
                attempts = (self._attempt(match, text, read) for match in matches)
                if (result := next((attempt for attempt in attempts if attempt is not None), None)) is not None:
                    found.append(result)
                    del waiting[:length]
                    break
            else:
                unread.append(waiting.pop(0))
        return found, unread

    def _attempt(self, match: Match, text: Text, read: Callable[[Entries], T | None]) -> T | None:
        """A sentence whose slot holds a name of the wrong sort is simply not this phrase."""
        raised = self.vocabulary.problems.raised
        before, lasting, result = len(raised), len(self.vocabulary.lasting_rules), None
        with self.vocabulary.problems.noted():
            result = read(self.book.logic_of(match, text.place))
        faults, names = raised[before:], [filler for filler in match.fillers.values() if not filler[-1].isdigit()]
        del raised[before:]
        for fault in faults:
            if fault.finding and (not names or (fault.name and fault.name not in names)):
                raised.append(Problem(replace(fault.finding, place=match.phrase.wording.place)))
            elif not fault.finding:
                raised.append(fault)
        if faults:
            del self.vocabulary.lasting_rules[lasting:]
        return None if faults else result


def _raise_level(reading: Reading, effects: _Effects) -> None:
    if effects.abilities or any(rule.steps for rule in effects.rules):
        reading.level = Level.PLAYABLE
    elif any(rule.form or rule.overrides for rule in effects.rules):
        reading.level = max(reading.level, Level.DECLARED)


def _answering(action: Text, scope: Scope) -> Scope:
    return replace(scope.during(scope.vocabulary.action(action, scope.origin(action))), can_cancel=True)


def _own_abilities(source: Entries, scope: Scope) -> list[tuple[str, Ability]]:
    """`do` and `when` are each for the card as a whole, or a mapping by ability."""
    whole = REACTION if "reacts_to" in source else MAIN_ABILITY
    written = {key: source.entries(key) for key in ("when", "do")}
    for key, by_ability in list(written.items()):
        if key in source and (not by_ability or (by_ability.keys() & NESTING) - set(scope.vocabulary.abilities)):
            written[key] = Entries([(whole, source[key])], source.place)
    abilities = []
    for name in dict.fromkeys([*written["do"], *written["when"], *([whole] if whole == REACTION else [])]):
        if snake_case(name) not in scope.vocabulary.abilities or (name == REACTION and whole != REACTION):
            remedy = "Add `reacts_to` to the card." if name == REACTION else "List it under `abilities:`."
            raise Origin(place_of(name), scope.subjects).undefined(name, f"This card has no ability `{name}`", remedy)
        inner = _answering(source.text("reacts_to"), scope) if name == REACTION else scope
        when = read_expression(written["when"].text(name), inner, FLAG) if name in written["when"] else TRUE
        steps = read_block(written["do"].list(name), inner)[0]
        abilities.append((snake_case(name), Ability(when, steps, inner.event.name if inner.event else "")))
    return abilities


def _merged(parts: list[tuple[str, Ability]]) -> dict[str, Ability]:
    abilities: dict[str, Ability] = {}
    for name, part in parts:
        known = abilities.get(name, Ability(TRUE, ()))
        abilities[name] = Ability(all_of(known.when, part.when), known.steps + part.steps, part.reacts_to)
    return abilities

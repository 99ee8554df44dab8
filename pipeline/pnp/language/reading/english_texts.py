"""Card English within a game: the text of its cards, of its rules, and the steps that are sentences."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from pnp.language.english.lowering.context import Context, Unclear
from pnp.language.english.lowering.texts import Lowered
from pnp.language.english.reader import EnglishReader
from pnp.language.ids import snake_case
from pnp.language.narrator.cards import say_text
from pnp.language.reading.blocks import read_block
from pnp.language.reading.phrases import Match, PhraseBook
from pnp.language.reading.resolver import read_expression
from pnp.language.reading.rules import form_of
from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, YOU, FieldOf, Op, ZoneOf, all_of, apply, number, present
from pnp.language.tree.logic import Doubt, Level, Reading
from pnp.language.tree.rules import Rule
from pnp.language.tree.steps import Block
from pnp.language.tree.types import FLAG, PLAYERS
from pnp.language.vocabulary import Scope, Vocabulary
from pnp.language.yaml_values import Entries, Node, Text

_SETUP = re.compile(r"set.?up|preparation|getting ready", re.IGNORECASE)


class _PhraseSteps:
    """Lets a phrase with `do` stand anywhere that a verb can."""

    def __init__(self, book: PhraseBook, vocabulary: Vocabulary) -> None:
        self._book, self._vocabulary = book, vocabulary

    def _match(self, words: str) -> Match | None:
        matches = self._book.matches(words, {})
        return next((match for match in matches if match.phrase.logic.keys() - {"when", "notes"} == {"do"}), None)

    def reads(self, words: str) -> bool:
        return self._match(words) is not None

    def lower(self, cx: Context, words: str) -> None:
        match, raised = self._match(words), self._vocabulary.problems.raised
        assert match
        logic, before = self._book.logic_of(match, cx.origin.place), len(raised)
        scope, block = Scope(self._vocabulary).of(*cx.origin.subjects, on_card=bool(cx.base.card)), Block()
        with self._vocabulary.problems.noted():
            block = steps_of_phrase(logic, scope) or ()
        if faults := raised[before:]:
            del raised[before:]
            raise Unclear(f"the phrase `{match.phrase.wording}` does not fit: {faults[0]}")
        cx.emit(*(block if cx.actor == YOU else [steps.Each(cx.origin, "you", present(cx.actor), block)]))


def steps_of_phrase(logic: Entries, scope: Scope) -> Block | None:
    if form_of(logic) or "do" not in logic:
        return None
    block, when = read_block(logic.list("do"), scope)[0], logic.text("when")
    return (steps.If(scope.origin(when), read_expression(when, scope, FLAG), block),) if when else block


class EnglishTexts:
    def __init__(self, document: Entries, vocabulary: Vocabulary, book: PhraseBook) -> None:
        self._vocabulary = vocabulary
        decks = (document.entries(section) for section in ("decks", "pieces"))
        names = {str(id_): section.entries(id_).texts("called") for section in decks for id_ in section}
        self._reader = EnglishReader(vocabulary, document.entries("phrases"), names, _PhraseSteps(book, vocabulary))
        self.stages: dict[str, list[steps.Step]] = {"setup": [], "turn": []}
        """The steps that rules describe, for a game that does not list them itself."""
        vocabulary.read_sentences = self.read_step

    def read(
        self, text: Text, base: Rule, fields: Mapping[str, Node], reading: Reading, is_rule: bool = False
    ) -> Lowered | None:
        """Notes in `reading` how it was understood, or why not."""
        values = {
            snake_case(name): str(value) for name, value in fields.items() if isinstance(value, Text) and value != text
        }
        found = self._reader.read(text, base, values, is_rule=is_rule)
        if isinstance(found, Doubt):
            reading.doubts.append(found)
            return None
        reading.narration += say_text(statement.effect for statement in found.statements).splitlines()
        reading.defaults.update(default.value for default in found.lowered.defaults)
        self._vocabulary.zones.update((zone.name, zone) for zone in found.lowered.new_zones)
        return found.lowered

    def read_rule(self, entries: Entries, base: Rule, reading: Reading) -> list[Rule]:
        """A rule that cannot be read stays text. Steps count only where it is clear when they are taken."""
        attempt = Reading(reading.quote, reading.subjects, is_card=False)
        lowered = self.read(entries.text("text"), base, {}, attempt, is_rule=not base.card)
        if not lowered or lowered.reaction or lowered.when != TRUE:
            return []
        stage = lowered.stage or ("setup" if _SETUP.search(f"{base.id} {entries.text('section')}") else "")
        if lowered.steps and (not stage or base.card or base.when != TRUE):
            return []
        if lowered.steps:
            self.stages[stage] += _for_everyone(lowered.steps) if stage == "setup" else lowered.steps
            reading.level = Level.PLAYABLE
        reading.narration, reading.defaults, reading.unread = attempt.narration, attempt.defaults, []
        return [
            replace(rule, when=all_of(*rule.when.conjuncts(), base.when)) if base.when != TRUE else rule
            for rule in lowered.rules
        ]

    def read_step(self, text: Text, scope: Scope) -> Block:
        origin = scope.origin(text)
        base = replace(self._vocabulary.new_lasting_rule(origin), effect="")
        base = base if "this" in scope.names else replace(base, card="")
        reading = Reading(base.quote, scope.subjects, is_card=False)
        lowered = self.read(text, base, {}, reading)
        if lowered is None:
            doubt = reading.doubts[0]
            raise origin._replace(place=doubt.place).problem(
                f"“{doubt.sentence}” cannot be read: {doubt.reason}", doubt.remedy
            )
        if lowered.reaction or lowered.when != TRUE or any(not rule.effect for rule in lowered.rules):
            raise origin.problem(f"“{text}” is a rule, not a step", "Put it under `rules:`.")
        self._vocabulary.lasting_rules += lowered.rules
        return lowered.steps if "you" in scope.names else _for_everyone(lowered.steps)


def _for_everyone(block: Block) -> Block:
    """In setup nobody acts, so what is said of "you" is for each player; the rest is done by the first."""
    parts = (part for step in steps.walk_steps(block) for expr in steps.expressions_of(step) for part in expr.walk())
    everyone = apply(Op.EVERYONE, PLAYERS)
    is_personal = any(isinstance(part, ZoneOf | FieldOf) and part.owner == YOU for part in parts)
    is_personal &= not any(isinstance(step, steps.Each) and step.name == "you" for step in steps.walk_steps(block))
    players = everyone if is_personal else apply(Op.TOP, PLAYERS, everyone, number(1))
    return (steps.Each(block[0].origin, "you", players, block),) if block else ()


def not_yet_in(own: Block, described: Sequence[steps.Step]) -> Block:
    """The steps of a setup rule are left out where `setup` fills the same zones or sets the same fields itself."""

    def touched(block: Iterable[steps.Step]) -> set[object]:
        found: set[object] = set()
        for step in steps.walk_steps(block):
            if isinstance(step, steps.Draw | steps.Move) and step.destination:
                found.add(step.destination.zone)
            elif isinstance(step, steps.Assign | steps.Change) and isinstance(step.target, FieldOf):
                found.add(step.target.field)
            elif isinstance(step, steps.Do):
                found.add(None)
        return found

    done = touched(own)
    return () if None in done else tuple(step for step in described if done.isdisjoint(touched([step])))

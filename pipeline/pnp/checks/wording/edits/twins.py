"""One of two sentences that said the same now names another thing: "to the deck" became "to the market"."""

from collections.abc import Iterator

from pnp.checks.wording.conflicts.values.cases import are_parallel
from pnp.checks.wording.edits.alignment import replacements
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.english import DETERMINERS, PREPOSITIONS, is_number
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding

_ALIKE = 0.4
"""The share of a clause's telling words that its twin must have."""
_MOST_EDITS = 200


def check_changed_things(edit: Edit) -> Iterator[Finding]:
    for old, new in list(edit.alignment.edited.items())[:_MOST_EDITS]:
        changes = list(replacements(old, new))
        if len(changes) == 1 and all(0 < len(words) <= 4 for words in changes[0]):
            [(was, now)] = changes
            taken, put = old.topic_of(was) - new.topic, new.topic_of(now) - old.topic
            is_a_thing = any(_leads_to_a_noun(old.word(was[0] - back)) for back in (0, 1, 2))
            # A word that is new to the book may be a mere synonym.
            is_another_thing = all(edit.before.uses[word] > 1 for word in put)
            if taken and put and is_a_thing and is_another_thing and (twins := _twins(old, was[0], taken, put, edit)):
                change = f'changed from "{old.typed(was[0], was[-1])}" to "{new.typed(now[0], now[-1])}"'
                message = f'"{new.passage.label}" {change}, but "{twins[0].passage.label}" still says it the old way'
                places = [(it.passage, it.quote(it.roots.index(min(taken)))) for it in twins[:3]]
                yield half_changed(message, [(new.passage, new.quote(now[0])), *places])


def _leads_to_a_noun(word: str) -> bool:
    return word in DETERMINERS or word in PREPOSITIONS or is_number(word)


def _twins(old: Statement, at: int, taken: frozenset[str], put: frozenset[str], edit: Edit) -> list[Statement]:
    rarity = edit.before.rarity
    context = old.topic_of(old.clause(at)) - taken

    def share(words: frozenset[str], other: Statement) -> float:
        return sum(rarity[word] for word in sorted(words & other.setting)) / sum(rarity[word] for word in sorted(words))

    return [
        now
        for other, now in edit.alignment.kept.items()
        if len(context) > 1 and taken <= other.topic and put.isdisjoint(other.topic) and other.scope == old.scope
        if not are_parallel(old, other) and len(context & other.topic) > 1 and share(context, other) > _ALIKE
        if share(other.topic_of(other.clause(other.roots.index(min(taken)))), old) > _ALIKE
    ]

"""An edit changed a text's meaning and not its logic, or its logic and not its text."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property

from pnp.checks.text_mismatch.fingerprints import Fingerprint, Word, named_logic, names_in
from pnp.checks.text_mismatch.pairs import Pair, formulas_of, pairs_of
from pnp.checks.text_mismatch.rewording import changed_meaning
from pnp.checks.wording.reading.english import roots, tokens
from pnp.content.game import Game
from pnp.findings.finding import Finding, Quote
from pnp.language.ids import spoken
from pnp.language.tree.logic import Logic

_REMEDY = "Change the other to match. If they still agree, `accept` this."
_SMALL_EDIT = 12
"""Logic that several rules describe is held against them only after an edit of so few words."""


class _Version:
    def __init__(self, game: Game, logic: Logic, lasting: set[str]) -> None:
        self.game, self.logic, self._lasting = game, logic, lasting
        self.pairs = {(pair.reading.is_card, *pair.reading.subjects): pair for pair in pairs_of(game)}
        self._formulas = formulas_of(logic)

    def own(self, pair: Pair) -> list[Word]:
        return Fingerprint(self.logic, self._lasting, deep=False).of(pair.rules, pair.abilities)

    def named(self, name: str) -> list[Word]:
        parts = named_logic(self.logic, name, self._formulas)
        return Fingerprint(self.logic, self._lasting, deep=name not in ("setup", "turn", *self.logic.actions)).of(parts)

    def whole(self, pair: Pair) -> list[Word]:
        """All that the text could be a description of."""
        named = [named_logic(self.logic, name, self._formulas) for name in pair.reading.played_by]
        named += [named_logic(self.logic, rule.action, {}) for rule in pair.rules if rule.action]
        fingerprint = Fingerprint(self.logic, self._lasting, deep=True, card=pair.card.id if pair.card else "")
        return fingerprint.of(pair.rules, pair.abilities, named, self._box if pair.reading.played_by else ())

    @cached_property
    def _box(self) -> list[int]:
        return [self.game.players[0], self.game.players[-1], *(deck.copies for deck in self.game.decks.values())]


def check_edited_logic(before: Game, game: Game, known: list[Finding]) -> list[Finding]:
    if not (before.logic and game.logic and before.logic.sound and game.logic.sound):
        return []
    lasting = names_in(before.logic) & names_in(game.logic)
    old, new = _Version(before, before.logic, lasting), _Version(game, game.logic, lasting)
    both = [(old.pairs[key], pair) for key, pair in new.pairs.items() if key in old.pairs]
    things = roots(" ".join(map(spoken, (*lasting, *game.terms))))
    # A card, its ruling and the rules on it are read together.
    reworded = {now.reading.subjects[-1] for was, now in both if _words(was) != _words(now)}
    found = [it for was, now in both for it in _one_sided(was, now, old, new, things, reworded)]
    found += _described_by_others(both, old, new, reworded)
    told = {finding.subjects[-1] for finding in known if finding.code == "text-mismatch"}
    return list({it.subjects[-1]: it for it in reversed(found) if it.subjects[-1] not in told}.values())


def _words(pair: Pair) -> tuple[str, str]:
    rule = None if pair.reading.is_card else pair.game.rules.get(pair.reading.subjects[0])
    return pair.text, rule.ruling if rule else pair.card.ruling if pair.card else ""


def _one_sided(
    was: Pair, now: Pair, old: _Version, new: _Version, things: frozenset[str], reworded: set[str]
) -> Iterator[Finding]:
    is_played = all(pair.has_own_logic or pair.reading.played_by for pair in (was, now))
    if not is_played:
        return
    if was.text != now.text:
        change = changed_meaning(was.text, now.text, things, now.game.language.lower().startswith("en"))
        if change and old.whole(was) == new.whole(now):
            earlier = Quote(now.reading.quote.place, "before the edit", was.text)
            yield now.mismatch(
                f'In the text of "{now.label}", {change}, but its logic has not changed', earlier, remedy=_REMEDY
            )
    elif now.reading.subjects[-1] not in reworded and now.text:
        if now.has_own_logic and old.own(was) != new.own(now):
            yield now.mismatch(f'The logic of "{now.label}" has changed, but its text has not', remedy=_REMEDY)
        elif numbers := _number_left_behind(now, old.whole(was), new.whole(now)):
            message = (
                f'Logic that "{now.label}" relies on changed from {numbers[0]} to {numbers[1]}, but its text has not'
            )
            yield now.mismatch(message, remedy=_REMEDY)


def _number_left_behind(pair: Pair, before: list[Word], now: list[Word]) -> tuple[int, int] | None:
    if len(before) != len(now) or before == now:
        return None
    said = set(tokens(pair.text))
    for was, became in zip(before, now, strict=True):
        if not (isinstance(was, int) and isinstance(became, int)) or was == became:
            continue
        if str(abs(was)) in said and str(became) not in said and (abs(was) > 1 or len(now) < 200):
            return was, became
    return None


def _described_by_others(
    both: list[tuple[Pair, Pair]], old: _Version, new: _Version, reworded: set[str]
) -> Iterator[Finding]:
    """An action, a formula or the like changed, and none of the rules that it plays."""
    described: dict[str, list[Pair]] = {}
    for _, pair in both:
        for name in pair.reading.played_by:
            described.setdefault(name, []).append(pair)
    added = {name for key, pair in new.pairs.items() if key not in old.pairs for name in pair.reading.played_by}
    printed = {table.name for table in new.logic.tables}
    for name, pairs in described.items():
        before, now = old.named(name), new.named(name)
        if before == now or name in added | printed or any(pair.reading.subjects[-1] in reworded for pair in pairs):
            continue
        edits = [it for it in SequenceMatcher(None, before, now).get_opcodes() if it[0] != "equal"]
        changed = [word for _, a, b, c, d in edits for word in (*before[a:b], *now[c:d])]
        if (
            (len(pairs) == 1 or len(changed) <= _SMALL_EDIT)
            and "?" not in changed
            and old.game.values == new.game.values
        ):
            near = roots(
                " ".join(spoken(str(word)) for _, a, b, _, _ in edits for word in before[max(a - 12, 0) : b + 6])
            )
            first, *others = sorted(pairs, key=lambda pair: -len(near & roots(pair.text)))
            message = f'`{name}` has changed, but the text of "{first.label}", which it plays, has not'
            yield first.mismatch(message, *(pair.reading.quote for pair in others[:3]), remedy=_REMEDY)

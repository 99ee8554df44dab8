"""An edit now allows what it forbade, or the reverse, and a sentence in other words still takes the old stance."""

from collections.abc import Container, Iterator
from heapq import nlargest
from math import fsum, sqrt
from typing import NamedTuple

from pnp.checks.wording.conflicts.values.cases import are_parallel
from pnp.checks.wording.edits.edit import Edit, elsewhere, half_changed
from pnp.checks.wording.reading.stances import Part, Stance, denials, parts_of
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding

_BANS = frozenset({Stance.FORBIDS, Stance.RESERVES})
_LEAVES = frozenset(Stance) - _BANS
_IF_LIFTED, _IF_REVERSED, _IF_NEW = 0.3, 0.38, 0.62
"""The closeness from which another sentence is reported. A new rule may well be an exception to an old one."""
_MOST_QUOTED, _MOST_EDITS, _MOST_COMPARED = 3, 100, 200


class _Turn(NamedTuple):
    part: Part
    words: frozenset[str]
    """Those that have come under another stance."""
    against: Container[Stance]
    enough: float


def check_changed_stances(edit: Edit) -> Iterator[Finding]:
    changes = [*edit.alignment.edited.items(), *((None, it) for it in edit.alignment.added)]
    turns = [turn for old, new in changes for turn in _turns(old, new)][:_MOST_EDITS]
    by_word: dict[str, list[Part]] = {}
    for part in (it for kept in edit.alignment.kept.values() for it in parts_of(kept)) if turns else ():
        for word in part.statement.setting:
            by_word.setdefault(word, []).append(part)
    for turn in turns:
        groups = sorted((by_word.get(word, []) for word in sorted(turn.words)), key=len)
        others = [*dict.fromkeys(it for group in groups for it in group if it.stance in turn.against)]
        found = {it: _closeness(turn.part, it, edit.now.rarity) for it in others[:_MOST_COMPARED]}
        closest = nlargest(_MOST_QUOTED, found, key=found.__getitem__)
        if shown := [it for it in closest if found[it] >= max(turn.enough, 0.8 * found[closest[0]])]:
            yield _finding(turn.part, shown, edit)


def _turns(old: Statement | None, new: Statement) -> Iterator[_Turn]:
    before, now = list(parts_of(old)) if old else [], list(parts_of(new))
    allows, demands = {Stance.ALLOWS}, {Stance.DEMANDS}
    # A rewording may drop a ban with the very word that it was about: "cannot be removed" becomes "stays".
    lifted = [it for it in before if it.stance is Stance.RESERVES or it.head in new.topic]
    was_banned, is_banned = _under(before, _BANS), _under(now, _BANS)
    is_stricter = old is not None and denials(new) > denials(old)
    for part in now:
        if part.stance in _LEAVES and (freed := part.topic & _under(lifted, _BANS) - is_banned):
            if not is_stricter and not (old and _has_a_new_condition(old, new)):
                yield _Turn(part, freed, _BANS, _IF_LIFTED)
        elif part.stance is Stance.FORBIDS and is_stricter and part.head in _under(before, _LEAVES) - was_banned:
            yield _Turn(part, frozenset({part.head}), _LEAVES, _IF_REVERSED)
        elif part.stance in allows and (eased := part.topic & _under(before, demands) - _under(now, demands)):
            yield _Turn(part, eased, (Stance.DEMANDS, Stance.STATES), _IF_REVERSED + 0.1)
        elif part.stance in demands and (forced := part.topic & _under(before, allows) - _under(now, allows)):
            yield _Turn(part, forced, allows, _IF_REVERSED + 0.1)
        elif (gained := part.topic - (old.topic if old else frozenset())) and not new.text.endswith(":"):
            if part.stance in allows and not (old and _is_reworded(old, new)):
                yield _Turn(part, gained, _BANS, _IF_NEW)
            elif part.stance is Stance.FORBIDS and (is_stricter or not old):
                yield _Turn(part, gained, allows | demands, _IF_NEW)


def _under(parts: list[Part], stances: Container[Stance]) -> frozenset[str]:
    return frozenset().union(*(it.topic for it in parts if it.stance in stances))


def _has_a_new_condition(old: Statement, new: Statement) -> bool:
    """As when "cannot sail without a pilot" becomes "may sail if it has a pilot", which means the same."""
    return bool(new.condition - old.condition) or (denials(new) == denials(old) > 0 and "only" not in old.words)


def _is_reworded(old: Statement, new: Statement) -> bool:
    """It allowed something already, and some of its words have given way to others."""
    return any(it.stance is Stance.ALLOWS for it in parts_of(old)) and len(old.topic - new.topic) > 0


def _closeness(part: Part, other: Part, rarity: dict[str, float]) -> float:
    """From about 0 to 1."""
    s, t = part.statement, other.statement
    mine, theirs = _weights(part, rarity), _weights(other, rarity)
    both = mine.keys() & theirs.keys()
    if len(both) < 2 or both.isdisjoint(other.topic | t.heading):
        return 0
    lengths = (sqrt(fsum(it * it for it in side.values()) + 0.2) for side in (mine, theirs))
    angle = fsum(mine[word] * theirs[word] for word in both) / next(lengths) / next(lengths)
    covered = fsum(mine[it] ** 2 for it in part.topic & t.setting) / fsum(mine[it] ** 2 for it in part.topic)
    return (2 * angle + covered) / 3 - 0.1 * ((s.scope != t.scope) + are_parallel(s, t))


def _weights(part: Part, rarity: dict[str, float]) -> dict[str, float]:
    statement = part.statement
    near = dict.fromkeys(statement.heading, 0.35) | dict.fromkeys(statement.topic | statement.lead, 0.6)
    return {word: it * rarity.get(word, 1) for word, it in (near | dict.fromkeys(part.topic, 1)).items()}


def _finding(part: Part, others: list[Part], edit: Edit) -> Finding:
    here, there = part.statement.passage.label, elsewhere(part.statement, others[0].statement)
    why = edit.now.shared_words(part.statement, others[0].statement, part.topic)
    message = f'"{here}" now says "{part.typed}", but {there} still says "{others[0].typed}". {why}'
    return half_changed(message, [(it.statement.passage, it.statement.quote(it.mark)) for it in (part, *others)])

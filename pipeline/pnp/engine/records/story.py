"""A journal told in the game's words, a line a turn."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from pnp.engine.runtime import journal as noted
from pnp.engine.runtime.layout import Entity, Pile
from pnp.engine.runtime.words import field_is, pile_name, possessive, say
from pnp.findings.phrasing import counted, listed
from pnp.language.ids import spoken
from pnp.language.tree.logic import MAIN_ABILITY, REACTION

Sight = Callable[[Entity, Pile | None], bool]
"""Whether the listener may know a card: by where it lies now, or by a pile that it passed through."""
_MOST_CARDS_NAMED = 7
_EFFECTS = (noted.Wrote, noted.Moved, noted.Rolled, noted.Did, noted.Played, noted.Chose, noted.Shuffled, noted.WentOut)


def tell(entries: Iterable[noted.Entry], sees: Sight = lambda _card, _pile: True) -> list[tuple[str, list[str]]]:
    """Each turn's heading and clauses. What comes before the first heading has the heading ''."""
    turns: list[tuple[str, list[noted.Entry]]] = [("", [])]
    for entry in entries:
        if isinstance(entry, noted.TurnBegan):
            turns.append((f"Turn {entry.number}, {entry.player.name}", []))
        if not isinstance(entry, noted.Branched | noted.Clashed | noted.Assumed) and (
            not isinstance(entry, noted.Applied) or entry.told
        ):
            turns[-1][1].append(entry)
    return [(heading, _joined(_clauses(within, sees), heading.partition(", ")[2])) for heading, within in turns]


def _joined(clauses: Iterable[str], player: str) -> list[str]:
    """In a player's own turn, "Red rolls 5" needs no "Red" unless someone else has just acted."""
    joined, is_subject = list[str](), bool(player)
    for clause in clauses:
        is_theirs = bool(player) and clause.startswith(f"{player} ")
        joined.append(clause.removeprefix(f"{player} ") if is_theirs and is_subject and joined else clause)
        is_subject = is_theirs
    return joined


def story(entries: Iterable[noted.Entry], *, brief: bool = False) -> list[str]:
    """A `brief` story keeps the end of a long turn and of a long game."""
    lines = []
    for heading, clauses in tell(entries):
        if brief and len(clauses) > 16:
            clauses = [*clauses[:4], "…", *clauses[-11:]]
        if clauses or heading:
            title = heading.partition(",")[0] if clauses else heading
            lines.append(f"{title or 'Setup'}: {'; '.join(clauses) or 'the turn begins'}.")
    return (
        [lines[0], f"… {counted(len(lines) - 11, 'turn')} later …", *lines[-10:]]
        if brief and len(lines) > 14
        else lines
    )


def _run_key(entry: noted.Entry) -> object:
    """Entries with one key, one after another, are told together."""
    if isinstance(entry, noted.Moved):
        return entry.source, entry.destination
    return (entry.field, entry.owner) if isinstance(entry, noted.Wrote) else id(entry)


def _worth_telling(entries: Sequence[noted.Entry]) -> Iterator[noted.Entry]:
    """Without bookkeeping, passes, and the way of a played card to its discard pile."""
    for before, entry, after in zip([None, *entries], entries, [*entries[1:], None], strict=False):
        match entry:
            case noted.Moved(card, source) if isinstance(before, noted.Played) and before.card is card:
                if not source or not source.zone.is_played_from:
                    yield entry
            case noted.Applied() if not isinstance(after, _EFFECTS) or (
                isinstance(after, noted.Wrote) and _is_bookkeeping(after)
            ):
                pass
            case noted.Chose(_, "pass", "") | noted.Chose(_, None | (), _):
                pass
            case _ if not _is_bookkeeping(entry):
                yield entry


def _is_bookkeeping(entry: noted.Entry | None) -> bool:
    if isinstance(entry, noted.Did | noted.Moved):
        return not entry.told if isinstance(entry, noted.Did) else entry.source is entry.destination
    return isinstance(entry, noted.Wrote) and entry.field.told_as == "nothing"


def _clauses(entries: Sequence[noted.Entry], sees: Sight) -> Iterator[str]:
    def name(value: Any) -> str:
        if type(value) is tuple and value and isinstance(value[0], Entity):
            return listed(map(name, value))
        return "a hidden card" if isinstance(value, Entity) and value.kind and not sees(value, None) else say(value)

    last_roll: tuple[int, ...] = ()
    for _, group in groupby(_worth_telling(entries), _run_key):
        run = list(group)
        entry = run[-1]
        if isinstance(entry, noted.Moved):
            yield _moving([move.card for move in run if isinstance(move, noted.Moved)], entry, sees)
        elif isinstance(entry, noted.Wrote):
            if entry.value != last_roll or not last_roll:
                yield field_is(entry.field, name(entry.owner) if entry.owner else None, name(entry.value))
        elif clause := _clause(entry, name):
            yield clause
        last_roll = entry.faces if isinstance(entry, noted.Rolled) else ()


def _moving(cards: list[Entity], move: noted.Moved, sees: Sight) -> str:
    named = all(sees(card, move.destination) or (move.source and sees(card, move.source)) for card in cards)
    what = (
        listed(name + f" ×{copies}" * (copies > 1) for name, copies in Counter(card.name for card in cards).items())
        if named and len(cards) <= _MOST_CARDS_NAMED
        else counted(len(cards), "card")
    )
    source = f" from {pile_name(move.source)}" if move.source else ""
    return f"{what} {'goes' if len(cards) == 1 else 'go'}{source} to {pile_name(move.destination)}"


def _clause(entry: noted.Entry, name: Callable[[Any], str]) -> str:
    match entry:
        case noted.TurnBegan(_, player, True):
            return f"{player} misses the turn"
        case noted.Rolled(player, faces):
            return f"{player or 'someone'} rolls {say(faces)}"
        case noted.Did(player, action, given):
            values = " and ".join(name(value) for value in given if value is not None)
            return f"{player or 'the game'} does “{spoken(action)}”" + (f" with {values}" if values else "")
        case noted.Played(player, card, ability):
            how = "" if ability == MAIN_ABILITY else " in answer" if ability == REACTION else f" as {say(ability)}"
            return f"{player or 'the game'} plays {card}{how}"
        case noted.Cancelled(player, action, card):
            return f"{possessive(player)} {card or f'“{spoken(action)}”'} is cancelled"
        case noted.Chose(player, option, ""):
            return f"{player} chooses “{option}”"
        case noted.Chose(player, option, variable):
            role = f" as {spoken(variable).strip()}" if len(variable) > 2 else ""
            return f"{player or 'chance'} picks {name(option)}{role}"
        case noted.Applied(rules, _):
            return f"“{rules[0].quote.label}” applies"
        case noted.Shuffled(pile):
            return f"{pile_name(pile)} is shuffled"
        case noted.Shown(cards, player):
            return f"{player or 'everyone'} sees {name(cards)}"
        case noted.WentOut(player, _):
            return f"{player} is out"
        case noted.Ended(outcome):
            winners = listed(map(say, outcome.winners)) or "nobody"
            return f"{winners} {'win' if len(outcome.winners) > 1 else 'wins'} ({spoken(outcome.ending)})"
    return ""

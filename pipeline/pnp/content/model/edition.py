"""An expansion or a variant, and which of them go together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from pnp.findings.finding import UsageError
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Text

Combination = tuple[str, ...]
"""The ids of editions, each after those that it builds on. The base game is the empty one."""
_EVERY_COMBINATION_UP_TO = 16


@dataclass(frozen=True)
class Edition:
    id: str
    name: Text
    text: Text
    needs: tuple[str, ...]
    not_with: tuple[str, ...]
    overrides: tuple[str, ...]
    players: range | None
    rulebook: Path | None
    brings: Mapping[str, tuple[str, ...]]
    """For each section that it adds to, the ids that it defines there."""
    removes: Mapping[str, tuple[Text, ...]]


class Choice(NamedTuple):
    """The editions that a user asks for. `alone` is for printing them without the base game."""

    names: Sequence[str] = ()
    alone: bool = False

    def folder(self, game_id: str) -> str:
        """Each choice prints to a folder of its own: `race`, `race+storms`, and alone `race-storms`."""
        names = "+".join(sorted(set(map(snake_case, self.names))))
        return f"{game_id}{'-' if self.alone else '+'}{names}" if names else game_id


BASE_GAME = Choice()


def find_edition(editions: Mapping[str, Edition], name: str) -> str | None:
    """By its id or its name."""
    key = snake_case(name)
    return next((it.id for it in editions.values() if key in (snake_case(it.id), snake_case(it.name))), None)


def named_by(editions: Mapping[str, Edition], choice: Choice) -> list[str]:
    """Raises `UsageError` unless they are known and can be played together."""
    if choice.alone and not choice.names:
        raise UsageError("`--alone` prints an edition without the base game. Name it with `--edition`.")
    named: list[str] = []
    for name in choice.names:
        if found := find_edition(editions, name):
            named.append(found)
        elif name == "all":
            named += editions
        else:
            known = f"It has {listed(f'`{it}`' for it in editions)}." if editions else "It declares no `editions:`."
            raise UsageError(f"This game has no edition `{name}`. {did_you_mean(name, editions, known)}")
    if reason := why_not_together(editions, with_needs(editions, named)):
        raise UsageError(f"{reason}. Name editions that go together, each with its own `--edition`.")
    return named


def with_needs(editions: Mapping[str, Edition], ids: Iterable[str]) -> Combination:
    wanted = _reach(editions, ids, with_overridden=False)
    return tuple(sorted((it for it in editions if it in wanted), key=lambda it: len(builds_on(editions, it))))


def builds_on(editions: Mapping[str, Edition], edition: str) -> set[str]:
    """Those whose definitions this one may replace."""
    return _reach(editions, [edition], with_overridden=True) - {edition}


def why_not_together(editions: Mapping[str, Edition], combination: Combination) -> str:
    chosen = [editions[it] for it in combination]
    for one, other in combinations(chosen, 2):
        if one.id in other.not_with or other.id in one.not_with:
            return f"{one.name} is not played with {other.name}"
    if players_of(editions, combination) == range(0):
        return f"{listed(it.name for it in chosen if it.players)} have no number of players in common"
    return ""


def players_of(editions: Mapping[str, Edition], combination: Combination) -> range | None:
    """The numbers that they all allow; `None` if none of them says."""
    saying = [it for it in combination if editions[it].players]
    replaced = {
        earlier for it in saying for earlier in builds_on(editions, it) if it not in builds_on(editions, earlier)
    }
    spans = [span for it in saying if it not in replaced and (span := editions[it].players)]
    return range(max(it.start for it in spans), min(it.stop for it in spans)) if spans else None


def combinations_to_check(editions: Mapping[str, Edition]) -> dict[Combination, bool]:
    """The smallest first, each with whether it is played too.

    With many editions, each is checked alone and with each other one, and played alone and among as many as it can be.
    """

    def allowed(groups: Iterable[Iterable[str]]) -> list[Combination]:
        whole = dict.fromkeys(with_needs(editions, group) for group in groups)
        return [it for it in whole if not why_not_together(editions, it)]

    def fullest(start: Combination) -> Combination:
        for other in editions:
            start = next(iter(allowed([(*start, other)])), start)
        return start

    singles = allowed([it] for it in editions)
    every = singles
    while len(every) < _EVERY_COMBINATION_UP_TO:
        more = allowed([*every, *((*group, other) for group in every for other in editions)])
        if len(more) == len(every):
            return dict.fromkeys(sorted([(), *every], key=len), True)
        every = more
    played = {(), *singles, *map(fullest, singles)}
    every = allowed([(), *singles, *combinations(editions, 2), *map(fullest, singles)])
    return {it: it in played for it in sorted(every, key=len)}


def _reach(editions: Mapping[str, Edition], ids: Iterable[str], *, with_overridden: bool) -> set[str]:
    reached, waiting = set[str](), list(ids)
    while waiting:
        if (next_id := waiting.pop()) not in reached:
            reached.add(next_id)
            waiting += [*editions[next_id].needs, *(editions[next_id].overrides if with_overridden else ())]
    return reached

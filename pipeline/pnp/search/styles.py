"""Ways to answer that hold for a whole game, since rare situations come of doing one thing again and again."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from pnp.engine.compiling.expressions import Memo
from pnp.engine.position import Position
from pnp.engine.runtime.layout import Entity, holder
from pnp.engine.runtime.state import Decision, State
from pnp.engine.steps.cards import drawing_onto
from pnp.engine.steps.offers import Option
from pnp.language.tree.logic import Logic

Policy = Callable[[Position, Decision], int]
_KEENNESS = 0.9
"""How often a wanted card or option is taken when it can be."""
_SPREAD = 40
"""A favourite is taken up to this power of 2 times as often as the least liked."""


def at_random(random: Random) -> Policy:
    return lambda _, decision: int(random.random() * len(decision.options))


def card_in(option: Any) -> Entity | None:
    for value in option.given if type(option) is Option else (option,):
        if type(value) is Entity and value.kind:
            return value
    return None


def whose(state: State, decision: Decision) -> Entity | None:
    """The player who decides, rolls or gets the card."""
    pile = drawing_onto(state) if decision.question.kind == "draws" else None
    player: Entity | None = decision.player or (pile and holder(state.cells, pile.owner)) or state.frame.get("you")
    return player


class _Taste:
    """How one question is answered: by chance, by the kind of option, or by something printed on the cards."""

    def __init__(self, logic: Logic, random: Random, is_chance: bool) -> None:
        self.is_indifferent = random.random() < (0.55 if is_chance else 0.25)
        self.keeps_wanted = random.random() < 0.5
        """Whether, asked to pick among cards that are held, it spares the wanted ones."""
        strength = random.choice((0.1, 1, 1))
        printed = logic.printed[random.choice(list(logic.printed))] if logic.printed and random.random() < 0.6 else None
        slope, by_value = random.choice((0, 0, 1, -1)), Memo(lambda _: random.random())

        def liking(value: Any) -> float:
            if type(value) is Entity and value.kind:
                value = printed.get(value.kind) if printed else value.kind
            if slope and type(value) is int:
                return 0.5 + slope * value / (abs(value) + 4) / 2
            return float(by_value[value])

        def weight(option: Any) -> float:
            if type(option) is Option:
                given = liking(option.given[0]) if option.given else 1
                return float(2 ** (_SPREAD * strength * (by_value[option.offer] + given)))
            return float(2 ** (_SPREAD * strength * liking(option) * (4 if type(option) is int else 1)))

        self.weights = Memo(weight)


@dataclass(frozen=True)
class Style:
    """One player is helped to the wanted cards and takes the wanted options; the others leave those cards alone."""

    random: Random
    player: Entity
    cards: Collection[str] = ()
    options: Collection[int] = ()
    is_shared: bool = False
    """Whether all players have the same tastes, and take the wanted options."""
    tastes: dict[Hashable, _Taste] = field(default_factory=dict)

    def varied(self) -> Style:
        """With a few tastes to be drawn anew."""
        dropped = self.random.sample(list(self.tastes), min(len(self.tastes), self.random.choice((1, 1, 2, 4))))
        return replace(self, tastes={key: taste for key, taste in self.tastes.items() if key not in dropped})

    def __call__(self, position: Position, decision: Decision, held_back: Collection[str] = ()) -> int:
        """The cards `held_back` are not played yet."""
        random, options, state = self.random, decision.options, position.state
        is_helped = whose(state, decision) in (self.player, None)
        key = id(decision.question), is_helped or self.is_shared
        if key not in self.tastes:
            self.tastes[key] = _Taste(position.machine.logic, random, decision.is_chance)
        taste, among = self.tastes[key], list[int]()
        position.machine.spent += 4 + len(options) // 3
        if decision.question.kind != "rolls" and (self.cards or self.options) and random.random() < _KEENNESS:
            among = self._preferred(position, decision, taste, is_helped, held_back)
        indices: Sequence[int] = among or range(len(options))
        if taste.is_indifferent or random.random() < 0.04:
            return indices[int(random.random() * len(indices))]
        return random.choices(indices, [taste.weights[options[index]] for index in indices])[0]

    def _preferred(
        self, position: Position, decision: Decision, taste: _Taste, is_helped: bool, held_back: Collection[str]
    ) -> list[int]:
        options, cards, cells = decision.options, self.cards, position.state.cells
        named = (
            {i: card for i, it in enumerate(options) if (card := card_in(it)) and card.kind in cards} if cards else {}
        )
        shunned: Collection[int] = () if is_helped or self.is_shared else named
        if is_helped and named:
            is_pick = not decision.is_chance and type(options[next(iter(named))]) is not Option
            held = {i for i, card in named.items() if not decision.is_chance and holder(cells, card) is self.player}
            shunned = {i for i in held if (taste.keeps_wanted if is_pick else named[i].kind in held_back)}
            if taken := [index for index in named if index not in shunned]:
                # Of several wanted cards, those that are still lacking come first.
                kinds, copies = dict.fromkeys(named[index].kind for index in taken), position.machine.layout.copies
                kind = min(kinds, key=lambda it: sum(holder(cells, card) is self.player for card in copies[it]))
                return [i for i in taken if named[i].kind == kind] if not held and self.random.random() < 0.7 else taken
        rest = [index for index in range(len(options)) if index not in shunned]
        if self.options and (is_helped or self.is_shared) and type(options[0]) is Option:
            return [index for index in rest if id(options[index].offer.step) in self.options] or rest
        return rest

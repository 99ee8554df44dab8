"""A game that came near to an aim, kept so that it can be played again with a small change."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, NamedTuple

from pnp.engine.machine import Machine
from pnp.engine.position import Position, Trail
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Decision
from pnp.engine.steps.offers import Option
from pnp.search.styles import Policy, card_in, whose

Plan = list[list[int]]
"""The answers of setup, and then of each turn."""
_LATEST_CARDS = 70


def plan_of(trail: Trail, turns: int) -> Plan:
    plan: Plan = [[] for _ in range(turns + 1)]
    while trail:
        turn, answer, trail = trail
        plan[turn].append(answer)
    return [answers[::-1] for answers in plan]


class Change(NamedTuple):
    turn: int
    answers: set[int]
    option: Any = None
    """What to take there, if not just anything else."""


class _Turn(NamedTuple):
    start: Position
    answers: list[int]
    taken: list[tuple[Hashable, Any]]
    """Each question with the option that was taken."""


def _question(position: Position, decision: Decision) -> Hashable:
    return position.turns, id(decision.question), whose(position.state, decision)


class Transcript:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.turns: list[_Turn] = []
        self._trail: Trail = None

    def follow(self, trail: Trail, turns: int) -> None:
        """Only what differs from the game before is played anew."""
        if trail is self._trail and turns + 1 == len(self.turns):
            return
        plan, shared, self._trail = plan_of(trail, turns), 0, trail
        while shared < min(len(plan), len(self.turns)) - 1 and plan[shared] == self.turns[shared].answers:
            shared += 1
        position = self.turns[shared].start.copy() if shared else Position.start(self.machine, turns=0)
        del self.turns[shared:]
        for answers in plan[shared:]:
            self.turns.append(_Turn(position.copy(), answers, []))
            if len(self.turns) > 1:
                position.play_turns(1)
            for answer in answers:
                if decision := position.decision:
                    self.turns[-1].taken.append((_question(position, decision), decision.options[answer]))
                    position.apply(answer)
            self.machine.spent += 8 + 8 * len(answers)

    def some_turn(self, random: Random) -> int:
        """A late one, or one with many answers such as a deal."""
        last, luck = len(self.turns) - 1, random.random()
        if luck < 0.45:
            return max(0, last - int(random.random() ** 2 * 3 * len(self.machine.layout.players)))
        weights = [len(turn.answers) + 0.01 for turn in self.turns]
        if luck < 0.8:
            weights = [weight * weight / (last + 4 - index) for index, weight in enumerate(weights)]
        return random.choices(range(last + 1), weights)[0]

    def some_change(self, random: Random, obstacles: Sequence[Any]) -> Change:
        """Often about a card that was in the way: it is not taken where it was, or is taken somewhere else."""
        if obstacles and random.random() < 0.6:
            obstacle, is_taken_elsewhere = random.choice(obstacles), random.random() < 0.5
            naming = [
                Change(number, {index}, obstacle if is_taken_elsewhere else None)
                for number, turn in enumerate(self.turns)
                for index, (_, option) in enumerate(turn.taken)
                if (type(option) is Entity if is_taken_elsewhere else card_in(option) is obstacle)
            ]
            if naming:
                return random.choice(naming[-_LATEST_CARDS if is_taken_elsewhere else -3 :])
        number = self.some_turn(random)
        many = max(len(self.turns[number].taken), 1)
        return Change(number, {random.randrange(many) for _ in range(random.choice((1, 1, 2, 3)))})

    def variation(self, change: Change, random: Random, otherwise: Policy) -> Policy:
        """The same options from that turn on, but for the change. A card drawn instead swaps parts."""
        queues: dict[Hashable, deque[Any]] = defaultdict(deque)
        for question, option in (taken for turn in self.turns[change.turn :] for taken in turn.taken):
            queues[question].append(option)
        asked = -1
        swapped: dict[Any, Any] = {}

        def policy(position: Position, decision: Decision) -> int:
            nonlocal asked
            asked, options, queue = asked + 1, decision.options, queues.get(_question(position, decision))
            position.machine.spent += 4 + len(options) // 8
            if not queue:
                return otherwise(position, decision)
            option = before = queue.popleft()
            if swapped:
                is_action = type(option) is Option
                given = tuple(swapped.get(it, it) for it in (option.given if is_action else (option,)))
                option = Option(option.offer, given) if is_action else given[0]
            if asked not in change.answers and option in options:
                return options.index(option)
            answer = otherwise(position, decision) if random.random() < 0.5 else random.randrange(len(options))
            if asked in change.answers and change.option and change.option in options:
                answer = options.index(change.option)
            if decision.question.kind == "draws" and type(before) is Entity:
                drawn = options[answer]
                other = next((old for old, new in swapped.items() if new is drawn), drawn)
                swapped[before], swapped[other] = drawn, option
            return answer

        return policy

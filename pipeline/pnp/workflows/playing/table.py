"""People and bots at one game, with undo. It can move to new rules in the middle of play."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

from pnp.bots.roster import BOTS
from pnp.content.game import Game
from pnp.engine.by_hand import HandMove
from pnp.engine.machine import TURN_LIMIT, Machine
from pnp.engine.position import Position
from pnp.engine.runtime.journal import Played
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Decision
from pnp.findings.paths import shown_path
from pnp.language.tree.logic import Level, Logic
from pnp.language.tree.state import SeenBy
from pnp.workflows.playing.choices import choices, continues
from pnp.workflows.playing.history import Moment, after_hand_move, first_moment, next_moment, since_first
from pnp.workflows.playing.obstacles import card_actions, obstacles
from pnp.workflows.playing.saves import Restored, SavedGame, restored, save_moments
from pnp.workflows.playing.telling import story_of

PERSON = ""


class Table:
    def __init__(
        self,
        machine: Machine,
        seats: Sequence[str],
        seed: int,
        moments: Sequence[Moment] = (),
        *,
        lingers: bool = False,
    ) -> None:
        """Each seat has its bot's name. One that `lingers` also waits at forced plays, and after text-only cards."""
        self.seats, self.seed, self._lingers = tuple(seats), seed, lingers
        self._seat_at(machine)
        self.moments = list(moments) or [first_moment(machine, self._chance)]
        self._is_carried_out = bool(moments)

    def _seat_at(self, machine: Machine) -> None:
        self.machine, self._unplayed = machine, unplayed_texts(machine.logic)
        self._bots = [BOTS[name](machine) if name else None for name in self.seats]

    @property
    def position(self) -> Position:
        return self.moments[-1].position

    @property
    def people(self) -> list[Entity]:
        return [player for player in self.machine.layout.players if self.seats[player.index] == PERSON]

    @property
    def has_secrets(self) -> bool:
        """Whether the people must not look at the screen together."""
        layout = self.machine.layout
        is_private = layout.known or any(zone.seen_by is SeenBy.HOLDER for zone in layout.piles)
        return len(self.people) > 1 and bool(is_private)

    @property
    def is_finished(self) -> bool:
        return self.position.is_over or (self.moments[-1].is_between_turns and self.position.turns >= TURN_LIMIT)

    @property
    def asked(self) -> Entity | None:
        """The person who must answer."""
        decision = self.position.decision
        return decision.player if decision and self._asks_person(len(self.moments) - 1) else None

    @property
    def to_carry_out(self) -> list[tuple[Played, str]]:
        """The cards just played that are only text, each with that text."""
        return [] if self._is_carried_out or self.position.is_over else self._texts_played(len(self.moments) - 1)

    @property
    def can_go_on(self) -> bool:
        """Without a person."""
        return not (self.is_finished or self.asked or self.to_carry_out)

    @property
    def can_undo(self) -> bool:
        return self._last_say() is not None

    def answer(self, answer: int | None) -> None:
        self.moments.append(next_moment(self.moments[-1], answer, self._chance))
        self._is_carried_out = False

    def step(self) -> None:
        """One bot's choice, or the start of a turn."""
        decision, count = self.position.decision, self.moments[-1].answers_so_far
        if decision is None or len(decision.options) == 1:
            self.answer(0 if decision else None)
        elif not decision.is_chance and decision.player and (bot := self._bots[decision.player.index]):
            self.answer(bot(self.position.copy(), self.luck(count)))
        else:
            self.answer(self._chance(decision, count))

    def go_on(self) -> None:
        while self.can_go_on:
            self.step()

    def move_by_hand(self, move: HandMove) -> None:
        """Raises `Impossible`."""
        self.moments.append(after_hand_move(self.moments[-1], move))

    def carried_out(self) -> None:
        self._is_carried_out = True

    def undo(self) -> bool:
        """Back to where a person last had a say."""
        if (index := self._last_say()) is None:
            return False
        del self.moments[index + 1 :]
        if self.position.machine is not self.machine:
            self.follow(self.machine)
        self._is_carried_out = False
        return True

    def follow(self, machine: Machine) -> Restored:
        """Go on with other rules. What cannot be played again by them stays in the log, and can still be undone."""
        result, first = restored(machine, save_moments(self.moments)), since_first(self.moments)[0]
        kept = self.moments[: self.moments.index(first)]
        if result.is_carried_over:
            kept = [moment for moment in self.moments if moment.mark <= result.moments[0].mark]
            kept = kept[:-1] if kept[-1].is_first else kept
        self.moments = kept + result.moments
        self._seat_at(machine)
        return result

    def save(self, game: Game) -> SavedGame:
        saved, story = save_moments(self.moments), tuple(story_of(self.moments))
        replay = replace(saved.replay, game=shown_path(game.home.path), story=story, editions=game.editions_in_play)
        return replace(saved, replay=replay, seats=self.seats, seed=self.seed)

    def luck(self, point: object) -> Random:
        """It depends on the point in the game, so that undoing and redoing rolls the same dice."""
        return Random(f"{self.seed}:{point}")

    def _chance(self, decision: Decision, answers_so_far: int) -> int:
        return int(self.luck(answers_so_far).random() * len(decision.options))

    def _last_say(self) -> int | None:
        says = (
            index
            for index in reversed(range(len(self.moments) - 1))
            if self.moments[index + 1].by_hand or self._begins_question(index) or self._texts_played(index)
        )
        return next((index for index in says if not self.moments[index + 1].is_first), None)

    def _begins_question(self, index: int) -> bool:
        is_sequel = self._lingers and index > 0 and continues(self.moments[index - 1], self.moments[index])
        return self._asks_person(index) and not (is_sequel and self._asks_person(index - 1))

    def _asks_person(self, index: int) -> bool:
        moment = self.moments[index]
        decision = moment.position.decision
        if not decision or decision.is_chance or not decision.player or self.seats[decision.player.index] != PERSON:
            return False
        if len(decision.options) > 1 or not self._lingers:
            return len(decision.options) > 1
        # Their only play is theirs to make, and a turn that can only be passed says why.
        if not card_actions(decision, moment.position.machine.logic):
            return False
        if choices(moment.position)[0].card:
            return True
        return bool(obstacles(moment.position)) and not self._was_asked_this_turn(index)

    def _was_asked_this_turn(self, index: int) -> bool:
        turn = self.moments[index].mark.turn
        earlier = takewhile(lambda at: self.moments[at].mark.turn == turn, reversed(range(index)))
        return any(self._asks_person(at) for at in earlier if not self.moments[at + 1].by_hand)

    def _texts_played(self, index: int) -> list[tuple[Played, str]]:
        if not self._lingers or PERSON not in self.seats:
            return []
        while self.moments[index].by_hand:
            index -= 1
        played = (entry for entry in self.moments[index].journal if isinstance(entry, Played))
        return [(entry, self._unplayed[entry.card.kind]) for entry in played if entry.card.kind in self._unplayed]


def unplayed_texts(logic: Logic) -> dict[str, str]:
    """For each card, the words that no logic stands for."""
    texts = {
        reading.subjects[0]: reading.quote.text if reading.level is Level.TEXT else " ".join(reading.unread)
        for reading in logic.readings
        if reading.is_card and not (reading.steps or reading.expressions or reading.played_by)
    }
    return {card: text for card, text in texts.items() if text}

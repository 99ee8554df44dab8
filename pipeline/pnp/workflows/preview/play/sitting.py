"""What is on the table: a game that is being played, or a story that is stepped through."""

import time
from collections.abc import Sequence

from pnp.content.texts.resolving import plain_text
from pnp.engine.machine import Machine
from pnp.workflows.playing.history import Moment
from pnp.workflows.playing.saves import Restored, SavedGame, restored
from pnp.workflows.playing.table import Table
from pnp.workflows.playing.telling import ALL_SEEING, turns_told
from pnp.workflows.preview.play.scene import Data, Scene
from pnp.workflows.preview.play.screen import Screen
from pnp.workflows.preview.view import View

_SECONDS_BETWEEN_LOOKS = 0.5


class Playing:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.seat = table.people[0].index if table.people and not table.has_secrets else None
        """Whose cards are on the screen."""
        self.scene: Scene | None = None

    @property
    def moments(self) -> Sequence[Moment]:
        return self.table.moments

    def take_seat(self) -> None:
        if self.table.asked:
            self.seat = self.table.asked.index

    def go_on(self, *, hurries: bool) -> None:
        """Until there is something to see; or if it `hurries`, for a while."""
        table, until = self.table, time.monotonic() + _SECONDS_BETWEEN_LOOKS
        while table.can_go_on and time.monotonic() < until:
            table.step()
            if not hurries and _has_news(table.moments[-1], self.seat):
                return

    def as_data(self, pictures: View) -> Data:
        table, game = self.table, pictures.game
        texts = [
            {"id": card.kind, "deck": card.deck, "name": card.name, "who": player.name if player else ""}
            | {"text": plain_text(text, game, game.cards[card.kind])}
            for (player, card, _), text in table.to_carry_out
        ]
        asked = None if texts else table.asked
        if asked and asked.index != self.seat:
            self.seat = None if table.has_secrets else asked.index
        screen = Screen(table.moments, self.seat, pictures, asks=bool(asked and asked.index == self.seat))
        self.scene, data = screen.scene, screen.as_data()
        if table.is_finished and not data["ending"]:
            data["ending"] = {
                "title": "No end in sight",
                "text": f"The game was given up after {data['turn']:,} turns.",
            }
        thinking = table.position.decision.player if table.position.decision else None
        return data | {
            "seat": self.seat,
            "seats": table.seats,
            "handOver": asked.index if asked and self.seat is None else None,
            "carryOut": texts,
            "canGoOn": table.can_go_on,
            "thinking": thinking.name if thinking and table.seats[thinking.index] else "",
            "canUndo": table.can_undo,
        }


class Story:
    def __init__(self, machine: Machine, saved: SavedGame, title: str, seat: int | None) -> None:
        self.saved, self.title, self.seat = saved, title, seat
        self.step = 0
        self.follow(machine)

    def follow(self, machine: Machine) -> Restored:
        self.result = restored(machine, self.saved)
        moments = self.result.moments
        self.ends = [
            at + 1 for at, moment in enumerate(moments) if _has_news(moment, self.seat) or moment is moments[-1]
        ]
        self.go_to(self.step)
        return self.result

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self.ends) - 1)

    @property
    def moments(self) -> Sequence[Moment]:
        return self.result.moments[: self.ends[self.step]]

    def as_data(self, pictures: View) -> Data:
        story = {"title": self.title, "step": self.step, "steps": len(self.ends)}
        seat = None if self.seat == ALL_SEEING else self.seat
        return Screen(self.moments, self.seat, pictures).as_data() | {"story": story, "seat": seat, "carryOut": []}


def _has_news(moment: Moment, seat: int | None) -> bool:
    return any(turn.clauses for turn in turns_told([moment], seat))

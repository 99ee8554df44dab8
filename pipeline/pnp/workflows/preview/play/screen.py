"""All that the page shows of a game: its scene, its question, its log and its ending."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.content.texts.resolving import plain_text
from pnp.engine.runtime.geometry import Spot
from pnp.engine.runtime.journal import Rolled
from pnp.engine.runtime.layout import Entity
from pnp.engine.steps.offers import Option
from pnp.findings.phrasing import capitalised, listed
from pnp.language.narrator.questions import name_of
from pnp.language.tree import built_ins
from pnp.workflows.playing.choices import (
    Wording,
    asking_step,
    choices,
    obstacles,
    picks_several_at_once,
    prompt,
    values_of,
)
from pnp.workflows.playing.history import Moment
from pnp.workflows.playing.telling import turns_told
from pnp.workflows.preview.listing import list_findings
from pnp.workflows.preview.play.boards import table_map, tracks
from pnp.workflows.preview.play.scene import Data, Scene
from pnp.workflows.preview.view import View

_TURNS_IN_LOG = 60


class Screen:
    def __init__(self, moments: Sequence[Moment], seat: int | None, pictures: View, *, asks: bool = False) -> None:
        """If it `asks`, the question that waits is for that seat."""
        self._moments, self._seat, self._position = moments, seat, moments[-1].position
        self._choices = choices(self._position) if asks else []
        self._values = [value for choice in self._choices for value in values_of(choice.option)]
        offered = {value for value in self._values if isinstance(value, Entity)}
        self.scene = Scene(moments[-1], seat, pictures, offered)

    def as_data(self) -> Data:
        scene, view = self.scene, self.scene.view
        active, winners = view.value(built_ins.ACTIVE), self._position.outcome.winners if self._position.outcome else ()
        players = [
            {"name": player.name, "isOut": view.value(built_ins.OUT, player), "hasWon": player in winners}
            | {"token": scene.token(player), "isActive": player is active and self._position.turns > 0}
            | scene.area(player)
            for player in view.players
        ]
        return {
            "turn": self._position.turns,
            "players": players,
            "shared": scene.area(None),
            "tracks": list(tracks(scene)),
            "map": table_map(scene, (value for value in self._values if isinstance(value, Spot))),
            "roll": next(self._rolls(), None),
            "question": self._question() if self._choices else None,
            "log": self._log(),
            "ending": self._ending(),
        }

    def _question(self) -> Data:
        position, scene, decision = self._position, self.scene, self._position.decision
        assert decision
        wording, (asked, about) = Wording(position, self._choices), prompt(position)
        is_selection = picks_several_at_once(asking_step(decision, scene.logic))

        def part(value: Any) -> Data:
            is_die = is_selection and type(value) is int
            return {"token": scene.token(value), "label": capitalised(wording.value(value)), "die": is_die and value}

        def parts(option: Any) -> Iterator[Data]:
            if isinstance(option, Option):
                yield {"token": f"verb {option.offer.label}", "label": capitalised(option.offer.label)}
            yield from map(part, values_of(option))

        options = [
            {"answer": it.answer, "label": wording.label(it.option), "parts": [*parts(it.option)]}
            for it in self._choices
        ]
        return {
            "prompt": self._plain(asked),
            "about": about,
            "isSelection": is_selection,
            "options": options,
            "obstacles": {
                scene.key(card): [{"name": self._plain(rule.label), "text": self._plain(rule.text)} for rule in rules]
                for card in scene.view.cards_in_sight()
                if (rules := list(obstacles(position, card)))
            },
        }

    def _rolls(self) -> Iterator[Data]:
        """Those of this turn and the last, the latest first."""
        for moment in reversed(self._moments):
            if moment.position.turns < self._position.turns - 1:
                return
            for entry in reversed(moment.journal):
                if isinstance(entry, Rolled):
                    yield {"who": entry.player.name if entry.player else "", "faces": entry.faces}

    def _log(self) -> list[Data]:
        recent = [moment for moment in self._moments if moment.position.turns > self._position.turns - _TURNS_IN_LOG]
        return [
            {"heading": heading or "Setup", "player": player, "lines": [f"{capitalised(it)}." for it in clauses]}
            for heading, player, clauses in turns_told(recent, self._seat)
        ]

    def _ending(self) -> Data | None:
        outcome, fault, logic = self._position.outcome, self._position.fault, self.scene.logic
        if fault:
            return {"title": "The rules do not say how to go on", "finding": list_findings([fault.finding], None)[0]}
        if outcome is None:
            return None
        title = f"{listed(player.name for player in outcome.winners) or 'Nobody'} win{'s' * (len(outcome.winners) < 2)}"
        rule = next((rule.quote.text for rule in logic.rules if rule.id == outcome.ending), "")
        return {"title": title, "text": self._plain(rule or name_of(outcome.ending, logic))}

    def _plain(self, text: str) -> str:
        return plain_text(text, self.scene.game)

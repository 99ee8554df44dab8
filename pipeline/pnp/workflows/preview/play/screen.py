"""All that the page shows of a game: its scene, its question, its log and its ending."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.content.model.parts import Card
from pnp.content.texts.resolving import plain_text
from pnp.engine.runtime.geometry import Spot
from pnp.engine.runtime.journal import Chose, Rolled, TurnBegan
from pnp.engine.runtime.layout import Entity
from pnp.engine.steps.offers import Option
from pnp.findings.phrasing import capitalised, listed
from pnp.language.narrator.questions import name_of
from pnp.language.tree import built_ins
from pnp.workflows.playing.choices import (
    Choice,
    Wording,
    asking_step,
    choices_with_cards,
    continues,
    picks_several_at_once,
    prompt,
)
from pnp.workflows.playing.history import Moment
from pnp.workflows.playing.obstacles import obstacles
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
        self._choices = list(choices_with_cards(moments[-1])) if asks else []
        self._values = [value for choice in self._choices for value in choice.values]
        offered = {value for value in self._values if isinstance(value, Entity)}
        self.scene = Scene(moments[-1], seat, pictures, offered)

    def as_data(self) -> Data:
        scene, view = self.scene, self.scene.view
        winners = self._position.outcome.winners if self._position.outcome else ()
        # Between two turns, the engine has moved on to the next player already.
        entries = (entry for moment in reversed(self._moments) for entry in moment.journal)
        active = next((entry.player.index for entry in entries if isinstance(entry, TurnBegan)), None)
        players = [
            {"name": player.name, "isOut": view.value(built_ins.OUT, player), "hasWon": player in winners}
            | {"token": scene.token(player), "isActive": player.index == active}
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

        def option(choice: Choice) -> Data:
            verb = choice.option.offer.label if isinstance(choice.option, Option) else ""
            parts = [{"token": f"verb {verb}", "label": capitalised(verb)}] if verb else []
            return {
                "answers": [choice.answer, *([choice.then.answer] if choice.then else [])],
                "label": "No more" if taken and choice.option is None else self._plain(wording.label(choice)),
                "parts": [*parts, *map(part, choice.values)],
            }

        taken, subject = list(self._taken_so_far()), next(reversed(decision.question.origin.subjects), "")
        card = scene.game.cards.get(subject)
        return {
            "prompt": self._plain(asked, card),
            "about": about,
            "text": "" if decision.question.origin.is_english or not card else self._plain(card.text, card),
            "isSelection": is_selection,
            "options": [option(choice) for choice in self._choices],
            "taken": [scene.key(card) for card in taken],
            "obstacles": {
                scene.key(card): [{"name": self._plain(rule.label), "text": self._plain(rule.text)} for rule in rules]
                for card, rules in obstacles(position).items()
            },
        }

    def _taken_so_far(self) -> Iterator[Entity]:
        """Where several cards are picked one at a time."""
        for at in reversed(range(1, len(self._moments))):
            if not continues(self._moments[at - 1], self._moments[at]):
                return
            picked = (entry.option for entry in self._moments[at].journal if isinstance(entry, Chose))
            yield from (it for it in picked if isinstance(it, Entity) and it.kind)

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
            {"heading": heading or "Setup", "player": player, "lines": [*map(_sentence, clauses)]}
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

    def _plain(self, text: str, card: Card | None = None) -> str:
        return plain_text(text, self.scene.game, card)


def _sentence(clause: str) -> str:
    return capitalised(clause) + "." * (not clause.endswith(("!", "?", ".")))

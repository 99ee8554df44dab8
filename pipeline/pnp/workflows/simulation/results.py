"""The figures of a simulation, as its JSON has them."""

from collections.abc import Iterable
from itertools import accumulate
from math import sqrt
from typing import Any

from pnp.bots.tally import Tally
from pnp.engine.machine import Machine
from pnp.language.ids import titled
from pnp.language.tree.logic import Level
from pnp.workflows.simulation.running import Run

Figures = dict[str, Any]
_Z = 1.96


def share(hits: int, tries: int) -> Figures:
    """A rate with its 95% Wilson interval."""
    if not tries:
        return {"rate": None, "low": None, "high": None}
    rate, pull = hits / tries, _Z * _Z / tries
    reach = _Z * sqrt(rate * (1 - rate) / tries + pull / (4 * tries))
    low, high = ((rate + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return {"rate": round(rate, 6), "low": round(max(low, 0.0), 6), "high": round(min(high, 1.0), 6)}


def figures(run: Run, machine: Machine, tally: Tally) -> Figures:
    finished, logic, seats = tally.finished, machine.logic, machine.layout.players
    endings = {rule.id: rule.quote.label for rule in logic.rules if rule.is_ending}
    endings |= {id_: titled(id_) for id_ in sorted(tally.endings) if id_ not in endings}
    return {
        "games": tally.games,
        "finished": finished,
        "wins_by_seat": [tally.wins[seat.index] for seat in seats],
        "mean_turns": sum(turns * games for turns, games in tally.lengths.items()) / finished if finished else None,
        "players": run.players,
        "seed": run.seed,
        "values": dict(run.values),
        "without_winner": tally.without_winner,
        "seats": [
            {"name": seat.name, "bot": bot, "wins": tally.wins[seat.index], **share(tally.wins[seat.index], finished)}
            for seat, bot in zip(seats, run.bots, strict=True)
        ],
        "endings": [
            {"id": id_, "name": name, "games": tally.endings[id_], **share(tally.endings[id_], finished)}
            for id_, name in endings.items()
        ],
        "turns": _lengths(tally),
        "cards": sorted(_cards(machine, tally), key=lambda card: (-card["games"], card["name"])),
        "text_only": [reading.quote.label for reading in logic.readings if reading.level is Level.TEXT],
        "faults": [
            {"code": finding.code, "message": finding.message, "games": tally.faults[key]}
            for key, finding in tally.first_faults.items()
        ],
    }


def _lengths(tally: Tally) -> Figures:
    lengths = sorted(tally.lengths)
    reached = list(accumulate(tally.lengths[turns] for turns in lengths))

    def at(part: float) -> int | None:
        return next(
            (turns for turns, games in zip(lengths, reached, strict=True) if games >= part * tally.finished), None
        )

    marks = {"shortest": 0, "tenth": 0.1, "median": 0.5, "ninetieth": 0.9, "longest": 1}
    return {name: at(part) for name, part in marks.items()} | {
        "games_by_length": [[n, tally.lengths[n]] for n in lengths]
    }


def _cards(machine: Machine, tally: Tally) -> Iterable[Figures]:
    """A card's `effect` is how much more often its players won than players do."""
    usual = tally.wins.total() / (tally.finished * len(machine.layout.players) or 1)
    unplayed = {reading.subjects[0] for reading in machine.logic.readings if reading.level is Level.TEXT}
    for card in machine.logic.cards.values():
        if card.copies and (card.abilities or (tally.games_with_card[card.id] and card.id not in unplayed)):
            won = share(tally.winners_with_card[card.id], tally.players_of_card[card.id])
            yield {
                "id": card.id,
                "name": card.name,
                "games": tally.games_with_card[card.id],
                "played": share(tally.games_with_card[card.id], tally.finished),
                "won": won,
                "effect": {end: None if rate is None else round(rate - usual, 6) for end, rate in won.items()},
            }

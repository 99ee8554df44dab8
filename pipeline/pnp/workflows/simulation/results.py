"""The figures of a simulation, as its JSON has them."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from pnp.bots.impact import cards_with_effects
from pnp.bots.standing import is_team_game
from pnp.bots.tally import Tally
from pnp.engine.machine import Machine
from pnp.language.ids import titled
from pnp.language.tree.logic import Level
from pnp.workflows.simulation.advice import advice
from pnp.workflows.simulation.intervals import Figures, change, share
from pnp.workflows.simulation.running import Run


def figures(run: Run, machine: Machine, tally: Tally) -> Figures:
    finished, logic, seats = tally.finished, machine.logic, machine.layout.players
    endings = {rule.id: rule.quote.label for rule in logic.rules if rule.is_ending}
    endings |= {id_: titled(id_) for id_ in sorted(tally.endings) if id_ not in endings}
    cards = sorted(_cards(machine, tally), key=lambda card: (-card["games"], card["name"]))
    all_alike = {tally.wins[seat.index] for seat in seats} == {finished - tally.without_winner}
    found = {
        "games": tally.games,
        "finished": finished,
        "wins_by_seat": [tally.wins[seat.index] for seat in seats],
        "mean_turns": sum(turns * games for turns, games in tally.lengths.items()) / finished if finished else None,
        "players": run.players,
        "seed": run.seed,
        "max_turns": run.turns,
        "together": all_alike and (len(seats) == 1 or tally.wins.total() >= 10 * len(seats) or is_team_game(logic)),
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
        "cards": _with_impacts(cards, machine, tally) if run.impact else cards,
        "text_only": [reading.quote.label for reading in logic.readings if reading.level is Level.TEXT],
        "faults": [
            {"code": finding.code, "message": finding.message, "games": tally.faults[key]}
            for key, finding in tally.first_faults.items()
        ],
    }
    return found | {"advice": advice(found)}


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
    paired = {pairs.card for pairs in tally.pairs}
    for card in machine.logic.cards.values():
        is_playable = card.abilities or (tally.games_with_card[card.id] and card.id not in unplayed)
        if card.copies and (is_playable or (card.id in paired and card.id not in unplayed)):
            won = share(tally.winners_with_card[card.id], tally.players_of_card[card.id])
            yield {
                "id": card.id,
                "name": card.name,
                "games": tally.games_with_card[card.id],
                "played": share(tally.games_with_card[card.id], tally.finished if is_playable else 0),
                "won": won,
                "effect": {end: None if rate is None else round(rate - usual, 6) for end, rate in won.items()},
            }


def _with_impacts(cards: list[Figures], machine: Machine, tally: Tally) -> list[Figures]:
    games, with_effects = {card["id"]: Counter[tuple[int, int]]() for card in cards}, cards_with_effects(machine.logic)
    for (card, pairs, gained), times in tally.pairs.items():
        if card in games:
            games[card][pairs, gained] += times
    return [
        card
        | {
            "impact": change(games[card["id"]]),
            "pairs": sum(pairs * times for (pairs, _), times in games[card["id"]].items()),
            "has_effect": card["id"] in with_effects,
        }
        for card in cards
    ]

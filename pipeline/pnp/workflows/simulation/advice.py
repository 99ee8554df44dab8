"""What a designer should do something about, in sentences. Each needs its whole interval beyond the mark."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median

from pnp.findings.phrasing import counted, listed
from pnp.workflows.simulation.intervals import Figures, share
from pnp.workflows.simulation.running import GAMES_TO_SEE_AN_END

_SEAT_EDGE = 0.02
_STRONG = 0.10
_SLIGHT = 0.03
_RARE = 0.05
_MOST_NAMES = 6


def heading(run: Figures) -> str:
    return ", ".join(f"{name} = {value}" for name, value in run["values"].items())


def _points(rate: float) -> str:
    return f"{100 * rate:+.0f} points"


def _names(items: Sequence[Figures], detail: Callable[[Figures], str] | None = None) -> str:
    names = [item["name"] + (f" ({detail(item)})" if detail else "") for item in items[:_MOST_NAMES]]
    return listed([*names, *([f"{len(items) - _MOST_NAMES} more"] if len(items) > _MOST_NAMES else [])])


def _broken_games(run: Figures) -> Iterator[str]:
    for fault in run["faults"]:
        stopped = f"{counted(fault['games'], 'game')} stopped at {fault['code']}: {fault['message']}."
        yield f"{stopped} `pnp check` shows a game that leads there."
    if endless := run["games"] - run["finished"] - sum(fault["games"] for fault in run["faults"]):
        yield (
            f"{endless:,} of {counted(run['games'], 'game')} did not end within {counted(run['max_turns'], 'turn')}. "
            "Add something that forces an end, or raise `--max-turns`."
        )
        if endless == run["games"] == GAMES_TO_SEE_AN_END:
            yield "No more were played. To look for a rare ending, ask for more with `--games`."


def _wins(run: Figures) -> Iterator[str]:
    seats, finished = run["seats"], run["finished"]
    if run["together"]:
        if seats[0]["high"] < 2 * _RARE:
            is_random = seats[0]["bot"] == "random"
            remedy = "Random bots seldom do: try `--bot tree`." if is_random else "It may be too hard."
            yield f"The players win only {seats[0]['rate']:.0%} of their games. {remedy}"
        elif seats[0]["low"] > 1 - 2 * _RARE:
            yield f"The players win {seats[0]['rate']:.0%} of their games. It may be too easy."
        return
    if len({seat["bot"] for seat in seats}) == 1:
        fair, ranked = sum(run["wins_by_seat"]) / finished / len(seats), sorted(seats, key=lambda seat: -seat["rate"])
        best, worst = ranked[0], ranked[-1]
        if best["low"] > fair + _SEAT_EDGE or worst["high"] < fair - _SEAT_EDGE:
            yield (
                f"Seat {seats.index(best) + 1} ({best['name']}) wins {best['rate']:.0%} of games, and seat "
                f"{seats.index(worst) + 1} ({worst['name']}) only {worst['rate']:.0%}. "
                f"Give seat {seats.index(worst) + 1} something to make up for it."
            )
    if (nobody := share(run["without_winner"], finished))["low"] > 2 * _RARE:
        yield f"Nobody wins {nobody['rate']:.0%} of games. If that is not meant, add a tie-break or ease the ending."


def _impacts(run: Figures) -> Iterator[str]:
    cards = [card for card in run["cards"] if card["pairs"] and card["has_effect"]]
    cards.sort(key=lambda card: -card["impact"]["rate"])

    def impact(card: Figures) -> str:
        return _points(card["impact"]["rate"])

    def outdoes_the_rest(card: Figures) -> bool:
        usual = median([other["impact"]["rate"] for other in cards if other is not card] or [0])
        return bool(card["impact"]["low"] > max(_STRONG, 2 * usual))

    if strong := [card for card in cards if outdoes_the_rest(card)]:
        yield f"Far stronger than other cards: {_names(strong, impact)}. Try a higher cost or a smaller effect."
    if harmful := [card for card in cards[::-1] if card["impact"]["high"] < -_SLIGHT]:
        yield f"Players do better without the effect of {_names(harmful, impact)}. If that is not meant, add a reward."
    idle = [card for card in cards if -_SLIGHT < card["impact"]["low"] <= 0 <= card["impact"]["high"] < _SLIGHT]
    # Where nobody ever wins, no card can matter.
    if idle and any(run["wins_by_seat"]):
        yield f"Who wins hardly depends on {_names(idle)}. Try a larger effect, or another card in its place."
    flattered = [
        card
        for card in run["cards"]
        if card["pairs"] and card["games"] and card["effect"]["low"] > max(_STRONG, 2 * card["impact"]["high"])
    ]
    if flattered:
        yield f"Winners often play {_names(flattered)}, but the effect is not why they win. It needs no weakening."


def _cards(run: Figures) -> Iterator[str]:
    if any("impact" in card for card in run["cards"]):
        yield from _impacts(run)
    elif lucky := [card for card in run["cards"] if card["games"] and card["effect"]["low"] > _STRONG]:
        lucky.sort(key=lambda card: -card["effect"]["rate"])
        names = _names(lucky, lambda card: _points(card["effect"]["rate"]))
        yield f"Those who play {names} win more often. Run again with `--impact` to see whether that is the cause."
    if unplayed := [card for card in run["cards"] if not card["games"] and (card["played"]["high"] or 1) < _RARE]:
        yield f"Nobody ever played {_names(unplayed)}. See whether a player can get and afford each."


def _course(run: Figures) -> Iterator[str]:
    if unmet := [ending for ending in run["endings"] if not ending["games"] and ending["high"] < _RARE]:
        yield f"No game came to {_names(unmet)}. See whether that can happen in real play."
    short, long = run["turns"]["tenth"], run["turns"]["ninetieth"]
    if run["finished"] >= 50 and long >= max(5 * short, 20):
        yield (
            f"One game in ten is over within {counted(short, 'turn')}, and one in ten takes {long:,} or more. "
            "Look at what ends the short ones."
        )


def advice(run: Figures) -> list[str]:
    """The gravest first."""
    return [*_broken_games(run), *([*_wins(run), *_cards(run), *_course(run)] if run["finished"] else [])]


def _comparison(runs: Sequence[Figures]) -> Iterator[str]:
    if all(run[key] == runs[0][key] for run in runs for key in ("wins_by_seat", "turns", "endings", "cards")):
        yield f"Every setting gave the very same games. See whether the logic reads `{next(iter(runs[0]['values']))}`."
        return
    runs = [run for run in runs if run["finished"]]
    if len(runs) > 1 and all(run["together"] for run in runs):
        hardest, *_, easiest = sorted(runs, key=lambda run: run["seats"][0]["rate"])
        low, high = hardest["seats"][0], easiest["seats"][0]
        if low["high"] < high["low"]:
            rates = f"{low['rate']:.0%} with {heading(hardest)}, and {high['rate']:.0%} with {heading(easiest)}"
            yield f"The players win {rates}."
    elif len(runs) > 1 and len({seat["bot"] for seat in runs[0]["seats"]}) == 1:
        gaps = [(max(run["wins_by_seat"]) - min(run["wins_by_seat"])) / run["finished"] for run in runs]
        noise = max(seat["high"] - seat["low"] for run in runs for seat in run["seats"])
        if max(gaps) - min(gaps) > 1.5 * noise:
            fairest = runs[gaps.index(min(gaps))]
            yield f"The seats are most even with {heading(fairest)}, at {100 * min(gaps):.0f} points apart."


def opening(runs: Sequence[Figures]) -> list[str]:
    """The report's first lines. What holds in every run is said once."""
    common = [line for line in runs[0]["advice"] if all(line in run["advice"] for run in runs)]
    lines = [*(_comparison(runs) if len(runs) > 1 else ()), *common]
    lines += (f"With {heading(run)}: {line}" for run in runs for line in run["advice"] if line not in common)
    few = " So few games show only large faults." if runs[0]["games"] < 200 else ""
    return lines or [f"Nothing stands out.{few}"]

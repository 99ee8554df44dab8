"""The number of players, as `players:` and the book's parts have it."""

import re
from collections.abc import Iterator

from pnp.checks.wording.conflicts.verdicts import Verdict
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.finding import Quote, warning
from pnp.findings.phrasing import player_counts

_STATES_IT = re.compile(r"\b(game|contest|designed|made|suitable|is) for$|\b(played (by|with)|supports)$|^$|players :$")
_IS_A_CASE = re.compile(r"\b(with|in an?|for an?|for|are)$|^$")


def compare_player_counts(prose: Prose) -> Iterator[Verdict]:
    claims = [claim for found in prose.amounts.values() for claim in found if _counts_players(claim)]
    stated = [claim for claim in claims if _is_stated(claim)]
    game = prose.game
    if "players" in game.sections:
        players, source = game.players, Quote(game.players_place, "players", player_counts(game.players))
    elif stated and stated[0].sort is Sort.RANGE:
        players, source = _range(stated[0]), stated.pop(0).quote
    else:
        return
    for claim in claims:
        said, key = _range(claim), ("players", claim.statement.shape, claim.first)
        if claim in stated:
            fault = said != players
        elif _is_a_case(claim) and claim.quote != source:
            fault = said[-1] > players[-1]
        else:
            continue
        passage = claim.statement.passage
        message = f'"{passage.label}" speaks of {player_counts(said)}, but the game is for {player_counts(players)}'
        quotes = [claim.quote, source]
        finding = warning(
            "prose-conflict",
            message,
            claim.quote.place,
            (*passage.subjects, "players"),
            "Correct one of them.",
            quotes=quotes,
        )
        is_apart = re.search(r"variant|variation|expansion|team|solo", f"{passage.scope} {passage.text.lower()}")
        yield Verdict(key, finding if fault else None, not is_apart)


def _counts_players(claim: Claim) -> bool:
    passage = claim.statement.passage
    is_a_row = (
        passage.cell
        and passage.under
        and re.fullmatch(r"(\S+ of |total )?players?( count)?", passage.under[-1].lower())
    )
    is_labelled = _is_labelled(claim)
    is_small = all(part.isdecimal() and 0 < int(part) < 30 for part in claim.value.split("-"))
    return (
        claim.sort in (Sort.COUNT, Sort.RANGE)
        and is_small
        and bool(is_a_row or is_labelled or claim.statement.words[claim.end] in ("player", "players"))
    )


def _is_labelled(claim: Claim) -> bool:
    """As in "Players: 2–4", or a row of a table that says so."""
    passage = claim.statement.passage
    label = passage.under[0] if passage.cell and len(passage.under) > 1 else passage.lead
    return label.lower() in ("players", "player count", "number of players") and claim.first < 5


def _range(claim: Claim) -> range:
    low, _, high = claim.value.partition("-")
    return range(int(low), int(high or low) + 1)


def _is_stated(claim: Claim) -> bool:
    statement = claim.statement
    before = " ".join(statement.words[: claim.first])
    goes_on = not before and (
        statement.word(claim.end + 1) not in ("", ".", ",", "·", "|")
        or statement.passage.kind in ("cell", "heading")
        or statement.passage.lead
    )
    if _is_labelled(claim):
        return claim.sort is Sort.RANGE and not statement.scope
    is_whole = claim.sort is Sort.RANGE or ("for" in statement.words and statement.word(claim.last + 1) == "players")
    return is_whole and not goes_on and not statement.passage.scope and bool(_STATES_IT.search(before))


def _is_a_case(claim: Claim) -> bool:
    statement = claim.statement
    is_part = statement.word(claim.end + 1).isalpha() and statement.word(claim.end + 1) not in ("game", "games")
    return (
        bool(_IS_A_CASE.search(" ".join(statement.words[: claim.first])))
        and not claim.bound
        and not (is_part and statement.words[claim.end] == "player")
        and claim.end - claim.last < 3
    )

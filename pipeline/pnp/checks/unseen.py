"""Warnings about what play never reached: endings, cards, and the end of the game itself."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.engine.position import Trail
from pnp.engine.records.replay import retell
from pnp.engine.records.story import short_story
from pnp.engine.script import script_of
from pnp.findings.finding import Finding, warning
from pnp.findings.phrasing import counted, listed
from pnp.language.tree import steps
from pnp.language.tree.built_ins import event_id
from pnp.language.tree.logic import MAIN_ABILITY, REACTION, Logic
from pnp.language.tree.state import Owner
from pnp.search.exhaustive import explore_all
from pnp.search.explorer import LONGEST_GAME, Explorer
from pnp.search.roaming import Roaming
from pnp.search.transcript import plan_of

Trap = tuple[Explorer, Trail, int]
_WORK_PER_TRAP = 60_000


def wanted(logic: Logic, known: Sequence[Finding]) -> tuple[list[str], list[tuple[str, str]]]:
    """The endings and card abilities that some game should reach."""
    impossible = {finding.subjects[0] for finding in known if finding.code == "never-applies" and finding.subjects}
    endings = [rule.id for rule in logic.rules if rule.is_ending and rule.id not in impossible]
    play = event_id("play", logic.actions)
    plays_cards = any(isinstance(step, steps.Do) and step.action == play for step in logic.steps)
    abilities = [
        (card.id, name)
        for card in logic.cards.values()
        for name in card.abilities
        if card.copies and (len(card.abilities) == 1 if name == REACTION else plays_cards)
    ]
    return list(dict.fromkeys(endings)), abilities


def _evidence(explorers: Sequence[Explorer], exhaustive: bool) -> tuple[str, str]:
    if exhaustive:
        return "in any game that can be played", ""
    games = counted(sum(explorer.games for explorer in explorers), "game")
    return f"in {games}", " If it is only rare, raise `--effort`."


def unreachable_endings(
    logic: Logic, endings: list[str], explorers: Sequence[Explorer], exhaustive: bool
) -> Iterator[Finding]:
    seen, (where, caveat) = set().union(*(explorer.seen for explorer in explorers)), _evidence(explorers, exhaustive)
    for rule in {rule.id: rule for rule in logic.rules if rule.id in endings and rule.id not in seen}.values():
        remedy = f"Check that some step can make its `when` true before the game ends.{caveat}"
        message = f'The ending "{rule.quote.label}" was not reached {where}'
        yield warning(
            "unreachable-ending", message, rule.quote.place, rule.origin.subjects, remedy, quotes=[rule.quote]
        )


def never_played(
    logic: Logic, abilities: list[tuple[str, str]], explorers: Sequence[Explorer], exhaustive: bool
) -> Iterator[Finding]:
    seen, (where, caveat) = set().union(*(explorer.seen for explorer in explorers)), _evidence(explorers, exhaustive)
    for id_, name in abilities:
        if (id_, name) not in seen:
            card, how = logic.cards[id_], {MAIN_ABILITY: "", REACTION: " in answer"}.get(name, f" as {name}")
            remedy = f"Check that it can reach a player, and that its `when` can hold.{caveat}"
            yield warning("never-played", f'"{card.name}" could not be played{how} {where}', card.place, [id_], remedy)


def never_ends(logic: Logic, traps: list[Trap], roamings: Sequence[Roaming]) -> Iterator[Finding]:
    for roaming in roamings:
        for position in roaming.unfinished[:1]:
            closure = explore_all(roaming.explorer, position, _WORK_PER_TRAP)
            traps += [(roaming.explorer, *closure.trap)] if closure.trap else []
    # Where other player counts end, a short budget for this one is no evidence.
    any_ended = any(roaming.explorer.games for roaming in roamings)
    remedy = "Add an ending that always comes, such as a last round."
    if traps:
        explorer, trail, turns = traps[0]
        machine, answers = explorer.machine, [answer for turn in plan_of(trail, turns) for answer in turn]
        lines = short_story(retell(machine, script_of(machine, answers), turns)[1])
        players = counted(len(machine.layout.players), "player")
        message = (
            f"A game of {players} {'can reach a point from which it never ends' if trail or turns else 'never ends'}"
        )
        yield warning("never-ends", message, logic.turn_place, (), remedy, witness="\n".join(lines))
    elif endless := [s.explorer for s in roamings if not s.explorer.games and (s.unfinished or not any_ended)]:
        counts = listed((str(len(explorer.machine.layout.players)) for explorer in endless), "or")
        message = f"No game of {counts} was seen to end within {LONGEST_GAME} turns"
        yield warning("never-ends", message, logic.turn_place, (), f"{remedy} If it is only long, raise `--effort`.")


def cards_created(logic: Logic) -> Iterator[Finding]:
    sets = Counter[str]()
    for zone in logic.zones.values():
        for deck in zone.starts_with:
            sets[deck] += logic.players[-1] if zone.owner is Owner.PLAYER else 1
            if sets[deck] > 1:
                message = f"Play starts with {sets[deck]} sets of the deck `{deck}`, and one set prints"
                remedy = "Print it that many times and accept this; or raise `copies` and deal them out in `setup`."
                yield warning("cards-created", message, zone.place, [zone.name, deck], remedy)

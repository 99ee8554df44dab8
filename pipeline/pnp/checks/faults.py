"""The finding for a fault that play has shown, with no more of its game than explains it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pnp.checks.clashes import clash
from pnp.content.game import Game
from pnp.engine.records.replay import record
from pnp.engine.records.story import short_story, tell
from pnp.engine.runtime import journal as noted
from pnp.engine.runtime.state import Fault
from pnp.engine.runtime.words import pile_name
from pnp.findings.finding import Finding
from pnp.findings.paths import shown_path
from pnp.findings.phrasing import counted, listed
from pnp.language.tree.rules import Form
from pnp.search.campaign import Campaign
from pnp.search.explorer import Sighting
from pnp.search.relevance import Relevance
from pnp.search.survey.survey import Survey
from pnp.search.witness import Witness, shrink

_MOST_CLAUSES = 6
_MOST_MADE_UP = 5
_MANY_ROUNDS = 20
_REPEATING = noted.Did | noted.Played | noted.Applied | noted.Branched | noted.Moved


def finding_of(what: Fault | noted.Clashed) -> Finding:
    return what.finding if isinstance(what, Fault) else clash(*what)


def with_its_game(game: Game, sighting: Sighting, survey: Survey, is_told: bool) -> Finding:
    is_costly = isinstance(sighting.what, Fault) and sighting.what.is_costly
    witness = shrink(sighting) if is_told and not is_costly else None
    finding, machine = finding_of(witness.what if witness else sighting.what), sighting.machine
    if not witness:
        return finding
    relevance = Relevance(survey, machine, witness, finding.subjects)
    # The message of a number that is out of range says how it stands.
    situation = [] if finding.code == "out-of-range" else relevance.situation()
    lines = _story_of(finding, witness.journal, relevance.matters, situation)
    heading = f"A game of {counted(len(machine.layout.players), 'player')} shows it"
    lines = [f"{heading}:", *lines] if lines else [f"{heading}, right at its start."]
    saved = record(machine, shown_path(game.home.path), witness.answers, witness.turns, finding.message)
    replay = replace(saved, editions=game.editions_in_play).to_json()
    return replace(finding, witness="\n".join([*lines, *_in_each_order(witness)]), replay=replay)


def _story_of(
    finding: Finding, journal: Sequence[noted.Entry], matters: Callable[[noted.Entry], bool], end: Sequence[str]
) -> list[str]:
    """Of an endless loop, the first round is enough."""
    start = max((index for index, entry in enumerate(journal) if type(entry) is noted.TurnBegan), default=0)
    repeats = Counter(entry for entry in journal[start:] if isinstance(entry, _REPEATING))
    if finding.code == "endless-loop" and repeats and (most := repeats.most_common(1)[0])[1] > _MANY_ROUNDS:
        second = journal.index(most[0], journal.index(most[0], start) + 1)
        return [*short_story(journal[: second + 1], matters), "And so on, without end."]
    return short_story(journal, matters, end)


def _in_each_order(witness: Witness) -> Iterator[str]:
    for rule, course in zip(witness.what if isinstance(witness.what, tuple) else (), witness.courses, strict=False):
        effects = [entry for entry in course if not isinstance(entry, noted.Applied)]
        clauses = [clause for _, clauses in tell(effects) for clause in clauses][-_MOST_CLAUSES:]
        yield f"If “{rule.quote.label}” comes first: {'; '.join(clauses) or 'nothing happens'}."


def made_up_faults(campaign: Campaign, shown: Sequence[Finding]) -> list[Finding]:
    """Only loops and orders are told: other faults may come of laying a card out without the steps that bring it."""
    found, told = list[Finding](), {(finding.code, subject) for finding in shown for subject in finding.subjects}
    for lead in campaign.made_up.leads.values() if campaign.made_up else ():
        if not lead.sighting or campaign.has_seen(lead.key):
            continue
        finding = finding_of(what := lead.sighting.what)
        is_loop = finding.code == "endless-loop" and told.isdisjoint((finding.code, it) for it in finding.subjects)
        if is_loop or (isinstance(what, noted.Clashed) and what.first.form is Form.AFTER):
            where = listed(f"{card} in {pile_name(pile)}" for card, pile in lead.laid)
            lines = [f"This position is made up, and no legal game was found that reaches it: {where}."]
            lines += _story_of(finding, lead.journal, lambda _: False, ())[-2:]
            remedy = f"{finding.remedy} If these cards can never come together, accept this."
            message = f"In a made-up position: {finding.message}"
            found.append(replace(finding, level="warning", message=message, remedy=remedy, witness="\n".join(lines)))
    return found[:_MOST_MADE_UP]

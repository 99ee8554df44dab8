"""A game as it would be read with one more file, which is never written."""

from collections.abc import Container
from dataclasses import replace

from pnp.content.game import Game
from pnp.content.loading import collector_paused
from pnp.content.yaml_text.merging import merge
from pnp.content.yaml_text.reader import Reading
from pnp.findings.finding import Finding
from pnp.language.reading.game import read_logic
from pnp.language.tree.logic import Logic
from pnp.language.yaml_values import Entries

ADDED_FILE = "(added)"


def logic_with(game: Game, source: str, only: Container[str] | None = None) -> tuple[Logic, list[Finding]]:
    """`source` is a YAML mapping. To save time, `only` names the cards whose text is read; all can still be named."""
    added = Reading(source, ADDED_FILE)
    assert isinstance(added.node, Entries)
    document, twice = merge([game.document, added.node])
    cards = [card if only is None or card.id in only else replace(card, fields={}) for card in game.all_cards()]
    with collector_paused():
        logic, findings = read_logic(document, cards, game.players, offers_wordings=False)
    return logic, [*added.findings, *twice, *findings]

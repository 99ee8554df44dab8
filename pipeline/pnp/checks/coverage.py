"""How much of a game the checks could read."""

from collections import Counter
from dataclasses import dataclass

from pnp.content.game import Game
from pnp.findings.finding import Quote
from pnp.findings.phrasing import counted
from pnp.language.markup import sentences

_LEVELS = {"text": "text only", "declared": "declared", "playable": "playable"}


@dataclass(frozen=True)
class Coverage:
    rules: Counter[str]
    cards: Counter[str]
    """Cards that have text or logic, by level."""
    unread: list[Quote]
    """The sentences that no phrase reads and no logic stands beside."""

    def summary(self) -> str:
        parts = []
        for noun, levels in (("rule", self.rules), ("card", self.cards)):
            if levels:
                split = ", ".join(f"{levels[level]:,} {words}" for level, words in _LEVELS.items() if levels[level])
                parts.append(f"{counted(levels.total(), noun)} ({split})")
        return " and ".join(parts) or "no rules or card texts"

    def as_json(self) -> dict[str, dict[str, int]]:
        kinds = {"rules": self.rules, "cards": self.cards}
        return {kind: {level: levels[level] for level in _LEVELS} for kind, levels in kinds.items()}


def coverage(game: Game) -> Coverage:
    counts = {False: Counter[str](), True: Counter[str]()}
    unread: list[Quote] = []
    if game.logic:
        for reading in game.logic.readings:
            level = reading.level.name.lower()
            counts[reading.is_card]["playable" if level == "declared" and game.logic.turn else level] += 1
            if not reading.expressions and not reading.steps:
                unread += (reading.quote._replace(text=sentence) for sentence in reading.unread)
    else:
        rules = [rule for rule in game.rules.values() if not rule.is_part_of_its_card]
        for is_card, texts in ((False, rules), (True, game.all_cards())):
            for written in texts:
                if written.text:
                    counts[is_card]["text"] += 1
                    unread += (Quote(written.place, written.name, sentence) for sentence in sentences(written.text))
    return Coverage(counts[False], counts[True], unread)

"""When a rule is in force, and what follows when several are."""

from collections.abc import Callable, Sequence

from pnp.engine.compiling.expressions import Evaluators
from pnp.engine.runtime.journal import Applied, Clashed
from pnp.engine.runtime.layout import Cells, Entity, holder
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import Evaluator, Frame
from pnp.language.tree.expressions import YOU, Expr, all_of
from pnp.language.tree.logic import Rule
from pnp.language.tree.steps import expressions_of, walk_steps
from pnp.language.tree.types import FLAG, NONE

Instances = Callable[[Cells, Frame], Sequence[Frame]]


_SOMEONE_ACTS = Expr("not", FLAG, (Expr("=", FLAG, (YOU, Expr("const", NONE))),))


def _needs_a_player(rule: Rule) -> bool:
    expressions = [rule.when, *(expr for step in walk_steps(rule.steps) for expr in expressions_of(step))]
    return bool(rule.steps) and any(YOU in part.args for expr in expressions for part in expr.walk())


class RulesInForce:
    def __init__(self, evaluate: Evaluators) -> None:
        self.evaluate = evaluate
        self.program: Program = evaluate.program
        self.precedence = self.program.logic.precedence
        self._in_play = set(self.program.logic.rules)
        self._holds: dict[Rule, Evaluator] = {}

    def holds(self, rule: Rule) -> Evaluator:
        """Whether its `when` holds and nothing suspends it, in a frame that has its card as `this`."""
        if rule not in self._holds:
            # In setup, nobody may be acting; a rule about `you` then has nobody to bind.
            when = self.evaluate(all_of(_SOMEONE_ACTS, rule.when) if _needs_a_player(rule) else rule.when)
            above = [
                self.applies(other) for other in self.precedence.overriders.get(rule, ()) if other in self._in_play
            ]
            self._holds[rule] = (lambda c, f: when(c, f) and not any(other(c, f) for other in above)) if above else when
        return self._holds[rule]

    def binding(self, rule: Rule) -> Callable[[Cells, Frame], Sequence[Entity | None]]:
        """The copies of its card through which a rule binds `you`."""
        if not rule.card:
            return lambda c, f: (None,)
        kind, key, copies = rule.card, rule.aimed_key, self.program.layout.copies[rule.card]
        if key:
            return lambda c, f: (card,) if (card := f[key]) and card.kind == kind else ()
        anyone = rule.binds_everyone or bool(rule.field and rule.field.owner == "game")
        places = [(card, card.where) for card in copies]

        def active_copies(c: Cells, f: Frame) -> Sequence[Entity]:
            found: tuple[Entity, ...] = ()
            for card, where in places:
                pile = c[where]
                if pile and pile.zone.active and (anyone or holder(c, card) in (None, f["you"])):
                    found += (card,)
            return found

        return active_copies

    def instances(self, rule: Rule) -> Instances:
        """A frame for each time that the rule is in force: once, or once for each copy of its card."""
        holds, binding = self.holds(rule), self.binding(rule)
        if not rule.card:
            return lambda c, f: (f,) if holds(c, f) else ()
        for_holder = bool(rule.field and rule.field.owner == "game")

        def through_cards(c: Cells, f: Frame) -> Sequence[Frame]:
            cards = binding(c, f)
            if not cards:
                return ()
            frames = [{**f, "this": card, "you": (for_holder and holder(c, card)) or f["you"]} for card in cards]
            return [frame for frame in frames if holds(c, frame)]

        return through_cards

    def applies(self, rule: Rule) -> Evaluator:
        return self.instances(rule) if rule.card else self.holds(rule)

    def unbeaten(self, rules: Sequence[Rule], rivals: Sequence[Rule]) -> list[Rule]:
        """Those of `rules` that no rival beats. Each pair that nothing decides is noted as a clash."""
        beats, journal = self.precedence.beats, self.program.journal
        pairs = [(rule, rival) for rule in rules for rival in rivals if rival is not rule]
        if journal is not None:
            journal += [Clashed(*pair) for pair in pairs if not self.precedence.decides(*pair)]
        beaten = [rule for rule, rival in pairs if beats(rival, rule)]
        return [rule for rule in rules if rule not in beaten]

    def note(self, rules: Sequence[Rule], told: bool = False) -> None:
        if self.program.journal is not None:
            self.program.journal.append(Applied(tuple(rules), told))

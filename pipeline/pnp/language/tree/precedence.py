"""Which rule gives way to which: `overrides`, `precedence` and `applies_after`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from pnp.findings.phrasing import did_you_mean
from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.problems import Origin, Problems
from pnp.language.tree.rules import Form, Rule
from pnp.language.yaml_values import Text

Edges = Mapping[Rule, Sequence[Rule]]


class Precedence:
    def __init__(
        self, rules: Sequence[Rule], principles: Sequence[str], card_ids: Iterable[str], problems: Problems
    ) -> None:
        self.principles = tuple(principles)
        self._named: dict[str, list[Rule]] = {snake_case(card): [] for card in card_ids}
        for rule in rules:
            for name in dict.fromkeys(snake_case(name) for name in (rule.id, rule.card) if name):
                self._named.setdefault(name, []).append(rule)
        written = {rule: self._targets(rule, "overrides", problems) for rule in rules if rule.overrides}
        self.rings = _rings(written)
        """Rules that override each other in a circle; those overrides are void."""
        ring_of = {rule: index for index, ring in enumerate(self.rings) for rule in ring}
        self.overridden: Edges = {
            rule: [target for target in targets if ring_of.get(rule, -1) != ring_of.get(target, -2)]
            for rule, targets in written.items()
        }
        self.overriders: dict[Rule, list[Rule]] = defaultdict(list)
        for rule, targets in self.overridden.items():
            for target in targets:
                self.overriders[target].append(rule)
        self._limit_chains(problems)
        self.earlier = {rule: self._targets(rule, "applies_after", problems) for rule in rules if rule.applies_after}
        self.order_rings = _rings(self.earlier)
        self._below: dict[Rule, set[Rule]] = {}
        self._before: dict[Rule, set[Rule]] = {}

    def _targets(self, rule: Rule, key: str, problems: Problems) -> list[Rule]:
        targets: list[Rule] = []
        names: tuple[Text, ...] = getattr(rule, key)
        for name in names:
            origin, named = Origin(name.place, rule.origin.subjects), self._named.get(snake_case(name))
            if named is None:
                remedy = did_you_mean(name, self._named, "Name a rule by its id.")
                problems.add(origin.undefined(name, f"There is no rule `{name}`", remedy))
                continue
            siblings = [other for other in self._named[snake_case(rule.id)] if other.id == rule.id]
            if named and not any(_meet(sibling, other) for sibling in siblings for other in named):
                message = f"`{rule.id}` names `{name}` in `{key}`, but they are about different things"
                remedy = "Name a rule about the same action, field or ending. A rule with no form may override any."
                problems.add(origin.problem(message, remedy, "schema"))
            targets += (other for other in named if _meet(rule, other))
        return list(dict.fromkeys(targets))

    def _limit_chains(self, problems: Problems) -> None:
        sizes: dict[Rule, tuple[int, int]] = {}
        for rule in TopologicalSorter(self.overriders).static_order():
            above = [sizes[other] for other in self.overriders.get(rule, ())]
            sizes[rule] = 1 + max((depth for depth, _ in above), default=0), 1 + sum(size for _, size in above)
            if sizes[rule][0] > limits.CHAIN_LENGTH or sizes[rule][1] > limits.EXPANDED_SIZE:
                message = f"Too many overrides of overrides lead to `{rule.id}`"
                problems.add(rule.origin.problem(message, "Settle some of them with `when` instead.", "too-large"))
                self.overriders.clear()
                return

    def beats(self, rule: Rule, other: Rule) -> bool:
        """Whether `rule` prevails when both are in force and disagree."""
        for upper, lower in ((rule, other), (other, rule)):
            if upper in self.overridden and lower in _reached(upper, self.overridden, self._below):
                return upper is rule
        for principle in self.principles:
            if principle == "cannot-beats-can" and Form.FORBID in (rule.form, other.form):
                return rule.form is Form.FORBID
            if principle == "cards-beat-rules" and bool(rule.card) != bool(other.card):
                return bool(rule.card)
        return False

    def decides(self, rule: Rule, other: Rule) -> bool:
        return self.beats(rule, other) or self.beats(other, rule)

    def settles(self, rule: Rule, other: Rule) -> bool:
        """Whether two rules that disagree need no finding. Replacements may also apply one after the other."""
        return self.decides(rule, other) or (rule.form is Form.INSTEAD_OF and self.ordered(rule, other))

    def chained(self, rule: Rule, other: Rule) -> bool:
        """Whether a chain of `overrides` leads from one to the other."""
        below = self.overridden, self._below
        return other in _reached(rule, *below) or rule in _reached(other, *below)

    def comes_after(self, rule: Rule, other: Rule) -> bool:
        return other in _reached(rule, self.earlier, self._before)

    def ordered(self, rule: Rule, other: Rule) -> bool:
        return self.comes_after(rule, other) or self.comes_after(other, rule) or self.chained(rule, other)

    def in_order(self, rules: Iterable[Rule]) -> list[Rule]:
        """By `applies_after`, and then by id."""
        waiting, ordered = sorted(rules, key=lambda rule: rule.id), []
        while waiting:
            free = (
                rule
                for rule in waiting
                if rule not in self.earlier or not any(self.comes_after(rule, other) for other in waiting)
            )
            ordered.append(next(free, waiting[0]))
            waiting.remove(ordered[-1])
        return ordered


def _meet(rule: Rule, other: Rule) -> bool:
    return not rule.form or not other.form or rule.topic == other.topic


def _reached(start: Rule, edges: Edges, known: dict[Rule, set[Rule]]) -> set[Rule]:
    if start not in known:
        reached: set[Rule] = set()
        waiting = [start]
        while waiting:
            new = [rule for rule in edges.get(waiting.pop(), ()) if rule not in reached]
            reached.update(new)
            waiting += new
        known[start] = reached
    return known[start]


def _rings(edges: Edges) -> list[list[Rule]]:
    """The groups of rules that all reach each other."""
    try:
        TopologicalSorter(edges).prepare()
    except CycleError:
        known: dict[Rule, set[Rule]] = {}
        looped = [rule for rule in edges if rule in _reached(rule, edges, known)]
        rings: list[list[Rule]] = []
        while looped:
            rings.append([rule for rule in looped if rule in known[looped[0]] and looped[0] in known[rule]])
            members = set(rings[-1])
            looped = [rule for rule in looped if rule not in members]
        return [sorted(ring, key=lambda rule: rule.id) for ring in rings]
    return []

"""A parser that finds every reading of a sentence, for a grammar to which each game adds its own words.

In a rule's pattern `<name>` is another rule, `<name:label>` passes its result under a label, `(a|b)` is a choice and
`[a]` is optional. Each rule has a cost, and the cheapest reading is the likeliest.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from pnp.language.english.tokens import LOGIC, NUMERAL, THIRD_PERSON, Tokens

_PART = re.compile(r"<[^<>\s]+>|[()\[\]|]|[^\s()\[\]|<]+")
_MOST_PARSES = 24
"""Of one rule over the same words. It keeps a long list of clauses from taking for ever."""
_LOOKING_AHEAD = ("s_form", "plain_form")
Builder = Callable[..., Any]
Pattern = list[Any]
"""Keys of tokens, `Use`s, and lists of alternative patterns."""


class Use(NamedTuple):
    rule: str
    label: str


class Parse(NamedTuple):
    end: int
    meaning: Any
    cost: int


@dataclass(slots=True)
class _Node:
    words: dict[str, list[_Node]] = field(default_factory=dict)
    uses: dict[str, list[tuple[str, _Node]]] = field(default_factory=dict)
    ends: list[tuple[Builder, int]] = field(default_factory=list)

    def absorb(self, other: _Node) -> None:
        for word, nodes in other.words.items():
            self.words[word] = self.words.get(word, []) + nodes
        for rule, uses in other.uses.items():
            self.uses[rule] = self.uses.get(rule, []) + uses
        self.ends = self.ends + other.ends


def pattern_of(text: str) -> Pattern:
    choices: list[list[Pattern]] = [[[]]]
    for part in _PART.findall(text):
        if part in "([":
            choices.append([[]])
        elif part == "|":
            choices[-1].append([])
        elif part in ")]":
            alternatives = choices.pop() + [[]] * (part == "]")
            choices[-1][-1].append(alternatives)
        else:
            rule, _, label = part.strip("<>").partition(":")
            choices[-1][-1].append(Use(rule, label or rule) if part[0] == "<" else part)
    return [choices[0]]


def _before(pattern: Pattern, node: _Node) -> _Node:
    for part in reversed(pattern):
        if isinstance(part, Use):
            node = _Node(uses={part.rule: [(part.label, node)]})
        elif isinstance(part, str):
            node = _Node(words={part: [node]})
        else:
            after, node = node, _Node()
            for alternative in part:
                node.absorb(_before(alternative, after))
    return node


class Grammar:
    def __init__(self, base: Grammar | None = None) -> None:
        self.starts: dict[str, _Node] = defaultdict(_Node)
        self.words: set[str] = set(base.words if base else ())
        """Every word that some rule has."""
        for name, node in base.starts.items() if base else ():
            self.starts[name].absorb(node)
        self._beginning: dict[frozenset[str], set[str]] = {}

    def add(self, name: str, pattern: str | Pattern, build: Builder, cost: int = 0) -> None:
        """`build` takes the results of the rules used, and gives `None` to refuse them."""
        parts = pattern_of(pattern) if isinstance(pattern, str) else pattern
        self.starts[name].absorb(_before(parts, _Node(ends=[(build, cost)])))
        waiting = list(parts)
        while waiting:
            if isinstance(part := waiting.pop(), str):
                self.words.add(part.rstrip("~^+") or part)
            elif isinstance(part, list):
                waiting += part

    def means(self, name: str, pattern: str | Pattern, meaning: object, cost: int = 0) -> None:
        self.add(name, pattern, lambda **_: meaning, cost)

    def rule(self, name: str, *patterns: str, cost: int = 0) -> Callable[[Builder], Builder]:
        def register(build: Builder) -> Builder:
            for pattern in patterns:
                self.add(name, pattern, build, cost)
            return build

        return register

    def beginning_with(self, keys: frozenset[str]) -> set[str]:
        """The rules that a word with these keys can begin."""
        if keys not in self._beginning:
            ahead = _LOOKING_AHEAD[THIRD_PERSON not in keys]
            found = {
                *keys & {NUMERAL, LOGIC},
                *(name for name, node in self.starts.items() if not keys.isdisjoint(node.words)),
            }
            while True:
                more = {
                    name for name, node in self.starts.items() if name not in found and not found.isdisjoint(node.uses)
                }
                # What looks ahead takes no word, so the rule after it decides.
                more.update(
                    name
                    for name, node in self.starts.items()
                    for _, after in node.uses.get(ahead, ())
                    if not found.isdisjoint(after.uses)
                )
                if more <= found:
                    break
                found |= more
            self._beginning[keys] = found | {ahead}
        return self._beginning[keys]


@dataclass(slots=True)
class _Attempt:
    """One rule from one word on: what it has found, and the rules that wait for that."""

    found: list[Parse] = field(default_factory=list)
    waiting: list[tuple[list[tuple[str, _Node]], dict[str, Any], int, _Attempt]] = field(default_factory=list)
    costs: dict[int, list[int]] = field(default_factory=dict)


class Parser:
    """Each rule is tried once at each word, so rules may begin with each other in any way.

    `<#number>` and `<#logic>` give a token's value. `<s_form>` and `<plain_form>` look at the next verb's ending.
    """

    def __init__(self, grammar: Grammar, tokens: Tokens) -> None:
        self._grammar, self._tokens = grammar, tokens
        self._keys = [word.keys for word in tokens] + [frozenset()]
        self._attempts: dict[tuple[str, int], _Attempt] = {}
        self._agenda: list[tuple[_Node, int, dict[str, Any], int, _Attempt]] = []
        self.understood = 0
        """How many words the parse that got furthest has taken."""

    def whole(self, name: str) -> list[Parse]:
        """The different parses of all the words, cheapest first."""
        parses = sorted(
            (parse for parse in self.read(name, 0) if parse.end == len(self._tokens)), key=attrgetter("cost")
        )
        cheapest = {parse.meaning: parse for parse in reversed(parses)}.values() if parses[1:] else parses
        return sorted(cheapest, key=attrgetter("cost"))

    def read(self, name: str, start: int) -> list[Parse]:
        attempt = self._attempts.get((name, start)) or self._begin(name, start)
        agenda, attempts, keys, grammar = self._agenda, self._attempts, self._keys, self._grammar
        while agenda:
            node, at, parts, cost, within = agenda.pop()
            if at > self.understood:
                self.understood = at
            for build, own_cost in node.ends:
                if (meaning := build(**parts)) is not None:
                    self._complete(within, Parse(at, meaning, cost + own_cost))
            if words := node.words:
                for key in keys[at]:
                    if key in words:
                        agenda += [(after, at + 1, parts, cost, within) for after in words[key]]
            if node.uses:
                possible = grammar.beginning_with(keys[at])
                for rule, uses in node.uses.items():
                    if rule in possible:
                        used = attempts.get((rule, at)) or self._begin(rule, at)
                        used.waiting.append((uses, parts, cost, within))
                        for end, meaning, more in used.found:
                            for label, after in uses:
                                taken = parts if meaning is None else {**parts, label: meaning}
                                agenda.append((after, end, taken, cost + more, within))
        return attempt.found

    def _begin(self, name: str, start: int) -> _Attempt:
        attempt = self._attempts[name, start] = _Attempt()
        if name in (NUMERAL, LOGIC):
            attempt.found.append(Parse(start + 1, self._tokens[start].value, 0))
        elif name in _LOOKING_AHEAD:
            attempt.found.append(Parse(start, None, 0))
        else:
            self._agenda.append((self._grammar.starts[name], start, {}, 0, attempt))
        return attempt

    def _complete(self, attempt: _Attempt, parse: Parse) -> None:
        end, meaning, cost = parse
        costs = attempt.costs.setdefault(end, [])
        if len(costs) < _MOST_PARSES or cost < min(costs):
            costs.append(cost)
            attempt.found.append(parse)
            for uses, parts, before, within in attempt.waiting:
                for label, after in uses:
                    self._agenda.append((after, end, {**parts, label: meaning}, before + cost, within))

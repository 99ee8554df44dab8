"""Opens holes in a game's YAML by itself: each mutation drops one guard, `when_empty`, `clamp` or tie-break."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

DROPPED_KEYS = ("when_empty", "still_tied", "clamp")
DROPPED_WORDS = re.compile(r" or none(?= from)|(?<=move )up to ")


class Mutation(NamedTuple):
    what: str
    start: int
    end: int
    new: str = ""

    def applied(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]


def mutations(text: str) -> Iterator[Mutation]:
    for match in DROPPED_WORDS.finditer(text):
        yield Mutation(f"drop `{match[0].strip()}`", *match.span())
    yield from _within(yaml.compose(text), text)


def _within(node, text):
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _within(item, text)
    elif isinstance(node, yaml.MappingNode):
        entries = {key.value: value for key, value in node.value if isinstance(key, yaml.ScalarNode)}
        for key, value in node.value:
            if key.value in DROPPED_KEYS:
                yield _without_entry(key, value, text)
            elif key.value == "if" or (key.value == "when" and "do" in entries):
                yield from _without_guard(value, leaves=_only_leaves(entries.get("then")))
            if key.value != "examples":
                yield from _within(value, text)


def _without_entry(key, value, text):
    start, end = key.start_mark.index, value.end_mark.index
    comma = re.search(r",\s*$", text[:start])
    return Mutation(f"drop `{key.value}`", comma.start() if comma else start, end + (not comma and text[end] == ","))


def _only_leaves(steps):
    return isinstance(steps, yaml.SequenceNode) and [step.value for step in steps.value] in (["stop"], ["end turn"])


def _without_guard(condition, leaves):
    if isinstance(condition, yaml.ScalarNode):
        ending = "\n" * (condition.style in (">", "|"))
        span = condition.start_mark.index, condition.end_mark.index
        yield Mutation(f"drop the guard `{condition.value[:40]}`", *span, ("false" if leaves else "true") + ending)

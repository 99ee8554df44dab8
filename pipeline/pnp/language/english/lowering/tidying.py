"""Dropping the bookkeeping that no later sentence turned out to need."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, Name
from pnp.language.tree.steps import Block, Step


def _is_naming(step: Step) -> bool:
    return isinstance(step, steps.Assign) and isinstance(step.target, Name) and not step.target.key.startswith("event.")


def _live_names(block: Block) -> set[str]:
    live, feeding = set[str](), defaultdict[str, set[str]](set)

    def visit(within: Iterable[Step], conditions: set[str]) -> None:
        for step in within:
            if isinstance(step, steps.Assign) and isinstance(step.target, Name) and _is_naming(step):
                feeding[step.target.key] |= step.value.free_names() | conditions
                continue
            read = set[str]().union(*(expr.free_names() for expr in steps.expressions_of(step)))
            if isinstance(step, steps.If):
                visit(step.then + step.otherwise, conditions | read)
            else:
                live.update(read, conditions, step.names if isinstance(step, steps.Begin) else ())
                visit(step.options if isinstance(step, steps.Choose) else getattr(step, "steps", ()), set())

    visit(block, set())
    waiting = list(live)
    while waiting:
        new = feeding.pop(waiting.pop(), set()) - live
        live |= new
        waiting += new
    return live


def _pruned(block: Iterable[Step], live: set[str]) -> Block:
    kept: list[Step] = []
    for step in block:
        if (
            isinstance(step, steps.Assign)
            and isinstance(step.target, Name)
            and _is_naming(step)
            and step.target.key not in live
        ):
            continue
        if isinstance(step, steps.If):
            then, otherwise = _pruned(step.then, live), _pruned(step.otherwise, live)
            kept += (
                then
                if step.condition == TRUE
                else [replace(step, then=then, otherwise=otherwise)]
                if then or otherwise
                else []
            )
        elif isinstance(step, steps.Each | steps.Repeat | steps.Branch):
            kept.append(replace(step, steps=_pruned(step.steps, live)))
        elif isinstance(step, steps.Choose):
            kept.append(
                replace(
                    step,
                    options=tuple(o for o in _pruned(step.options, live) if isinstance(o, steps.Do | steps.Branch)),
                )
            )
        elif (
            isinstance(step, steps.Move | steps.Change | steps.Draw)
            and step.name not in live
            and getattr(step, "destination", True)
        ):
            kept.append(replace(step, name=""))
        else:
            kept.append(step)
    return tuple(kept)


def tidied(opening: Sequence[Step], block: Sequence[Step]) -> Block:
    """`opening` gives each name its first value, which is needless where a step at the top level is sure to give it."""
    live = _live_names((*opening, *block))
    body, sure, read = _pruned(block, live), set[str](), set[str]()
    for step in body:
        read |= (
            step.value.free_names() if isinstance(step, steps.Assign) and _is_naming(step) else steps.names_read([step])
        )
        if _is_naming(step) or isinstance(step, steps.PickSeveral | steps.Move | steps.Change | steps.Draw):
            sure |= steps.names_given([step]) - read
    return (*_pruned(opening, live - sure), *body)

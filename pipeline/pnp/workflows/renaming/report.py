"""What `pnp rename` says."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from pnp.findings.paths import shown_path, shown_place
from pnp.findings.phrasing import counted, shortened
from pnp.workflows.renaming.leftovers import Remark
from pnp.workflows.renaming.rename import Change, Plan

_MOST_LISTED = 30
_WIDTH = 100


def report(plan: Plan, *, is_done: bool, in_full: bool) -> Iterator[str]:
    """`in_full` shows each line before and after, and every place that is left."""
    target = plan.target
    for path, change in plan.changes.items():
        blocks = list(_changed_lines(change))
        yield f"{shown_path(path)}: {counted(sum(len(after) for _, _, after in blocks), 'line')}"
        for number, before, after in blocks if in_full else ():
            for sign, lines in (("-", before), ("+", after)):
                yield from (f"  {at:>5} {sign} {line.strip()}" for at, line in enumerate(lines, number))
    yield from (f"{shown_path(old)}: becomes {new.name}" for old, new in plan.moves.items())
    if plan.left:
        yield "\nNot changed. These may mean something else, or need rewording by hand:"
        yield from _listed(plan.left, in_full)
    if plan.faults:
        yield "\nWhat is wrong now:" if is_done else "\nThe game would not be the same afterwards:"
        yield from _listed(plan.faults, in_full)
    yield from ["", *plan.notes]
    what = f"the {target.kinds} `{target.old}` to `{target.new}`, in {counted(len(plan.changes), 'file')}"
    if is_done:
        yield f"Renamed {what}."
    elif plan.faults:
        yield "Nothing was changed. Choose another name, or add --force and mend those places yourself."
    else:
        yield f"Would rename {what}. Nothing was changed."


def _changed_lines(change: Change) -> Iterator[tuple[int, list[str], list[str]]]:
    before, after = change.before.splitlines(), change.after.splitlines()
    if len(before) == len(after):
        pairs = enumerate(zip(before, after, strict=True), 1)
        yield from ((number, [old], [new]) for number, (old, new) in pairs if old != new)
        return
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield start + 1, before[start:end], after[new_start:new_end]


def _listed(remarks: Sequence[Remark], in_full: bool) -> Iterator[str]:
    shown = remarks if in_full else remarks[:_MOST_LISTED]
    yield from (f"  {shown_place(remark.place)}: {shortened(remark.text, _WIDTH)}" for remark in shown)
    if len(remarks) > len(shown):
        yield f"  and {len(remarks) - len(shown):,} more"

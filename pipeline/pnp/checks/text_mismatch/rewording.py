"""Whether an edit of a text changed what it means, or only how it is put."""

import re
from collections import Counter
from collections.abc import Container
from difflib import SequenceMatcher
from itertools import product

from pnp.checks.text_mismatch.cues import cues_in, plain
from pnp.checks.wording.reading.english import COMMANDS, is_content, is_number, root, roots, tokens
from pnp.findings.phrasing import listed

Replacement = tuple[list[str], list[str]]
_VERBS = roots(" ".join(COMMANDS))
_OPPOSITES = [
    set(group.split(", "))
    for group in (
        "may, must",
        "before, after, instead",
        "start, end",
        "you, opponent, everyone",
        "your, opponent",
        "gain, lose",
        "win, lose",
        "more, less",
        "at least, at most, over, under",
        "most, fewest",
        "forward, back",
        "top, bottom",
        "face up, face down",
        "first, last",
        "left, right",
        "random, chosen",
        "this turn, next turn, this round",
    )
]
_TELLING = ("may", "not", "if", "only", "opponent", "everyone", "random", "at most", "instead")
"""Cues that change the meaning just by coming or going."""
_DEEDS = [
    roots(words)
    for words in (
        "draw",
        "discard",
        "gain add heal restore repair",
        "lose pay spend subtract",
        "steal",
        "give",
        "shuffle",
        "roll reroll throw",
        "destroy trash remove",
        "swap trade exchange switch",
        "reveal show",
        "double",
        "halve",
        "skip miss",
    )
]
_ANY_DEED = frozenset[str]().union(*_DEEDS)
_IMPLIED = {
    "double": "2",
    "doubled": "2",
    "doubles": "2",
    "both": "2",
    "pair": "2",
    "triple": "3",
    "second": "2",
    "third": "3",
}
_LIGHT_EDIT = 0.6


def changed_meaning(before: str, now: str, things: Container[str], is_english: bool) -> str:
    """What changed, for a message; nothing if it may be mere rewording. `things` has the roots that logic knows."""
    old, new = tokens(plain(before)), tokens(plain(now))
    if change := _numbers(old, new):
        return change
    if not is_english or old == new:
        return ""
    old_cues, new_cues = cues_in(before), cues_in(now)
    lost = {name: words for name, words in old_cues.items() if len(words) > len(new_cues.get(name, ()))}
    gained = {name: words for name, words in new_cues.items() if len(words) > len(old_cues.get(name, ()))}
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    edits = [(old[a:b], new[c:d]) for change, a, b, c, d in matcher.get_opcodes() if change != "equal"]
    is_light = len(edits) <= 2 and matcher.ratio() >= _LIGHT_EDIT
    # "You may not have more than 3" became "You may have at most 3".
    is_turned_round = "not" in lost.keys() ^ gained.keys() and not {
        "at most",
        "at least",
        "only",
        "over",
        "under",
    }.isdisjoint({*lost, *gained})
    for group in _OPPOSITES if not is_turned_round else ():
        was, became = sorted(group & lost.keys()), sorted(group & gained.keys())
        if was and became and (is_light or {"you", "your"}.isdisjoint(was + became)):
            return f'"{lost[was[0]][-1]}" became "{gained[became[0]][-1]}"'
    if is_light and not is_turned_round:
        if "must" in lost and "not" in gained:
            return f'"{lost["must"][0]}" became "{gained["not"][0]}"'
        if [sorted(edit[0] + edit[1]) for edit in edits] == [["and", "or"]]:
            return f'"{edits[0][0][0]}" became "{edits[0][1][0]}"'
        for name in _TELLING:
            if _came_or_went(name, lost, gained, edits):
                return f'"{lost[name][-1]}" was taken out' if name in lost else f'"{gained[name][-1]}" was put in'
    return _other_things(edits, things, is_light)


def _numbers(old: list[str], new: list[str]) -> str:
    """A 1 may come and go, as "a card" becomes "one card"."""
    before, now = (
        Counter(_IMPLIED.get(word, word) for word in words if is_number(word) or word in _IMPLIED)
        for words in (old, new)
    )
    lost, gained = before - now, now - before
    if (lost and gained and (lost.keys() | gained.keys()) - {"0", "1"}) or (lost.keys() | gained.keys()) == {"0", "1"}:
        return f"{listed(lost)} became {listed(gained)}"
    lost, gained = (Counter(it.keys() - other.keys() - {"0", "1"}) for it, other in ((before, now), (now, before)))
    return f"{listed(lost)} was taken out" if lost else f"{listed(gained)} was put in" if gained else ""


def _came_or_went(
    name: str, lost: dict[str, list[str]], gained: dict[str, list[str]], edits: list[Replacement]
) -> bool:
    """A cue that gave way to other words may live on in them: "When you roll" is "After you roll"."""
    if name not in lost and name not in gained:
        return False
    if name == "not":
        return True
    side = name in gained
    put_in_its_place = [word for edit in edits for word in edit[not side] if word not in ",:;("]
    if name in ("opponent", "everyone"):
        return (
            set(put_in_its_place) <= {"you", "your"}
            and not {"opponent", "everyone"} & (lost if side else gained).keys()
        )
    is_denied = name == "may" and any(
        "not" in words or "never" in words or "cannot" in words for edit in edits for words in edit
    )
    return not is_denied and all(
        word in ("you", "then") or any(root(word) == root(it) for edit in edits for it in edit[side])
        for word in put_in_its_place
    )


def _other_things(edits: list[Replacement], things: Container[str], is_light: bool) -> str:
    """Another deed, thing or number of the game in the place of one, or a whole deed more or less."""
    for was, became in (edit for edit in edits if is_light and len(edit[0]) < 4):
        if was[:1] in (["a"], ["an"]) and became and is_number(became[0]) and became[0] != "1":
            return f'"{was[0]}" became {became[0]}'
        for one, other in product(filter(is_content, was), filter(is_content, became)):
            pair = {root(one), root(other)}
            are_deeds = pair <= _ANY_DEED and not any(pair <= deeds for deeds in _DEEDS)
            are_things = all(it in things and it not in _VERBS for it in pair)
            if len(pair & (roots(" ".join(was)) ^ roots(" ".join(became)))) == 2 and (are_deeds or are_things):
                return f'"{one}" became "{other}"'
    if len(edits) == 1 and not all(edits[0]):
        words = [word for word in edits[0][0] or edits[0][1] if word not in ",:;("]
        topic = roots(" ".join(words))
        has_a_deed = not topic.isdisjoint(_ANY_DEED) or "if" in cues_in(" ".join(words))
        if len(words) > 2 and (has_a_deed or (sum(it in things for it in topic) and re.search(r"\d", " ".join(words)))):
            return f'"{" ".join(words)}" was {"taken out" if edits[0][0] else "put in"}'
    return ""

"""How a number is worded when it is the length of a list."""

import re

from pnp.checks.wording.reading.claims import Claim
from pnp.checks.wording.reading.english import is_number, root, roots
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.series import NAMING
from pnp.checks.wording.reading.statements import Statement
from pnp.language.word_forms import is_plural, word_set

KINDS_OF_THING = roots(
    "ways steps phases types kinds categories options parts conditions stages outcomes results choices methods things "
    "rules roles modes sections classes factions suits colors colours cases reasons sources attributes stats groups "
    "forms exceptions possibilities varieties restrictions requirements criteria principles scenarios variants "
    "segments purposes uses traits characteristics alternatives situations states paths approaches factors aspects"
)
_HOLDS = word_set("are has have of into contains contain includes features comprises in through offers following these")
_BREAKS = word_set(", ; ( : — each per")
PIECES = roots("cards tiles tokens boards")


def announces(claim: Claim) -> int:
    """2 if the number is worded as the length of a list, 1 if it may be one, and 0 if it is a price or the like."""
    statement = claim.statement
    before, after = statement.words[max(claim.first - 4, 0) : claim.first], statement.word(claim.last + 1)
    is_kind = claim.unit in KINDS_OF_THING
    if after in ("of", "or", "-", "+") or claim.before in ("or", "+", "$", "×", "x", "=", "§"):
        return int(is_kind and after == "-")
    is_one_of = "of" in before[-3:] and not {"1", "any", "each", "either", "all"}.isdisjoint(before)
    is_to_follow = after == "following" or statement.words[claim.end + 1 : claim.end + 3] == ["as", "follows"]
    if is_one_of or claim.before in ("following", "these") or is_to_follow:
        return 2
    is_held = claim.before in ("", "(", "the", "all") or claim.before in _HOLDS
    if not is_plural(statement.words[claim.end]) or (claim.per and not is_kind):
        return 0
    if is_kind:
        return 1 + (is_held or not (claim.verb in roots("choose take") or statement.word(claim.end + 1) == "from"))
    return 0 if claim.bound else 1 + (is_held and (claim.before == "are" or claim.unit not in ("action", "card")))


def names_them(claim: Claim, opener: int, count: int, are_names: bool) -> bool:
    """As in "three kinds, salt, wool and tar", "three boats called A, B and C" and "three boats to sail: A, B, C"."""
    words = claim.statement.words
    between = re.sub(r"\(.*?\)", "", " ".join(words[claim.end + 1 : opener])).split()
    is_a_choice = claim.bound or claim.per or words[claim.last + 1] in ("of", "or") or claim.before in ("or", "+", "/")
    if is_a_choice or not is_plural(words[claim.end]) or any(is_number(it) or it in _BREAKS for it in between):
        return False
    if words[opener] == ",":
        return not between and claim.unit in KINDS_OF_THING
    if words[opener] in NAMING:
        return len(between) < 5
    return {":": count > 2 or are_names, "(": count > 2 and are_names}.get(words[opener], False)


def ends_a_title(claim: Claim) -> bool:
    """As in the heading "Skills (12 in total)"."""
    statement = claim.statement
    is_bracketed = claim.before == "(" and statement.words[claim.last + 1 :] in (["total", ")"], ["in", "total", ")"])
    return statement.passage.kind == "heading" and is_bracketed and claim.unit not in PIECES


def stands_at_the_colon(claim: Claim) -> bool:
    """As in "A boat uses two resources:", but not "Take 2 actions:", which may be a choice from more."""
    statement = claim.statement
    is_last = statement.words[claim.end + 1 :] == [":"] and not statement.in_condition[claim.first]
    is_a_choice = claim.unit in ("action", "card") or claim.verb in roots("choose take")
    return is_last and announces(claim) > 0 and not is_a_choice and claim.is_spelt


def calls_the_roll(claim: Claim, statement: Statement, opener: int, count: int) -> bool:
    """Names follow "there are 4 guilds in the game," or fill the next sentence, perhaps after "The guilds are"."""
    words = claim.statement.words
    if not is_plural(words[claim.end]) or not announces(claim) or claim.bound:
        return False
    if statement is claim.statement:
        between = words[claim.end + 1 : opener]
        is_unbroken = len(between) < 5 and not any(it in _BREAKS or is_number(it) for it in between)
        return "there" in words[: claim.first] and is_unbroken
    if opener >= 0:
        return statement.roots[opener - 1] == claim.unit
    return count > 3 and statement.passage is claim.statement.passage


def is_left_to_the_list(claim: Claim, first: Passage, prose: Prose) -> bool:
    """As in "Eels are found in 4 places.", or "There are 4 kinds of eel. From small to large:", right above a list."""
    statement = claim.statement
    before, after = statement.words[: claim.first], statement.words[claim.end + 1 :]
    is_stated = (after == ["."] and claim.before == "in") or (before == ["there", "are"] and len(after) < 5)
    if not is_stated or statement.passage.kind != "paragraph" or not is_plural(statement.words[claim.end]):
        return False
    for following in prose.statements[statement.position + 1 : statement.position + 3]:
        if following.passage is first:
            return not claim.bound
        if len(following.words) > 8 or not following.text.endswith(":") or prose.amounts[following]:
            break
    return False


def named_after(claim: Claim, items: list[Passage]) -> list[Passage]:
    """The items that open a list under "three quays:" with names such as "North Quay", if others follow them."""
    statement = claim.statement
    leads_in = statement.text.endswith(":") or statement.passage.kind == "heading"
    is_a_count = is_plural(statement.words[claim.end]) and not (claim.bound or claim.per or claim.verb)
    if not (leads_in and is_a_count and claim.is_spelt) or claim.unit in PIECES:
        return []
    names = {it: it.lead.partition("(")[0].lower().split() for it in items}
    named = [it for it, name in names.items() if len(name) > 1 and _is_one_of(claim.unit, name)]
    return named if named[:2] == items[:2] and len(named) < len(items) else []


def _is_one_of(unit: str, name: list[str]) -> bool:
    return root(name[-1]) == unit and not is_plural(name[-1]) and not is_number(name[0])

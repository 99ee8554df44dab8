"""Reading the form of one rule: `forbid`, `modify`, `win`, `after` and the rest."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.language.problems import Origin
from pnp.language.reading.blocks import read_block
from pnp.language.reading.resolver import Resolver, read_expression
from pnp.language.reading.vocabulary import Scope
from pnp.language.tree.expressions import IT, TRUE, YOU, Expr, all_of, number
from pnp.language.tree.logic import Rule
from pnp.language.tree.types import FLAG, NUMBER, PLAYER
from pnp.language.yaml_values import Entries, Text, place_of

ACTION_FORMS = ("forbid", "permit", "must", "after", "instead_of")
FORMS = (*ACTION_FORMS, "modify", "win", "lose", "winner", "always")
MODIFIERS = ("to", "add", "times", "at_most", "at_least")
_GOES_WITH = {
    **dict.fromkeys((*MODIFIERS, "only_best_of"), ("modify",)),
    "do": ("after", "instead_of"),
    "still_tied": ("winner",),
}


def form_of(entries: Entries) -> str:
    return next((form for form in FORMS if form in entries), "")


def read_rule(base: Rule, entries: Entries, scope: Scope, also_when: Text | None = None) -> list[Rule]:
    """The effects of a rule; `base` has its id and its words."""
    form = form_of(entries)
    for key in entries:
        origin = Origin(place_of(key), scope.subjects)
        if key in FORMS and key != form:
            raise origin.problem(f"This rule has both `{form}` and `{key}`", "Make it two rules.", "schema")
        if key in _GOES_WITH and form not in _GOES_WITH[key]:
            needed = " or ".join(f"`{partner}`" for partner in _GOES_WITH[key])
            raise origin.problem(f"`{key}` needs {needed} beside it", f"Add {needed}, or remove `{key}`.", "schema")
    base = replace(
        base,
        form=form,
        overrides=base.overrides + entries.texts("overrides"),
        applies_after=base.applies_after + entries.texts("applies_after"),
        binds_everyone=base.binds_everyone or entries.text("binds") == "everyone",
    )
    conditions = [text for text in (also_when, entries.text("when")) if text]
    if form in ACTION_FORMS:
        return list(_about_actions(base, entries, conditions, scope))
    if form == "modify":
        return list(_modifiers(base, entries, conditions, scope))
    base = replace(base, when=_when(conditions, scope))
    if form == "always":
        return [replace(base, value=read_expression(entries.text(form), scope, FLAG))]
    if form == "winner":
        ranking = tuple(_criterion(text, scope) for text in entries.texts(form))
        return [replace(base, ranking=ranking, still_tied=entries.text("still_tied"))]
    if form:
        who = entries.text(form)
        return [replace(base, value=Resolver(scope, scope.origin(who)).read_list(who, PLAYER))]
    return [base]


def _when(conditions: list[Text], scope: Scope) -> Expr:
    return all_of(*(read_expression(text, scope, FLAG) for text in conditions))


def _about_actions(base: Rule, entries: Entries, conditions: list[Text], scope: Scope) -> Iterator[Rule]:
    for name in entries.texts(base.form):
        action = scope.vocabulary.action(name, scope.origin(name))
        during = scope.during(action)
        steps = read_block(entries.list("do"), during)[0]
        yield replace(base, action=action.name, when=_when(conditions, during), steps=steps)


def _modifiers(base: Rule, entries: Entries, conditions: list[Text], scope: Scope) -> Iterator[Rule]:
    written = entries.text("modify")
    origin = scope.origin(written)
    target = read_expression(written, scope.having(it=IT))
    if (
        target.op != "field"
        or not target.value.place.file
        or (target.value.owner == "player" and target.args != (YOU,))
    ):
        remedy = "Name a field of `state:`, as `you.speed`, `game.limit` or, on cards, `it.speed`."
        raise origin.problem(f"`{written}` cannot be modified", remedy)
    whose = TRUE
    if target.value.owner == "card":
        scope, owner = scope.having(it=IT), target.args[0]
        whose = TRUE if owner == IT else Expr("same_name" if owner.type.by_name else "=", FLAG, (IT, owner))
    forms = [form for form in MODIFIERS if form in entries]
    if not forms or {"add", "times"} <= set(forms):
        remedy = "Give it one of `to`, `add` and `times`, or `at_most` or `at_least`."
        raise origin.problem(f"It is not clear how `{written}` is modified", remedy, "schema")
    when = all_of(whose, _when(conditions, scope))
    for form in forms:
        if form != "to" and target.type != NUMBER:
            raise origin.problem(f"`{written}` is {target.type}, so `{form}` cannot apply", "Use `to`.")
        value = read_expression(entries.text(form), scope, target.type)
        group = entries.text("only_best_of")
        yield replace(base, form=form, field=target.value, when=when, value=value, only_best_of=str(group))


def _criterion(text: Text, scope: Scope) -> Expr:
    direction, _, measure = text.strip().partition(" ")
    if direction not in ("most", "fewest", "highest", "lowest", "least"):
        raise scope.origin(text).problem(f"`{text}` is no way to rank", "Write `most you.gold` or `fewest you.gold`.")
    value = read_expression(Text(measure, text.place), scope, NUMBER)
    return value if direction in ("most", "highest") else Expr("-", NUMBER, (number(0), value))

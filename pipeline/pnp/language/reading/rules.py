"""Reading the form of one rule: `forbid`, `modify`, `win`, `after` and the rest."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pnp.findings.phrasing import did_you_mean
from pnp.language.ids import snake_case
from pnp.language.problems import Origin
from pnp.language.reading.resolver import Resolver, read_expression
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import IT, TRUE, YOU, Expr, FieldOf, Op, Printed, all_of, apply, equal, number
from pnp.language.tree.rules import ABOUT_ACTIONS, ENDINGS, MODIFIERS, Form, Rule
from pnp.language.tree.state import Owner, Zone
from pnp.language.tree.steps import Block
from pnp.language.tree.types import FLAG, NUMBER, PLAYER, Kind
from pnp.language.vocabulary import Scope
from pnp.language.yaml_values import Entries, Items, Text, place_of

FORMS = (*ABOUT_ACTIONS, "modify", *ENDINGS, Form.ALWAYS)
BlockReader = Callable[[Items, Scope], tuple[Block, Scope]]
_GOES_WITH = {
    **dict.fromkeys((*MODIFIERS, "only_best_of"), ("modify",)),
    **dict.fromkeys(("do", "once_per_turn"), ("after", "instead_of")),
    "still_tied": ("winner",),
}


def form_of(entries: Entries) -> str:
    return next((form for form in FORMS if form in entries), "")


def read_rule(
    base: Rule, entries: Entries, scope: Scope, read_block: BlockReader, also_when: Text | None = None
) -> list[Rule]:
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
        form=Form.NONE if form == "modify" else Form(form),
        overrides=base.overrides + entries.texts("overrides"),
        applies_after=base.applies_after + entries.texts("applies_after"),
        binds_everyone=base.binds_everyone or entries.text("binds") == "everyone",
        works_in=tuple(_zone(name, scope) for name in entries.texts("works_in")),
        once_per_turn=entries.flag("once_per_turn"),
    )
    if "works_in" in entries and not base.card:
        origin = Origin(entries["works_in"].place, scope.subjects)
        raise origin.problem(
            "`works_in` says where a card must lie, but this rule is on no card",
            "Move the rule to a card, or remove `works_in`.",
            "schema",
        )
    conditions = [text for text in (also_when, entries.text("when")) if text]
    if form in ABOUT_ACTIONS:
        return list(_about_actions(base, entries, conditions, scope, read_block))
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


def _zone(name: Text, scope: Scope) -> Zone:
    zones = scope.vocabulary.zones
    if snake_case(name) not in zones:
        remedy = did_you_mean(name, zones, "Name one of the `zones:`.")
        raise scope.origin(name).undefined(name, f"There is no zone `{name}`", remedy)
    return zones[snake_case(name)]


def _about_actions(
    base: Rule, entries: Entries, conditions: list[Text], scope: Scope, read_block: BlockReader
) -> Iterator[Rule]:
    for name in entries.texts(base.form):
        action = scope.vocabulary.action(name, scope.origin(name))
        if action.built_in and action.name in built_ins.ZONE_EVENTS and base.form is not Form.AFTER:
            remedy = "Use `after`, or make the rule about the action that moves the card."
            raise scope.origin(name).problem(f"`{name}` is announced only once the card has moved", remedy)
        during = scope.during(action)
        steps = read_block(entries.list("do"), during)[0]
        when = _when(conditions, during)
        if (
            action.built_in
            and action.name.endswith("draw")
            and base.form is not Form.AFTER
            and "event.card" in when.free_names()
        ):
            raise scope.origin(name).problem("Before a card is drawn, nobody knows which it is", "Use `after: draw`.")
        yield replace(base, action=action.name, when=when, steps=steps)


def _modifiers(base: Rule, entries: Entries, conditions: list[Text], scope: Scope) -> Iterator[Rule]:
    written = entries.text("modify")
    origin = scope.origin(written)
    target = read_expression(written, scope.having(it=IT))
    if isinstance(target, Printed):
        scope.vocabulary.to_declare.add(target.name)
    if (
        not isinstance(target, FieldOf)
        or target.field.is_built_in
        or (target.field.owner is Owner.PLAYER and target.owner != YOU)
    ):
        remedy = "Name a field of `state:`, as `you.speed`, `game.limit` or, on cards, `it.speed`."
        raise origin.problem(f"`{written}` cannot be modified", remedy)
    whose: Expr = TRUE
    if target.owner and target.field.owner is Owner.CARD:
        scope, whose = scope.having(it=IT), TRUE if target.owner == IT else equal(IT, target.owner)
    forms = [form for form in MODIFIERS if form in entries]
    if not forms or {"add", "times"} <= set(forms):
        remedy = "Give it one of `to`, `add` and `times`, or `at_most` or `at_least`."
        raise origin.problem(f"It is not clear how `{written}` is modified", remedy, "schema")
    when = all_of(whose, _when(conditions, scope))
    for form in forms:
        if form is not Form.TO and target.type != NUMBER and (form, target.type.kind) != (Form.ADD, Kind.LIST):
            raise origin.problem(f"`{written}` is {target.type}, so `{form}` cannot apply", "Use `to`.")
        written_value = entries.text(form)
        if form is Form.ADD and target.type.kind is Kind.LIST and not written_value.startswith("["):
            written_value = Text(f"[{', '.join(entries.texts(form))}]", written_value.place)
        value = read_expression(written_value, scope, target.type)
        group = entries.text("only_best_of")
        yield replace(base, form=form, field=target.field, when=when, value=value, only_best_of=str(group))


def _criterion(text: Text, scope: Scope) -> Expr:
    direction, _, measure = text.strip().partition(" ")
    if direction not in ("most", "fewest", "highest", "lowest", "least"):
        raise scope.origin(text).problem(f"`{text}` is no way to rank", "Write `most you.gold` or `fewest you.gold`.")
    value = read_expression(Text(measure, text.place), scope, NUMBER)
    return value if direction in ("most", "highest") else apply(Op.SUBTRACT, NUMBER, number(0), value)

"""Reading lists of steps, and those that nest: `if`, `each`, `repeat`, `choose`, `cost` and `lasting`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.language.problems import Origin, Problem
from pnp.language.reading.resolver import Resolver, read_expression
from pnp.language.reading.rules import read_rule
from pnp.language.reading.step_lines import ACTION_FORM, Line, match_form
from pnp.language.reading.verbs import read_line
from pnp.language.tree import steps
from pnp.language.tree.costs import affordable
from pnp.language.tree.expressions import TRUE, YOU, Expr, Name, negated
from pnp.language.tree.rules import Form
from pnp.language.tree.types import FLAG, NUMBER, PLAYER
from pnp.language.vocabulary import Scope
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

NESTING = {
    "if": ("then", "else"),
    "each": ("do", "at_once"),
    "repeat": ("do",),
    "choose": (),
    "cost": ("then", "else"),
    "lasting": ("rule", "once"),
}
_GIVES_NAME = re.compile(r"\bas (\w+)\s*$|^(?:let|pick some|pick) (\w+)")


def read_block(items: Items, scope: Scope) -> tuple[steps.Block, Scope]:
    """The steps that can be read, and the scope after them. Each that can't is noted as a problem."""
    block: list[steps.Step] = []
    for item in items:
        try:
            if isinstance(item, Text):
                read, scope = _read_text(item, scope)
                block += read
            else:
                step, scope = _read_nested(item, scope)
                block.append(step)
        except Problem as problem:
            scope.vocabulary.problems.add(problem)
            if isinstance(item, Text) and (named := _GIVES_NAME.search(item)):
                scope.vocabulary.broken.add(snake_case(named[1] or named[2]))
    return tuple(block), scope


def _read_text(text: Text, scope: Scope) -> tuple[Sequence[steps.Step], Scope]:
    """In card English a step may be a sentence: it ends in a full stop, and has no small first letter."""
    read_sentences = scope.vocabulary.read_sentences
    if read_sentences and text.rstrip().endswith(".") and not text[0].islower():
        return read_sentences(text, scope), scope
    line = Line(text, scope)
    return read_line(line), line.scope


def _read_nested(node: Node, scope: Scope) -> tuple[steps.Step, Scope]:
    origin = Origin(node.place, scope.subjects)
    keyword = next((key for key in NESTING if key in node), None) if isinstance(node, Entries) else None
    if not keyword or not isinstance(node, Entries):
        guess = did_you_mean(next(iter(node), ""), NESTING) if isinstance(node, Entries) else ""
        remedy = guess or "A step is one line with no colon, or begins with `if:`, `each:`, `repeat:` or `choose:`."
        raise origin.problem("This is not a step", remedy, "schema")
    for key in node:
        if key != keyword and key not in NESTING[keyword]:
            remedy = did_you_mean(
                key, NESTING[keyword], f"`{keyword}` goes with: {', '.join(NESTING[keyword]) or '-'}."
            )
            raise Origin(place_of(key), scope.subjects).problem(f"`{key}` is unknown here", remedy, "schema")
    if keyword == "choose":
        return _read_choose(node["choose"], scope, origin), scope
    if keyword == "cost":
        return _read_cost(node, scope, origin), scope
    head = Text(" ".join(node.text(keyword).split()), node[keyword].place)
    if keyword == "if":
        return _read_if(head, node, scope)
    if keyword == "lasting":
        return _read_lasting(head, node, scope), scope
    if "do" not in node:
        raise origin.problem(f"This `{keyword}` has no steps", "Put them under `do:`.", "schema")
    if keyword == "each":
        return replace(_read_each(head, node.list("do"), scope), at_once=node.flag("at_once")), scope
    return _read_repeat(head, node.list("do"), scope), scope


def _read_cost(node: Entries, scope: Scope, origin: Origin) -> steps.Step:
    cost, paid = read_block(node.list("cost"), scope)
    can_pay = affordable(cost, lambda name: scope.vocabulary.actions.get(name, origin))
    then, otherwise = read_block(node.list("then"), paid)[0], read_block(node.list("else"), scope)[0]
    return steps.If(origin._replace(source="cost"), can_pay, cost + then, otherwise)


def _read_lasting(head: Text, node: Entries, scope: Scope) -> steps.Step:
    origin, vocabulary, spans = scope.origin(head), scope.vocabulary, [lasts.value for lasts in steps.Lasts]
    if head.lower() not in spans:
        remedy = f"Write {listed((f'`{span}`' for span in spans), 'or')}."
        raise origin.problem(f"`{head}` is not how long something lasts", remedy, "schema")
    base = replace(vocabulary.new_lasting_rule(origin), ends_effect=node.flag("once"))
    kept = {name: expr for name, expr in scope.names.items() if isinstance(expr, Name) and expr.key == name}
    kept = {name: expr for name, expr in kept.items() if not name.startswith("event.") and name != "it"}
    rules = read_rule(base, node.entries("rule"), replace(scope.of(*scope.subjects), names=kept), read_block)
    if not all(rule.action or rule.field for rule in rules):
        remedy = "Under `rule:`, write `modify`, `forbid`, `permit`, `must`, `after` or `instead_of`."
        raise origin.problem("This `lasting` has no rule that can last", remedy, "schema")
    if base.ends_effect and not all(rule.form in (Form.AFTER, Form.INSTEAD_OF) for rule in rules):
        remedy = "Use `after` or `instead_of` under `rule:`, or remove `once`."
        raise origin.problem("Only a rule that is set off can apply `once`", remedy, "schema")
    vocabulary.lasting_rules += rules
    return steps.Begin(origin, base.effect, steps.Lasts(head.lower()), tuple(name for name in kept if name != "you"))


def _read_if(head: Text, node: Entries, scope: Scope) -> tuple[steps.Step, Scope]:
    (then, after_then), (otherwise, after_else) = (read_block(node.list(key), scope) for key in ("then", "else"))
    step = steps.If(scope.origin(head), read_expression(head, scope, FLAG), then, otherwise)
    # A name that both branches give is known afterwards.
    both = {name: expr for name, expr in after_then.names.items() if after_else.names.get(name) == expr}
    return step, replace(scope, names={**scope.names, **both})


def _read_each(head: Text, body: Items, scope: Scope) -> steps.Each:
    origin = scope.origin(head)
    resolver = Resolver(scope, origin)
    written = {"player": "you in players", "opponent": "you in opponents"}.get(head.lower(), head)
    slots = match_form("<name:name> in <among>(?: where <where>)?", written)
    if not slots:
        raise origin.problem(f"`each: {head}` cannot be read", "Write `each: player` or `each: c in you.hand`.")
    name = snake_case(slots["name"])
    among = resolver.read_list(slots["among"], *([PLAYER] if name == "you" else []))
    if "where" in slots:
        among = resolver.selection(name, among, resolver.parse(slots["where"]), None)
    line = Line(head, scope)
    inner = scope.having(you=YOU) if name == "you" else scope.named(name, line.name(name, among.type.of))
    return steps.Each(origin, name, among, read_block(body, inner)[0])


def _read_repeat(head: Text, body: Items, scope: Scope) -> steps.Step:
    origin = scope.origin(head)
    resolver = Resolver(scope, origin)
    keyword, _, rest = head.partition(" ")
    times = None
    condition: Expr = TRUE
    if keyword in ("while", "until"):
        condition = resolver.read(rest, FLAG)
        condition = condition if keyword == "while" else negated(condition)
    elif head != "forever":
        times = resolver.read(head.removesuffix(" times"), NUMBER)
    return steps.Repeat(origin, times, condition, read_block(body, scope)[0])


def _read_choose(node: Node, scope: Scope, origin: Origin) -> steps.Step:
    Resolver(scope, origin).read("you")
    options: list[steps.Do | steps.Branch] = []
    for item in node if isinstance(node, Items) else [node]:
        with scope.vocabulary.problems.noted():
            if isinstance(item, Entries):
                options += (_read_branch(label, item, scope) for label in item)
            else:
                options.append(_read_option(item if isinstance(item, Text) else Text("", item.place), scope))
    return steps.Choose(origin._replace(source="choose"), tuple(options))


def _read_branch(label: str, branches: Entries, scope: Scope) -> steps.Branch:
    details, origin = branches.entries(label), Origin(place_of(label), scope.subjects, label)
    if set(details) - {"when", "do"}:
        raise origin.problem(
            f"The option `{label}` cannot be read", "Give it a list of steps, or `when` and `do`.", "schema"
        )
    when = read_expression(details.text("when"), scope, FLAG) if "when" in details else TRUE
    return steps.Branch(
        origin, str(label), when, read_block(details.list("do") if details else branches.list(label), scope)[0]
    )


def _read_option(text: Text, scope: Scope) -> steps.Do | steps.Branch:
    line = Line(text, scope)
    if line.text == "pass" and "pass" not in scope.vocabulary.actions:
        return steps.Branch(line.origin, "pass", TRUE, ())
    if slots := match_form("play(?: a card)?(?: as <ability:name>)? from <among>", line.text):
        return line.playing(None, slots)
    if slots := match_form(f"(?:do )?{ACTION_FORM}", line.text):
        return line.action(slots, in_choice=True)
    remedy = "An option is an action, `play from you.hand`, `pass`, or `Label: [steps]`."
    raise line.origin.problem(f"`{text}` is not something to choose", remedy)

"""Reading `tables` and `formulas`, the two things that expressions can call."""

from dataclasses import replace
from functools import partial

from pnp.findings.phrasing import did_you_mean
from pnp.language import limits
from pnp.language.ids import snake_case
from pnp.language.problems import Origin, Problem
from pnp.language.ranges import Span
from pnp.language.reading.domains import read_dice, read_domain, read_parameters, read_span
from pnp.language.reading.resolver import read_expression
from pnp.language.tree.expressions import (
    TRUE,
    Call,
    Constant,
    Expr,
    FieldOf,
    Formula,
    Lookup,
    Name,
    NamedCard,
    Op,
    Parameter,
    all_of,
    any_of,
    apply,
    equal,
    negated,
    number,
)
from pnp.language.tree.logic import Row, Table
from pnp.language.tree.state import Domain, Owner
from pnp.language.tree.types import FLAG, NUMBER, Kind
from pnp.language.vocabulary import OnDemand, Scope, Vocabulary
from pnp.language.yaml_values import Entries, Items, Text, as_truth, place_of

_OTHERWISE = ("otherwise", "else")


def declare_callables(document: Entries, vocabulary: Vocabulary) -> OnDemand[Table]:
    """Make tables and formulas known by name. A table's results are typed only if logic looks one up."""
    tables = OnDemand[Table](vocabulary.problems)
    for written, node in document.entries("formulas").items():
        details = node if isinstance(node, Entries) else Entries([("is", node)], node.place)
        vocabulary.formulas.readers[snake_case(written)] = partial(_read_formula, written, details, vocabulary)
    for written in document.entries("tables"):
        name, details = snake_case(written), document.entries("tables").entries(written)
        if name in vocabulary.formulas:
            origin = Origin(place_of(written), (name,))
            vocabulary.problems.add(
                origin.problem(f"`{name}` is a table and a formula", "Rename one.", "duplicate-key")
            )
        tables.readers[name] = partial(_read_table, written, details, vocabulary)
        vocabulary.formulas.readers[name] = partial(_lookup, name, tables, vocabulary)
    return tables


def _scope(name: str, vocabulary: Vocabulary) -> Scope:
    return replace(Scope(vocabulary).of(name), prefix=f"{snake_case(name)}:")


def _formula(name: str, parameters: tuple[Parameter, ...], body: Expr, origin: Origin) -> Formula:
    parts = list(body.walk(into_formulas=False))
    called = [part.formula for part in parts if isinstance(part, Call)]
    size = len(parts) + sum(formula.size for formula in called)
    depth = _depth(body)
    if depth > 2 * limits.EXPRESSION_DEPTH or (called and size > limits.EXPANDED_SIZE):
        raise origin.problem(f"`{name}` is too large once its formulas are written out", "Simplify it.", "too-large")
    return Formula(name, parameters, body, size, depth, "you" in body.free_names())


def _depth(expr: Expr) -> int:
    return 1 + max(map(_depth, expr.args), default=0) + (expr.formula.depth if isinstance(expr, Call) else 0)


def _read_formula(name: str, details: Entries, vocabulary: Vocabulary) -> Formula:
    scope = _scope(name, vocabulary)
    parameters, scope = read_parameters(details.entries("with"), scope, scope.prefix)
    text = details.text("is")
    return _formula(snake_case(name), parameters, read_expression(text, scope), scope.origin(text))


def _read_table(name: str, details: Entries, vocabulary: Vocabulary) -> Table:
    scope, origin, over = _scope(name, vocabulary), Origin(place_of(name), (str(name),)), None
    if "over" in details:
        domain, over = _key_domain(details, scope)
        parameters: tuple[Parameter, ...] = (Parameter("key", f"{scope.prefix}key", domain),)
        scope = scope.having(key=Name(domain.type, parameters[0].key))
    else:
        parameters, scope = read_parameters(details.entries("with"), scope, scope.prefix)
    written = details.get("rows")
    if len(written or ()) > limits.TABLE_ROWS:
        raise origin.problem(f"`{name}` has more than {limits.TABLE_ROWS:,} rows", "Use ranges as keys.", "too-large")
    if isinstance(written, Items):
        rows = [_condition_row(row, scope) for row in written if isinstance(row, Entries)]
    elif len(parameters) == 1:
        keyed = details.entries("rows")
        rows = [_keyed_row(Text(key, place_of(key)), keyed.text(key), parameters[0], scope) for key in keyed]
    else:
        raise origin.problem(f"`{name}` does not say what its rows cover", "Add `over:`, as in `over: 1d6`.", "schema")
    return Table(str(name), parameters, tuple(rows), details.text("pick") == "first", origin.place, over)


def _key_domain(details: Entries, scope: Scope) -> tuple[Domain, Expr | None]:
    text, vocabulary = details.text("over"), scope.vocabulary
    if dice := read_dice(text, scope.origin(text)):
        return Domain(NUMBER, Span(dice.number + dice.bonus, dice.number * dice.sides + dice.bonus)), None
    fields = [field for (_, name), field in vocabulary.fields.items() if name == snake_case(text)]
    if len(fields) == 1:
        text = Text(f"{'game' if fields[0].owner == 'game' else 'you'}.{fields[0].name}", text.place)
        if fields[0].owner is Owner.CARD:
            return fields[0].domain, None
    elif domain := read_domain(details["over"], scope):
        return domain, None
    over = read_expression(Text(text.replace("player.", "you.", text.startswith("player.")), text.place), scope)
    if over.applies(Op.PLAYER_COUNT):
        return Domain(NUMBER, Span(vocabulary.players[0], vocabulary.players[-1])), over
    if isinstance(over, FieldOf):
        return over.field.domain, over
    message = f"A table cannot be over `{text}`"
    raise scope.origin(text).problem(message, "Use dice, a range, `players` or a state field.", "schema")


def _condition_row(row: Entries, scope: Scope) -> Row:
    when = row.text("when")
    condition = None if when.lower() in ("", *_OTHERWISE) else read_expression(when, scope, FLAG)
    return Row(row.text("label") or when or "otherwise", condition, row.text("value"), row.place)


def _keyed_row(key: Text, value: Text, parameter: Parameter, scope: Scope) -> Row:
    if key.lower() in _OTHERWISE and key.lower() not in parameter.domain.type.members:
        return Row(key, None, value, key.place)
    subject = Name(parameter.domain.type, parameter.key)
    matches = tuple(_matches(subject, Text(part.strip(), key.place), scope) for part in key.split(","))
    return Row(key, any_of(*matches), value, key.place)


def _matches(subject: Expr, key: Text, scope: Scope) -> Expr:
    type_, origin = subject.type, scope.origin(key)
    if type_ == NUMBER:
        span = read_span(key, scope.vocabulary)
        if not span:
            raise origin.problem(f"`{key}` is no number or range", "Write a row as `3`, `1..2` or `5+`.", "schema")
        ends = ((Op.AT_LEAST, span.low), (Op.AT_MOST, span.high)) if span.low != span.high else ((Op.EQUAL, span.low),)
        return all_of(*(apply(sign, FLAG, subject, number(end)) for sign, end in ends if end is not None))
    if type_.kind is Kind.WORD:
        if snake_case(key) not in type_.members:
            raise origin.undefined(key, f"`{key}` is not {type_}", did_you_mean(key, type_.members, "Use one of them."))
        return equal(subject, Constant(type_, snake_case(key)))
    if type_ == FLAG and as_truth(key) is not None:
        return subject if as_truth(key) else negated(subject)
    return apply(
        Op.SAME_NAME if type_.kind is Kind.CARD else Op.EQUAL, FLAG, subject, read_expression(key, scope, type_)
    )


def _lookup(name: str, tables: OnDemand[Table], vocabulary: Vocabulary) -> Formula:
    table = tables.get(name, Origin(place_of(name)))
    scope = _scope(table.name, vocabulary)
    for parameter in table.parameters:
        scope = scope.named(parameter.name, Name(parameter.domain.type, parameter.key))
    rows = sorted(table.rows, key=lambda row: row.condition is None)
    results = _results([row.value for row in rows], scope)
    type_ = results[0].type if results else NUMBER
    keys = apply(Op.LIST, type_, *(Name(parameter.domain.type, parameter.key) for parameter in table.parameters))
    pairs = (part for row, result in zip(rows, results, strict=True) for part in (row.condition or TRUE, result))
    return _formula(
        name,
        table.parameters,
        Lookup(type_, (keys, *pairs), table.name, span=table.place),
        Origin(table.place, (name,)),
    )


def _results(texts: list[Text], scope: Scope) -> list[Expr]:
    """Numbers or sums where every row is one; else words or cards."""
    type_, convert = scope.vocabulary.type_of_texts(texts)
    if type_.kind is Kind.WORD:
        try:
            return [read_expression(text, scope, NUMBER) for text in texts]
        except Problem:
            if any(text.lstrip("+-").isdigit() for text in texts):
                raise
    return [(NamedCard if type_.kind is Kind.CARD else Constant)(type_, convert(text)) for text in texts]

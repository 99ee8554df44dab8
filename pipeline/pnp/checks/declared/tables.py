"""Keys that a table has no row for, or several."""

from collections.abc import Iterator
from itertools import combinations, islice

from pnp.checks.declared.situations import Situations
from pnp.checks.declared.terms import Term, Unknown, apart, apply, both, box_of, either, negated
from pnp.findings.finding import Finding, Quote, error, warning
from pnp.findings.phrasing import listed
from pnp.language.ranges import Span
from pnp.language.tree.expressions import Expr, FieldOf, Name, Op, ZoneOf
from pnp.language.tree.logic import Logic, Row, Table
from pnp.language.tree.types import Kind

_MOST_SHOWN = 12


def check_tables(logic: Logic, situations: Situations) -> Iterator[Finding]:
    for table in logic.tables:
        checker = _TableCheck(table, situations)
        yield from checker.gap()
        yield from islice(checker.overlaps(), _MOST_SHOWN)
        yield from islice(checker.idle_rows(), _MOST_SHOWN)


class _TableCheck:
    def __init__(self, table: Table, situations: Situations) -> None:
        self.table, self.situations = table, situations
        self.rows = [(row, self._lower(row.condition)) for row in table.rows if row.condition]
        only = table.parameters[0] if len(table.parameters) == 1 else None
        key = self._lower(Name(only.domain.type, only.key)) if only and only.domain.type.kind is Kind.NUMBER else None
        reads_more = any(
            isinstance(part, FieldOf | ZoneOf) or part.applies(Op.PLAYER_COUNT)
            for row, _ in self.rows
            if row.condition
            for part in row.condition.walk()
        )
        self.key = key if isinstance(key, Unknown) and not reads_more else None
        """The key, where it is one number that decides alone."""

    def _lower(self, expr: Expr) -> Term:
        parameters, over = self.table.parameters, self.table.over
        expr = expr.substituted({parameters[0].key: over}) if over else expr
        return self.situations.lowering.lower(expr, {parameter.key: parameter.domain for parameter in parameters})

    def _quote(self, row: Row) -> Quote:
        return Quote(row.place, str(row.label), str(row.value))

    def gap(self) -> Iterator[Finding]:
        missing = negated(either(*(term for _, term in self.rows)))
        verdict = self.situations.find(missing)
        if len(self.rows) == len(self.table.rows) and verdict.answer == "yes":
            what = self._spans(missing) or f"when {verdict.situation or 'it is looked up'}"
            message = f"The table `{self.table.name}` has no row {what}"
            witness = f"No row applies when: {verdict.situation}." if verdict.situation else ""
            remedy = "Add a row, or widen one; `otherwise` covers all the rest."
            yield error("table-gap", message, self.table.place, [self.table.name], remedy, witness=witness)

    def overlaps(self) -> Iterator[Finding]:
        boxed = [] if self.table.first_match else [(row, term, box_of(term)) for row, term in self.rows]
        for (first, a, box), (second, b, other) in combinations(boxed, 2):
            if not apart(box, other) and (verdict := self.situations.find(both(a, b))).answer == "yes":
                what = self._spans(both(a, b)) or "at once"
                yield error(
                    "table-overlap",
                    f"In the table `{self.table.name}`, rows `{first.label}` and `{second.label}` both apply {what}",
                    second.place,
                    [self.table.name],
                    "Narrow one of them, or add `pick: first` so that the earlier row wins.",
                    quotes=map(self._quote, (first, second)),
                    witness=f"Both apply when: {verdict.situation}." if verdict.situation else "",
                )

    def idle_rows(self) -> Iterator[Finding]:
        for row, term in self.rows:
            if self.situations.find(term, assumed=()).answer == "no":
                message = f"In the table `{self.table.name}`, the row `{row.label}` can never apply"
                yield warning("never-applies", message, row.place, [self.table.name], "Remove it, or widen `over`.")

    def _spans(self, condition: Term) -> str:
        """`for 5 and 9..12`: the keys for which a condition holds."""
        key, spans = self.key, list[Span]()
        if not key or key.low is None or key.only:
            return ""
        start: int | None = key.low
        while start is not None and len(spans) < _MOST_SHOWN:
            if (start := self._least(key, condition, start)) is not None:
                after = self._least(key, negated(condition), start)
                spans.append(Span(start, key.high if after is None else after - 1))
                start = after
        return f"for {listed(map(str, spans))}" if spans else ""

    def _least(self, key: Unknown, condition: Term, start: int) -> int | None:
        least = None
        bounds = apply("<=", start, key)
        while (verdict := self.situations.find(both(condition, bounds))).answer == "yes":
            least = verdict.model[key]
            middle = (start + least) // 2
            if least == start:
                break
            # The simplest situation is the nearest to the key's start, which need not be its least.
            lower = self.situations.find(both(condition, apply("<=", start, key), apply("<=", key, middle)))
            start = start if lower.answer == "yes" else middle + 1
            bounds = both(apply("<=", start, key), apply("<=", key, middle if lower.answer == "yes" else least))
        return least

"""Arithmetic that the text spells out: "6 + 2 = 9"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from pnp.checks.wording.conflicts.verdicts import Verdict, conflict
from pnp.checks.wording.reading.claims import Claim, counts_among
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
from pnp.language.word_forms import word_set

_SIGNS = {"+": "+", "plus": "+", "-": "-", "−": "-", "–": "-", "minus": "-", "×": "*", "x": "*", "*": "*", "times": "*"}
_SIGNS |= {"/": "/", "÷": "/", "=": "=", "equals": "=", "(": "(", ")": ")"}
_STOPS = word_set(", ; : → — . so and or then is are at if with")
_NUMBER = r"\d+(?:\.\d+)?"
_SUM = re.compile(rf"-?{_NUMBER}(?:[-+*/]{_NUMBER})+")
_CHANCE = re.compile(
    rf"(?<![\d/] )\b(\d+) (?:/|in|out of) (\d+) (?:chance |odds )?(?:\(|=|≈|or|, or) (?:~ )?({_NUMBER}) %(?! /)"
)
_GRID = r"(?P<rows>\d+) (?:×|x|by) (?P<columns>\d+) (?:grid|square|board|array)"
_PLACES = r"(?P<count>\d+) (?:[a-z]+ ){0,2}(?:cell|space|square|card|tile)s"
_GRID_OF = re.compile(rf"\b{_GRID} (?:of|\(|=) {_PLACES}(?! (?:each|per|are|is|remain))")
_IN_A_GRID = re.compile(rf"\b{_PLACES} (?:face (?:- )?(?:up|down) )?(?:in|into|to form) an? {_GRID} [.,a]")
_TERM = r"(?:\d+ )?(?:[a-z'-]+ ){1,4}\( \d+(?: [a-z]+){0,2} \)"
_PRICED = re.compile(rf"(?:^|(?<=[:,;] ))(?P<terms>{_TERM}(?: \+ {_TERM})+) = (?P<sum>\d+)(?! [-+×x*/])\b")
_REMEDY = "Correct one of the numbers."


def compare_sums(prose: Prose) -> Iterator[Verdict]:
    for statement, claims in prose.amounts.items():
        if claims:
            yield from _equations(statement) if not {"=", "equals", "+", "×"}.isdisjoint(statement.words) else ()
            yield from _priced_terms(statement) if "=" in statement.words else ()
            yield from _steps(claims)
            yield from _closing_total(claims)
            yield from _runs(statement) if "/" in statement.words else ()
            yield from _chances(statement) if "%" in statement.words else ()


def _equations(statement: Statement) -> Iterator[Verdict]:
    for number, formula in enumerate(_formulas(statement)):
        formula = formula.rstrip("-")  # a dash that leads on to something else
        sides = formula.split("=")
        if bracket := re.fullmatch(rf"({_NUMBER})\(({_SUM.pattern})\)", formula):
            sides = [bracket[2], bracket[1]]
        sums = [(side, values) for side in sides if (values := _values(side))]
        if len(sums) > 2:  # a chain may go on from its result: 2 + 3 = 5 + 1 = 6
            sums = sums[-2:]
        if len(sums) < 2 or not all(map(_values, sides[-2:])) or not _SUM.search(formula):
            continue
        key = "sum", statement.shape, number
        stops_at_zero = sums[1][1] == {0} and max(sums[0][1]) < 0
        if stops_at_zero or set.intersection(*(values for _, values in sums)):
            yield Verdict(key)
            continue
        (side, values), (other, _) = sorted(sums, key=lambda it: -len(it[0]))[:2]
        shown = [re.sub(r"(?<=[\d)])([-+*/])", r" \1 ", it).replace("*", "×") for it in (side, other)]
        message = f'"{statement.passage.label}" has {shown[0]} as {shown[1]}, but that makes {float(max(values)):g}'
        is_sure = _is_surely_meant(statement, side, other, is_bracketed=bool(bracket))
        yield Verdict(key, conflict(message, _REMEDY, [(statement.passage, statement.quote())]), is_sure)


def _is_surely_meant(statement: Statement, side: str, result: str, is_bracketed: bool) -> bool:
    is_a_trade = re.fullmatch(r"1(\+1)+", side)  # "1 salt + 1 wool = 5 coins"
    is_converted = (
        "*" not in side and min(_values(result)) > 3 * max(_values(side)) > 0
    )  # "3 crates + 1 sack = 40 eels"
    side = side.partition("(")[2] if re.fullmatch(r"\d+\([^()]+", side) and result.endswith(")") else side
    if is_a_trade or is_converted or any(it.count("(") != it.count(")") for it in (side, result.rstrip(")"))):
        return False
    if "/" in side:
        return "÷" in statement.words and not is_bracketed
    if is_bracketed and "+" not in side:  # "400 (200 × 2)", but not "2 boards (8 × 8)"
        is_bare = re.search(rf"\b{result} \(\d+ ?[×x*] ?\d+\)", statement.text)
        return bool(is_bare) and 2 * float(result) > max(_values(side))
    return "*" in side or ("+" in side and not _has_a_hidden_factor(statement))


def _priced_terms(statement: Statement) -> Iterator[Verdict]:
    """Such as "Punt (15) + 2 Rafts (10) = 25", where each term has its worth in brackets."""
    for number, match in enumerate(_PRICED.finditer(" ".join(statement.words))):
        terms = [int(it) for it in re.findall(r"\( (\d+)", match["terms"])]
        counts = [int(it or 1) for it in re.findall(r"(?:^|\+ )(\d*)", match["terms"])]
        is_right = int(match["sum"]) in (
            sum(terms),
            sum(a * b for a, b in zip(terms, counts, strict=True)),
            sum(counts),
        )
        shown = " + ".join(map(str, terms))
        message = f'"{statement.passage.label}" has {shown} as {match["sum"]}, but that makes {sum(terms)}'
        finding = None if is_right else conflict(message, _REMEDY, [(statement.passage, statement.quote())])
        yield Verdict(("priced", statement.shape, number), finding, True)


def _has_a_hidden_factor(statement: Statement) -> bool:
    """As "8 cards per boat + 1 joker = 25" has."""
    return bool(re.search(r"\d [a-z ]*\b(per|each)\b[a-z ]* [+=]", " ".join(statement.words)))


def _formulas(statement: Statement) -> Iterator[str]:
    """Each stretch of numbers and signs, without the words between. One with an unknown term has a `?`."""
    formula = ""
    for index, word in enumerate((*statement.words, ".")):
        is_hyphen = (
            word in ("-", "/")
            and statement.word(index + 1).isalpha()
            and statement.tokens[index].start == statement.tokens[index - 1].end
        )
        if re.fullmatch(f"-?{_NUMBER}", word):
            if (formula[-1:].isdecimal() and word[0] != "-") or (formula.endswith(")") and word[0] != "-"):
                yield formula
                formula = ""
            formula += word
        elif word in _SIGNS and not is_hyphen:
            sign = _SIGNS[word]
            follows_a_word = (
                sign not in "()" and not re.search(r"[\d)]$", formula) and statement.word(index - 1).isalpha()
            )
            formula += "?" * follows_a_word + sign
            formula = formula.removesuffix("()")
        elif word in _STOPS and formula.count("(") <= formula.count(")"):
            yield formula
            formula = ""
        elif word == "each" and statement.word(index + 1) == ")" and "=" in formula:
            continue  # "(24 ÷ 4 = 6 each)"
        elif (
            (word in ("%", "per", "each", "types", "of", "times") and formula.count("(") > formula.count(")"))
            or word == "%"
            or word[0].isdecimal()
            or word[-1].isdecimal()
        ):
            formula += "?"


def _values(side: str) -> set[Fraction]:
    """What a side may come to: by the usual order of signs or from left to right, and rounded either way."""
    side = side.removeprefix("+")
    if side.count("(") != side.count(")") and re.search(r"\)[-+*/]", side):
        return set()
    if side.count("(") != side.count(")"):
        side = side.rpartition("(")[2] if side.count("(") > side.count(")") else side.partition(")")[0]
    side = re.sub(r"(?<=\d)\([^()]*\)", "", side)
    while inner := re.search(r"\(([^()]*)\)", side):
        values = _values(inner[1])
        if len(values) != 1 or (value := values.pop()) < 0:
            return set()
        side = f"{side[: inner.start()]}{float(value):g}{side[inner.end() :]}"
    if not re.fullmatch(rf"-?{_NUMBER}(?:[-+*/]{_NUMBER})*", side) or re.search(r"/0+(?![.\d]*[1-9])", side):
        return set()
    terms: list[Fraction] = []
    running = Fraction(0)
    for sign, typed in re.findall(rf"([-+*/]?)({_NUMBER})", side):
        number = Fraction(typed)
        if sign in ("*", "/"):
            factor = number if sign == "*" else 1 / number
            terms[-1], running = terms[-1] * factor, running * factor
        else:
            terms.append(-number if sign == "-" else number)
            running += terms[-1]
    exact = {sum(terms, Fraction(0)), running}
    return exact | {Fraction(rounded(value)) for value in exact for rounded in (floor, ceil)}


def _steps(claims: list[Claim]) -> Iterator[Verdict]:
    """Set phrases: "by 2, from 4 to 6", "a 3 × 4 grid of 12 cells", and "if over 7, discard down to 7"."""
    statement = claims[0].statement
    text = " ".join(statement.words)
    by, span = re.search(r"\bby (\d+)\b", text), re.search(r"\bfrom (\d+) to (\d+)\b", text)
    grid = _GRID_OF.search(text) or _IN_A_GRID.search(text)
    limit = re.search(r"\b(?:more than|over|above|exceeds?|limit (?:of|is)) (\d+)\b\D*\bdown to (\d+)\b", text)
    if by and span and len(claims) < 4:
        told, worked_out = int(by[1]), abs(int(span[1]) - int(span[2]))
        message = f'"{statement.passage.label}" says "{by[0]}", but {span[0]} is a step of {worked_out}'
    elif limit:
        told, worked_out = int(limit[1]), int(limit[2])
        message = f'"{statement.passage.label}" sets a limit of {told}, but then says "down to {worked_out}"'
    elif grid:
        told, rows, columns = int(grid["count"]), int(grid["rows"]), int(grid["columns"])
        worked_out = rows * columns
        message = f'"{statement.passage.label}" gives {told} for {rows} × {columns}, which makes {worked_out}'
    else:
        return
    finding = None if told == worked_out else conflict(message, _REMEDY, [(statement.passage, claims[0].quote)])
    yield Verdict(("step", statement.shape), finding, True)


def _closing_total(claims: list[Claim]) -> Iterator[Verdict]:
    """Such as "5 eels, 4 carp, 1 pike (10)"."""
    *terms, total = claims
    statement = total.statement
    is_closing = total.before == "(" and statement.words[total.last + 1 :] in ([")"], [")", "."])
    are_listed = all(it.end > it.last and it.before in ("", ":", ",", "and") and not it.per for it in terms)
    if is_closing and are_listed and len(terms) > 2 and counts_among(claims) == claims:
        worked_out = sum(int(it.value) for it in terms)
        message = f'"{statement.passage.label}" gives a total of {total.value}, but its parts add up to {worked_out}'
        finding = None if total.number == worked_out else conflict(message, _REMEDY, [total.shown])
        yield Verdict(("closing", statement.shape), finding, abs(int(total.value) - worked_out) * 4 <= worked_out)


def _runs(statement: Statement) -> Iterator[Verdict]:
    """Such as "5/4/3 cards for 2/3/4 players"."""
    runs = list(re.finditer(r"\d+(?: / \d+)+", " ".join(statement.words)))
    if len(runs) == 2 and re.fullmatch(
        r"[^\d,;]* (for|with|in an?|at) [a-z ]*", runs[0].string[runs[0].end() : runs[1].start()]
    ):
        one, other = (run[0].replace(" ", "") for run in runs)
        message = f'"{statement.passage.label}" pairs {one} with {other}, but one has more numbers'
        is_even = one.count("/") == other.count("/")
        finding = None if is_even else conflict(message, _REMEDY, [(statement.passage, statement.quote())])
        yield Verdict(("runs", statement.passage.headings, statement.shape[:3]), finding, True)


def _chances(statement: Statement) -> Iterator[Verdict]:
    """Such as "a 1 in 6 chance (17%)"."""
    for match in _CHANCE.finditer(" ".join(statement.words)):
        part, of, told = int(match[1]), int(match[2]), float(match[3])
        if part < of:
            message = f'"{statement.passage.label}" gives {part} in {of} as {match[3]}%, but it is {part / of:.1%}'
            is_right = abs(100 * part / of - told) < 1 or ("~" in match[0] and abs(100 * part / of - told) < 4)
            finding = None if is_right else conflict(message, _REMEDY, [(statement.passage, statement.quote())])
            yield Verdict(("chance", statement.shape), finding, True)

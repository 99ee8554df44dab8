"""A claim: one value that a sentence gives to something, such as a number, a direction or a permission."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Quote
from pnp.language.word_forms import word_set


class Sort(IntEnum):
    COUNT = 0
    ORDINAL = 1
    """The 6th crown."""
    LABEL = 2
    """Round 3."""
    RANGE = 3
    DIE = 4
    CHOICE = 5
    """One of two opposite words, such as "clockwise"."""
    PERMISSION = 6


MAY, MUST, CANNOT, DOES = "may", "must", "cannot", "does"
"""The values of a permission."""
UNLIMITED = "any"
"""The value of "no limit"."""
CURRENCIES = word_set("$ £ €")
_IMPLYING = word_set("a an both pair other double doubled triple tripled quadruple quadrupled")
_KNOWN_ALREADY = word_set("the all these those your their its his her usual normal same standard full")


@dataclass(eq=False)
class Claim:
    statement: Statement
    sort: Sort
    value: str
    first: int
    last: int
    """Its value is in the words from `first` to `last`, and what it is a value of ends at `end`."""
    end: int
    unit: str
    """The root of what is counted or allowed: `card` in "3 Storm cards", `take` in "may take"."""
    nouns: frozenset[str] = frozenset()
    """The unit with the words that narrow it."""
    verb: str = ""
    bound: str = ""
    """`most`, `least`, `over` or `under`."""
    per: str = ""

    @property
    def family(self) -> Sort:
        """Claims of one family can be compared."""
        return Sort.COUNT if self.sort <= Sort.RANGE else self.sort

    @property
    def number(self) -> int | None:
        return int(self.value) if self.value.isdecimal() else None

    @property
    def typed(self) -> str:
        """Its value and its unit, as they were written."""
        is_led = (self.sort is Sort.LABEL and self.first > 0) or self.before in CURRENCIES
        return self.statement.typed(self.first - is_led, self.end + (self.statement.word(self.end + 1) == "%"))

    @property
    def is_spelt(self) -> bool:
        """Whether its value is a word, as "three" is."""
        return self.statement.typed(self.first, self.first).isalpha()

    @property
    def quote(self) -> Quote:
        return self.statement.quote(self.first)

    @property
    def shown(self) -> tuple[Passage, Quote]:
        return self.statement.passage, self.quote

    @property
    def told(self) -> str:
        """For a message: `"Setup" says "5 cards"`."""
        return f'"{self.statement.passage.label}" says "{self.typed}"'

    @property
    def subjects(self) -> tuple[str, ...]:
        """What an `accept:` can name it by."""
        return (word,) if (word := self.statement.words[self.end]).isalpha() else ()

    @property
    def before(self) -> str:
        return self.statement.word(self.first - 1)

    @property
    def is_implied(self) -> bool:
        """Whether a word such as "a", "both" or "double" stands for its number."""
        return self.sort <= Sort.ORDINAL and self.statement.words[self.first] in _IMPLYING

    @property
    def is_signed(self) -> bool:
        return self.before == "+" or self.statement.words[self.first][0] == "-"

    @property
    def is_known(self) -> bool:
        """Whether it is spoken of as the reader knows it already: "all five dice"."""
        return self.before in _KNOWN_ALREADY

    @property
    def is_reserved(self) -> bool:
        """Whether it is allowed only to some, or only at times."""
        clause = self.statement.clause(self.first)
        return self.value != CANNOT and "only" in self.statement.words[clause.start : clause.stop]

    @property
    def recalls_the_rule(self) -> bool:
        """As a variant does with "instead of 3"."""
        words = self.statement.words[max(self.first - 4, 0) : self.first]
        return self.before in ("usual", "normal") or not {"instead", "rather"}.isdisjoint(words[-3:-1])

    @cached_property
    def scope(self) -> str:
        return "" if self.recalls_the_rule else self.statement.scope_at(self.first)

    @cached_property
    def clause(self) -> frozenset[str]:
        return self.statement.topic_of(self.statement.clause(self.first))

    @cached_property
    def near(self) -> frozenset[str]:
        """The three telling words on each side of it."""
        roots = self.statement.roots
        left, right = roots[max(self.first - 7, 0) : self.first], roots[self.last + 1 : self.last + 9]
        return frozenset([*filter(None, left)][-3:] + [*filter(None, right)][:4])

    @cached_property
    def context(self) -> dict[str, float]:
        """The words that say what it is about, each with how closely it bears on it."""
        statement, passage = self.statement, self.statement.passage
        found = dict.fromkeys(roots(" ".join(passage.headings[1:][-2:])) | passage.topic, 0.15)
        found |= dict.fromkeys(statement.heading, 0.5) | dict.fromkeys(statement.lead, 0.8)
        clause = statement.clause(self.first)
        for side in range(self.first - 1, -1, -1), range(self.last + 1, len(statement.words)):
            for steps, at in enumerate(n for n in side if statement.roots[n]):
                word = statement.roots[at]
                found[word] = max(found.get(word, 0), (1 if at in clause else 0.7) / (1 + steps / 4), 0.25)
        return found | dict.fromkeys(sorted(self.nouns | {self.unit} - {""}), 1.3)

    def agrees_with(self, other: "Claim") -> bool:
        if self.sort is Sort.PERMISSION and DOES in (self.value, other.value):
            return CANNOT not in (self.value, other.value)
        if (self.sort is Sort.RANGE) != (other.sort is Sort.RANGE) and "most" in (self.bound, other.bound):
            return self.value.rpartition("-")[2] == other.value.rpartition("-")[2]
        return self.value == other.value


def counts_among(claims: Iterable[Claim]) -> list[Claim]:
    return [it for it in claims if it.sort is Sort.COUNT and it.number is not None]

"""A rule: when it is in force, and what it does then."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from pnp.findings.finding import Quote
from pnp.language.problems import Origin
from pnp.language.tree.expressions import THIS, TRUE, Expr, Name, Op
from pnp.language.tree.state import Field, Zone
from pnp.language.tree.steps import Block
from pnp.language.yaml_values import Text


class Form(StrEnum):
    NONE = ""
    """Only text, or a `when` that switches other rules off."""
    FORBID = "forbid"
    PERMIT = "permit"
    MUST = "must"
    AFTER = "after"
    INSTEAD_OF = "instead_of"
    TO = "to"
    ADD = "add"
    TIMES = "times"
    AT_MOST = "at_most"
    AT_LEAST = "at_least"
    WIN = "win"
    LOSE = "lose"
    WINNER = "winner"
    ALWAYS = "always"


ABOUT_ACTIONS = (Form.FORBID, Form.PERMIT, Form.MUST, Form.AFTER, Form.INSTEAD_OF)
MODIFIERS = (Form.TO, Form.ADD, Form.TIMES, Form.AT_MOST, Form.AT_LEAST)
ENDINGS = (Form.WIN, Form.LOSE, Form.WINNER)


@dataclass(frozen=True, eq=False)
class Rule:
    """One effect of a rule. A rule or card with several effects gives several of these, with one `id`."""

    id: str
    form: Form
    quote: Quote
    origin: Origin
    when: Expr = TRUE
    action: str = ""
    field: Field | None = None
    value: Expr | None = None
    """A modifier's amount, what `always` says, or who wins or loses."""
    steps: Block = ()
    ranking: tuple[Expr, ...] = ()
    """What `winner` compares; the highest leads."""
    still_tied: str = ""
    overrides: tuple[Text, ...] = ()
    applies_after: tuple[Text, ...] = ()
    only_best_of: str = ""
    card: str = ""
    binds_everyone: bool = False
    works_in: tuple[Zone, ...] = ()
    """Where its card must lie, if not in an active zone."""
    effect: str = ""
    """The lasting effect that it is part of; it is in force only while that lasts."""
    ends_effect: bool = False
    once_per_turn: bool = False
    comes_first: bool = False
    """An `after` rule that is run just before its event instead."""

    @property
    def topic(self) -> object:
        """What it is about; rules can only meet over one topic."""
        return self.field or (self.action and ("action", self.action)) or (self.is_ending and "ending") or self.form

    @property
    def is_ending(self) -> bool:
        return self.form in ENDINGS

    @cached_property
    def aimed_key(self) -> str:
        """The name that its `when` requires to be this very card. Such a rule applies wherever the card lies."""
        for condition in () if self.effect else self.when.conjuncts():
            if condition.applies(Op.EQUAL) and THIS in condition.args:
                for key in (side.key for side in condition.args if isinstance(side, Name)):
                    if key.startswith("event.") or (key == "it" and self.origin.is_english):
                        return key
        return ""

    def expressions(self) -> Iterator[Expr]:
        yield self.when
        yield from self.ranking
        if self.value:
            yield self.value

"""What a game's rules do: its state, zones, actions, rules and tables, typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from pnp.findings.finding import Place, Quote
from pnp.language.problems import Origin
from pnp.language.ranges import Dice, Span
from pnp.language.tree.expressions import THIS, TRUE, Expr
from pnp.language.tree.steps import Block, Step, expressions_of, walk_steps
from pnp.language.tree.types import NONE, Type
from pnp.language.yaml_values import NOWHERE, Entries, Node, Text

if TYPE_CHECKING:
    from pnp.language.tree.precedence import Precedence

Owner = Literal["game", "player", "card"]
ANY_NUMBER = Span(None, None)
MAIN_ABILITY = "play"
REACTION = "reaction"


class PrintedCard(Protocol):
    """What the language needs to know of a card."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Text: ...
    @property
    def deck(self) -> str: ...
    @property
    def text(self) -> Text: ...
    @property
    def copies(self) -> int: ...
    @property
    def fields(self) -> Mapping[str, Node]: ...
    @property
    def place(self) -> Place: ...
    @property
    def source(self) -> Entries: ...


class Domain(NamedTuple):
    """The values that a field or a parameter can have."""

    type: Type
    span: Span = ANY_NUMBER
    numbers: tuple[int, ...] = ()
    """The only numbers allowed, where they were listed."""
    dice: Dice | None = None

    def holds(self, number: int) -> bool:
        return number in self.numbers if self.numbers else self.span.holds(number)


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    owner: Owner
    domain: Domain
    start: Any
    clamp: bool = False
    decks: tuple[str, ...] = ()
    """The decks whose cards have it; none means all."""
    printed_on: tuple[str, ...] = ()
    """The cards on which it starts as printed, in whatever deck."""
    writable: bool = True
    told_as: str = ""
    place: Place = NOWHERE


@dataclass(frozen=True, eq=False)
class Duration:
    """A field that returns to its start by itself: after `turns` (0 is this turn), or when `ends_when` holds."""

    field: Field
    turns: int | None
    ends_when: Expr | None
    on_expiry: Block


@dataclass(eq=False)
class Zone:
    name: str
    owner: Owner
    decks: tuple[str, ...]
    """For a zone on cards, the decks whose cards have it."""
    starts_with: tuple[str, ...]
    active: bool
    seen_by: str
    place: Place
    when_empty: Block | None = None
    played_to: Expr | None = None


class Parameter(NamedTuple):
    name: str
    key: str
    domain: Domain
    among: Expr | None = None


@dataclass(eq=False)
class Action:
    name: str
    parameters: tuple[Parameter, ...]
    place: Place = NOWHERE
    built_in: bool = False
    declared: bool = True
    is_told: bool = True
    when: Expr = TRUE
    steps: Block = ()


@dataclass(frozen=True, eq=False)
class Formula:
    name: str
    parameters: tuple[Parameter, ...]
    body: Expr
    size: int
    depth: int


class Row(NamedTuple):
    """A table's row. One with no condition is `otherwise`."""

    label: str
    condition: Expr | None
    value: Text
    place: Place


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    parameters: tuple[Parameter, ...]
    rows: tuple[Row, ...]
    first_match: bool
    place: Place
    over: Expr | None = None
    """The state that its key stands for, if it names any."""


@dataclass(frozen=True, eq=False)
class Rule:
    """One effect of a rule. A rule or card with several effects gives several of these, with one `id`."""

    id: str
    form: str
    """forbid, permit, must, after, instead_of; to, add, times, at_most, at_least; win, lose, winner; always; or ''."""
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

    @property
    def topic(self) -> object:
        """What it is about; rules can only meet over one topic."""
        return self.field or (self.action and ("action", self.action)) or (self.is_ending and "ending") or self.form

    @property
    def is_ending(self) -> bool:
        return self.form in ("win", "lose", "winner")

    @cached_property
    def aimed_key(self) -> str:
        """The parameter that its `when` requires to be this very card, if there is one."""
        for condition in self.when.conjuncts():
            if condition.op == "=" and THIS in condition.args:
                for side in condition.args:
                    if side.op == "local" and side.value.startswith("event."):
                        return str(side.value)
        return ""

    def expressions(self) -> Iterator[Expr]:
        yield self.when
        yield from self.ranking
        if self.value:
            yield self.value


class Ability(NamedTuple):
    when: Expr
    steps: Block
    reacts_to: str = ""


@dataclass(frozen=True, eq=False)
class CardLogic:
    id: str
    name: str
    deck: str
    copies: int
    place: Place
    abilities: Mapping[str, Ability]


class Script(NamedTuple):
    """Answers fixed in advance, each list in the order in which play asks for them."""

    rolls: tuple[str, ...] = ()
    draws: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Example:
    id: str
    text: str
    place: Place
    players: int
    given: Block
    steps: Block
    turns: int
    from_start: bool
    script: Script
    expectations: tuple[tuple[Text, Expr], ...]


@dataclass
class Reading:
    """How much of one rule's or card's text is logic."""

    quote: Quote
    subjects: tuple[str, ...]
    is_card: bool
    level: Literal["text", "declared", "playable"] = "text"
    unread: list[str] = field(default_factory=list)
    """Its sentences that no phrase reads."""
    expressions: list[Expr] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    """With `expressions`, the logic that was written beside the text."""


@dataclass(frozen=True, eq=False)
class Logic:
    players: range
    seats: tuple[str, ...]
    fields: tuple[Field, ...]
    durations: tuple[Duration, ...]
    zones: Mapping[str, Zone]
    actions: Mapping[str, Action]
    rules: tuple[Rule, ...]
    precedence: Precedence
    tables: tuple[Table, ...]
    cards: Mapping[str, CardLogic]
    printed: Mapping[str, Mapping[str, Any]]
    """For each printed field that logic reads, its value on each card that has it."""
    setup: Block
    turn: Block
    turn_place: Place
    examples: tuple[Example, ...]
    aim: Expr | None
    readings: tuple[Reading, ...]
    sound: bool
    """Whether all of it could be read. Logic with holes is never played."""
    lacks_assumptions: bool
    """Whether an `always` could not be read, so that a conflict might be no conflict."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Every step in the rules, at any depth."""
        blocks = [self.setup, self.turn]
        blocks += [action.steps for action in self.actions.values()] + [rule.steps for rule in self.rules]
        blocks += [ability.steps for card in self.cards.values() for ability in card.abilities.values()]
        blocks += [zone.when_empty or () for zone in self.zones.values()]
        blocks += [duration.on_expiry for duration in self.durations]
        return tuple(step for block in blocks for step in walk_steps(block))

    @cached_property
    def steps_with_examples(self) -> tuple[Step, ...]:
        return (*self.steps, *(step for example in self.examples for step in walk_steps(example.given + example.steps)))

    def conditions(self) -> Iterator[Expr]:
        """Every expression of the rules that stands outside a step."""
        for rule in self.rules:
            yield from rule.expressions()
        for action in self.actions.values():
            yield action.when
            yield from (parameter.among for parameter in action.parameters if parameter.among)
        yield from (ability.when for card in self.cards.values() for ability in card.abilities.values())
        yield from (duration.ends_when for duration in self.durations if duration.ends_when)
        if self.aim:
            yield self.aim

    @cached_property
    def parts(self) -> tuple[Expr, ...]:
        """Every part of every expression, those of the examples too."""
        everything = [*self.conditions(), *(expr for step in self.steps_with_examples for expr in expressions_of(step))]
        everything += (expected for example in self.examples for _, expected in example.expectations)
        return tuple(Expr("list", NONE, tuple(everything)).walk())

    @cached_property
    def fields_in_use(self) -> frozenset[Field]:
        return frozenset(part.value for part in self.parts if part.op in ("field", "stored"))

    @cached_property
    def names_in_use(self) -> frozenset[str]:
        return frozenset(part.value for part in self.parts if part.op == "local")

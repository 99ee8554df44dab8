"""`--vary`: the game with other settings of a value, a card's field or its copies."""

from pnp.checks.played import too_large_to_play
from pnp.content import limits
from pnp.content.cards.changing import with_card_field
from pnp.content.game import Game
from pnp.content.loading import with_logic
from pnp.findings.finding import ContentError, UsageError
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.language.ranges import parse_span

Settings = tuple[tuple[str, str], ...]
_MOST_VARIANTS = 50


def variants(vary: str | None) -> list[Settings]:
    """`hand_limit=4..7` or `hand_limit=4,6`, as the settings of each run."""
    if vary is None:
        return [()]
    name, _, written = (part.strip() for part in vary.partition("="))
    span = parse_span(written)
    if span and span.low is not None and span.high is not None:
        values = [str(value) for value in range(span.low, span.high + 1)[: _MOST_VARIANTS + 1]]
    else:
        values = [] if span else [value.strip() for value in written.split(",") if value.strip()]
    if not 0 < len(values) <= _MOST_VARIANTS:
        raise UsageError(
            f"Write `--vary hand_limit=4..7` or `--vary fireball.cost=4,6`, with at most {_MOST_VARIANTS} values."
        )
    return [((name, value),) for value in values]


def with_settings(game: Game, settings: Settings) -> Game:
    if not settings:
        return game
    for name, value in settings:
        if name not in game.values:
            game = _with_card_setting(game, name, value)
    game, findings = with_logic(game, {name: value for name, value in settings if name in game.values})
    if not game.logic or not game.logic.sound:
        raise ContentError(*findings)
    if too_large := too_large_to_play(game.logic):
        raise ContentError(too_large)
    return game


def _with_card_setting(game: Game, name: str, value: str) -> Game:
    typed_card, _, typed_field = name.rpartition(".")
    if not typed_card:
        remedy = did_you_mean(name, game.values, "Name one under `values:`, or a card's field, as in `fireball.cost`.")
        raise UsageError(f"There is no value `{name}`. {remedy}")
    cards = [card for card in game.all_cards() if snake_case(card.id) == snake_case(typed_card)]
    cards = cards or [card for card in game.all_cards() if snake_case(card.name) == snake_case(typed_card)]
    if not cards:
        remedy = did_you_mean(snake_case(typed_card), game.cards, "Give its name or its id.")
        raise UsageError(f"There is no card `{typed_card}`. {remedy}")
    if len(cards) > 1:
        raise UsageError(f"Several cards are called {typed_card}. Name {listed((f'`{c.id}`' for c in cards), 'or')}.")
    fields = {snake_case(key): key for key in ("copies", *cards[0].all_fields) if key != "name"}
    field = fields.get(snake_case(typed_field))
    if field is None:
        raise UsageError(f"{cards[0].name} has no `{typed_field}`. It has {listed(f'`{key}`' for key in fields)}.")
    if field == "copies" and not (value.isdecimal() and len(value) < 10 and int(value) <= limits.COPIES):
        raise UsageError(f"`{value}` is no number of copies. Give whole numbers from 0 to {limits.COPIES:,}.")
    return with_card_field(game, cards[0], field, value)

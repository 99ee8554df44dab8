"""“Choose one”, and its list."""

from functools import partial
from typing import Any

from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m


def add_options(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "deed",
        "(choose~|pick~|select~) [any] [different] <how_many:n> [different] [option~|effect~|thing~|bonus~] "
        "[(of|from) (these|the following) [options|effects]] [, in any order] (:|;|…) <options>",
        lambda n, options: m.Choice(_on_first_target(options), *n),
    )
    add("deed", "do~ one of (these|the following) (:|…) <options>", lambda options: m.Choice(options))
    add(
        "deed",
        "choose~ (twice|<count> (times|x)|<as_liked:count>) (:|…) <options>",
        lambda options, count=2: m.Repeated(m.Choice(options), count),
    )
    add("deed", "(choose~ [:] [either|between]|either [:]) <options>", lambda options: m.Choice(options), cost=1)
    add("how_many", "<#number:n>", lambda n: (n, n))
    add("how_many", "up to <#number:n>", lambda n: (0, n))
    add("how_many", "(one|1) or (both|two|more)", lambda: (1, 99))
    add("option", "<effects>", lambda effects: effects)
    # Another player may be the one who chooses.
    add("option", "you <plain_deed:deed>", lambda deed: m.Clause(m.Ref.YOU, deed), cost=-1)
    add("long_options", "<option:a> (;|[;|,] or|; and) <option:b>", lambda a, b: (a, b))
    add("long_options", "<long_options:a> (;|[;|,] or|; and) <option:b>", lambda a, b: (*a, b))
    add("options", "<long_options>", lambda long_options: long_options)
    add("options", "<listed:a> (,|[,] or|, and|/) <clause:b>", lambda a, b: (*a, b), cost=-1)
    add("options", "<listed:a> [,] or you <plain_deed:b>", lambda a, b: (*a, m.Clause(m.Ref.YOU, b)), cost=-2)
    add("listed", "<clause>", lambda clause: None if isinstance(clause, m.Steps | m.Choice) else (clause,))
    add(
        "listed",
        "<listed> (,|/) <clause>",
        lambda listed, clause: None if isinstance(clause, m.Steps | m.Choice) else (*listed, clause),
        cost=-1,
    )


def _at_the_target_of(first: m.Act, part: Any) -> Any:
    is_short = isinstance(part, m.Act) and part.get("0") is None and part.get("amount") is not None
    return (
        first.having("amount", part.get("amount"))
        if is_short and set(part.verb.events) & set(first.verb.events)
        else part
    )


def _on_first_target(options: tuple[m.Effect, ...]) -> tuple[m.Effect, ...]:
    """In "give a creature +4 attack; or +4 health", the creature is in both."""
    first = options[0]
    if isinstance(first, m.Act) and first.verb.senses and first.get("0") and first.get("amount") is not None:
        return tuple(m.rewritten(option, partial(_at_the_target_of, first)) for option in options)
    if not (isinstance(first, m.Act) and first.verb.name == "change"):
        return options
    return tuple(
        first.having("alters", option.get("alters"))
        if isinstance(option, m.Act) and option.verb.name == "get"
        else option
        for option in options
    )

"""Reading `examples`."""

from pnp.language.reading.blocks import read_block
from pnp.language.reading.resolver import read_expression
from pnp.language.tree.expressions import Expr
from pnp.language.tree.logic import Example, Script
from pnp.language.tree.types import FLAG
from pnp.language.vocabulary import Scope, Vocabulary
from pnp.language.yaml_values import Entries, Text, as_whole_number


def read_examples(document: Entries, vocabulary: Vocabulary) -> list[Example]:
    examples = []
    for position, written in enumerate(document.list("examples"), start=1):
        if isinstance(written, Entries) and written.keys() & {
            "given",
            "do",
            "expect",
            "always",
            "possible",
            "turns",
            "from_start",
        }:
            with vocabulary.problems.noted():
                examples.append(_read_example(written.text("id") or f"example_{position}", written, vocabulary))
    return examples


def _read_example(id_: str, written: Entries, vocabulary: Vocabulary) -> Example:
    scope = Scope(vocabulary).of(id_)
    players = as_whole_number(written.text("players")) or vocabulary.players[0]
    if players not in vocabulary.players:
        message = f"This game is not for {players} players"
        raise scope.origin(written.text("players")).problem(message, "Use a count that `players:` allows.", "schema")
    given, scope = read_block(written.list("given"), scope)
    steps, scope = read_block(written.list("do"), scope)

    def conditions(key: str) -> tuple[tuple[Text, Expr], ...]:
        return tuple((text, read_expression(text, scope, FLAG)) for text in written.texts(key))

    return Example(
        id=str(id_),
        text=written.text("text"),
        place=written.place,
        players=players,
        given=given,
        steps=steps,
        turns=as_whole_number(written.text("turns")) or 0,
        from_start=written.flag("from_start"),
        script=Script(*(tuple(map(str, written.texts(key))) for key in Script._fields)),
        expectations=conditions("expect"),
        always=conditions("always"),
        possible=conditions("possible"),
    )

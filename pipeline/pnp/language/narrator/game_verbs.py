"""A game's own verb, said again in the game's wording."""

import itertools
import re
from itertools import takewhile

from pnp.language.ids import spoken
from pnp.language.narrator.changes import as_product
from pnp.language.narrator.phrases import (
    SIGNS,
    base_of,
    counted_noun,
    participle,
    possessive,
    say_amount,
    say_places,
    say_thing,
)
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.meaning import PREPOSITIONS
from pnp.language.word_forms import (
    past_participle,
    singular,
    third_person,
)


def say_game_verb(act: m.Act, is_third: bool) -> str:
    words, said, later, slots = act.verb.name.split(), list[str](), "", map(str, itertools.count())
    is_passive = words[0] != "@" and act.get("0") is m.Ref.SUBJECT
    if words[0] == "@" and act.get("1") is m.Ref.SUBJECT:
        doer = f" by {say_thing(act.get('0'))}" if act.get("0") else ""
        return f"{'is' if is_third else 'be'} {participle(act.verb)}{doer}"
    while words:
        word = words.pop(0)
        if word == "#":
            unit = list(takewhile(lambda word: word.isalpha() and word not in PREPOSITIONS, words))
            del words[: len(unit)]
            amount, noun = act.get("amount"), " ".join(unit)
            if isinstance(amount, m.Math) and amount.left is m.Said.THAT_MANY and amount.op in SIGNS:
                many, later = counted_noun(as_product(amount.right), "", "")
                word = f"{many}less {noun}" if amount.op is Op.SUBTRACT else f"+{many}{noun}"
            elif isinstance(amount, m.Math) and amount.left is m.Said.ANY and amount.op is Op.MAX:
                word = f"{amount.right} or more {noun}"
            elif amount is m.Said.ALL or (isinstance(amount, m.Math) and amount.left is m.Said.ANY):
                word = f"all {noun}" if amount is m.Said.ALL else f"up to {amount.right} {noun}"
            elif isinstance(amount, m.Math) and amount.left == 0:
                word = f"{say_amount(amount.right)} more {noun}"
            elif (
                unit
                and "@" in words
                and "amount" in dict(act.slots[:-1])
                and counted_noun(amount, noun, noun)[1].startswith(" equal")
            ):
                word = "".join(counted_noun(amount, noun, noun))
            elif amount is None:
                word = noun * bool(words or len(said) < 2)
                said = said[:-1] if not (word or words) and said[-1] in PREPOSITIONS else said
            else:
                word, later = (
                    counted_noun(amount, singular(noun), noun) if unit else (say_amount(amount) if amount else "", "")
                )
        elif word == "@":
            value = act.get(next(slots))
            word = (
                "" if value in (None, m.Ref.SUBJECT) else spoken(value) if isinstance(value, str) else say_thing(value)
            )
            if words[:1] == ["'s"] and words.pop(0):
                word = possessive(value)
            said = said[:-1] if not word and said[1:] and said[-1] in PREPOSITIONS else said
        elif not said and word.isalpha():
            word = base_of(word)
            word = (
                f"{'is' if is_third else 'be'} {past_participle(word)}"
                if is_passive
                else third_person(word)
                if is_third
                else word
            )
        said += [word] if word else []
    return (
        re.sub(r"\ba (?=[aeiou])", "an ", " ".join(said))
        + later
        + (f" from {say_places(m.Lies(act.get('came_from')))}" if act.get("came_from") else "")
        + (f" by {say_thing(act.get('by'))}" if act.get("by") else "")
    )

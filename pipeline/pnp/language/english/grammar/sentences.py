"""Whole sentences, and how they are put together."""

from dataclasses import replace

from pnp.language.english.grammar.clauses import add_parts
from pnp.language.english.grammar.deeds import add_deeds
from pnp.language.english.grammar.guards import add_guards
from pnp.language.english.grammar.modals import add_modals
from pnp.language.english.grammar.options import add_options
from pnp.language.english.grammar.replacements import add_replacements
from pnp.language.english.grammar.requirements import add_requirements
from pnp.language.english.grammar.series import add_series
from pnp.language.english.grammar.subjects import add_subjects
from pnp.language.english.grammar.timings import add_timings
from pnp.language.english.grammar.triggers import add_triggers
from pnp.language.english.grammar.verbs import act
from pnp.language.english.paragraphs import has_timing, joined_to, with_x, within_trigger
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m


def add_clauses(grammar: Grammar) -> None:
    add_deeds(grammar)
    add_modals(grammar)
    add_options(grammar)
    add_series(grammar)
    add_subjects(grammar)
    add_parts(grammar)
    add_guards(grammar)
    add_timings(grammar)
    add_triggers(grammar)
    add_replacements(grammar)
    add_requirements(grammar)
    _add_sentences(grammar)


def _carried_on(text: m.Effect, sentence: m.Effect) -> m.Effect:
    """What a phrase means is one thought, so after a trigger it goes on within that."""
    within = None if has_timing(sentence) else within_trigger(text, sentence)
    return joined_to(text, sentence) or within or m.in_order(text, sentence)


def _last_part(effect: m.Effect) -> m.Effect:
    if isinstance(effect, m.Steps) and effect.parts:
        return _last_part(effect.parts[-1])
    return _last_part(effect.effect) if isinstance(effect, m.Clause | m.Trigger | m.If | m.Modal) else effect


def _then(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """Before a semicolon, a payment is a cost. After a list of options, it brings one more."""
    if isinstance(_last_part(a), m.Choice):
        return None
    if isinstance(a, m.Modal) and a.mood is m.Mood.MAY and not has_timing(b) and not isinstance(b, m.If | m.Modal):
        return replace(a, effect=m.in_order(a.effect, b) if m.does(a, "choose", "look") else m.Cost(a.effect, b))
    if isinstance(a, m.Act) and a.verb.name == "pay":
        return m.Cost(a, b)
    if has_timing(a) and not has_timing(b):
        return within_trigger(a, b)
    return m.in_order(a, b)


def _or(a: m.Effect, b: m.Effect) -> m.Effect | None:
    if isinstance(a, m.Idiom) and a.is_unfinished:
        return None
    if isinstance(a, m.Clause) and isinstance(b, m.Act) and getattr(a.subject, "is_plural", False):
        return replace(a, effect=m.Choice((a.effect, b)))
    return None if has_timing(a) or has_timing(b) else m.Choice((*(a.options if isinstance(a, m.Choice) else (a,)), b))


def _add_sentences(grammar: Grammar) -> None:
    add = grammar.add
    add("guarded", "<timed>", lambda timed: timed)
    add(
        "guarded",
        "this [card] is gained <destination:to>",
        lambda to: m.Trigger(m.Clause(m.Ref.YOU, act("gain", what=m.Ref.THIS)), act("put", what=m.Ref.THIS, to=to)),
    )
    add(
        "sentence",
        "([you (may|can)] (activate|use) [this [ability|card]] only|you (may|can) only use this [ability|card]) "
        "(if <condition>|<circumstance:condition>)",
        lambda condition: act("only_while", condition=condition),
        cost=-10,
    )
    add(
        "sentence",
        "(activate|use) [this [ability|card]] only (if <condition>|<circumstance:condition>) and [only] <quota>",
        lambda condition, quota: act("only_while", condition=condition, quota=quota),
        cost=-10,
    )
    grammar.means("verb_phrase", "repeat~ (this [card 's]|that) [ability|effect|process]", act("repeat"))
    add(
        "sentence",
        "(repeat|resolve|do) (this|that) [ability|effect|process] [again|once] <per>",
        lambda per: act("so_often", times=per, are_more=True),
        cost=-10,
    )
    add("sentence", "do (this|that) [once] <per>", lambda per: act("so_often", times=per), cost=-11)
    grammar.means("sentence", "(limit|max|maximum) <#number:_> [copy~] per deck", m.NOTHING)
    grammar.means("verb_phrase", "repeat~", act("repeat"), cost=2)
    grammar.means(
        "verb_phrase",
        "repeat~ [(this|that) [ability|effect|process]] once [more]|do~ (it|this|that|so) again",
        act("repeat", once=True),
    )
    add(
        "sentence",
        "repeat [(this|that) [ability|effect|process]] until <condition>",
        lambda condition: m.Until(act("repeat"), condition),
        cost=-3,
    )
    add("verb_phrase", "do~ (this|that) <#number:n> times", lambda n: act("so_often", times=n), cost=2)
    grammar.means("verb_phrase", "do~ (this|that) twice", act("so_often", times=2), cost=2)
    grammar.means("verb_phrase", "do~ (the same [thing]|likewise|so too)", act("do_the_same"))
    add(
        "sentence",
        "[you (may|can)] (do (this|so|that)|use this [ability]|repeat (this|that) [ability|effect|process]) "
        "<as_liked:times> [this turn]",
        lambda times: act("repeat", times=times),
        cost=-10,
    )
    grammar.means("verb_phrase", "(do~|choose~|get~|gain~) both", act("both"), cost=-3)
    add(
        "sentence",
        "[then|also|next|finally|afterwards|in addition|in return|after that|either way] [,] <effects>",
        lambda effects: effects,
    )
    add("sentence", "<sentence:a> ; <sentence:b>", _then, cost=4)
    add("effects", "<parts:a> ; <parts:b>", _then, cost=3)
    add("effects", "<effects:a> ; or <parts:b>", _or, cost=5)
    add(
        "effects",
        "<effects> [,] where x (is [equal to]|equals) <amount>",
        lambda effects, amount: with_x(effects, amount),
    )
    add(
        "effects",
        "<parts:a> , where x (is [equal to]|equals) <amount> , (and|[and] then) <parts:b>",
        lambda a, amount, b: m.in_order(m.replaced(a, m.Said.X, amount), b),
    )
    # After "Play this when …".
    add("sentence", "<plain_deeds:deed> instead", lambda deed: m.in_order(deed, act("cancel")), cost=8)
    grammar.means("sentence", "the choices must be different", m.NOTHING)
    add("text", "<sentence>", lambda sentence: sentence)
    add("text", "<text> . <sentence>", _carried_on)

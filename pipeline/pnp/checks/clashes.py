"""The finding for two rules that disagree, whether reasoning or play has shown it."""

from pnp.findings.finding import Finding, Level
from pnp.language.ids import spoken
from pnp.language.tree.expressions import Constant
from pnp.language.tree.rules import Form, Rule

_ON_ACTION = {"must": "requires", "permit": "allows"}
_FIRST = ("must", "permit", "win", "at_least", "add")


def clash(first: Rule, second: Rule, witness: str = "", *, certain: bool = True) -> Finding:
    first, second = sorted((first, second), key=lambda rule: (rule.form not in _FIRST, rule.id))
    message, remedy = _wording(first, second)
    code = "order-dependent" if first.form in (Form.ADD, Form.AFTER) else "rule-conflict"
    level: Level = "error" if certain else "warning"
    if not certain:
        code, message = "possible-conflict", f"{message}, if both can apply at once"
        remedy = f"The check cannot decide their conditions, and no played game has reached both. {remedy}"
    subjects = tuple(dict.fromkeys((first.id, second.id)))
    quotes = tuple(dict.fromkeys((first.quote, second.quote)))
    return Finding(code, level, message, first.quote.place, subjects, remedy, quotes, witness)


def _both_results(adding: Rule, multiplying: Rule) -> str:
    if not isinstance(adding.value, Constant) or not isinstance(multiplying.value, Constant):
        return ": what is added is multiplied too if adding does, and not if multiplying does"
    more, times = adding.value.value, multiplying.value.value
    return f": 3 becomes {(3 + more) * times} if adding does, and {3 * times + more} if multiplying does"


def _wording(first: Rule, second: Rule) -> tuple[str, str]:
    a, b = (f'"{rule.quote.label}"' for rule in (first, second))
    if first.quote.label == second.quote.label and first.id != second.id:
        a, b = f"`{first.id}`", f"`{second.id}`"
    about = spoken(first.field.name if first.field else first.action)
    if first.form in (Form.ADD, Form.AFTER):
        message = f"{a} adds to {about} and {b} multiplies it, and nothing says which comes first"
        if first.form is Form.ADD:
            message += _both_results(first, second)
        else:
            message = f"{a} and {b} both follow {about}, and their order changes the result"
        return message, f"Say which is later: add `applies_after: {second.id}` to `{first.id}`, or the other way round."
    message = {
        "win": f"{a} makes a player win just as {b} makes them lose",
        "to": f"{a} and {b} set {about} to different values",
        "at_least": f"{a} puts the least {about} above the most that {b} allows",
        "instead_of": f"{a} and {b} both replace {about}",
    }.get(first.form) or f"{a} {_ON_ACTION[first.form]} {about}, but {b} forbids it"
    if first.id == second.id:
        return f"{a} disagrees with itself about {about or 'who wins'}", "Reword it, or narrow one of its conditions."
    ways = [f"add `overrides: {second.id}` to `{first.id}` (or the other way round)", "narrow a `when`"]
    if bool(first.card) != bool(second.card):
        ways.append("declare `precedence: [cards-beat-rules]`")
    elif second.form is Form.FORBID:
        ways.append("declare `precedence: [cannot-beats-can]`")
    return message, f"Say which wins: {', '.join(ways[:-1])}, or {ways[-1]}."

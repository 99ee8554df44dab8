"""The words by which a text says who acts, when, which way, and whether they must."""

import re

_OTHERS = r"opponents?|rivals?|enemy|enemies|foes?|(an)?other players?|others|everyone else|each other"
_PATTERNS = {
    "may": r"(?<!no player )(?<!nobody )(may|can)(?! ?not| never|'t)"
    r"|optional\w*|if you (wish|like|want)|(free|allowed) to",
    "must": r"must(?! not| never)|ha(ve|s) to|required to",
    "not": r"cannot|\w+n't|(not|no)(?! (more|fewer|less|higher|lower|longer|further) than)|never|nobody|nothing|none"
    r"|neither|unless|without|forbidden|banned|unable|empty",
    "if": r"if|when|whenever|while|unless|as long as|provided|each time|every time|should|as soon as|once you",
    "only": r"only",
    "before": r"before",
    "after": r"after",
    "instead": r"instead|rather than|in place of",
    "start": r"(start|beginning) of",
    "end": r"end of",
    "you": r"you|yourself",
    "your": r"your(?! (" + _OTHERS + "))|yours",
    "opponent": _OTHERS,
    "everyone": r"(each|every|all) players?|every(one|body)(?! else)|both players",
    "gain": r"gains?|gets?|earns?|receives?|collects?|adds?|heals?|restores?|increases?|raises?",
    "lose": r"loses?|pays?|spends?|subtracts?|reduces?|decreases?|lowers?",
    "more": r"(?<!or )(?<!no )(more|extra|additional)(?! than)",
    "less": r"(?<!or )(?<!no )(less|fewer)(?! than)",
    "at least": r"at least|or (more|higher|above|greater|better)|no (fewer|less) than|minimum",
    "at most": r"at most|or (less|fewer|lower|below)|(no|not) (more|higher|longer|further) than|up to|maximum",
    "over": r"(?<!no )(?<!not )(more|higher|greater) than|(over|above)(?= \d)",
    "under": r"(?<!no )(?<!not )(less|fewer|lower) than|(under|below)(?= \d)",
    "most": r"(?<!at )most|highest|largest|richest",
    "fewest": r"fewest|(?<!at )least|lowest|smallest|poorest",
    "forward": r"forwards?|ahead|advances?",
    "back": r"back(wards?)?|behind|retreats?",
    "top": r"top",
    "bottom": r"bottom",
    "face up": r"face[- ]?up",
    "face down": r"face[- ]?down",
    "win": r"wins?",
    "first": r"first",
    "last": r"last",
    "left": r"(your|their|the) left|clockwise",
    "right": r"(your|their|the) right|(counter|anti)-?clockwise",
    "random": r"random(ly)?",
    "chosen": r"of (your|their) choice|chooses?|chosen|picks?|selects?",
    "and": r"and",
    "or": r"or(?! (more|less|fewer|higher|lower|above|below))",
    "this turn": r"this turn",
    "next turn": r"next turn",
    "this round": r"this round",
    "all": r"all|every|whole|entire",
}
_CUES = {name: re.compile(rf"\b(?:{pattern})\b") for name, pattern in _PATTERNS.items()}
_ASIDE = re.compile(r"\([^()]*\)")


def plain(text: str) -> str:
    """In lower case, and without reminders in brackets."""
    return " ".join(_ASIDE.sub(" ", text.lower()).split())


def cues_in(text: str) -> dict[str, list[str]]:
    """Each cue that the text has, with the words for it."""
    text = plain(text)
    found = {name: [match[0] for match in pattern.finditer(text)] for name, pattern in _CUES.items()}
    return {name: words for name, words in found.items() if words}

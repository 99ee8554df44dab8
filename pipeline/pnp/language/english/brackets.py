"""What stands in round brackets is a reminder, unless it plainly changes the sentence."""

import re

_REMINDER = re.compile(r"\([^()]*\)")
_RULE_IN_BRACKETS = re.compile(
    r"\((limit \w+( times)? per|(only (works )?|max )?(once|twice) (per|each|a)(?= \w+\.?\))|at random if"
    r"|(where )?x (is|=)|[^().]*\d[^().]* instead if|(or )?\d+ if(?![^()]*only)) [^().]*\.?\)",
    re.IGNORECASE,
)
_LEAST_COST = re.compile(r"(?<=less)\.? \((to a )?minimum( of)? \d+\)", re.IGNORECASE)
_MAYBE_PLURAL = re.compile(r"(?<=\w)\(s\)")
_READ_IN_BRACKETS = re.compile(
    r"\((\d+|\{[nx]\}|(\d+|\{n\}) \S+ counters?|round(ed|ing)? (up|down)|at random"
    r"|or (yourself|draw up to|discard down to|(up to )?\d[^()]*)"
    r"|(in|on)?to (your|their) (hand|deck|discard pile)"
    r"|(except( for)?|other than|excluding|but not) (you|yourself|this( card| one)?)"
    r"|while in your [a-z ]+|(your|their) choice|(to a )?(max|maximum|minimum)( of)? \d+( \{?\w+\}?)?"
    r"|(?<=turn \()(including|counting) this( \w+)?|including this( \w+)?(?=\)[,:]? \w))\.?\)",
    re.IGNORECASE,
)
_WITHIN_A_NOUN = re.compile(
    r"\b(an?|another|other|each|all|two|three|\d+|more|your|friendly|enemy) "
    r"(\(\w+(?: \w+)?\)(?:/\(\w+(?: \w+)?\))*)(?= \w)",
    re.IGNORECASE,
)


def without_reminders(text: str) -> str:
    """Of the same length, and with no brackets round what is to be read."""
    text = _WITHIN_A_NOUN.sub(lambda noun: re.sub("[()]", " ", noun[0]), text)
    text = _LEAST_COST.sub(lambda least: re.sub(r"[.()]", " ", least[0]), text)
    # Twice, for a reminder within a reminder.
    return _REMINDER.sub(_blanked, _REMINDER.sub(_blanked, _MAYBE_PLURAL.sub("s  ", text)))


def _blanked(reminder: re.Match[str]) -> str:
    if _RULE_IN_BRACKETS.fullmatch(reminder[0]):
        return re.sub(r"^\.(or|where) ", lambda word: ".".ljust(len(word[0])), f".{reminder[0][1:-1]}.")
    is_read = _READ_IN_BRACKETS.match(reminder.string, reminder.start())
    return f" {reminder[0][1:-1].replace('.', ' ')} " if is_read else " " * len(reminder[0])

"""A workbook's numbers and dates, as their number formats show them."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import takewhile

_NUMBER_TOKEN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|[_*].|General|E[+-]|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>=]{1,2}) *(-?\d+\.?\d*)\]")
_PLACES = ("0", "#", "?")
_DATE_TOKEN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LOCALE_DATES = ("mm-dd-yy", "m/d/yy h:mm")
"""Formats that stand for "a date, as this computer writes it"."""


def shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.timedelta):
        return _duration(value, number_format)
    if isinstance(value, datetime.time):
        return _date(datetime.datetime.combine(datetime.date(1900, 1, 1), value), number_format)
    if isinstance(value, datetime.datetime):
        return _date(value, number_format)
    return _text(str(value), number_format)


def _general(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.15g}"


def _sections(number_format: str) -> list[list[str]]:
    """The tokens of each part between semicolons."""
    sections: list[list[str]] = [[]]
    for token in _NUMBER_TOKEN.findall(number_format[:255]):
        sections.append([]) if token == ";" else sections[-1].append(token)
    return sections


def _text(value: str, number_format: str) -> str:
    tokens = _sections(number_format)[-1] if "@" in number_format else []
    return "".join(value if token == "@" else _literal(token) for token in tokens) if "@" in tokens else value


def _number(value: float, number_format: str) -> str:
    sections = [tokens for tokens in _sections(number_format)[:3] if "@" not in tokens]
    if abs(value) > 1e20 or not math.isfinite(value) or not sections:
        return _general(value)
    tokens, is_signed = _section_for(value, sections)
    size = Decimal(_general(abs(value))) * 100 ** tokens.count("%")
    if "/" in tokens and any(token in _PLACES for token in tokens[: tokens.index("/")]):
        text = _fraction(size, tokens)
    elif exponent := next((n for n, token in enumerate(tokens) if token.upper() in ("E+", "E-")), 0):
        text = _scientific(size, tokens[:exponent], tokens[exponent], tokens[exponent + 1 :])
    else:
        text = _decimal(size, tokens)
    return ("-" if value < 0 and is_signed and re.search("[1-9]", text) else "") + text.strip()


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The part of a format that applies, and whether it leaves the minus sign to us: one for negatives has its own."""
    unwritten = {1: [], 2: ["[>=0]"], 3: ["[>0]", "[<0]"]}[len(sections)]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    for index, tokens in enumerate(sections):
        condition = conditions[index] or (index < len(unwritten) and _CONDITION.fullmatch(unwritten[index]))
        if not condition:
            only_negatives = index == 1 and (not conditions[0] or conditions[0][0] in ("[>=0]", "[>0]"))
            return tokens, not only_negatives and "-" not in tokens
        sign, bound = condition[1], float(condition[2])
        if ("<" in sign and value < bound) or (">" in sign and value > bound) or ("=" in sign and value == bound):
            only_negatives = sign in ("<", "<=", "=") and (bound < 0 or (sign == "<" and bound == 0))
            return tokens, not only_negatives
    return ["General"], True


def _decimal(size: Decimal, tokens: list[str]) -> str:
    if not any(token in _PLACES for token in tokens):
        return "".join(_general(float(size)) if token.lower() == "general" else _literal(token) for token in tokens)
    places = [index for index, token in enumerate(tokens) if token in _PLACES]
    # A comma between digits groups thousands, and each one after the last digit divides by a thousand.
    thousands = len(list(takewhile(lambda token: token == ",", tokens[places[-1] + 1 :])))
    is_grouped = "," in tokens[places[0] : places[-1]]
    tokens = [it for index, it in enumerate(tokens) if it != "," or not places[0] < index <= places[-1] + thousands]
    point = tokens.index(".") if "." in tokens else len(tokens)
    decimals = [token for token in tokens[point:] if token in _PLACES]
    whole, _, part = format(_rounded(size / 1000**thousands, len(decimals)), "f").partition(".")
    digits = iter(part := part.rstrip("0").ljust(decimals.count("0"), "0"))
    after = "".join(next(digits, "") if token in _PLACES else _literal(token) for token in tokens[point + 1 :])
    return _whole(whole, tokens[:point], is_grouped) + ("." if part else "") + after


def _whole(number: str, tokens: list[str], is_grouped: bool = False) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    digits = list(number.lstrip("0").zfill(tokens.count("0")))
    if is_grouped:
        digits = [digit + ("," if n and n % 3 == 0 else "") for n, digit in enumerate(reversed(digits))][::-1]
    first = next((index for index, token in enumerate(tokens) if token in _PLACES), None)
    parts = ["".join(digits)] if first is None else []
    for index, token in reversed(list(enumerate(tokens))):
        if index == first:
            parts.append("".join(digits))
        else:
            parts.append(_literal(token) if token not in _PLACES else digits.pop() if digits else "")
    return "".join(reversed(parts))


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return size.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP, Context(prec=1000))


def _scientific(size: Decimal, before: list[str], mark: str, after: list[str]) -> str:
    step = max(sum(token in _PLACES for token in takewhile(lambda token: token != ".", before)), 1)
    decimals = sum(token in _PLACES for token in before) - step
    exponent = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-exponent), decimals) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else mark[1].strip("-")
    return f"{_decimal(size.scaleb(-exponent), before)}E{sign}{_whole(str(abs(exponent)), after)}"


def _fraction(size: Decimal, tokens: list[str]) -> str:
    slash = tokens.index("/")
    places = [index for index, token in enumerate(tokens[:slash]) if token in _PLACES]
    below = "".join(takewhile(lambda token: token in _PLACES or token.isdecimal(), tokens[slash + 1 :]))
    if below.isdecimal() and int(below):
        top, bottom = int(_rounded(size * int(below), 0)), int(below)
    else:
        top, bottom = Fraction(size).limit_denominator(10 ** max(len(below), 1) - 1).as_integer_ratio()
    whole, part = divmod(top, bottom)
    is_mixed = len(places) <= places[-1] - places[0]
    terms = [str(whole) if whole else "", f"{part}/{bottom}" if part else ""] if is_mixed else [f"{top}/{bottom}"]
    around = ("".join(map(_literal, side)) for side in (tokens[: places[0]], tokens[slash + 1 + len(below) :]))
    return (" ".join(filter(None, terms)) or "0").join(around)


def _duration(value: datetime.timedelta, number_format: str) -> str:
    """The unit in brackets takes all that the larger ones would."""
    seconds, parts = round(abs(value.total_seconds())), []
    for token in _DATE_TOKEN.findall(number_format.partition(";")[0]):
        if unit := re.fullmatch(r"\[?(h+|m+|s+)\]?", token.lower()):
            count, seconds = divmod(seconds, {"h": 3600, "m": 60, "s": 1}[unit[1][0]])
            parts.append(str(count).zfill(len(unit[1])))
        else:
            parts.append(_literal(token))
    return "-" * (value.total_seconds() < 0) + "".join(parts)


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if token[0] in "_*":
        return ""
    return token.strip('"') if token[0] == '"' else token[-1]


def _date(moment: datetime.datetime, number_format: str) -> str:
    if number_format in _LOCALE_DATES or "[$-F800]" in number_format:
        return moment.isoformat(" ", "minutes").removesuffix(" 00:00")
    tokens = _DATE_TOKEN.findall(number_format.partition(";")[0])
    units = [(index, token[0].lower()) for index, token in enumerate(tokens) if token[0].lower() in "ymdhs"]
    order = f" {''.join(unit for _, unit in units)} "
    minutes = {index for n, (index, _) in enumerate(units) if order[n] == "h" or order[n + 2] == "s"}
    hour = (moment.hour % 12 or 12) if "am/pm" in number_format.lower() else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    parts = []
    for index, token in enumerate(tokens):
        unit = token[0].lower()
        if token.lower() == "am/pm":
            parts.append("AM" if moment.hour < 12 else "PM")
        elif unit == "y":
            parts.append(str(moment.year)[-4 if len(token) > 2 else -2 :])
        elif unit == "m" and len(token) > 2:
            parts.append(_MONTHS.split()[moment.month - 1][: 3 if len(token) == 3 else None])
        elif unit == "d" and len(token) > 2:
            parts.append(_DAYS.split()[moment.weekday()][: 3 if len(token) == 3 else None])
        elif unit in numbers:
            parts.append(str(moment.minute if unit == "m" and index in minutes else numbers[unit]).zfill(len(token)))
        else:
            parts.append(_literal(token))
    return "".join(parts)

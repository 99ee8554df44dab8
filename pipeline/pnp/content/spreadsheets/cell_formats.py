"""A workbook's numbers and dates, as their number formats show them."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_NUMBER_TOKEN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|[_*].|General|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|.', re.IGNORECASE)
_DATE_TOKEN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_MONTHS = "January February March April May June July August September October November December"
_LOCALE_DATES = ("mm-dd-yy", "m/d/yy h:mm")
"""Formats that stand for "a date, as this computer writes it"."""


def shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in number_format else "")
    if isinstance(value, datetime.time):
        return _date(datetime.datetime.combine(datetime.date(1900, 1, 1), value), number_format)
    if isinstance(value, datetime.datetime):
        return _date(value, number_format)
    return str(value)


def _general(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.15g}"


def _number(value: float, number_format: str) -> str:
    if abs(value) > 1e20 or not math.isfinite(value) or re.search(r"^@$|[0#]E[+-]|\[[<>=]", number_format):
        return _general(value)
    if "?/" in number_format:
        whole, part = divmod(abs(Fraction(value).limit_denominator(99)), 1)
        return ("-" if value < 0 else "") + (" ".join(str(term) for term in (whole, part) if term) or "0")
    sections = number_format.split(";")
    section = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = _NUMBER_TOKEN.findall(sections[section])
    size = abs(value) * (100 if "%" in tokens else 1)
    patterns = [token for token in tokens if token.lower() == "general" or (token != "." and token[0] in "#0?.")]
    if len(patterns) > 1:
        return _general(value)
    text = "".join(_digits(size, token) if token in patterns else _literal(token) for token in tokens)
    return ("-" if value < 0 and section == 0 else "") + text.strip()


def _digits(size: float, pattern: str) -> str:
    if pattern.lower() == "general":
        return _general(size)
    whole, _, decimals = pattern[:30].partition(".")
    rounded = Decimal(_general(size)).quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=60))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if token[0] in "_*":
        return ""
    return token.strip('"') if token[0] == '"' else token[-1]


def _date(moment: datetime.datetime, number_format: str) -> str:
    if number_format in _LOCALE_DATES or "[$-F800]" in number_format or "ddd" in number_format.lower():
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
        elif unit in numbers:
            parts.append(str(moment.minute if unit == "m" and index in minutes else numbers[unit]).zfill(len(token)))
        else:
            parts.append(_literal(token))
    return "".join(parts)

"""Texts as YAML values, quoted only where they need it."""

import json
import re
from pathlib import Path

from pnp.findings.phrasing import capitalised

_NEEDS_QUOTES = re.compile(r"""^[\s\-?:,\[\]{}#&*!|>'"%@`=~]|^(<<|null|Null|NULL)$|[:\s]$|:\s|\s#""")
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def scalar(text: str) -> str:
    if not text or "\n" in text or UNPRINTABLE.search(text):
        return UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted(text))
    if not _NEEDS_QUOTES.search(text) or re.fullmatch(r"-\d+", text):
        return text
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def name_from_folder(folder: Path) -> str:
    """`sky-race` gives `Sky Race`, as YAML."""
    words = re.sub(r"[-_\s{}\[\]*]+", " ", folder.resolve().name).strip() or "My game"
    return scalar(" ".join(map(capitalised, words.split())))

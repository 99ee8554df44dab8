"""The prose of a rulebook's source, block by block, without its code and its Jinja tags."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

OPAQUE = "\ufffc"
"""Stands for code, and for what a Jinja tag will print."""

_CLOSERS = {"{{": "}}", "{%": "%}", "{#": "#}", "<!--": "-->", "<style": "</style>", "<pre": "</pre>"}
_OPENER = re.compile(r"\{\{|\{%|\{#(?![\w-]+\})|<!--|<style|<pre")
_BRANCH = re.compile(r"\{%[-+]?\s*(if|for|macro|elif|else|endif|endfor|endmacro)\b")
_ENTER, _SWITCH, _LEAVE = "\x01", "\x02", "\x03"
_CODE = re.compile(r"`+[^`]{1,500}`+|https?://\S+|!\[[^\[\]]*\]\([^()]*\)")
_DECORATION = re.compile(r"\]\([^()]*\)|</?[a-zA-Z][^<>]*>|\{[#.:][^{}]*\}|\[![A-Z]+\]|&\w+;|[\x01-\x03\\]")
_UNDERSCORES = re.compile(r"(?<!\w)_{1,2}(?=[^\W_])|(?<=[^\s_])_{1,2}(?!\w)")
_FENCE = re.compile(r"`{3,}|~{3,}")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_ITEM = re.compile(r"(?:[-*+•]|\d{1,3}[.)])\s+")
_RULER = re.compile(r"[-=*_|: ]{3,}|:::.*|\[[^\]]+\]:.*")


@dataclass
class Block:
    kind: Literal["paragraph", "item", "cell", "heading", "example"]
    line: int
    headings: tuple[str, ...]
    condition: str
    """Differs between blocks that a Jinja `if` may never print together."""
    lines: list[str] = field(default_factory=list)


def blocks(source: str) -> Iterator[Block]:
    lines = _without_tags(source.replace("\r\n", "\n")).split("\n")
    headings: dict[int, str] = {}
    branches: list[int] = []
    block: Block | None = None
    fence, in_list = "", False
    for number, raw in enumerate(lines, 1):
        for mark in re.findall("[\x01-\x03]", raw):
            branches = [*branches[-20:], number] if mark == _ENTER else branches[:-1] + [number] * (mark == _SWITCH)
        line = raw.strip(" \t\x01\x02\x03").lstrip("> ")
        opens = _FENCE.match(line)
        if fence or opens:
            fence = opens[0] if opens and not fence else "" if line.startswith(fence) else fence
            line = ""
        elif not block and not in_list and raw.startswith(("    ", "\t")):
            continue
        heading, item = _HEADING.match(line), _ITEM.match(line)
        underlined = bool(line) and number < len(lines) and re.fullmatch(r"={3,}|-{3,}", lines[number].strip())
        is_prose = bool(line) and not _RULER.fullmatch(line)
        if block and (not is_prose or heading or item or underlined or line.startswith("|")):
            yield block
            block = None
        if not is_prose:
            continue
        context = tuple(headings.values()), f"@{branches[-1]}" if branches else ""
        if heading or (underlined and not item):
            level, title = (len(heading[1]), _prose(heading[2].rstrip("# "))) if heading else (2, _prose(line))
            headings = {**{above: name for above, name in headings.items() if above < level}, level: title}
            yield Block("heading", number, tuple(headings.values()), "", [title])
        elif line.startswith("|"):
            yield from (Block("cell", number, *context, [_prose(cell)]) for cell in line.split("|") if cell.strip())
        else:
            if block is None:
                in_list = bool(item) or (in_list and raw[0] in " \t")
                is_example = re.match(r"[*_(]*(for )?example\b", line, re.IGNORECASE)
                block = Block("example" if is_example else "item" if item else "paragraph", number, *context)
            block.lines.append(_prose(line[item.end() :] if item else line))
    if block:
        yield block


def _prose(line: str) -> str:
    line = _DECORATION.sub("", _CODE.sub(OPAQUE, line))
    return _UNDERSCORES.sub(lambda match: "*" * len(match[0]), line)


def _without_tags(source: str) -> str:
    """Every line stays on its own line number."""
    parts = []
    position = 0
    while opener := _OPENER.search(source, position):
        end = source.find(_CLOSERS[opener[0]], opener.end())
        if end < 0:
            break
        mark = OPAQUE if opener[0] == "{{" else ""
        if branch := _BRANCH.match(source, opener.start()):
            mark = {"el": _SWITCH, "en": _LEAVE}.get(branch[1][:2], _ENTER)
        parts += [source[position : opener.start()], mark, "\n" * source.count("\n", opener.start(), end)]
        position = end + len(_CLOSERS[opener[0]])
    return "".join([*parts, source[position:]])

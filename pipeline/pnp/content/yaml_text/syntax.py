"""From where the parser gave up to the line that the designer must change."""

import re
from collections.abc import Iterator
from itertools import takewhile
from string import ascii_letters
from typing import NamedTuple

import yaml

from pnp.content import limits
from pnp.content.yaml_text.composer import PARSER
from pnp.content.yaml_text.repairs import QUOTE_IT, TEXT_KEYS, Mistake, Position, text_end

_LOOK_BACK = 200
_LONGEST = 25_000
_ENTRY = re.compile(r"""( *(?:- +)*)(?:("[^"]*"|'[^']*'|[\w<][^:#]*?) *:(?: +|$))?""")
_KEY_LINE = re.compile(r" *(?:- +)?[a-z_][\w-]*:(?: |$)")
_FLOW_KEY = re.compile(r"[{,]\s*([\w.+-]+):\s+")
_NEXT_KEY = re.compile(r",\s*(?:[\w.+-]+:\s|$|\})")
_MISSING_COMMA = re.compile(r"\s[a-z_]+:\s")
_STARTS_WITH_MARKUP = re.compile(r"(?:\{[^{}:]+\}|\[\[[^\[\]]+\]\]|\[[^\[\],:]+\])[^\]}]|\{\{")
_STARTS_WITH_SLOT = re.compile(r" +(\{\w+\} [^:#]*\S):(?: +\{|\s*$)")
_ANCHOR = re.compile(r"&[\w-]+(?:\s*$|\s+(?=[\[{]))")
_FOREIGN_COMMENT = re.compile(r" *(//|/\*|<!--|;|-- )")
_NO_SPACE = re.compile(r"( *(?:- +)?[a-z_]\w*:)(?=[^ \t/])|( *-)(?=[A-Za-z{])")


class Failure(NamedTuple):
    """Where the parser stopped, where the thing that it was reading began, and the brackets that were open."""

    problem: str
    spot: Position
    context: Position | None
    brackets: list[Position]


def diagnose(lines: list[str], failure: Failure) -> Mistake:
    return next(_explanations(lines, failure))


def _explanations(lines: list[str], failure: Failure) -> Iterator[Mistake]:
    number = failure.spot.line
    line = lines[number]
    if "depth" in failure.problem or "[" * limits.NESTING in line:
        yield Mistake(
            f"This is nested more than {limits.NESTING} levels deep", "Flatten it.", failure.spot, code="too-large"
        )
    if line.startswith("```"):
        yield Mistake(
            "This line is the fence of a Markdown code block", "Remove it, and its partner.", Position(number, 0)
        )
    if re.match(r"<{7} |={7}$|>{7} ", line):
        yield Mistake(
            "A merge conflict is left in this file", "Keep one side and remove the markers.", Position(number, 0)
        )
    if "\t" in line[: len(line) - len(line.lstrip())]:
        yield Mistake(
            "This line is indented with a tab", "Indent with spaces only, in the whole file.", Position(number, 0)
        )
    if failure.problem == "alias" and (alias := re.match(r"\*([\w-]+)\s*(?:$|[,\]}#])", line[failure.spot.column :])):
        remedy = (
            f"Put `&{alias[1]}` on what it repeats, earlier in this file and not around it. If it is text, quote it."
        )
        yield Mistake(f"There is no `&{alias[1]}` for `*{alias[1]}` to repeat", remedy, failure.spot)
    if "escape" in failure.problem or "hexdecimal" in failure.problem:
        remedy = "Use single quotes instead, or write `\\\\`. In a path, write `/`."
        yield Mistake("Inside double quotes, `\\` starts an escape that YAML does not know", remedy, failure.spot)
    if phrase := _STARTS_WITH_SLOT.match(line[:_LONGEST]):
        yield _needs_quotes(phrase[1], Position(number, phrase.start(1)), Position(number, phrase.end(1)))
    if failure.brackets:
        yield from _in_brackets(lines, failure)
    earlier = [n for n in range(number, max(number - _LOOK_BACK, -1), -1) if lines[n].strip()[:1] not in ("", "#")]
    yield from _foreign_comment(lines, earlier)
    context = [failure.context.line] if failure.context and "block" not in failure.problem else []
    for suspect in dict.fromkeys([*context, *earlier[:2]]):
        if (match := _NO_SPACE.match(lines[suspect])) and not _is_in_block_text(lines, suspect):
            guess = f"{match[0]} {lines[suspect][match.end() :]}"
            yield Mistake(
                f"`{match[0].strip()}` needs a plain space after it",
                "Add one.",
                Position(suspect, match.end()),
                None,
                guess,
            )
    is_misplaced = "block" in failure.problem and failure.spot.column == _indent(line)
    for suspect in dict.fromkeys([*context, *earlier[is_misplaced:]]):
        yield from _bad_value(lines, suspect, failure)
    yield _bad_shape(lines, failure, earlier)


def _foreign_comment(lines: list[str], earlier: list[int]) -> Iterator[Mistake]:
    """YAML reads such lines as one text, and gives up only at their end or at the line after."""
    start = 0 if earlier and _FOREIGN_COMMENT.match(lines[earlier[0]]) else 1
    comments = list(takewhile(lambda number: _FOREIGN_COMMENT.match(lines[number]), earlier[start:]))
    if comments and not _is_in_block_text(lines, first := comments[-1]):
        mark = lines[first].split()[0][:4].rstrip(ascii_letters)
        remedy = "Start each line of a comment with `#`."
        yield Mistake(f"`{mark}` does not start a comment in YAML", remedy, Position(first, _indent(lines[first])))


def _bad_value(lines: list[str], number: int, failure: Failure) -> Iterator[Mistake]:
    """The value that starts on this line, if it cannot stand by itself and could have caused the failure."""
    line = lines[number]
    entry = _ENTRY.match(line[:_LONGEST])
    if not entry or not (entry[2] or "-" in entry[1]) or not (value := line[entry.end() :].rstrip()):
        return
    if value[0] == "#" or _ANCHOR.match(value) or re.fullmatch(r"[|>][+\d-]*\s*(#.*)?", value):
        return
    depth = len(entry[1]) if entry[2] else entry[1].rindex("-")
    last = _last_line(lines, number, depth)
    if last < failure.spot.line and value[0] not in "\"'[{":
        return
    start = Position(number, entry.end())
    misread = failure.problem in ("alias", "tag", "key") and failure.spot.line == number
    if (not misread and _parses([value, *lines[number + 1 : last + 1]])) or _is_in_block_text(lines, number):
        return
    # Under prose, `Then: rest` more likely goes on with the text; anywhere else it is a key.
    key_line = _KEY_LINE if entry[2] in TEXT_KEYS - {"name"} else re.compile(_KEY_LINE.pattern, re.IGNORECASE)
    stray = next((n for n in range(number + 1, last + 1) if key_line.match(lines[n])), None)
    if stray is not None and not misread and _parses([value, *lines[number + 1 : stray]]):
        remedy = f"Line it up with `{entry[2] or value}` above. If it goes on with that text, put the text in quotes."
        guess = " " * (0 if lines[stray].lstrip()[0] == "-" else depth) + lines[stray].lstrip()
        yield Mistake("This line is indented too far", remedy, Position(stray, _indent(lines[stray])), None, guess)
        return
    last = last if stray is None else _last_line(lines[:stray], number, depth)
    end = Position(last, text_end(lines[last], entry.end() if last == number else 0))
    is_text = entry[2] in TEXT_KEYS or (_STARTS_WITH_MARKUP.match(value) and not _FLOW_KEY.match(value))
    if value[0] in "[{" and not is_text:
        yield from _unbalanced(value, start)
    elif not is_text and (_KEY_LINE.match(value) or value.startswith("- ") or _MISSING_COMMA.search(value)):
        remedy = "Start a new line for each key or list item. If this is all one text, put it in quotes."
        yield Mistake("This line holds more than one key or list item", remedy, start)
    elif value[0] in "\"'" and value[0] not in value[1:] and not lines[last][: end.column].endswith(value[0]):
        remedy = "Close the quote. If it is part of the text, put the whole text in the other kind of quotes."
        yield Mistake(f"The quote {value[0]} that opens this text is never closed", remedy, start, end, is_safe=False)
    else:
        whole = " ".join([*lines[number:last], lines[last][: end.column]])[start.column :]
        yield _needs_quotes(whole or value, start, end)


def _needs_quotes(value: str, start: Position, end: Position) -> Mistake:
    if value[0] in "“‘„«" and value[-1] in "”’“»":
        remedy = 'Put straight quotes (") around the text. Curly ones print, and protect nothing.'
        return Mistake("Curly quotes are not quotes to YAML", remedy, start, end, is_safe=False)
    if value[0] in "\"'" and value[-1] == value[0] and len(value) > 1:
        remedy = "Put the whole text in the other kind of quotes."
        return Mistake(f"The {value[0]} inside this text ends its quotes early", remedy, start, end, is_safe=False)
    if value[0] in "*{}[]&!%@`\"'|>,?-":
        message = f"Text that starts with {value[0] if value[0] == '`' else f'`{value[0]}`'} needs quotes"
    elif re.search(r":(\s|$)", value):
        message = "Text with a colon in it needs quotes"
    else:
        message = "This text needs quotes"
    return Mistake(message, QUOTE_IT, start, end)


def _in_brackets(lines: list[str], failure: Failure) -> Iterator[Mistake]:
    """Within `{…}`, text that holds a bracket, a colon or a `#`."""
    opening = failure.brackets[-1]
    number, column = failure.spot
    if cut := re.search(r" #\S.*[}\]]", lines[opening.line][:_LONGEST]):
        number, column = opening.line, cut.start()
    elif number > _last_line(lines, failure.brackets[0].line, _indent(lines[failure.brackets[0].line])) + 1:
        return
    line = lines[number]
    keys = list(_FLOW_KEY.finditer(line, max(column - _LONGEST, 0), column + 1))
    if keys and (end := _flow_value_end(line, keys[-1].end())) and end >= column:
        key, start = keys[-1][1], keys[-1].end()
        value = line[start:end].rstrip()
        spots = Position(number, start), Position(number, start + len(value))
        if comma := _MISSING_COMMA.search(value):
            remedy = "Add the comma. If this is all one text, put it in quotes."
            guess = f"{line[: start + comma.start()]},{line[start + comma.start() :]}"
            yield Mistake(f"A comma seems to be missing before `{comma[0].strip()}`", remedy, spots[0], None, guess)
        elif value and (value[0] not in "[{" or key in TEXT_KEYS or _STARTS_WITH_MARKUP.match(value)):
            mistake = _needs_quotes(value, *spots)
            yield (
                mistake
                if value[0] in "*{[&!%@\"'“"
                else Mistake("Inside `{…}`, this text needs quotes", QUOTE_IT, *spots)
            )
    if number == opening.line and line[column : column + 1] in ("[", "{") and line[opening.column] == "[":
        remedy = (
            "Put that item in quotes, or write the list with one `- ` item a line. If it is a new item, add a comma."
        )
        yield Mistake(f"Inside `[…]`, text with `{line[column]}` in it needs quotes", remedy, failure.spot)


def _flow_value_end(line: str, start: int) -> int | None:
    depth = 0
    for index in range(start, min(len(line), start + _LONGEST)):
        if not depth and (line[index] in "}]" or _NEXT_KEY.match(line, index)):
            return index
        depth += (line[index] in "{[") - (line[index] in "}]")
    return None


def _unbalanced(value: str, start: Position) -> Iterator[Mistake]:
    for opening, closing in ("{}", "[]"):
        if value.count(opening) > value.count(closing):
            yield Mistake(f"A `{opening}` on this line is never closed", f"Add its `{closing}`.", start)
        elif value.count(opening) < value.count(closing):
            yield Mistake(f"This line has one `{closing}` too many", f"Remove it, or add its `{opening}`.", start)


def _bad_shape(lines: list[str], failure: Failure, earlier: list[int]) -> Mistake:
    problem, spot = failure.problem, failure.spot
    colon_remedy = "Write `key: value`. If this line goes on with the text above, indent it further."
    if "expected ':'" in problem and failure.context:
        return _unlike_the_line_above(lines, failure.context) or Mistake(
            "This line has no colon", colon_remedy, failure.context
        )
    if "mapping values" in problem and len(earlier) > 1 and ":" not in lines[earlier[1]]:
        first = min([earlier[1], *takewhile(lambda number: not re.search(":|^ *-", lines[number]), earlier[1:])])
        return Mistake("This line has no colon", colon_remedy, Position(first, _indent(lines[first])))
    if failure.brackets:
        return Mistake("A comma or a closing bracket is missing after here", "Add it.", failure.brackets[-1])
    if "block" in problem and spot.column == _indent(lines[spot.line]):
        above = earlier[1] if len(earlier) > 1 else spot.line
        following = next((line for line in lines[spot.line + 1 : spot.line + 20] if line.strip()), "")
        # Two lines agree on their indentation, so the first line of their block is the odd one out.
        if (
            failure.context
            and failure.context.line == above
            and _indent(following) == spot.column < _indent(lines[above])
        ):
            spot = Position(above, _indent(lines[above]))
        remedy = "Indent it like the lines that it belongs with. Each item of a list starts with `- `."
        return Mistake("This line does not line up with those around it", remedy, spot)
    return Mistake("YAML cannot read this line", "Check its indentation, and put any text in straight quotes.", spot)


def _unlike_the_line_above(lines: list[str], spot: Position) -> Mistake | None:
    """A line with no colon may lack a list's dash, or the indentation of a block of text."""
    above = lines[spot.line - 1].rstrip() if spot.line else ""
    if above.rstrip("+-").endswith((": |", ": >")):
        return Mistake("This text is not indented under its key", "Indent each of its lines by two more spaces.", spot)
    if above[spot.column :].startswith("- ") and _indent(above) == spot.column and ":" not in above:
        return Mistake("This line has no `- `, as the list item above has", "Start it with `- `.", spot)
    return None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _last_line(lines: list[str], number: int, depth: int) -> int:
    """The last line of the value that starts on line `number`, under a key at `depth`."""
    last = number
    for later in range(number + 1, min(len(lines), number + 5_000)):
        start = lines[later].lstrip()[:1]
        if start not in ("", "#"):
            if _indent(lines[later]) <= depth and start not in "]}":
                break
            last = later
    return last


def _is_in_block_text(lines: list[str], number: int) -> bool:
    depth = _indent(lines[number])
    for line in reversed(lines[max(number - _LOOK_BACK, 0) : number]):
        if line.strip() and _indent(line) < depth:
            if line.rstrip().rstrip("+-").endswith((" |", " >")):
                return True
            depth = _indent(line)
    return False


def _parses(value: list[str]) -> bool:
    try:
        for count, _ in enumerate(yaml.parse("key: " + "\n ".join(value)[: 4 * _LONGEST], PARSER)):
            if count > 2_000:
                break
    except yaml.YAMLError:
        return False
    return True

"""A card's text as sentences of words."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile, groupby, pairwise, takewhile
from typing import Any, NamedTuple

from pnp.language.english.brackets import without_reminders
from pnp.language.ids import snake_case
from pnp.language.markup import parse_markup
from pnp.language.word_forms import (
    NUMBER_WORDS,
    past_participle,
    singulars,
    third_person_bases,
    verb_bases,
    word_set,
)

NUMERAL, THIRD_PERSON, OPEN, CLOSE, LOGIC = "#number", "#s", "#open", "#close", "#logic"
UNFINISHED, QUOTE, UNQUOTE, ICON, ONE_ICON = "#unfinished", "#quote", "#unquote", "#icon", "#one icon"
SAID_AGAIN, PAST = "#again", "#past"
_PAST_FORMS = word_set("bought chose dealt drawn drew gave given lost paid sold spent stole stolen taken took won")
_PIECE = re.compile(
    r"\d+|(?<=\d)[-–](?=\d)|[^\W\d_]+(?:['’][^\W\d_]*)?|\.\.\."
    r"|(?<![\w)])[-−–](?=\d|X\b)|[ ][-–](?=\s|$)|\n[ \t]*[-*]|\n|[^\w\s-]"
)
_MINUS_BEFORE_A_SLOT = re.compile(r"(?<![\w}])[-−–]\{")
_PUNCTUATED = re.compile(r"(?:\w+\.){2,}|\w+[!?]+|\w+\. ?\w+")
_NEW_SENTENCE = re.compile(r" +[A-Z][a-z]")
_NON = re.compile("^non(?=[a-z]{3})")
_QUOTED_ABILITY = re.compile(r'["“](?=[^"“”]*[:,.]|This )(?=[^"“” ]* )([^"“”]{8,})["”]')
_HYPHENS = str.maketrans("\u2010\u2011", "--")
_MARKS = {"⟦": QUOTE, "⟧": UNQUOTE}
_SINGLE_QUOTES = re.compile(r"(?<!\w)['‘](\w[^'’\n]*)['’](?!\w)")
_ABBREVIATED = re.compile(r"\b([A-Z][a-z]{1,2})\.(?=\d)")
_LIST_LABEL = re.compile(r"^ *(?:\d+(?:[-–]\d+)?[.)]|\(?[a-f][.)])(?= )|(?<= )\(?[a-f]\)(?= )", re.MULTILINE)
_DASHED = re.compile(r"^ *[-*](?= )", re.MULTILINE)
_LIST_HEAD = re.compile(r"\b(?:(roll)|choose|pick|select|(?:do|perform|resolve) (?:one|two|\d)\b)", re.IGNORECASE)
_SAME_AS = {
    **{"can't": "cannot", "don't": "do not", "doesn't": "does not", "didn't": "did not", "isn't": "is not"},
    **{"aren't": "are not", "haven't": "have not", "hasn't": "has not", "wasn't": "was not", "it's": "it is"},
    **{"you've": "you have", "they've": "they have", "you're": "you are", "they're": "they are", "that's": "that is"},
    **{
        "there's": "there is",
        "couldn't": "could not",
        "weren't": "were not",
        "you'd": "you would",
        "his": "their",
        "her": "their",
        "him": "them",
        "he": "they",
        "she": "they",
        "an": "a",
    },
    **{
        "i": "this",
        "me": "this",
        "our": "your",
        "will": "",
        "am": "is",
        "quantity": "number",
        "i'm": "this is",
        "i've": "this has",
        "my": "this 's",
        "myself": "itself",
        "self": "itself",
        "|": "/",
    },
    **{"won't": "do not", "himself": "themself", "herself": "themself", "facedown": "face down", "faceup": "face up"},
    **{
        "...": "…",
        "−": "-",
        "–": "-",
        "—": ":",
        "→": ":",
        "⇒": ":",
        "alternatively": "or",
        "anytime": "any time",
        "anything": "any card",
        "!": ".",
        "?": ".",
        "&": "and",
        "×": "x",
        "=": "equals",
    },
    **dict.fromkeys("\"“”‘’'*«»", ""),
    **dict.fromkeys("●·∙○◦◆◇▪■‣►▶▸➤", "•"),
}
_ONE_WORD: dict[tuple[str, ...], str] = {
    ("their", "or", "their"): "their",
    ("one", "by", "one"): "singly",
    (":", "or", ":"): "or",
    ("their", "/", "their"): "their",
    ("they", "or", "they"): "they",
    ("they", "/", "they"): "they",
    ("them", "/", "their"): "them",
    ("them", "or", "their"): "them",
}
_COUNTS_AN_ICON = word_set(
    "gain gains pay pays lose loses spend spends steal steals give get gets take takes add costs + - , : ;"
)


class Token(NamedTuple):
    """`keys` are what a grammar can ask for: the word, `word~` for any form, `word+` plural, `word^` participle."""

    text: str
    keys: frozenset[str]
    start: int = 0
    end: int = 0
    value: Any = None


Tokens = tuple[Token, ...]


class Sentence(NamedTuple):
    tokens: Tokens
    starts_line: bool


@lru_cache(maxsize=8192)
def keys_of(word: str) -> frozenset[str]:
    if word in _MARKS:
        return frozenset({_MARKS[word]})
    if not word[0].isalpha():
        return frozenset({word, NUMERAL} if word.isdecimal() else {word})
    nouns, verbs = singulars(word, learned=True), verb_bases(word)
    keys = {word, *(f"{base}~" for base in (word, *nouns, *verbs)), *(f"{noun}+" for noun in nouns)}
    keys.update(
        f"{verb}^" for verb in (word, *verbs) if word in (past_participle(verb), f"{verb}ed", f"{verb}{verb[-1]}ed")
    )
    keys.update([THIRD_PERSON] if third_person_bases(word) else [])
    is_past = verbs and word.endswith("ed") and not word.endswith("eed") and word not in ("shed", "shred", "embed")
    keys.update([PAST] if is_past or word in _PAST_FORMS else [])
    return frozenset(keys | ({NUMERAL} if word in NUMBER_WORDS else set()))


def token(word: str, start: int = 0, end: int = 0) -> Token:
    value = int(word[:18]) if word.isdecimal() else NUMBER_WORDS.get(word)
    return Token(word, keys_of(word), start, end, value)


def _words(text: str, offset: int = 0, end: int = 0) -> Iterator[Token]:
    """With an `end`, all of them stand for one `{name}`."""
    for piece in _PIECE.finditer(text):
        written = piece[0].lower().replace("’", "'")
        span = (offset, end) if end else (offset + piece.start(), offset + piece.end())
        if len(written) > 1 and written[0].isspace():
            written = "•" if written[0] == "\n" else ":"
        written = "through" if written in "-–" and text[piece.start() - 1 : piece.start()].isdecimal() else written
        written = _SAME_AS.get(written, _NON.sub("non ", written) if written[0] == "n" else written)
        if "'" in written:
            owner, _, ending = written.partition("'")
            written = f"{owner} 's" if ending in ("", "s") else owner + {"d": "ed"}.get(ending, ending)
        yield from (token(word, *span) for word in written.split(" ") if word)


def punctuated_names(names: Iterable[str]) -> re.Pattern[str] | None:
    """Finds the names and words of a game that have a full stop or the like in them, such as "Dr. Moss"."""
    found = {match[0] for name in names for match in _PUNCTUATED.finditer(name)}
    pattern = "|".join(map(re.escape, sorted(found, key=lambda name: (-len(name), name))))
    return re.compile(rf"(?<!\w)(?:{pattern})", re.IGNORECASE) if found else None


def without_false_stops(text: str, names: re.Pattern[str]) -> str:
    """Of the same length. A name's last mark still ends the sentence if a new one follows."""

    def blanked(name: re.Match[str]) -> str:
        ends = name[0][-1] in ".!?" and _NEW_SENTENCE.match(text, name.end())
        return re.sub("[.!?]", " ", name[0][:-1]) + (name[0][-1] if ends or name[0][-1].isalnum() else " ")

    return names.sub(blanked, text)


def name_words(name: str) -> list[str]:
    """The words by which a text names something."""
    return list(_name_words(str(name)))


@lru_cache(maxsize=8192)
def _name_words(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in _words(name.replace("_", " ")) if word.text not in ".,")


def _unlabelled(label: re.Match[str]) -> str:
    """Of the same length. After "choose", "1." begins an option; after "roll", a result; and else just a step."""
    heads = _LIST_HEAD.findall(label.string, 0, label.start())
    if heads and heads[-1] and label[0][-2].isdecimal():
        return f"{label[0][:-1]}:"
    return ("•" * bool(heads)).ljust(len(label[0]))


def _bulleted(dash: re.Match[str]) -> str:
    is_an_option = any(not roll for roll in _LIST_HEAD.findall(dash.string, 0, dash.start())[-1:])
    return "•".ljust(len(dash[0])) if is_an_option else dash[0]


def tokens_of(text: str, values: Mapping[str, str], slots: Container[str] = ()) -> list[Token]:
    """`values` fill its `{name}`s. Those that are `slots` stay as they are, and any other is an icon."""
    text = _DASHED.sub(_bulleted, _LIST_LABEL.sub(_unlabelled, text.translate(_HYPHENS)))
    text = _SINGLE_QUOTES.sub(lambda quoted: f'"{quoted[1]}"' if ": " in quoted[1] else f" {quoted[1]} ", text)
    text = _QUOTED_ABILITY.sub(r"⟦\1⟧", without_reminders(_ABBREVIATED.sub(r"\1 ", text)))
    found: list[Token] = []
    icons: set[int] = set()
    for mark in parse_markup(text):
        name, end = snake_case(mark.value) if mark.kind == "slot" else "", mark.offset + len(mark.value) + 2
        if name in slots:
            found.append(Token(f"{{{name}}}", frozenset(), mark.offset, end, name))
        elif name:
            icons.update([] if name in values or name.isdecimal() else [mark.offset])
            if name.isdecimal() and text[end : end + 1] == "{":
                # In "{1}{gold}" each symbol is a price of its own.
                found += [token(name, mark.offset, end), token("+", end, end)]
                continue
            found += _words(values.get(name, name.replace("_", " ")), mark.offset, end)
        else:
            found += _words(mark.value, mark.offset + 2 * (mark.kind == "link"))
            if _MINUS_BEFORE_A_SLOT.match(text, sign := mark.offset + len(mark.value) - 1):
                found[len(found) - (bool(found) and found[-1].end > sign) :] = [token("-", sign, sign + 1)]
    return _tidied(_counted(found, icons) if icons else found)


def _counted(words: list[Token], icons: set[int]) -> list[Token]:
    """Two like icons are 2 of that thing, and after a verb one icon is 1."""
    groups = [list(group) for _, group in groupby(words, lambda word: word.start)]
    counted: list[Token] = []
    runs = [list(run) for _, run in groupby(groups, lambda g: [w.text for w in g] if g[0].start in icons else id(g))]
    for run, after in zip(runs, [*runs[1:], None], strict=True):
        first, before = run[0][0], counted[-1] if counted else None
        is_measured = after and (after[0][0].text == "equal" or after[0][0].value is not None)
        follows_icon = before and (before.start in icons or (before.text == "and" and counted[-2:][0].start in icons))
        is_one = not before or before.text in _COUNTS_AN_ICON or before.text in "\n." or follows_icon
        if first.start in icons and (len(run) > 1 or (is_one and not is_measured)):
            many = token(str(len(run)), first.start, first.end)
            counted.append(many if run[1:] else many._replace(keys=many.keys | {ONE_ICON}))
        counted += (word._replace(keys=word.keys | {ICON}) if word.start in icons else word for word in run[0])
    return counted


def _tidied(words: list[Token]) -> list[Token]:
    tidy: list[Token] = []
    for word in words:
        last = tuple(earlier.text for earlier in tidy[-2:])
        if one := _ONE_WORD.get((*last, word.text)):
            tidy[-2:] = [token(one, tidy[-2].start, word.end)]
        elif last[-1:] == ("$",) and word.value is not None:
            tidy.insert(-1, word)
        elif last[-1:] in (("can",), ("may",), ("must",)) and word.text in ("not", "never"):
            tidy[-1] = token("cannot", tidy[-1].start, word.end)
        elif last == ("in", "this") and word.text == "way":
            tidy[-2:] = [tidy[-1], word]
        elif last[-2:] in (("can", "no"), ("may", "no")) and word.text == "longer":
            tidy[-2:] = [token("cannot", tidy[-2].start, word.end)]
        elif UNQUOTE in word.keys and last[-1:] in ((".",), (",",)):
            tidy.insert(-1, word)
        elif last[-1:] == ("is",) and word.text == "been":
            tidy[-1:] = [token("has", tidy[-1].start, tidy[-1].end), word]
        elif last == ("in", "order") and word.text == "to":
            tidy[-2:] = [word]
        elif last == ("and", "/") and word.text == "or":
            tidy[-2:] = [token("and/or", tidy[-2].start, word.end)]
        else:
            tidy.append(word)
    return tidy


def _with_or_apart(words: Sequence[Token]) -> Sequence[Token]:
    """A sentence that begins "Or," is as one below a line with "or"."""
    apart = list(words)
    for at in range(1, len(words) - 1):
        if words[at].text == "or" and (words[at - 1].text, words[at + 1].text) == (".", ","):
            apart[at - 1] = apart[at + 1] = token("\n", words[at].start, words[at].end)
    return apart


def _is_a_keyword_line(sentence: Sentence) -> bool:
    return sentence.starts_line and len(sentence.tokens) == 1


def _may_be_of_an_option(sentence: Sentence) -> bool:
    """A line with a heading or a timing of its own is no part of the option above it."""
    words = [word.text for word in sentence.tokens]
    has_a_timing = ":" in words or words[0] in ("when", "whenever", "while")
    return not (sentence.starts_line and has_a_timing) and not _is_a_keyword_line(sentence)


def sentences_of(words: Sequence[Token]) -> list[Sentence]:
    """An "or" on a line of its own makes one choice of all that is above it and all that is below."""
    words = _with_or_apart(words)
    texts = [word.text for word in words]
    cuts = [at for at in range(1, len(words)) if texts[at - 1 : at + 2] == ["\n", "or", "\n"]]
    parts = [_sentences(words[start + 1 : end]) for start, end in pairwise([-1, *cuts, len(words)])]
    if not cuts or not all(parts) or "choose" in texts[: cuts[0]]:
        return _sentences(words)
    above = list(takewhile(_is_a_keyword_line, parts[0][:-1]))
    parts[0] = parts[0][len(above) :]
    below = list(dropwhile(_may_be_of_an_option, parts[-1][1:]))
    parts[-1] = parts[-1][: len(parts[-1]) - len(below)]
    options = [[word for sentence in part for word in (token("."), *sentence.tokens)][1:] for part in parts]
    colons = [[at for at, word in enumerate(option[:-1]) if word.text == ":"] for option in options]
    # A colon in the first option alone heads them all.
    head = colons[0][0] + 1 if len(parts[0]) == 1 and colons[0] and not any(colons[1:]) else 0
    choice, options[0] = options[0][:head], options[0][head:]
    for inner in options:
        first, last = inner[0], inner[-1]
        choice += [token("or", first.start, first.start)] if inner is not options[0] else []
        choice += [Token("", frozenset({OPEN}), first.start, first.start), *inner]
        choice.append(Token("", frozenset({CLOSE}), last.end, last.end))
    return [*above, Sentence(tuple(choice), True), *below]


def _heads_a_list(words: Sequence[Token]) -> bool:
    head = _LIST_HEAD.search(" ".join(word.text for word in words))
    return bool(head and not head[1])


def _opens_a_list(sentence: Sequence[Token]) -> bool:
    """ "Choose one: Draw a card." has only the first of its options."""
    texts = [word.text for word in sentence]
    colon = len(texts) - texts[::-1].index(":") if ":" in texts else 0
    is_alone = not {"or", ";", ",", "/", "and"}.intersection(texts[colon:]) and len(texts) > colon
    return is_alone and "one" in texts[:colon][-6:] and _heads_a_list(sentence[:colon][-7:])


def _sentences(words: Sequence[Token]) -> list[Sentence]:
    """A line break ends a sentence unless the line ends in a comma, a colon or an ellipsis.

    A list is one sentence, and so are the bare bonuses under a colon.
    """
    found: list[Sentence] = []
    current: list[Token] = []
    starts_line, is_list, is_headed, has_bullets = True, False, False, False
    is_quoted, in_option, has_a_line_each = False, False, sum(word.text == "\n" for word in words) > 1
    for word, following in pairwise([*words, token("."), token(".")]):
        is_quoted = QUOTE in word.keys or (is_quoted and UNQUOTE not in word.keys)
        in_option &= word.text != "\n"
        if is_quoted and word.end:
            current += [word] if word.text != "\n" else []
        elif (
            word.text == "\n" and is_headed and not is_list and current[-1].text not in ",:;" and following.text in "+-"
        ):
            current.append(token(",", word.start, word.end))
        elif word.text not in ("\n", "."):
            # The rest of an option's line is part of that option.
            goes_on = in_option and word.text not in ("•", "or")
            has_bullets |= word.text == "•"
            is_list &= bool(current) or not (has_bullets and starts_line) or word.text == "•"
            if not current and found and (is_list or goes_on or word.text in ("•", "or")):
                earlier, starts_line = found.pop()
                joining = (",", "then") if goes_on else (";",)
                current = [*earlier, *(token(text, word.start, word.start) for text in joining)]
            in_option |= word.text == "•" or (is_list and has_a_line_each)
            current += (
                [word]
                if word.text != "•"
                else [token(";", word.start, word.end)] * bool(current and current[-1].text not in (";", ":", "or"))
            )
        elif word.text == "\n" and current and current[-1].text in (",", ":", "…", ";", "or", "and"):
            is_headed |= current[-1].text == ":"
            is_list |= current[-1].text in ":;" and _heads_a_list(current[-7:])
        else:
            is_list |= word.text == "." and _opens_a_list(current)
            if current:
                found.append(Sentence(tuple(current), starts_line))
            is_headed = False
            current, starts_line = [], word.text == "\n" or (starts_line and not current)
    return found

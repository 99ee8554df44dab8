"""`unknown-term`: a phrase that is styled like the game's terms, and names nothing."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.checks.wording.reading.english import COMMANDS, CONDITIONS, NUMBERS, WORD, bases, stem, stems
from pnp.checks.wording.reading.names import Names
from pnp.checks.wording.reading.passages import Passage
from pnp.findings.finding import Finding, warning
from pnp.language.word_forms import word_set

_STRESSED = word_set(
    "a all also always an and another any anyone are at back be best both bottom but by can can't cannot could do "
    "does don't doesn't double down each either else end entire even ever every everyone extra face fewer fewest "
    "first for free from full half has have highest i in instead into is it just last least left less lowest many "
    "may more most must my neither never new next no nobody none nor not nothing now of off on only or other others "
    "out over own per right same second should start than that the their them then they third this to together too "
    "top total twice up very whole will win wins loses won't yes you your yours yourself again away different "
    "note notes important warning tip hint example remember exception optional reminder faq true false facedown faceup"
)
_GENERIC = word_set("card deck token tile marker pile die player turn round phase step action game hand point board")
_PLAIN = frozenset(map(stem, _STRESSED | _GENERIC | COMMANDS | CONDITIONS | NUMBERS.keys()))
_RUN = re.compile(r"(?<![\w'])(?:[^\W\da-z_][\w']*)(?:[ -][^\W\da-z_][\w']*)*")
_ROMAN = re.compile(r"[IVXL]+")
_COMPONENT = re.compile(r" (card|token|tile|deck|pile|marker)s?\b")


class Use(NamedTuple):
    phrase: str
    passage: Passage
    offset: int


def check_unknown_terms(passages: list[Passage], names: Names, misspelt: set[str], english: bool) -> Iterator[Finding]:
    prose = [passage for passage in passages if passage.kind not in ("flavor", "heading", "cell", "example")]
    terms = {stems(name.text) for name in names.defined if name.kind == "term"}
    told: set[tuple[str, ...]] = set()

    def unknown(uses: dict[tuple[str, ...], list[Use]]) -> list[tuple[str, ...]]:
        vague = [key for key in uses if key not in told and misspelt.isdisjoint(key)]
        parts = _parts_of_names(names) if vague else set()
        return [key for key in vague if key not in parts and not _is_made_of_names(uses[key][0].phrase, names)]

    def report(uses: dict[tuple[str, ...], list[Use]], keys: list[tuple[str, ...]], style: str) -> list[Finding]:
        told.update(keys)
        return [_finding(uses[key], style) for key in keys]

    capitals = _uses(prose, _in_capitals)
    written_so = any(name.text.isupper() and len(name.text) > 3 for name in names.defined if name.kind == "term")
    if capitals and (written_so or any(key in names.spelt and not _PLAIN.issuperset(key) for key in capitals)):
        keys = [key for key in unknown(capitals) if english or len(key) > 1 or len(capitals[key]) > 1]
        yield from report(capitals, keys, "in capitals")
    bold = _uses(prose, _in_bold) if terms else {}
    if terms & bold.keys() and len(keys := unknown(bold)) <= len(names.spelt & bold.keys()):
        lower = any(use.phrase.islower() for key in terms & bold.keys() for use in bold[key])
        keys = [key for key in keys if not bold[key][0].phrase.islower() or (lower and len(key) == 1)]
        yield from report(bold, keys, "in bold")
    # A first capital is weak evidence: it takes a game that defines nearly all it writes so, and a telling use.
    titled = _uses(prose, _with_first_capitals) if english and len(terms) > 1 else {}
    if len(terms & titled.keys()) > 1 and len(keys := unknown(titled)) * 3 <= len(names.spelt & titled.keys()) + 1:
        yield from report(titled, [key for key in keys if _is_used_as_a_term(titled[key])], "with a capital")


def _uses(passages: list[Passage], find: Callable[[Passage], Iterator[Use]]) -> dict[tuple[str, ...], list[Use]]:
    uses: dict[tuple[str, ...], list[Use]] = {}
    for passage in passages:
        for use in find(passage):
            uses.setdefault(stems(use.phrase), []).append(use)
    return uses


def _in_capitals(passage: Passage) -> Iterator[Use]:
    if not any(len(word) > 2 for word in filter(str.isupper, passage.words)):
        return
    for sentence in passage.sentences:
        if sentence.text.isupper():
            continue
        run: list[re.Match[str]] = []
        for word in (*WORD.finditer(sentence.text), None):
            capitals = word is not None and word[0].removesuffix("'s").removesuffix("s").isupper() and len(word[0]) > 1
            if run and not (word and capitals and sentence.text[run[-1].end() : word.start()] in (" ", "-")):
                start, end = run[0].start(), run[-1].end()
                phrase = sentence.text[start:end].removesuffix("'s").removesuffix("s")
                if len(phrase) > 3 and len(run) <= 4 and not _is_label(sentence.text, start, end):
                    yield Use(phrase, passage, sentence.offset + start)
                run = []
            if word and capitals:
                run.append(word)


def _is_label(sentence: str, start: int, end: int) -> bool:
    """Whether the phrase heads its sentence, as in `SETUP: Shuffle.`"""
    return start < 4 and sentence[end:].lstrip()[:1] in ("", ":", "—", "–", "-", "!", ".")


def _in_bold(passage: Passage) -> Iterator[Use]:
    for phrase in passage.bold:
        offset = passage.text.find(phrase)
        words = phrase.split()
        if len(words) <= 3 and all(WORD.fullmatch(word) and word not in passage.linked for word in words):
            before = passage.text[:offset].rstrip(" ")
            if before and before[-1] not in ".!?\n":
                yield Use(phrase, passage, offset)


def _with_first_capitals(passage: Passage) -> Iterator[Use]:
    for match in _RUN.finditer(passage.text):
        before = passage.text[max(match.start() - 2, 0) : match.start()]
        if len(before) == 2 and before[0].isalnum() and before[1] == " " and len(match[0]) > 3 and match[0].istitle():
            yield Use(match[0], passage, match.start())


def _is_used_as_a_term(uses: list[Use]) -> bool:
    def follows(words: str) -> bool:
        return any(re.search(rf"\b({words}) $", text.text[max(at - 12, 0) : at]) for _, text, at in uses)

    names_a_component = any(_COMPONENT.match(use.passage.text, use.offset + len(use.phrase)) for use in uses)
    recurs = len({id(use.passage) for use in uses}) > 1
    names_a_place = follows("your|their") or (" " in uses[0].phrase and follows("(in|into|on|onto|to|from) the"))
    return names_a_component or names_a_place or (recurs and follows(r"an?|each|\d+"))


def _parts_of_names(names: Names) -> set[tuple[str, ...]]:
    """Players shorten names: "the Marshal" for Sky Marshal."""
    return {name[a:b] for name in names.phrases for a in range(len(name)) for b in range(a + 1, len(name) + 1)}


def _is_made_of_names(phrase: str, names: Names) -> bool:
    """Whether the phrase parts into names, their inflections and words that are merely stressed."""
    words = WORD.findall(phrase.lower())
    key = stems(phrase)
    reached = {0}
    for start, word in enumerate(words):
        if start in reached:
            forms = set(map(stem, bases(word)))
            is_plain = not forms.isdisjoint(_PLAIN) or word.endswith("ly") or _ROMAN.fullmatch(word.upper())
            if is_plain or any((form,) in names.phrases for form in forms):
                reached.add(start + 1)
            reached.update(end for end in range(start + 2, len(key) + 1) if key[start:end] in names.phrases)
    return len(words) in reached


def _finding(uses: list[Use], style: str) -> Finding:
    phrase, passage, offset = uses[0]
    subjects = dict.fromkeys(use.passage.subject for use in uses)
    times = f" (used {len(uses)} times)" if len(uses) > 1 else ""
    message = f'"{phrase}" is written {style} like the game\'s terms, but nothing has that name{times}'
    remedy = f"Define it, as in `terms: {{{phrase}: {{means: …}}}}`, or write the name that you meant."
    return warning("unknown-term", message, passage.place_at(offset), subjects, remedy)

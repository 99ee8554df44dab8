"""`prose-conflict`: two sentences of the rules are the same except for a number or a negation."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from pnp.checks.wording.conflicts.values.subjects import is_a_field
from pnp.checks.wording.reading.english import COMMANDS, CONDITIONS, is_number, stem, tokens
from pnp.checks.wording.reading.passages import UNKNOWN, Passage, Sentence
from pnp.findings.finding import Finding, warning
from pnp.language.word_forms import word_set

_LEANS_ON_CONTEXT = word_set("it its they he she his her this these that those then otherwise instead also yes")
_POINTS_ELSEWHERE = word_set("this these instead otherwise here there example")
_SETS_THE_SCENE = re.compile(
    r"(if|when|whenever|while|unless|once|after|before|during|in|with|for|on|at|to|as)\b|.*(:|\?)$|[^:]{1,30}:"
    r"|.*\b(variant|solo|(\d|two|three|four|five|six)[- ]players?)\b",
    re.IGNORECASE,
)
_NUMBERED = word_set(
    "player seat round turn phase step level tier age era act stage chapter page section rule row column space zone "
    "day rank number numbered team wave floor lane slot figure table scenario"
)
_THRESHOLD = re.compile(
    r"\b(win|wins|ends|is over|or (more|fewer|less|higher|lower)|at (least|most)|than|reach(es)?)\b"
)
_CLAUSE_OPENERS = CONDITIONS | word_set("that who which whose")
_LEADING_OPENERS = word_set("in on for at")
_NEGATIONS = word_set("not never no")
_CONTRACTIONS = {"cannot": "can", "can't": "can", "won't": "will", "shan't": "shall"}
_IGNORED = word_set("a an the any each every all do does will always ever may can must should shall")
_PUNCTUATION = word_set(", : ; (")
_RESULTS = (["roll", "of"], ["result", "of"], ["set", "of"], ["run", "of"])
_QUANTIFIED = (["each"], ["every"], ["per"], ["a"], ["your"], ["the"], ["that"])
"""In "deal each player 5 cards" the 5 is no player's number."""
_COMMAND_STEMS = frozenset(map(stem, COMMANDS | word_set("cost worth")))
_LONGEST, _MOST_NUMBERS, _SERIES = 80, 8, 4


class Claim(NamedTuple):
    value: str
    """The number, or whether it is denied."""
    passage: Passage
    sentence: Sentence
    position: int


def check_conflicting_sentences(passages: list[Passage], english: bool) -> Iterator[Finding]:
    """Cards are left out: they are meant to differ from each other and from the rules."""
    groups: dict[tuple[str, ...], dict[str, list[Claim]]] = {}
    for position, passage in enumerate(passages):
        if passage.kind not in ("rule", "term", "paragraph", "item"):
            continue
        scene = ""
        for sentence in passage.sentences:
            words = _expanded(tokens(sentence.text))
            if _stands_alone(sentence, words, english):
                for key, value in (*_number_claims(words, english), *_polarity_claims(words)):
                    claims = groups.setdefault((passage.scope, scene, *key), {}).setdefault(value, [])
                    if len(claims) < _SERIES:
                        claims.append(Claim(value, passage, sentence, position))
            if _SETS_THE_SCENE.match(sentence.text[:300]) and _governs_what_follows(sentence, words):
                scene = " ".join(words[:_LONGEST])
    for key, by_value in groups.items():
        if 1 < len(by_value) < _SERIES:
            for ones, others in combinations(by_value.values(), 2):
                pairs = ((one, other) for one in ones for other in others if _are_comparable(one, other))
                if pair := next(pairs, None):
                    yield _finding(*pair, by_number="#" in key)


def _governs_what_follows(sentence: Sentence, words: list[str]) -> bool:
    """Whether the sentences after this one may hold only in its case, as after "In a solo game, …"."""
    return words[:1] not in (["at"], ["to"], ["as"], ["before"]) or sentence.text.endswith(":")


def _expanded(words: list[str]) -> list[str]:
    expanded = []
    for word in words:
        if word in _CONTRACTIONS or (word.endswith("n't") and len(word) > 3):
            expanded += [_CONTRACTIONS.get(word, word[:-3]), "not"]
        elif word in ("nobody", "nothing"):
            expanded += ["no", "any" + word[2:]]
        else:
            expanded.append(word)
    return expanded


def _stands_alone(sentence: Sentence, words: list[str], english: bool) -> bool:
    """Whether the sentence means the same wherever it stands. "Draw 2 cards" and "It costs 3" do not."""
    if (
        not 3 <= len(words) <= _LONGEST
        or sentence.text.endswith(("?", ":"))
        or UNKNOWN in words
        or "#" in sentence.text
    ):
        return False
    if words[0] in _LEANS_ON_CONTEXT or not _POINTS_ELSEWHERE.isdisjoint(words[words[0] == "there" :]):
        return False
    if is_a_field(words) or (sentence.text.istitle() and sentence.text[-1].isalpha()):
        return False
    is_order = stem(words[0]) in _COMMAND_STEMS or (words[0] == "you" and words[1] in COMMANDS)
    return len(words) >= 5 or (english and not is_order and words[0].isalpha())


def _in_condition(words: list[str]) -> list[bool]:
    """For each word, whether it says when the sentence applies and not what then holds."""
    inside = words[0] in _LEADING_OPENERS and "," in words
    label_end = words.index(":") if ":" in words else 0
    marks = []
    for index, word in enumerate(words):
        starts_with = word == "with" and index > 0 and stem(words[index - 1]) in ("start", "begin", "gam", "plai")
        if word in _CLAUSE_OPENERS and not starts_with:
            inside = True
        elif word in (",", ";", ":", "then"):
            inside = False
        marks.append(inside or index < label_end)
    return marks


def _number_claims(words: list[str], english: bool) -> Iterator[tuple[tuple[str, ...], str]]:
    """The sentence with one number left out, and that number."""
    values = ["1" if word in ("a", "an") else word for word in words]
    positions = [index for index, value in enumerate(values) if is_number(value)]
    if not 0 < len(positions) <= _MOST_NUMBERS:
        return
    conditional = _in_condition(words)
    has_threshold = bool(_THRESHOLD.search(" ".join(words)))
    shape = ["can" if value == "may" else stem(value) for value in values]
    for index in positions:
        before, after = words[index - 1] if index else "", words[index + 1 : index + 2]
        is_label = before in ("a", "an") or (before in _NUMBERED and words[index - 2 : index - 1] not in _QUANTIFIED)
        is_label |= (before == "rolling" and after != ["dice"]) or words[index - 2 : index] in _RESULTS
        counts_players = after in (["player"], ["players"]) and (conditional[index] or before in ("for", "with"))
        is_case = conditional[index] and not has_threshold
        if is_label or counts_players or is_case or (index == 0 and (len(positions) > 1 or words[0] in ("a", "an"))):
            continue
        if english or "," not in words[index:]:
            key = [*shape[:index], "#", *shape[index + 1 :]]
            yield tuple(word for word in key if word not in _PUNCTUATION and word != "the"), values[index]


def _polarity_claims(words: list[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    """The sentence without its negation, and whether it had one."""
    conditional = _in_condition(words)
    denials = [
        index
        for index, word in enumerate(words)
        if word in _NEGATIONS and not conditional[index] and words[index + 1 : index + 2] not in (["to"], [","])
    ]
    kept = [stem(w) for n, w in enumerate(words) if n not in denials and w not in _IGNORED and w not in _PUNCTUATION]
    if len(denials) < 2 and len(kept) >= 2:
        yield ("¬", *kept), "denied" if denials else "affirmed"


def _are_comparable(one: Claim, other: Claim) -> bool:
    a, b = one.passage, other.passage
    if a is b:
        return True
    if (
        a.is_beside(b)
        or (a.under and b.under and a.under != b.under)
        or a.kind == b.kind == "term"
        or (a.kind == b.kind == "item" and a.label == b.label)
    ):
        return False  # each speaks of its own subject
    return not (a.rule and b.rule and (a.rule.id in b.rule.overrides or b.rule.id in a.rule.overrides))


def _finding(one: Claim, other: Claim, by_number: bool) -> Finding:
    first, second = sorted((one, other), key=lambda claim: (claim.position, claim.sentence.offset))
    if by_number:
        message = f"Two sentences agree in all but a number: {first.value} in one, {second.value} in the other"
        remedy = (
            "Correct one, or say when each applies. A number kept under `values:` and written `{name}` cannot drift."
        )
    else:
        message = "Two sentences agree in all but a negation: one denies what the other says"
        remedy = "Correct one, or say when each applies."
    quotes = [claim.passage.quote(claim.sentence.offset) for claim in (first, second)]
    subjects = dict.fromkeys((*first.passage.subjects, *second.passage.subjects))
    return warning("prose-conflict", message, quotes[1].place, subjects, remedy, quotes=quotes)

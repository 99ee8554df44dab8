"""`repeated-sentence`: one text says the same thing twice."""

import re
from collections.abc import Iterator

from pnp.checks.wording.reading.english import COMMANDS, tokens
from pnp.checks.wording.reading.passages import UNKNOWN, Passage, Sentence
from pnp.findings.finding import Finding, warning

_NEW_BRANCH = re.compile(
    r"(if|when|whenever|otherwise|else|or|then|next|after|on an?|at the|during|for each|with)\b"
    r"|[-•–—]|\w{1,2}[.)](\s|$)|[^:]{1,30}:",
    re.IGNORECASE,
)
_ONE_TOPIC = 600
"""In a longer text, each paragraph stands by itself."""
_NEARBY = 8
"""How many sentences apart a repeat may stand. Further off, it is a reminder."""


def check_repeats(passages: list[Passage]) -> Iterator[Finding]:
    for passage in passages:
        if passage.kind not in ("flavor", "example", "heading") and len(passage.sentences) > 1:
            finding = _first_repeat(passage)
            if finding:
                yield finding


def _first_repeat(passage: Passage) -> Finding | None:
    sentences = passage.sentences
    if not _may_repeat(sentences):
        return None
    branch: list[tuple[Sentence, list[str]]] = []
    for sentence in sentences:
        words = [token for token in tokens(sentence.text) if token not in ",:;("]
        if len(passage.text) > _ONE_TOPIC and passage.text.endswith("\n\n", 0, sentence.offset):
            branch = []
        if _NEW_BRANCH.match(sentence.text) or sentence.text.endswith(":"):
            # Under another condition, only a sentence that brings its own condition along is still a repeat.
            branch = [(s, earlier) for s, earlier in branch if _NEW_BRANCH.match(s.text) and earlier == words]
            branch = branch if len(words) > 3 and words[0] not in ("then", "otherwise", "or") else []
        if (
            UNKNOWN in words
            or not any(word.isalpha() and len(word) > 1 and word not in passage.linked for word in words)
            or len(words) < 2
        ):
            continue
        for earlier, earlier_words in branch:
            if (
                words == earlier_words
                and _signs(earlier) == _signs(sentence)
                and not _is_meant(earlier, sentence, passage)
            ):
                return _finding(passage, sentence, f'says "{sentence.text}" twice')
        branch = [*branch[-_NEARBY:], (sentence, words)]
        for whole, whole_words in branch:
            if "and" in whole_words and (half := _repeated_half(whole_words, branch)):
                return _finding(passage, half, f'says "{half.text}", which "{whole.text}" says already')
    return None


def _is_meant(first: Sentence, again: Sentence, passage: Passage) -> bool:
    """As abilities that each have a line and an icon, or as a step that leads to something else each time."""
    if not again.text[0].isupper() and passage.text[: again.offset].rstrip(" ").endswith("\n"):
        return True
    sentences = passage.sentences
    one, other = sentences.index(first) + 1, sentences.index(again) + 1
    if other == len(sentences) or other == one + 1:
        return False
    sequel, second_sequel = set(tokens(sentences[one].text)), set(tokens(sentences[other].text))
    return sequel != second_sequel and len(sequel & second_sequel) * 2 >= min(len(sequel), len(second_sequel))


def _may_repeat(sentences: list[Sentence]) -> bool:
    """A quick first test: a repeat brings hardly a word that a sentence nearby lacks."""
    bags = [set(sentence.text.lower().rstrip(".!").replace(",", "").split()) for sentence in sentences]
    pairs = ((bag, other) for n, bag in enumerate(bags) for other in bags[n + 1 : n + 2 + _NEARBY])
    return any(len(bag & other) >= min(len(bag), len(other)) - 1 for bag, other in pairs)


def _signs(sentence: Sentence) -> list[str]:
    return re.findall(r"[^\w\s.,:;!'\"“”()-]", sentence.text)


def _repeated_half(whole: list[str], branch: list[tuple[Sentence, list[str]]]) -> Sentence | None:
    """A sentence that is `whole` less one side of its "and". An order may be given twice, so it takes both sides."""
    halves = {side: sentence for sentence, words in branch if (side := _side_left_out(whole, words))}
    if len(halves) == 2 or (halves and whole[0] not in COMMANDS and not any(word.isdigit() for word in whole)):
        return min(halves.values(), key=lambda sentence: sentence.offset)
    return None


def _side_left_out(whole: list[str], part: list[str]) -> str:
    gap = len(whole) - len(part)
    if gap < 2 or len(whole) > 60:
        return ""
    for start in range(len(part) + 1):
        if whole[:start] == part[:start] and whole[start + gap :] == part[start:]:
            if whole[start] == "and":
                return "second"
            if whole[start + gap - 1] == "and":
                return "first"
    return ""


def _finding(passage: Passage, sentence: Sentence, fault: str) -> Finding:
    remedy = 'Delete the repeat. If it is meant to happen again, say so: "twice", or "then … again".'
    message = f'"{passage.label}" {fault}'
    return warning("repeated-sentence", message, passage.place_at(sentence.offset), [passage.subject], remedy)

"""A name in running English: where it stands, and how the new one reads there."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from pnp.findings.phrasing import capitalised
from pnp.language.ids import snake_case, spoken
from pnp.language.word_forms import NUMBER_WORDS, article, is_plural, past_tense, plural, present_participle, singular
from pnp.workflows.renaming.sources import Edit, Piece
from pnp.workflows.renaming.target import Kind, Target

# In double quotes, `\n` may stand right before a word.
_START, _END = r"(?:(?<=\\[nt])|(?<![^\W_])(?<!\w_))", r"(?![^\W_])(?!_\w)"
_MARKUP = r"[*_\[\"“]*"
_ONE = r"a|an|1|one|each|every|another"
_MANY = "|".join([r"\d+", r"\{[^{}]+\}\**", "X", *NUMBER_WORDS])
_BEFORE_A_NOUN = (
    rf"{_ONE}|{_MANY}|the|this|that|your|their|its|his|her|my|our|own|any|no|all|most|more|of|in|into|from|on|\w+['’]+s"
)
_BEFORE_A_VERB = "you|they|may|must|can|cannot|can['’]+t|not|never"
_OBJECT = rf"{_ONE}|{_MANY}|the|this|that|these|those|it|them|your|their|its|all|any|both|up to|down to"
_LOOK_BACK = 60


def _follows(words: str, text: str, at: int) -> re.Match[str] | None:
    pattern = re.compile(rf"{_START}({words})\**\s+{_MARKUP}\Z", re.IGNORECASE)
    return pattern.search(text, max(at - _LOOK_BACK, 0), at)


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Any of them, the longest first, however it is broken over lines or its apostrophes are typed."""

    def one(name: str) -> str:
        words = (re.sub("['’]", "(?:''|['’])", re.escape(word)) for word in name.split())
        return r"\s+".join(words).replace('"', r'(?:\\"|""|")')

    choices = "|".join(map(one, sorted(set(names), key=lambda name: (-len(name), name)))) or "(?!)"
    return re.compile(f"{_START}(?:{choices}){_END}", re.IGNORECASE)


def _forms(name: str) -> tuple[str, str, str]:
    """As given, for one and for many."""
    return name, singular(name), plural(name)


class Wording:
    def __init__(self, target: Target, other_names: Iterable[str]) -> None:
        """`other_names` that hold the old one, as `Gold Mine` holds `gold`, are left whole."""
        self._target = target
        self._is_proper = target.is_a(Kind.CARD)
        is_id = not (self._is_proper or target.is_a(Kind.TERM))
        self._old = _forms(spoken(target.old) if is_id else target.old)
        self._new = _forms(target.new if self._is_proper else spoken(target.new))
        unsigned = [form.rstrip("!?.") for form in self._old if self._is_proper]
        self._mention = _pattern(filter(None, [*self._old, *unsigned, *_forms(self._old[0].rstrip("!?."))]))
        longer = [
            name
            for name in map(spoken, other_names)
            if self._mention.search(name) and not self._mention.fullmatch(name)
        ]
        self._longer_name = _pattern(form for name in longer for form in _forms(name))
        verb = self._old[1].lower()
        self._as_a_verb = _pattern(
            [] if self._is_proper or " " in verb else [past_tense(verb), present_participle(verb)]
        )

    def is_the_name(self, text: str) -> bool:
        return bool(self._mention.fullmatch(text.strip()))

    def mentions(self, text: str) -> Iterator[re.Match[str]]:
        longer = [found.span() for found in self._longer_name.finditer(text)]
        for found in self._mention.finditer(text):
            if not any(start <= found.start() < end for start, end in longer):
                yield found

    def inflections(self, text: str) -> Iterator[re.Match[str]]:
        """`stashed` and `stashing`, which only a person can reword."""
        return self._as_a_verb.finditer(text)

    def edits(self, piece: Piece, text: str) -> Iterator[Edit]:
        """`text` is the piece with all that is not prose blanked out. Doubtful mentions give unwanted edits."""
        for found in self.mentions(text):
            edit = self.edit(piece, *found.span())
            yield edit._replace(is_wanted=self._means_it(piece.raw, *found.span()), is_sure=False)

    def edit(self, piece: Piece, start: int, end: int) -> Edit:
        """For a mention that is known to be one. It takes in an `a` or `an` that must change."""
        raw, found = piece.raw, piece.raw[start:end]
        new = self._with_case(self._in_number(raw, start, end), " ".join(found.split()))
        if gap := re.search(r"\s*[\r\n]\s*", found):
            # The file keeps its lines.
            if " " in new:
                new = new.replace(" ", gap[0], 1)
            elif raw[end : end + 1] == " ":
                new, end = new + gap[0], end + 1
            elif raw[start - 1 : start] == " ":
                new, start = gap[0] + new, start - 1
        wanted = article(normalize("NFD", new))
        if (before := _follows("an?", raw, start)) and before[1].lower() != wanted:
            between = raw[before.end(1) : start]
            if not re.search(r"['\"\\]", between):
                new, start = before[1][0] + wanted[1:] + between + new, before.start()
        return Edit(piece, start, end, new)

    def _in_number(self, raw: str, start: int, end: int) -> str:
        found, (old, one, many) = snake_case(raw[start:end]), map(snake_case, self._old)
        as_given, new_one, new_many = self._new
        if self._is_proper and found == old and (one != many or not _follows(_MANY, raw, start)):
            return as_given
        if one != many:
            is_many = found == many or (found != one and is_plural(raw[start:end]))
            return new_many if is_many else new_one
        if _follows(_ONE, raw, start):
            return new_one
        return new_many if _follows(_MANY, raw, start) else as_given

    def _with_case(self, new: str, found: str) -> str:
        if found.isupper() and not self._old[0].isupper():
            return new.upper()
        if self._is_proper or new.isupper():
            return new
        if found.islower():
            return new.lower() if not self._old[0].islower() or new[1:].islower() else new
        has_capitals = " " in found and found.istitle()
        return " ".join(map(capitalised, new.split(" "))) if has_capitals and new.islower() else capitalised(new)

    def _means_it(self, raw: str, start: int, end: int) -> bool:
        found, target = raw[start:end], self._target
        if self._is_proper:
            # A storm is not the card Storm.
            return not found.islower() or self._old[0].islower() or (" " in found and not target.namesakes)
        if Kind.CARD in target.namesakes and not found.islower():
            return False
        if _follows(_BEFORE_A_NOUN, raw, start) and not _follows("that", raw, start):
            return True
        has_object = re.compile(rf"[*\]]*\s+{_MARKUP}(?:{_OBJECT})(?!\w)", re.IGNORECASE).match(raw, end)
        # `discard` is a zone in `the discard`, and a verb in `discard a card`.
        return not (has_object or _follows(_BEFORE_A_VERB, raw, start)) or not found.replace("’", "").isalpha()

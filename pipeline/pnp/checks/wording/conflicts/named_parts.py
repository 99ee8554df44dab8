"""`dangling-reference`: a phase, track or action goes by a name that the book has nowhere else."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.wording.conflicts.references import dangling
from pnp.checks.wording.conflicts.verdicts import Verdict
from pnp.checks.wording.reading.english import is_content, root, roots
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.phrasing import listed
from pnp.language.word_forms import word_set

NAMED_THINGS = roots("phase step track deck pile action zone area stage row token marker die board table rule ability")
"""What is told apart by a name before it: "the Upkeep phase"."""
_NO_NAME = word_set(
    "first second third fourth last next previous same other current final following new entire whole main"
)
_KNOWN_ALREADY = word_set("the your their each next during")
_USES_AN_ACTION = word_set("use uses perform performs activate activates")
_SETS_THINGS_OUT = re.compile(r"set.?up|setting|prepar", re.IGNORECASE)
_SET_OUT = roots("phase step stage action rule ability power")
"""What a book explains under its name."""
_QUOTED = re.compile(r'[Tt]he ["“]([A-Z]\w+(?: [A-Z]\w+){0,2})["”] ([a-z]+)')
_PHASE = root("phase")
PARTS_OF_A_TURN = roots("phase step")


class _Mention(NamedTuple):
    statement: Statement
    at: int
    """Where the name is. What it names comes next."""

    @property
    def typed(self) -> str:
        return self.statement.typed(self.at, self.at + 1)

    @property
    def has_a_capital(self) -> bool:
        return self.typed[0].isupper()

    @property
    def is_in_passing(self) -> bool:
        """As something that the reader knows already, and not where it is set out."""
        statement, passage = self.statement, self.statement.passage
        is_set_out = passage.lists_components or passage.kind == "heading" or _SETS_THINGS_OUT.search(passage.label)
        is_a_name = self.has_a_capital or statement.word(self.at + 1) == "phase"
        is_known = statement.word(self.at - 1) in _KNOWN_ALREADY
        return is_a_name and is_known and not (is_set_out or statement.is_example or statement.scope)


def compare_named_parts(prose: Prose) -> Iterator[Verdict]:
    parts: dict[str, dict[str, list[_Mention]]] = {}
    for statement in prose.statements:
        for at, (name, noun) in enumerate(zip(statement.roots, statement.roots[1:], strict=False)):
            if name and noun in NAMED_THINGS and statement.words[at] not in _NO_NAME:
                parts.setdefault(noun, {}).setdefault(name, []).append(_Mention(statement, at))
    titles = [roots(title) for _, title in prose.titles]
    titles += (roots(it.text) for it in prose.rules if it.kind in ("item", "cell") and len(it.text) < 40)
    defined = {*(word for title in titles for word in title), *map(root, prose.names.words)}
    for noun, by_name in parts.items():
        is_outlined = noun == _PHASE and len({title for title in titles if noun in title and len(title) > 1}) > 1
        yield from _strays(by_name, defined, is_outlined, prose)
        yield from _retitled(noun, by_name, titles, prose)
        yield from _lone_phases(by_name, defined) if noun == _PHASE else ()
    yield from _quoted_names(prose)
    yield from _unknown_actions(prose, defined)


def _strays(
    by_name: dict[str, list[_Mention]], defined: set[str], is_outlined: bool, prose: Prose
) -> Iterator[Verdict]:
    """A name that is used once; or however often, if the book has a title for each of the others."""
    strays = [
        name
        for name, mentions in by_name.items()
        if name not in defined
        and mentions[0].is_in_passing
        and (prose.uses[name] == 1 or (is_outlined and any(it.has_a_capital for it in mentions)))
    ]
    established = [
        mentions
        for name, mentions in by_name.items()
        if name not in strays and (len(mentions) > 1 or name in defined)
        if any(it.has_a_capital or it.statement.word(it.at + 1) == "phase" for it in mentions)
    ]
    others = [mentions[0] for mentions in sorted(established, key=len, reverse=True)[:4]]
    for name in strays if others and len(strays) <= 1 + len(established) // 4 else ():
        first, *more = by_name[name]
        passage, known = first.statement.passage, listed(f'"{it.typed}"' for it in others)
        message = f'"{passage.label}" speaks of "{first.typed}", which the book does not set out. It has {known}'
        shown = (it.statement.passage for it in (*more[:2], *others))
        yield Verdict(
            ("part", name), dangling(message, passage, first.statement.quote(first.at), shown, first.typed), True
        )


def _lone_phases(by_name: dict[str, list[_Mention]], defined: set[str]) -> Iterator[Verdict]:
    """Such as "during the Harbour phase", in a book that has no other phase."""
    for name, [first, *more] in by_name.items():
        if len(by_name) == 1 and not more and name not in defined and first.has_a_capital and first.is_in_passing:
            passage = first.statement.passage
            message = f'"{passage.label}" speaks of "{first.typed}", but the book sets out no phases'
            finding = dangling(message, passage, first.statement.quote(first.at), (), first.typed)
            yield Verdict(("part", name), finding, True)


def _retitled(
    noun: str, by_name: dict[str, list[_Mention]], titles: list[frozenset[str]], prose: Prose
) -> Iterator[Verdict]:
    """A title such as "The Combo Rule" is never used, and the text keeps speaking of a "Chain Rule" that has none."""
    unused = [it[0] for name, it in by_name.items() if len(it) == 1 and {name, noun} in titles]
    # Of several titles that are never used, one may have a word that the book has nowhere else.
    unused = [it for it in unused if prose.uses[it.statement.roots[it.at]] == 1] or unused
    # Where the others all have their noun, the bare title "Hold" is not that of the "Hold Step".
    is_outlined = noun in PARTS_OF_A_TURN and sum({name, noun} in titles for name in by_name) > 2
    untitled = [
        mentions
        for name, mentions in by_name.items()
        if not any(name in title and (noun in title or (len(title) == 1 and not is_outlined)) for title in titles)
        if sum(it.has_a_capital or noun == _PHASE for it in mentions) > 1 and any(it.is_in_passing for it in mentions)
    ]
    if len(untitled) == 1 and (len(unused) == 1 or (unused and is_outlined)):
        [(first, second, *_)] = untitled
        passage, known = first.statement.passage, listed(f'"{it.typed}"' for it in unused[:4])
        message = f'"{passage.label}" speaks of "{first.typed}", which the book does not set out. It has {known}'
        shown = second.statement.passage, *(it.statement.passage for it in unused[:4])
        finding = dangling(message, passage, first.statement.quote(first.at), shown, first.typed)
        yield Verdict(("retitled", noun), finding, noun in _SET_OUT)


def _quoted_names(prose: Prose) -> Iterator[Verdict]:
    """Such as `the "Swift Oar" ability`, where the book lists its abilities and has no such one."""
    for statement in prose.statements:
        for match in _QUOTED.finditer(statement.text):
            passage, name, noun = statement.passage, match[1], root(match[2])
            known = [it for it, _ in prose.titles if it.kind != "heading" and noun in roots(" ".join(it.headings[1:]))]
            if len(known) > 2 and any(prose.uses[word] == 1 for word in roots(name)) and noun in _SET_OUT:
                message = f'"{passage.label}" speaks of the "{name}" {match[2]}, which the book has nowhere else'
                quote = passage.quote(statement.offset + match.start())
                yield Verdict(("quoted", name), dangling(message, passage, quote, known[:1], name), True)


def _unknown_actions(prose: Prose, defined: set[str]) -> Iterator[Verdict]:
    """Such as "when you use Wrap"."""
    for statement in prose.statements:
        for at, name in enumerate(statement.roots):
            if statement.word(at - 1) in _USES_AN_ACTION and name and name not in defined and prose.uses[name] == 1:
                typed, passage = statement.typed(at, at), statement.passage
                is_a_legend = not statement.word(at + 1).isascii() and statement.word(at + 1).isdigit()  # as ③ is
                is_alone = not is_content(statement.word(at + 1)) and not is_a_legend
                if typed.istitle() and is_alone and passage.kind != "heading":
                    message = f'"{passage.label}" speaks of using "{typed}", which the book has nowhere else'
                    yield Verdict(("action", name), dangling(message, passage, statement.quote(at), (), typed), True)

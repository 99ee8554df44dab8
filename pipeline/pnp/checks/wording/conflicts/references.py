"""`dangling-reference`: the text points to a section, step, phase or part that the game does not have."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from pnp.checks.wording.conflicts.verdicts import Verdict
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import is_content, root, roots
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding, Quote, warning
from pnp.findings.phrasing import listed, nearest
from pnp.language.word_forms import word_set

NAMED_THINGS = roots("phase step track deck pile action zone area stage row token marker die board table")
"""What is told apart by a name before it: "the Upkeep phase"."""
_POINTER = re.compile(
    r"(?:(?:^|(?<=[(\[])|(?<=[^\w\s] )|(?<=please ))[Ss]ee(?: also)?"
    r"|[Rr]efer to|(?:described|explained|detailed|listed|covered|defined) (?:in|under))"
    r"(?: the)?(?: (?:section|chapter)(?: on)?)?:? "
    r"(?:[\"“']([^\"”]{3,50}?)[.,]?[\"”']|([A-Z][\w'-]+(?: (?:(?:of|the|and|a|an|to|&) ){0,2}[A-Z][\w'-]+){0,4}))"
)
_IN_ANOTHER_PLACE = re.compile(r" ?(\w+ )?(rule|sheet|card|book|page|p\.|on page|in the|\d)|,? \(?p")
_NOT_IN_THE_TEXT = roots(
    "page pages figure fig diagram illustration image picture appendix rulebook rules manual sheet faq guide readme "
    "reference book website example chart table section step card cards glossary video"
)
_NO_NAME = word_set(
    "first second third fourth last next previous same other current final following new entire whole main"
)
_OUTLINED = roots("step phase section stage chapter rule")
_REMEDY = "Write the name or number that it has now, or put back what it points to."


def compare_references(prose: Prose) -> Iterator[Verdict]:
    titles = [(it, title) for it in prose.rules if (title := it.text if it.kind == "heading" else it.lead)]
    yield from _links(prose)
    yield from _pointers(prose, titles)
    yield from _numbers(prose)
    yield from _named_parts(prose, titles)
    yield from _unused_definitions(prose)


def _finding(message: str, passage: Passage, quote: Quote, others: Iterable[Passage], name: str) -> Finding:
    quotes = dict.fromkeys((quote, *(other.quote() for other in others)))
    return warning("dangling-reference", message, quote.place, (*passage.subjects, name), _REMEDY, quotes=quotes)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _links(prose: Prose) -> Iterator[Verdict]:
    headings = {_letters(it.text): it for it in prose.outline.passages if it.kind == "heading"}
    titles = {*headings, *(title.lstrip("0123456789") for title in headings)}
    links = [(passage, words, target) for passage in prose.outline.passages for words, target in passage.anchors]
    lost = {
        it
        for it in links
        if titles.isdisjoint((_letters(re.sub(r"-\d$", "", unquote(it[2]))), _letters(unquote(it[2])), _letters(it[1])))
    }
    for link in links:
        passage, words, target = link
        if link not in lost:
            yield Verdict(("link", passage.headings, passage.text.replace(words, "")))
            continue
        guess = headings.get(nearest(_letters(words), headings) or "") if len(lost) < 20 else None
        message = f'"{passage.label}" links to "{words}", but the book has no such heading'
        finding = _finding(message, passage, passage.quote(passage.text.find(words)), filter(None, [guess]), words)
        yield Verdict(
            ("link", passage.headings, passage.text.replace(words, "")),
            finding,
            len(lost) <= max(len(links) // 3, 1)
            or (_letters(words) == _letters(target) and len(lost) * 2 < len(links)),
        )


def _pointers(prose: Prose, titles: list[tuple[Passage, str]]) -> Iterator[Verdict]:
    """Such as "see Combat"."""
    pointers = [(statement, match) for statement in prose.statements for match in _POINTER.finditer(statement.text)]
    by_word = _targets(prose, titles, {statement.passage for statement, _ in pointers}) if pointers else {}
    for statement, match in pointers:
        passage, name = statement.passage, match[1] or match[2]
        words = roots(name)
        is_short_for = name.isupper() and len(name) < 5
        if not words or words & _NOT_IN_THE_TEXT or is_short_for or any(name in link for link, _ in passage.anchors):
            continue
        key = "pointer", statement.text.replace(name, "")
        near = {target: other for word in sorted(words) for target, other in by_word.get(word, {}).items()}
        if any(words <= target for target in near):
            yield Verdict(key)
            continue
        guesses = [other for other in near.values() if other and other.kind == "heading"][:2]
        message = f'"{passage.label}" points to "{name}", but no heading or term has that name'
        finding = _finding(message, passage, passage.quote(statement.offset + match.start()), guesses, name)
        is_partly_known = any(target < words and len(target) * 2 > len(words) for target in near)
        is_outside = _IN_ANOTHER_PLACE.match(statement.text, match.end())
        yield Verdict(key, finding, passage.is_in_book and not is_outside and not is_partly_known)


def _targets(
    prose: Prose, titles: list[tuple[Passage, str]], pointing: set[Passage]
) -> dict[str, dict[frozenset[str], Passage | None]]:
    """All that a pointer could mean, under each of its words."""
    targets: list[tuple[Passage | None, str]] = [*titles, *((None, name.text) for name in prose.names.defined)]
    targets += ((None, it) for rule in prose.game.rules.values() for it in (rule.name, rule.section))
    for passage in prose.rules:
        if passage not in pointing:
            opening = re.match(r"(?:[A-Z][\w'-]* ?){1,5}", passage.text)
            words = passage.text if len(passage.text) < 40 else opening[0] if opening else ""
            targets += ((passage, it) for it in (words, *passage.bold))
    by_word: dict[str, dict[frozenset[str], Passage | None]] = {}
    for source, title in targets:
        for word in roots(title):
            by_word.setdefault(word, {}).setdefault(roots(title), source)
    return by_word


def _numbers(prose: Prose) -> Iterator[Verdict]:
    """Such as "repeat from step 7", where the steps end at 6."""
    entries: dict[str, dict[str, Passage]] = {}
    for series in prose.outline.numbered:
        kinds = [series.name] if series.name else ["list", *["section"] * (series.entries[0].kind == "heading")]
        for kind in kinds if series.prefix != "A" else ():
            numbers = (f"{series.prefix}{number}" for number in series.numbers)
            entries.setdefault(kind, {}).update(zip(numbers, series.entries, strict=True))
    for claim in (it for claims in prose.amounts.values() for it in claims if _is_a_cross_reference(it)):
        kind = "section" if claim.before == "§" else claim.unit
        own = entries.get(kind, {})
        lists = {} if kind == "section" or (own and kind == root("phase")) else entries.get("list", {})
        wanted, key = claim.value.rpartition("-")[2], ("number", claim.statement.shape, claim.first)
        if any(it in known for it in (wanted, f"{wanted}.1") for known in (own, lists)):
            yield Verdict(key)
        elif (own or lists) and wanted != "0":
            passage, name = claim.statement.passage, f"{claim.before} {wanted}"
            message = f'"{passage.label}" points to {name}, which the book does not have'
            finding = _finding(message, passage, claim.quote, [next(reversed((own or lists).values()))], name)
            is_as_fine = "." not in wanted or "." in next(reversed(own), "")
            yield Verdict(key, finding, (bool(own) or kind == root("step")) and is_as_fine)


def _is_a_cross_reference(claim: Claim) -> bool:
    statement = claim.statement
    is_a_title = claim.first < 4 and (statement.passage.kind == "heading" or (not statement.offset and claim.first < 2))
    is_of_another_document = claim.first > 1 and statement.typed(claim.first - 2, claim.first - 2).isupper()
    is_label = claim.sort in (Sort.LABEL, Sort.RANGE) and claim.unit in _OUTLINED and root(claim.before) == claim.unit
    return (is_label or claim.before == "§") and not is_a_title and not is_of_another_document


def _named_parts(prose: Prose, titles: list[tuple[Passage, str]]) -> Iterator[Verdict]:
    """Such as "the Invasion track", in a book that has that name nowhere else and sets out its other tracks."""
    uses = Counter(word for statement in prose.statements for word in statement.topic)
    parts: dict[str, dict[str, list[tuple[Statement, int]]]] = {}
    for statement in prose.statements:
        for index, noun in enumerate(statement.roots):
            if (
                noun in NAMED_THINGS
                and index
                and statement.roots[index - 1]
                and statement.words[index - 1] not in _NO_NAME
            ):
                parts.setdefault(noun, {}).setdefault(statement.roots[index - 1], []).append((statement, index - 1))
    in_titles = {word for _, title in titles for word in roots(title)}
    in_names = {root(word) for word in prose.names.words}
    for noun, by_name in parts.items():
        established = [
            name
            for name, places in by_name.items()
            if (len(places) > 1 or name in in_titles)
            and any(_has_a_capital(*it) or noun == root("phase") for it in places)
        ]
        strays = [
            name
            for name, places in by_name.items()
            if name not in in_titles
            and name not in in_names
            and len(places) == 1
            and _is_named_in_passing(*places[0], noun)
        ]
        for name in strays:
            statement, index = by_name[name][0]
            if uses[name] > 1 or not established or len(strays) > 1 + len(established) // 4:
                continue
            typed = statement.typed(index, index + 1)
            firsts = [by_name[other][0] for other in sorted(established, key=lambda it: -len(by_name[it]))[:4]]
            others = listed(f'"{it.typed(at, at + 1)}"' for it, at in firsts)
            message = (
                f'"{statement.passage.label}" speaks of "{typed}", which the book has nowhere else. It has {others}'
            )
            yield Verdict(
                ("part", name),
                _finding(message, statement.passage, statement.quote(index), (it.passage for it, _ in firsts), typed),
                True,
            )


def _has_a_capital(statement: Statement, index: int) -> bool:
    return statement.text[statement.tokens[index].start].isupper()


def _is_named_in_passing(statement: Statement, index: int, noun: str) -> bool:
    """As something that the reader knows already, and not where it is set out."""
    passage = statement.passage
    is_set_out = (
        passage.lists_components
        or passage.kind in ("heading", "cell")
        or re.search(r"set.?up|setting|prepar", passage.label, re.IGNORECASE)
    )
    is_known = statement.word(index - 1) in ("the", "your", "their", "each", "next", "during")
    return (
        is_known
        and not is_set_out
        and not statement.is_example
        and not passage.scope
        and (_has_a_capital(statement, index) or statement.word(index + 1) == "phase")
    )


def _unused_definitions(prose: Prose) -> Iterator[Verdict]:
    """Something "is called a host", and no host is ever mentioned again."""
    uses = Counter(word for statement in prose.statements for word in statement.topic)
    for statement in prose.statements:
        passage = statement.passage
        match = passage.bold and re.search(r"\b(?:called|known as) (?:an?|the|your) ([\w-]+)[.,;]", statement.text)
        if match and match[1] in passage.bold and uses[root(match[1].lower())] == 1 and is_content(match[1].lower()):
            message = f'"{passage.label}" brings in the word "{match[1]}", which the book never uses again'
            quote = passage.quote(statement.offset + match.start())
            yield Verdict(("definition", match[1]), _finding(message, passage, quote, (), match[1]), True)

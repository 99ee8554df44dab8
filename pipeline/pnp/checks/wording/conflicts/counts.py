"""An announced number against what is then listed: "three ways" above four items, "20 cards: 8 red, 10 blue"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.wording.conflicts.verdicts import Verdict, conflict, whole
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import root, roots
from pnp.checks.wording.reading.passages import UNKNOWN, Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.series import Form, Series
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.phrasing import counted
from pnp.language.word_forms import ORDINAL_WORDS, is_plural, word_set

_KINDS_OF_THING = roots(
    "ways steps phases types kinds categories options parts conditions stages outcomes results choices methods things "
    "rules roles modes sections classes factions suits colors colours cases reasons sources attributes stats groups "
    "forms exceptions possibilities varieties restrictions requirements criteria principles scenarios variants "
    "segments purposes uses traits characteristics alternatives situations states paths approaches factors aspects"
)
_SOMETIMES_KINDS = roots("actions areas zones decks abilities effects resources levels tiers tracks elements values")
_PIECES = roots("cards tiles tokens boards")
_HOLDS = word_set("are has have of into contains contain includes features comprises in through offers exist exists")
_OPEN_ENDED = re.compile(rf"\b(etc|e\.g|such as|including|for example|and so on|like|plus)\b|…|\.\.\.|{UNKNOWN}")
_SEPARATORS = word_set(", / → · > +")
_COUNT_COLUMN = re.compile(r"\b(count|qty|quantity|copies|number|amount|total|cards|tiles)\b|#", re.IGNORECASE)
_REMEDY = "Correct the number, or the list."
_LONGEST_LIST = 24


class _Listing(NamedTuple):
    size: int
    told: str
    """How a message says it: "4 items follow"."""
    entries: list[Passage]
    is_plain: bool = False
    """Whether it is beyond doubt the list that the number speaks of, if the number announces one at all."""
    is_sum: bool = False
    is_far: bool = False
    is_loose: bool = False
    """Whether it may well have that size by chance, so that it can explain a number but hardly dispute one."""


def compare_counts(prose: Prose) -> Iterator[Verdict]:
    by_name = _series_by_name(prose)
    for claims in prose.amounts.values():
        for claim in claims:
            if claim.sort is not Sort.COUNT or (claim.number or 0) < 2 or claim.before in ("+", "$", "×", "x", "="):
                continue
            strength = _announces(claim)
            listings = [*_in_the_sentence(claim, claims), *_in_turn(claim, prose), *_below(claim, claims, prose)]
            listings += by_name.get(claim.unit, ())[:8] if strength else ()
            listings += by_name.get(" ".join(sorted(claim.nouns - _PIECES)), ())[:2] if claim.nouns & _PIECES else ()
            listings = [it for it in listings if it.is_sum or (strength and int(claim.value) <= _LONGEST_LIST)]
            yield from _verdicts(claim, strength, listings)


def _verdicts(claim: Claim, strength: int, listings: list[_Listing]) -> Iterator[Verdict]:
    statement = claim.statement
    agreeing = [listing for listing in listings if listing.size == claim.number]
    is_told = any(listing.is_plain for listing in agreeing)
    for index, listing in enumerate(listings):
        key = "count", statement.shape, claim.first, index
        if listing.size == claim.number:
            yield Verdict(key)
        elif listing.is_loose and not (listing.is_far and (strength == 2 or statement.passage.lists_components)):
            continue
        elif not any(listing.is_plain for listing in agreeing) and (not agreeing or index == 0):
            places = [claim.shown, *map(whole, listing.entries[:1] + listing.entries[-1:])]
            message = f"{claim.told}, but {listing.told}"
            is_sure = not is_told and listing.is_plain and _is_sure(claim, strength, listing)
            is_sure = is_sure and all(it.is_far for it in agreeing)
            is_told |= is_sure
            yield Verdict(key, conflict(message, _REMEDY, places), is_sure)


def _announces(claim: Claim) -> int:
    """2 if the number surely counts a list, 1 if it may, and 0 if it is something else, such as a price."""
    statement = claim.statement
    before = statement.words[max(claim.first - 4, 0) : claim.first]
    after = statement.words[claim.last + 1 : claim.last + 4]
    if after[:1] in (["of"], ["or"], ["-"], ["+"]) or before[-1:] == ["or"] or claim.unit in ("player", "tim"):
        return int(claim.unit in _KINDS_OF_THING and after[:1] == ["-"])
    is_one_of = "of" in before[-3:] and not {"1", "any", "each", "either", "all"}.isdisjoint(before)
    if is_one_of or before[-1:] in (["following"], ["these"]) or "following" in after[:1]:
        return 2
    is_held = before[-1:] in ([], ["("], ["the"], ["all"]) or before[-1] in _HOLDS
    if claim.unit in _KINDS_OF_THING:
        is_picked = claim.verb in ("choos", "tak") or "from" in statement.words[claim.end + 1 : claim.end + 2]
        return 1 if is_picked and not is_held else 2
    if claim.bound or (claim.verb and not is_held):
        return int(claim.unit in _SOMETIMES_KINDS and statement.text.endswith(":"))
    is_counted = is_plural(statement.words[claim.end]) and not claim.per
    return 1 + (is_held and is_counted and (before[-2:] == ["there", "are"] or claim.unit not in ("action", "card")))


def _is_sure(claim: Claim, strength: int, listing: _Listing) -> bool:
    if claim.statement.is_example and not claim.statement.text.endswith(":"):
        return False
    if listing.is_sum:
        return not claim.bound and max(listing.size, int(claim.value)) < 1.5 * min(listing.size, int(claim.value))
    is_named = claim.unit in _KINDS_OF_THING or claim.before in ("following", "these", "of")
    statement = claim.statement
    if listing.is_far and (claim.before not in _HOLDS or claim.nouns != {claim.unit} or statement.scope):
        return False
    if statement.word(claim.end + 1) in (":", "as") and is_plural(statement.words[claim.end]) and claim.before != "any":
        strength = 2 if not claim.verb or claim.before in _HOLDS | {"the", "your"} else strength
    return strength == 2 and abs(listing.size - int(claim.value)) <= (3 if is_named else 1) and listing.size > 1


def _in_the_sentence(claim: Claim, claims: list[Claim]) -> Iterator[_Listing]:
    statement = claim.statement
    words = statement.words
    reach = range(claim.end + 1, min(claim.end + 12, len(words)))
    opener = next((n for n in reach if words[n] in (":", "(", "—", "–", "-", ",")), None)
    if opener is None or any(claim.last < other.first < opener and other.value != "1" for other in claims):
        return
    items, has_and = _items(statement, opener)
    if len(items) < 2:
        return
    text = statement.typed(opener, items[-1][-1])
    is_closed = not _OPEN_ENDED.search(text) and words[opener] not in (",", "-")
    is_near = opener - claim.end <= (4 if claim.unit in _KINDS_OF_THING else 1)
    amounts = [[other for other in claims if other.first in item and other.sort is Sort.COUNT] for item in items]
    leading = [
        found[0].number for found, item in zip(amounts, items, strict=True) if found and found[0].first == item[0]
    ]
    if (all(amounts) or leading) and words[opener] != ",":
        total = sum((found[0].number or 0) if found else 1 for found in amounts)
        is_plain = len(leading) == len(items) and sum(map(len, amounts)) == len(items) and is_closed and is_near
        is_plain = is_plain and not re.search(r"\b(each|per|or|with|for|players?)\b|/", text)
        yield _Listing(total, f"the numbers after it add up to {total}", [], is_plain, is_sum=True)
        if "each" in words[opener : items[-1][-1] + 2]:
            yield _Listing(
                total * max(int(claim.value) // max(total, 1), 1), f"it then gives {total} each", [], is_sum=True
            )
    is_short = max(map(len, items)) <= 6 or ";" in text
    is_plain = is_closed and is_near and is_short and not leading and (has_and or len(items) > 2)
    yield _Listing(len(items), f"it then names {len(items)}", [], is_plain)
    joined = sum(word in ("and", "or", "/", "&") for item in items for word in words[item[0] + 1 : item[-1]])
    if joined:
        yield _Listing(len(items) + joined, f"it then names {len(items) + joined}", [])


def _items(statement: Statement, opener: int) -> tuple[list[list[int]], bool]:
    """The words of each thing listed after `opener`, less any in brackets, and whether "and" closes the list."""
    words, depth, outside = statement.words, 0, []
    for index in range(opener + 1, len(words)):
        depth += (words[index] == "(") - (words[index] == ")")
        if depth < 0 or (not depth and words[index] in ("—", ".")):
            break
        if not depth and words[index] != ")":
            outside.append(index)
    present = {words[index] for index in outside}
    separators = {";"} if ";" in present else {","} if "," in present else _SEPARATORS
    items: list[list[int]] = [[]]
    for index in outside:
        if words[index] in separators:
            items.append([])
        else:
            items[-1].append(index)
    closing = next((n for n, index in enumerate(items[-1]) if words[index] in ("and", "or", "&", "then")), None)
    if closing is not None:
        items[-1:] = items[-1][:closing], items[-1][closing + 1 :]
    return [item for item in items if item], closing is not None


def _in_turn(claim: Claim, prose: Prose) -> Iterator[_Listing]:
    """The rest of the paragraph may go on with "First, … Second, …" or "(1) … (2) …"."""
    statement = claim.statement
    rest = statement.passage.text[statement.offset + statement.tokens[claim.end].end :][:2000]
    openers = [word.lower() for word in re.findall(r"[.:;] (?:The )?([A-Za-z]+)(?:ly)?\b", rest)]
    ordinals = [ORDINAL_WORDS[word] for word in openers if word in ORDINAL_WORDS]
    numbers = [int(number) for number in re.findall(r"(?<![\w(+-])\(?(\d)\)", rest)]
    closes = not {"finally", "lastly", "last"}.isdisjoint(openers)
    for found, count in ((ordinals, len(ordinals) + closes), (numbers, len(numbers))):
        if len(found) > 1 and found == list(range(1, len(found) + 1)):
            yield _Listing(count, f"it then goes through {count}", [], not {"then", "next"} & set(openers))
    following = prose.outline.next_to(statement.passage) if rest.endswith(":") else ""
    if run := re.match(r"[^.\d]{0,20}(\d+(?:-\d+){2,})", rest + following):
        yield _Listing(run[1].count("-") + 1, f"it then gives {run[1].count('-') + 1}", [], True)


def _below(claim: Claim, claims: list[Claim], prose: Prose) -> Iterator[_Listing]:
    statement, passage = claim.statement, claim.statement.passage
    later = sum(sentence.offset > statement.offset for sentence in passage.sentences[-4:])
    is_kind = claim.unit in _KINDS_OF_THING
    rivals = [it for it in claims if it.first > claim.first and it.value != "1" and it.sort is Sort.COUNT]
    is_last = not any(_announces(it) == 2 for it in rivals) if is_kind else not rivals
    leads_in = (not later and statement.text.endswith(":")) or passage.kind == "heading"
    has_own_list = ":" in statement.words[claim.end : -1] and not statement.text.endswith(":")
    is_stated = claim.before in _HOLDS or claim.before in ("following", "these")
    is_next = is_last and not has_own_list and (leads_in or (is_stated and later < (3 if is_kind else 1)))
    for between, series in prose.outline.after(passage, 0 if passage.cell or later > 3 else 4):
        entries = series.entries
        is_named = series.name == claim.unit != "" or (
            sum(claim.unit in roots(it.lead or it.text[:40]) for it in entries) == len(entries) > 1 and is_kind
        )
        is_clear = _is_clear(series, claim, leads_in, prose)
        # A Jinja tag may print more entries than the source shows.
        is_whole = not any(UNKNOWN in it.text[:2] or (it.scope != passage.scope and "@" in it.scope) for it in entries)
        told = f"{counted(len(entries), series.form)} follow{'s' * (len(entries) == 1)}"
        if between < 2 or is_named or is_kind:
            is_plain = is_whole and (is_named or (not between and is_next and is_clear))
            is_loose = not is_plain and not (is_clear and (is_kind or leads_in or is_stated))
            yield _Listing(len(entries), told, entries, is_plain, is_far=bool(between), is_loose=is_loose)
        if not between:
            yield from _sums(series, prose, is_next and leads_in and is_whole) if not is_kind else ()
            yield from _other_counts(series, prose) if series.form is not Form.NUMBERED else ()
            if series.form is Form.NUMBERED:
                return


def _is_clear(series: Series, claim: Claim, leads_in: bool, prose: Prose) -> bool:
    """Whether a series that comes right after the number has one entry for each thing, and no others."""
    passage, is_kind = claim.statement.passage, claim.unit in _KINDS_OF_THING
    if series.form is Form.ROWS:
        return is_kind or claim.unit in roots(prose.outline.next_to(passage))
    if series.form is Form.SECTIONS or (series.form is Form.NUMBERED and series.entries[0].kind == "heading"):
        is_within = series.entries[0].headings[:-1] == passage.headings
        return (is_kind or leads_in) and (is_within or (leads_in and passage.kind != "heading"))
    return series.form is not Form.PARAGRAPHS or is_kind or leads_in


def _other_counts(series: Series, prose: Prose) -> Iterator[_Listing]:
    """A list may end in a remark, name two things on a line, or run across a table."""
    entries = series.entries
    counts = {
        sum(bool(entry.lead) for entry in entries),
        sum(1 + len(re.findall(r" / | and | or |, | & ", entry.lead)) for entry in entries),
    }
    if entries and (cell := entries[0].cell):
        columns = len(prose.outline.tables[cell.table][-1])
        counts = {columns, columns - 1, len(entries) - entries[-1].text.lower().startswith("total")}
    elif series.form is Form.ITEMS:
        counts.add(sum(not re.match(r"(note|if|you|the|each|all)\b", entry.text, re.IGNORECASE) for entry in entries))
    yield from (_Listing(count, f"{count} follow", entries, is_loose=True) for count in sorted(counts) if count > 1)


def _sums(series: Series, prose: Prose, is_direct: bool) -> Iterator[_Listing]:
    entries = [entry for entry in series.entries if not entry.text.lower().startswith("total")]
    if len(entries) < 2:
        return
    if cell := entries[0].cell:
        rows = [row for row in prose.outline.tables[cell.table][1:] if row[0] in entries]
        for column in range(min(map(len, rows))):
            cells = [row[column] for row in rows]
            if all(numbers := [re.fullmatch(r"[×x]?(\d{1,6})[×x]?", it.text) for it in cells]):
                total = sum(int(number[1]) for number in numbers if number)
                counts = bool(cells[0].under and _COUNT_COLUMN.search(cells[0].under[-1]))
                yield _Listing(total, f"the rows add up to {total}", cells, is_direct and counts, is_sum=True)
        return
    amounts = [[it for it in prose.amounts_by_passage[entry] if it.sort is Sort.COUNT] for entry in entries]
    if all(amounts):
        total = sum(found[0].number or 0 for found in amounts)
        are_counts = all(found[0].first == 0 or found[0].before in ("×", "x", "(") for found in amounts)
        is_plain = is_direct and are_counts and not any(found[0].per for found in amounts)
        yield _Listing(total, f"the items add up to {total}", entries, is_plain, is_sum=True)


def _series_by_name(prose: Prose) -> dict[str, list[_Listing]]:
    """Lists elsewhere in the book, by what they list: "Phase 1" to "Phase 3", or what stands under "Phases"."""
    found: dict[str, list[_Listing]] = {}

    def add(name: str, entries: list[Passage], count: int = 0, is_plain: bool = False) -> None:
        if name and (count := count or len(entries)) > 1:
            found.setdefault(name, []).append(
                _Listing(count, f"the book has {count}", entries, is_plain, is_far=True, is_loose=not is_plain)
            )

    sizes: dict[str, set[int]] = {}
    for series in prose.outline.numbered:
        sizes.setdefault(series.name, set()).add(len(series.entries))
    for series in prose.outline.numbered:
        is_the_only = len(sizes[series.name]) == 1
        add(series.name or "#", series.entries, is_plain=series.name in roots("phase stage") and is_the_only)
    endings: dict[str, dict[str, Passage]] = {}
    for passage in prose.outline.passages:
        title = re.findall(r"[a-z]+", (passage.text if passage.kind == "heading" else passage.lead).lower())
        if len(title) > 1 and not is_plural(title[-1]):
            endings.setdefault(root(title[-1]), {}).setdefault(title[-2], passage)
        if title and passage.kind == "heading":
            for _, series in prose.outline.after(passage, 3):
                for name in {root(word) for word in title if is_plural(word)}:
                    add(name, series.entries)
                add(" ".join(sorted(roots(passage.text.partition("(")[0]) - _PIECES)), series.entries)
    for name, titled in endings.items():
        add(name, list(titled.values()))
    for name, labels in _labels(prose).items():
        if sorted(labels) == list(range(1, len(labels) + 1)):
            add(name, [labels[1], labels[len(labels)]], len(labels))
    return found


def _labels(prose: Prose) -> dict[str, dict[int, Passage]]:
    """Where "zone 2" and the like are first named."""
    labels: dict[str, dict[int, Passage]] = {}
    for statement, claims in prose.amounts.items():
        for claim in claims:
            if claim.sort is Sort.LABEL and (
                run := re.match(
                    r"\d+((,| and| or|, and|, or) \d+\b)*",
                    " ".join(statement.words[claim.first : claim.first + 12]).replace(" ,", ","),
                )
            ):
                for number in re.findall(r"\d+", run[0]):
                    labels.setdefault(claim.unit, {}).setdefault(int(number), statement.passage)
    return labels

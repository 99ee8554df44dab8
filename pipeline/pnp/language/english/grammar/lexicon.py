"""The words that a game supplies: its places, kinds of card, resources, qualities and verbs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pnp.language.english.grammar.card_verbs import REFILLING, refilling
from pnp.language.english.grammar.nouns import with_first
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar, Pattern, pattern_of
from pnp.language.english.tokens import name_words
from pnp.language.ids import spoken, titled
from pnp.language.tree import built_ins
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.state import Owner
from pnp.language.tree.types import NUMBER, Kind, Type
from pnp.language.vocabulary import TYPES, Vocabulary
from pnp.language.word_forms import is_plural, past_participle, plural, singular

_PLACE_NAMES = {
    "deck": ("deck", "draw pile"),
    "discard": ("discard pile", "discard"),
    "in_play": ("play", "play area"),
    "hand": ("hand",),
    "supply": ("supply",),
    "trash": ("trash",),
    "set_aside": ("set aside cards",),
}
_RANKED_BY = {("largest|biggest", "smallest"): ("size",), ("highest", "lowest"): ("rank", "value", "number", "level")}
_OPPOSITES = {"face_down": ("face up",), "exhausted": ("ready",), "exerted": ("ready",)}
_VITAL = ("life", "lives", "health", "hp")
_WORTH = ("vp", "victory_points", "points")
MONEY = ("coins", "money", "gold", "credits", "cash", "chips", "dollars")
_ALLOWANCES = {"play": ("plays", "actions"), "buy": ("buys",)}
_NO_KINDS = frozenset({"name", "text", "flavor", "art", "deck", "type", "tags", "icon"})
_WHEREABOUTS = ("location", "room", "space", "position", "place", "region", "area")
_SPELLINGS = {"color": ("colour",), "colour": ("color",)}
_MOST_WORDS_OF_A_KIND = 12
_BEFORE_A_TITLE = re.compile(r", | [-–—] ")


def nouns(name: str) -> Pattern:
    """A name, whether it was declared as a singular or a plural, in either number."""
    forms = dict.fromkeys(tuple(name_words(form)) for form in (name, singular(spoken(name)), plural(spoken(name))))
    return [[[*words[:-1], words[-1] + "~" * words[-1].isalpha()] for words in forms if words]]


def _located(field: str, cards: m.Thing = m.Ref.THIS) -> m.Condition:
    return m.Is(m.CardOf(field, m.Ref.MEMBER), (m.Not(m.OtherThan(cards)),))


def _rebate(cost: m.Quality, discount: m.Amount) -> m.Alter:
    return m.Alter(cost, Op.EQUAL, 0) if discount is m.Said.ALL else m.Alter(cost, Op.SUBTRACT, discount)


def add_keywords(grammar: Grammar, vocabulary: Vocabulary, keywords: Iterable[Sequence[str]]) -> None:
    """ "A creature with Farewell" is one whose text has that keyword, and does not only give it to others."""
    texts = {card.id: card.source.text("text").replace("*", "") for card in vocabulary.cards.values()}
    for keyword in keywords:
        words = " ".join(keyword)
        heading, alone = r"(?<![\"“'‘])\b{} ?(?:[:/—–]|- |\(?\d)", r"(?:^|[.,] ){} *(?:$|[.,(+])"
        has_it = re.compile(f"{heading}|{alone}".format(*[re.escape(words)] * 2), re.IGNORECASE | re.MULTILINE)
        if cards := tuple(card for card, text in texts.items() if has_it.search(text)):
            grammar.means("keyworded", list(keyword), m.Printing(words, False, cards))


class Lexicon:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, deck_names: Mapping[str, Sequence[str]]) -> None:
        self.grammar, self.vocabulary = grammar, vocabulary
        self._add_places()
        self._add_kinds(deck_names)
        self._add_qualities()

    def _means(self, rule: str, names: Iterable[str], meaning: object, cost: int = 0) -> None:
        if alternatives := [words for name in names for words in nouns(name)[0]]:
            self.grammar.means(
                rule, [[list(words) for words in dict.fromkeys(map(tuple, alternatives))]], meaning, cost
            )

    def _add_places(self) -> None:
        """A place is known by its role if it has one, so that `hand` in the grammar means the game's."""
        roles = {zone: role for role in _PLACE_NAMES if (zone := self.vocabulary.usual_zone(role))}
        for zone in self.vocabulary.zones.values():
            role, name = roles.get(zone), spoken(zone.name)
            names = [name, f"{name} pile", f"{name} zone", *zone.called, *_PLACE_NAMES.get(role or "", ())]
            names += ["battlefield", "table"] * (role == "in_play" and "table" not in self.vocabulary.zones)
            self._means("card_zone" if zone.owner is Owner.CARD else "zone", names, role or zone.name)
            if zone.active and zone.owner is not Owner.CARD and not role:
                self._means("row", names, zone.name)
            if zone.owner is Owner.PLAYER and role in ("hand", "deck", "discard"):
                plurals = [name_words(plural(it)) for it in names if not is_plural(it) and it != "discard"]
                self.grammar.means("plural_zone", [plurals], role)
        if any(role == "deck" and zone.owner is Owner.GAME for zone, role in roles.items()):
            self.grammar.add("verb_phrase", REFILLING, refilling)
        if "trash" not in roles.values():
            self._means("zone", ["trash"], "trash")

    def _add_kind(self, names: Iterable[str], kind: m.Kind, cost: int = 0) -> None:
        for name in map(spoken, names):
            for rule, forms in ("kind", (name, singular(name))), ("plural_kind", (plural(name), f"{name}s")):
                if alternatives := [
                    list(words) for words in dict.fromkeys(tuple(name_words(f)) for f in forms) if words
                ]:
                    self.grammar.means(rule, [alternatives], kind, cost)

    def _add_kinds(self, deck_names: Mapping[str, Sequence[str]]) -> None:
        """A type beats a deck of the same name, and both beat a card's name."""
        vocabulary = self.vocabulary
        types = vocabulary.printed_type(TYPES)
        for value in (types.item or types).members:
            kind = m.Kind(TYPES, value, titled(value))
            is_also_a_resource = any((Owner.PLAYER, name) in vocabulary.fields for name in (value, plural(value)))
            # "Gain 1 Action" is the resource, but "gain an Action" may be either.
            self._add_kind([value], kind, cost=is_also_a_resource)
            if is_also_a_resource:
                one = m.Things(False, (kind,), says_card=False)
                self.grammar.means("cards", ["a", *name_words(value)], one)
                self.grammar.means("verb_phrase", ["discard~", "a", *name_words(value)], act("discard", what=one))
        self._means("word_field", ["type", "card type"], TYPES)
        for name, deck in vocabulary.decks.items():
            if singular(name) != "card":
                self._add_kind([name, *deck_names.get(deck, ())], m.Kind("deck", deck, singular(titled(name))), cost=1)
        by_word, by_first_name = (defaultdict[str, list[str]](list) for _ in range(2))
        for card in vocabulary.cards.values():
            self._add_kind([card.name], m.Kind("name", card.id, str(card.name)), cost=2)
            for word in dict.fromkeys(name_words(card.name)):
                by_word[word].append(card.id)
            if len(parts := _BEFORE_A_TITLE.split(card.name)) > 1:
                by_first_name[" ".join(name_words(parts[0]))].append(card.id)
        for name, cards in by_first_name.items():
            self.grammar.means("first_name", name.split(), m.Printing(name, True, tuple(cards)))
        for word, cards in by_word.items():
            self.grammar.means("in_name", [word], m.Printing(word, True, tuple(cards)))
        for name in sorted(vocabulary.printed_names - _NO_KINDS - set(vocabulary.abilities)):
            type_ = vocabulary.printed_type(name)
            words = (type_.item or type_).members
            if (
                Kind.WORD in (type_.kind, type_.of.kind)
                and len(words) <= _MOST_WORDS_OF_A_KIND
                and all(w.count("_") < 3 for w in words)
            ):
                self._means("word_field", [name, *_SPELLINGS.get(name, ())], name)
                for value in words:
                    self._add_kind([value], m.Kind(name, value, spoken(value)), cost=1)

    def _qualities(self) -> Iterator[tuple[str, Owner, Type, Sequence[str]]]:
        vocabulary = self.vocabulary
        for (owner, name), field in vocabulary.fields.items():
            if not field.is_built_in or field in (built_ins.FACE_DOWN, built_ins.ROUND):
                yield name, owner, field.domain.type, field.called
        for name in sorted(vocabulary.printed_names - _NO_KINDS):
            if (Owner.CARD, name) not in vocabulary.fields and vocabulary.printed_type(name).kind in (
                Kind.NUMBER,
                Kind.FLAG,
            ):
                yield name, Owner.CARD, vocabulary.printed_type(name), ()
        for name, formula in vocabulary.formulas.read.items():
            kinds = [parameter.domain.type.kind for parameter in formula.parameters] if formula else None
            if formula and kinds in ([], [Kind.PLAYER], [Kind.CARD]):
                owner = Owner(kinds[0]) if kinds else Owner.PLAYER if formula.reads_you else Owner.GAME
                yield name, owner, formula.body.type, ()
        yield from ((name, Owner.GAME, NUMBER, ()) for name, value in vocabulary.values.items() if value.type == NUMBER)

    def _add_qualities(self) -> None:
        numbers: dict[tuple[Owner, str], m.Quality] = {}
        for name, owner, type_, called in self._qualities():
            quality, names = m.Quality(name, owner, type_.kind is Kind.FLAG), [name, *called]
            if type_.kind is Kind.NUMBER:
                numbers[owner, name] = quality
                bare = [re.sub("[ _](counter|token|point)s?$", "", name) for name in names]
                names += [f"{word} {ending}" for word in bare for ending in ("counter", "token", "point")] + bare
                names += ["victory point"] * (name == "vp") + ["vp"] * (name == "victory_points")
                self._means({Owner.PLAYER: "resource"}.get(owner, f"{owner}_quality"), names, quality)
                if owner is Owner.CARD and name not in self.vocabulary.printed_names:
                    self._add_marked(quality)
                elif owner is Owner.CARD:
                    printed = [*pattern_of("(printed|base|original)"), *nouns(name)]
                    self.grammar.means("card_quality", printed, m.Quality(m.AS_PRINTED + name, owner), cost=1)
                elif owner is Owner.PLAYER and bare[0] in _VITAL:
                    self._means("vital", names, True)
                if (field := self.vocabulary.fields.get((owner, name))) and (most := field.domain.span.high):
                    is_full = m.Compare(m.Value(quality, m.Ref.MEMBER), Op.AT_LEAST, most)
                    self.grammar.means("holding", [*pattern_of("(full|maximum|max)"), *nouns(name)], is_full, cost=2)
            elif type_.kind is Kind.FLAG and owner is not Owner.GAME:
                names += [name.removeprefix("is_").removeprefix("has_")]
                self._means(f"{owner}_flag", names, quality)
                self._means("opposite_flag", [f"un{name}"], quality, cost=(f"un{name}" in self.vocabulary.formulas))
                if owner is Owner.CARD and not name.endswith(("ed", "ing", "s")):
                    self._add_bearers(quality)
                self._means("opposite_flag", _OPPOSITES.get(name, ()), quality, cost=1)
            elif type_.kind is Kind.CARD and owner is Owner.PLAYER:
                self._means("card_field", names, name)
                if name in _WHEREABOUTS or plural(name) in self.vocabulary.decks:
                    self.grammar.add("located", "(in|at|on) <cards>|here", partial(_located, name))
            elif type_.kind is Kind.CARD and owner is Owner.GAME:
                self._means("game_card", names, m.CardOf(name, None))
            elif type_.kind is Kind.WORD and owner is not Owner.GAME and name not in self.vocabulary.printed_names:
                self._means("own_word_field", names, name)
                for value in type_.members:
                    self._means("own_word", [value], m.Shows(quality, m.Ref.MEMBER, value))
            elif owner is Owner.GAME:
                self._means("game_word_field", names, name)
                for value in type_.members if type_.kind is Kind.WORD else [""] * (type_.kind is Kind.FLAG):
                    self._means("game_word", [value] if value else names, m.Shows(quality, None, value))
        self._add_usual_qualities(numbers)

    def _add_bearers(self, flag: m.Quality) -> None:
        """Cards with Guard are "Guards"."""
        bearer = m.Things(False, (m.Such(m.Shows(flag, m.Ref.MEMBER)),))
        self.grammar.means("noun", name_words(plural(spoken(flag.name))), replace(bearer, is_plural=True), cost=5)
        self.grammar.means("noun", ["other", *name_words(flag.name)], with_first(bearer, m.OtherThan()), cost=5)

    def _add_marked(self, counters: m.Quality) -> None:
        """A "damaged" card has some damage."""
        marked, some = past_participle(singular(counters.name)), m.Value(counters, m.Ref.MEMBER)
        if marked.isalpha():
            self.grammar.means("adjective", marked, (m.Such(m.Compare(some, Op.AT_LEAST, 1)),), cost=1)
            self.grammar.means("adjective", f"un{marked}", (m.Such(m.Compare(some, Op.EQUAL, 0)),), cost=1)

    def _add_standings(self, score: m.Quality) -> None:
        own = m.Value(score, m.Ref.MEMBER)
        self.grammar.means("standing", "in (the lead|first place)|(furthest|farthest) ahead", m.Extreme(own, True))
        self.grammar.means("standing", "in last [place]|(furthest|farthest) (behind|back)", m.Extreme(own, False))
        self.grammar.means("leader", "leader|leading player", m.Extreme(own, True), cost=3)
        for words, op in ("ahead of", Op.MORE), ("behind", Op.LESS):
            self.grammar.means("standing", f"{words} you", m.Such(m.Compare(own, op, m.Value(score, m.Ref.YOU))))

    def _add_race(self, track: m.Quality) -> None:
        self._add_standings(track)
        self.grammar.add(
            "verb_phrase",
            "(swap~|switch~|trade~|exchange~) (places|spaces) with <one_thing:other>",
            lambda other: act("swap", resource=track, other=other),
            cost=1,
        )
        self.grammar.add(
            "verb_phrase",
            "(move~|go~|advance~|return~) [back|forward] to ([the] (start|beginning)|(space|square) <#number:n>)",
            lambda n=0: act("change", what=m.Ref.SUBJECT, alters=(m.Alter(track, Op.EQUAL, n),)),
            cost=1,
        )
        self.grammar.add(
            "standing",
            "(on|in|at) (the same (space|square) as <players>|<possessor:players> (space|square))",
            lambda players: m.Such(m.Compare(m.Value(track, m.Ref.MEMBER), Op.EQUAL, m.Value(track, players))),
        )
        self.grammar.add(
            "verb_phrase",
            "move~ to (the same (space|place|position) as <players>|<possessor:players> (space|position))",
            lambda players: act(
                "change", what=m.Ref.SUBJECT, alters=(m.Alter(track, Op.EQUAL, m.Value(track, players)),)
            ),
            cost=1,
        )

    def _add_usual_qualities(self, numbers: Mapping[tuple[Owner, str], m.Quality]) -> None:
        def first(owner: Owner, names: Iterable[str]) -> m.Quality | None:
            return next((numbers[owner, name] for name in names if (owner, name) in numbers), None)

        grammar = self.grammar
        for verb, names in _ALLOWANCES.items():
            if allowance := first(Owner.PLAYER, names):
                grammar.means("allowance", f"{verb}~", allowance)
        if cost := first(Owner.CARD, ("cost", "price")):
            grammar.means("cost", "cost~", cost)
            grammar.add("card_quality", "cost~ in <resource>", lambda resource: cost)
            grammar.means("paying", "pay~", cost)
            grammar.add("rebate", "<discount>", partial(_rebate, cost))
            free = act("have", what=m.Ref.SUBJECT, alters=(m.Alter(cost, Op.EQUAL, 0),))
            grammar.means("verb_phrase", "be~ free [to play|to buy]", free)
            grammar.means("statement", "free [to play|to buy]", m.Clause(m.Ref.THIS, free), cost=3)
            grammar.means("superlative", "cheapest|least expensive", m.Extreme(m.Value(cost, m.Ref.MEMBER), False))
            for pattern, is_most in ("cheaper|less expensive", False), ("more expensive", True):
                grammar.means("comparative", pattern, m.Extreme(m.Value(cost, m.Ref.MEMBER), is_most))
            grammar.means("superlative", "most expensive|costliest", m.Extreme(m.Value(cost, m.Ref.MEMBER), True))
            grammar.means(
                "adjective",
                "cheaper",
                (m.Such(m.Compare(m.Value(cost, m.Ref.MEMBER), Op.LESS, m.Value(cost, m.Ref.IT))),),
            )
            grammar.add(
                "adjective",
                "<#number:n> <resource> [<or_more:op>]",
                lambda n, resource, op=Op.EQUAL: (m.Such(m.Compare(m.Value(cost, m.Ref.MEMBER), op, n)),),
                cost=4,
            )
        known = {*self.vocabulary.printed_names, "damage", *m.PRICES, *m.ATTACK, *m.HEALTH, *_WORTH}
        counters = [
            it
            for key, it in numbers.items()
            if key in self.vocabulary.fields and it.owner is Owner.CARD and it.name not in known
        ]
        for counter in counters:
            grammar.means(
                "unit", [*nouns(counter.name), *pattern_of("[counter~|token~]")], m.Value(counter, m.Ref.IT), cost=6
            )
        if len(counters) == 1:
            grammar.means("card_quality", "counter~", counters[0], cost=3)
        if worth := first(Owner.CARD, _WORTH):
            grammar.means("worth", "vp~|[victory] point~|", worth)
            # Where players have points of their own, it is those that they "gain".
            is_taken = worth.name != "points" and (Owner.PLAYER, "points") in numbers
            grammar.means("scored_worth", "vp~|victory point~|" + "|point~" * (not is_taken), worth)
        if money := first(Owner.PLAYER, MONEY):
            grammar.means("resource", "$", money, cost=1)
            for word, is_most in ("richest", True), ("poorest", False):
                grammar.means("player_superlative", word, m.Extreme(m.Value(money, m.Ref.MEMBER), is_most))
        if track := first(Owner.PLAYER, m.TRACK):
            self._add_race(track)
        elif score := first(Owner.PLAYER, ("score", *_WORTH)):
            self._add_standings(score)
        for words, names in _RANKED_BY.items():
            if rank := first(Owner.CARD, names):
                for word, is_most in zip(words, (True, False), strict=True):
                    grammar.means("superlative", word, m.Extreme(m.Value(rank, m.Ref.MEMBER), is_most), cost=1)
        attack, health = first(Owner.CARD, m.ATTACK), first(Owner.CARD, m.HEALTH)
        if attack:
            grammar.means("superlative", "strongest|most powerful", m.Extreme(m.Value(attack, m.Ref.MEMBER), True))
            grammar.means("superlative", "weakest|least powerful", m.Extreme(m.Value(attack, m.Ref.MEMBER), False))
            for word, is_most in ("stronger", True), ("weaker", False):
                grammar.means("comparative", word, m.Extreme(m.Value(attack, m.Ref.MEMBER), is_most))
        if attack and health:
            grammar.add("stats", "<#number:a> / <#number:b>", lambda a, b: ((attack, a), (health, b)))
            pair = "<sign:s> <count:a> / <sign:t> <count:b>"
            grammar.add("signed_stats", pair, lambda s, a, t, b: (m.Alter(attack, s, a), m.Alter(health, t, b)))

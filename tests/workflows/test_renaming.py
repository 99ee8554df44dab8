"""`pnp rename`: every mention changes, and no other byte."""

import shutil
from pathlib import Path

import pytest

import pnp
from support.games import PROJECT

GAME = """
    # The Old Map is too strong.
    name: Test
    rulebook: book.md
    values: {goal: 5}
    terms:
      Stash: {means: "Where you keep up to {goal} cards.", not: [Hoard]}
    state:
      game: {weather: [calm, storm]}
      player: {gold: 0..20}   # per player
    zones:
      pile: {starts_with: loot, when_empty: nothing}
      stash: {per: player}
      discard: {}
      hand:
        per: player
    phrases:
      "Gain {n} gold": {do: [add n to you.gold]}
    decks:
      loot:
        hide: [weight]
        template: own
        cards:
          - {name: Old Map, weight: 1, text: Gain 2 gold.}
          - {name: Gold Mine, weight: 2, text: 'Gain 1 gold.'}
          - name: Storm
            weight: 3
            flavor: A storm is no Storm. It weighs {weight}.
            text: >
              Discard an Old
              Map from your [[stash]] to the discard. Two [[Old Maps]] beat a Gold Mine.
            when: game.weather = storm and storm in you.hand and old_map in you.stash
            do: [move old_map from you.stash to discard]
    setup: [shuffle pile]
    turn: [move 1 from pile to you.hand as c, add c.weight to you.gold]
    rules:
      rich: {text: "Whoever has {goal} gold wins. Gold is public.", win: you, when: you.gold >= goal}
    examples:
      - {text: It pays., do: [play "Old Map"], expect: you.gold = 2}
"""
FILES = {
    "book.md": """\
        # The Stash

        Keep each [[Old Map]] in your Stash, with {goal} gold. See [here](#the-stash). <!-- Stash -->

        {{ card("Old Map", caption="An Old Map") }}

        {{ term("Stash") }} {{ value("goal") + 1 }} {{ field("storm", "weight") }}
        {% for card in cards("loot") | sort(attribute="weight") %}{{ card.weight }} {% endfor %}
        """,
    "templates/own.yaml": 'boxes:\n  a: {text: "{text}"}\n  b: {when: weight > 1, pips: "{weight}"}\nback: {boxes: {c: {when: front.weight, text: "{front.weight}"}}}\n',
    "locales/de.yaml": 'cards:\n  old_map: {name: Alte Karte}\n  storm: {flavor: "{weight}, [[Old Map]], {goal}"}\nterms:\n  Stash: {name: Lager}\n',
}


def read_all(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def renamed(write_game, run_pnp):
    """The files' text before and after, and what was said."""

    def rename(old, new, *options, game=GAME, files=FILES):
        folder = write_game(game, files)
        before, ran = read_all(folder), run_pnp("rename", old, new, folder, *options)
        assert ran.code == 0, ran
        return before, read_all(folder), ran.out

    return rename


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("Old Map", "Atlas", {"name: Old Map": "name: Atlas", "an Old\n          Map from": "an Atlas\n          from", "[[Old Maps]]": "[[Atlases]]", "old_map": "atlas", '"Old Map"': '"Atlas"', "[[Old Map]]": "[[Atlas]]", "An Old Map": "An Atlas"}),
        ("Storm", "Gale", {"name: Storm": "name: Gale", "no Storm": "no Gale", "and storm in": "and gale in", 'field("storm"': 'field("gale"', "  storm: {": "  gale: {"}),
        ("gold", "coins", {"{gold:": "{coins:", "you.gold": "you.coins", "{n} gold": "{n} coins", "2 gold": "2 coins", "1 gold": "1 coin", "{goal} gold": "{goal} coins", "Gold is": "Coins is"}),
        ("goal", "target", {"{goal": "{target", ">= goal": ">= target", '"goal"': '"target"'}),
        ("weight", "bulk", {"weight": "bulk"}),
        ("Stash", "Secret Vault", {"  Stash:": "  Secret Vault:", "  stash:": "  secret_vault:", "[[stash]]": "[[secret vault]]", "you.stash": "you.secret_vault", "The Stash": "The Secret Vault", "your Stash": "your Secret Vault", "#the-stash": "#the-secret-vault", '"Stash"': '"Secret Vault"'}),
        ("discard", "graveyard", {"discard: {": "graveyard: {", "the discard": "the graveyard", "to discard": "to graveyard"}),
        ("hand", "grip", {"hand:\n    per": "grip:\n    seen_by: holder\n    per", "you.hand": "you.grip"}),
    ],
)  # fmt: skip
def test_every_mention_changes_and_no_other_byte(renamed, old, new, changes):
    before, after, _ = renamed(old, new)
    for name, data in before.items():
        for was, now in changes.items():
            data = data.replace(was.encode(), now.encode())
        assert after[name].decode() == data.decode(), name


def test_a_dry_run_shows_the_lines_and_lists_what_is_left(renamed):
    before, after, said = renamed("Old Map", "Chart", "--dry-run")
    assert after == before
    assert "+ - {name: Chart, weight: 1" in said
    assert "+ Discard a Chart" in said
    assert "game.yaml:1: # The Old Map is too strong." in said.partition("Not changed")[2]


def test_a_parameter_of_the_same_name_is_left_alone(renamed):
    game = """
        decks: {fleet: {cards: [Ship, Raft]}}
        state: {card: {holes: 0..9}}
        actions: {fire: {with: {ship: card}, do: [add 1 to ship.holes]}}
        rules: {recoil: {text: Ouch., after: fire, when: ship = raft, do: [add 1 to ship.holes]}}
        examples: [{text: Hit., do: [do fire with ship], expect: ship.holes = 1}]
    """
    before, after, _ = renamed("Ship", "Boat", game=game, files={})
    expected = before["game.yaml"].replace(b"[Ship", b"[Boat").replace(b"ship], expect: ship", b"boat], expect: boat")
    assert after["game.yaml"] == expected


@pytest.mark.parametrize("new", ['Yes: "no", #1', "Ship's Cook", "- 100%, @sea\\"])
def test_any_name_stays_text_in_every_kind_of_quoting(write_game, run_pnp, new):
    texts = ["Take Ant.", "'Take Ant.'", '"Take Ant."']
    cards = "".join(f", {{name: C{n}, text: {text}}}" for n, text in enumerate(texts))
    game = f"decks:\n  a: {{cards: [Ant{cards}]}}\n  b: {{cards: b.csv}}\n  c:\n    cards:\n      - name: D\n        text: Take Ant.\n"
    folder = write_game(game, {"b.csv": 'name,text\nE,Take Ant.\nF,"Take Ant."\n'})
    assert run_pnp("rename", "--", "Ant", new, folder).code == 0
    first, *others = pnp.load(folder).all_cards()
    assert (first.name, {card.text for card in others}) == (new, {f"Take {new}."})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_keeps_its_encoding_separator_and_line_ends(renamed, encoding):
    sheet = 'Card Name;Speed;Text;Notes\r\nCafé;2;"Fast; {speed} or\r\nmore.";\r\nThé;1;Beats a Café.;\r\n'
    for old, new, changes in (("Café", "Éclair", ("a Café", "an Éclair", "Café", "Éclair")), ("speed", "pace", ("Speed", "Pace", "speed", "pace"))):  # fmt: skip
        _, after, _ = renamed(old, new, game="decks: {a: {cards: a.csv}}", files={"a.csv": sheet.encode(encoding)})
        assert after["a.csv"] == sheet.replace(*changes[:2]).replace(*changes[2:]).encode(encoding)


def test_editions_an_own_id_and_a_picture_found_by_name(renamed):
    game = """
        editions: {lean: {removes: {cards: ant}}, more: {}}
        decks: {a: {art_folder: art, cards: [Ant, {name: Bee, id: b1, text: "[[b1]] or [[Bee]]"}]}}
    """
    files = {"more.yaml": "edition: more\nrules: {feast: Every Ant eats.}\n", "art/Ant.svg": '<svg viewBox="0 0 9 9"/>'}
    _, after, _ = renamed("Ant", "Wasp", game=game, files=files)
    assert (b"{cards: wasp}" in after["game.yaml"], b"Every Wasp" in after["more.yaml"]) == (True, True)
    assert sorted(after) == ["art/Wasp.svg", "game.yaml", "more.yaml"]
    assert (
        b'name: Fly, id: b1, text: "[[b1]] or [[Fly]]"' in renamed("Bee", "Fly", game=game, files=files)[1]["game.yaml"]
    )
    assert (
        b'name: Bee, id: b2, text: "[[b2]] or [[Bee]]"' in renamed("b1", "b2", game=game, files=files)[1]["game.yaml"]
    )


@pytest.mark.parametrize(
    ("arguments", "code", "says"),
    [
        (["Old Map", "Storm"], 2, "taken by the card `Storm`"),
        (["Old Map", "gold mines"], 2, "taken by the card `Gold Mine`"),
        (["gold", "pile"], 2, "taken by the zone `pile`"),
        (["weight", "cost"], 2, "a word of pnp's own"),
        (["text", "words"], 2, "labels: {text: words}"),
        (["Old Mop", "Chart"], 2, "Did you mean `Old Map`?"),
        (["Storm", "{x}"], 2, "one line"),
        (["Storm", "Gale", "--kind", "zone"], 2, "has no zone called"),
        (["pile", "you"], 1, "would not be the same"),
    ],
)
def test_a_refusal_changes_nothing(write_game, run_pnp, arguments, code, says):
    folder = write_game(GAME, FILES)
    before, ran = read_all(folder), run_pnp("rename", *arguments, folder)
    assert (ran.code, says in ran.out + ran.err, read_all(folder)) == (code, True, before)


def test_an_answer_follows_its_card(renamed):
    answers = "    answers: {two_copies for old_map: each applies, cannot_pay for Old Map: it cannot be played}\n"
    after = renamed("Old Map", "Atlas", game=GAME + answers)[1]["game.yaml"]
    assert b"{two_copies for atlas: each applies, cannot_pay for atlas: it cannot be played}" in after


@pytest.mark.parametrize("declared", ["discard: {}", "discard:"])
def test_a_zone_that_a_verb_finds_by_name_keeps_its_part(renamed, declared):
    game = GAME.replace("discard: {}", declared).replace("add c.weight to you.gold]", "discard c]")
    after = renamed("discard", "crypt", game=game)[1]["game.yaml"]
    assert b"crypt: {called: [discard]}" in after and b"discard c]" in after and b"you.stash to crypt" in after


def test_one_file_that_cannot_be_written_stops_them_all(write_game, run_pnp):
    folder = write_game(GAME, FILES)
    (folder / "book.md").chmod(0o444)
    before, ran = read_all(folder), run_pnp("rename", "goal", "aim", folder)
    assert (ran.code, "book.md: it is read-only" in ran.err, read_all(folder)) == (2, True, before)


def test_a_file_that_another_program_holds_undoes_the_others(write_game, run_pnp, monkeypatch):
    folder, replace = write_game(GAME, FILES), Path.replace

    def refusing(path, place):
        if place.name == "book.md":
            raise PermissionError
        return replace(path, place)

    monkeypatch.setattr(Path, "replace", refusing)
    before, ran = read_all(folder), run_pnp("rename", "goal", "aim", folder)
    assert (ran.code, "open in another program" in ran.err, read_all(folder)) == (2, True, before)


def test_a_card_and_a_field_of_one_name(renamed, write_game, run_pnp):
    game = "state: {player: {gold: 0..9}}\ndecks: {a: {cards: [{name: Gold, text: Trash a Gold for 3 gold.}]}}"
    assert b"{gold: 0..9}}\ndecks: {a: {cards: [{name: Ore, text: Trash an Ore for 3 gold." in renamed("Gold", "Ore", game=game, files={})[1]["game.yaml"]  # fmt: skip
    assert b"{ore: 0..9}}\ndecks: {a: {cards: [{name: Gold, text: Trash a Gold for 3 ores." in renamed("gold", "ore", game=game, files={})[1]["game.yaml"]  # fmt: skip
    assert "`--kind card` or `--kind field`" in run_pnp("rename", "GOLD", "ore", write_game(game)).err


def test_a_term_takes_its_type_and_its_section_along_but_not_a_deck(renamed):
    game = """
        rulebook: book.md
        terms: {Crew: Your people.}
        types: {Crew: {color: teal}}
        decks:
          crew: {template: own, cards: [{name: Cook, type: Crew}]}
          loot: {cards: [{name: Ring, type: Gem}]}
        rules: {hire: {text: Hire Crew., section: Ship and Crew}}
        examples: [{text: Aboard., expect: [cook.type = crew, cook.deck = crew, count(crew) = 1]}]
    """
    files = {"book.md": '{{ rules("Ship and Crew") }}', "templates/own.yaml": "boxes: {a: {when: type = Crew, fill: {by: type, Crew: red}}}"}  # fmt: skip
    before, after, _ = renamed("Crew", "Staff", game=game, files=files)
    assert after == {name: it.replace(b"Crew", b"Staff").replace(b"type = crew", b"type = staff") for name, it in before.items()}  # fmt: skip


def test_a_json_deck(renamed):
    cards = '[\n {"Name": "Ant", "Speed": 2},\n {"Name": "Bee", "Speed": 1, "Text": "Sting an Ant at {speed}."}\n]'
    for old, new, expected in (
        ("Ant", "Wasp", cards.replace("an Ant", "a Wasp").replace("Ant", "Wasp")),
        ("speed", "pace", cards.replace("Speed", "Pace").replace("speed", "pace")),
    ):
        assert renamed(old, new, game="decks: {a: {cards: a.json}}", files={"a.json": cards})[1]["a.json"].decode() == expected  # fmt: skip


def test_cells_of_a_workbook_are_listed(write_game, run_pnp):
    from openpyxl import Workbook

    folder, book = write_game("decks: {a: {cards: a.xlsx}}\nrules: {r: Keep the Ant.}"), Workbook()
    for row in (["Name", "Text"], ["Ant", "Dig."], ["Bee", "Sting an Ant."]):
        book.active.append(row)
    book.save(folder / "a.xlsx")
    before, ran = read_all(folder), run_pnp("rename", "Ant", "Wasp", folder)
    assert (ran.code, read_all(folder), "Sheet!A2" in ran.out, "Sheet!B3" in ran.out) == (1, before, True, True)
    run_pnp("rename", "Ant", "Wasp", folder, "--force")
    assert "Keep the Wasp." in (folder / "game.yaml").read_text()


def test_a_translated_game_checks_as_before_and_comes_back_byte_for_byte(tmp_path, run_pnp):
    folder = shutil.copytree(PROJECT / "content/zeppelin-derby", tmp_path / "content/zeppelin-derby")
    shutil.copytree(PROJECT / "rulebooks", tmp_path / "rulebooks")
    before = read_all(tmp_path)
    assert run_pnp("rename", "Headwind", "Contrary Gust", folder).code == 0
    assert (pnp.check(folder, play=False), "contrary_gust" in pnp.load(folder).cards) == ([], True)
    assert run_pnp("rename", "Contrary Gust", "Headwind", folder).code == 0
    assert read_all(tmp_path) == before


def test_card_english_still_reads_afterwards_or_the_rename_is_refused(renamed, write_game, run_pnp):
    game = """
        english: true
        state: {player: {coins: 0..20}}
        zones: {deck: {per: player}, hand: {per: player}, discard: {per: player}}
        decks:
          main:
            cards:
              - {name: Wolf, text: Gain 2 coins. Draw a card.}
              - {name: Hunter, text: "Discard a wolf. If you do, gain 1 coin."}
        examples:
          - {text: A bounty., given: [move wolf to you.hand], do: [play hunter], always: [you.coins = 1, wolf in you.discard]}
    """
    assert b"Discard an Elk. If" in renamed("Wolf", "Elk", game=game, files={})[1]["game.yaml"]
    after = renamed("coins", "rubies", game=game, files={})[1]["game.yaml"]
    assert (b"Gain 2 rubies." in after, b"gain 1 ruby." in after, b"coin" in after) == (True, True, False)
    assert (
        b"crypt: {called: [discard], per: player}" in renamed("discard", "crypt", game=game, files={})[1]["game.yaml"]
    )
    ran = run_pnp(
        "rename",
        "coins",
        "rubies",
        write_game(
            game.replace("2 coins", "{coins}{coins}")
            .replace("text: Gain", 'text: "Gain')
            .replace("a card.}", 'a card."}')
        ),
    )
    assert (ran.code, "`called: [rubies]`" in ran.out) == (1, True)

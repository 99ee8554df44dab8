import os
import random
from pathlib import Path

import pytest

from pnp.checks.files import check_files
from pnp.checks.references import check_references
from pnp.content.files.discovery import find_games
from pnp.content.loading import load_game
from pnp.content.sizes import MM, parse_length, parse_size
from pnp.content.texts.resolving import Run, plain_text, resolve
from pnp.findings.finding import UsageError

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def deck(*cards, **keys):
    return (
        "decks:\n  main:\n" + "".join(f"    {k}: {v}\n" for k, v in keys.items()) + f"    cards: [{', '.join(cards)}]\n"
    )


def codes(loaded):
    return [f"{finding.level} {finding.code}" for finding in loaded.findings]


def test_files_merge_and_some_folders_are_left_out(game_from):
    ignored = dict.fromkeys([".a.yaml", ".git/a.yaml", "output/a.yaml", "templates/a.yaml", "locales/de.yaml"], "x: 1")
    game = game_from("values: {a: 1}", {"more/b.yml": "values: {b: 2}\n---\nplayers: 2-4", "empty.yaml": "", **ignored})
    assert (game.values, game.players) == ({"a": "1", "b": "2"}, range(2, 5))


def test_a_name_in_two_files_shows_both(load_from):
    (finding,) = load_from("values: {a: 1}", {"b.yaml": "\n\nvalues: {a: 2}"}).findings
    assert [(Path(q.place.file).name, q.place.line) for q in finding.quotes] == [("game.yaml", 1), ("b.yaml", 3)]


def test_projects_and_ids(tmp_path, monkeypatch):
    (folder := tmp_path / "content" / "race").mkdir(parents=True)
    (tmp_path / "rulebooks").mkdir()
    for file in (folder / "game.yaml", tmp_path / "...yaml", tmp_path / "rulebooks/race.md"):
        file.write_text("name: Race")
    assert find_games([tmp_path, folder / "game.yaml"]) == [folder]
    monkeypatch.chdir(folder)
    game = load_game(*find_games([])).game
    assert (game.id, game.home.project.resolve(), game.rulebook.name) == ("race", tmp_path.resolve(), "race.md")
    assert load_game(tmp_path / "...yaml").game.id.strip(".")
    with pytest.raises(UsageError, match="Did you mean `race`"):
        find_games([tmp_path / "content" / "raec"])


@pytest.mark.parametrize(
    ("card", "names", "ids"),
    [
        ('{name: "{n} of {s}", for_each: {s: [A, B], n: 1..2}}', ["1 of A", "2 of A"], ["1_of_a", "2_of_a"]),
        ("{name: Guard, for_each: {n: -1..1}}", ["Guard", "Guard"], ["guard_minus_1", "guard_0"]),
        ("{for_each: {s: [Red], n: [A, 2..3]}}", ["Red A", "Red 2"], ["red_a", "red_2"]),
        ("{name: X, for_each: {n: [1, 1]}}", ["X", "X"], ["x_1", "x_1_2"]),
    ],
)
def test_for_each(game_from, card, names, ids):
    cards = game_from(deck(card)).decks["main"].cards[:2]
    assert ([card.name for card in cards], [card.id for card in cards]) == (names, ids)


def test_defaults_hidden_fields_and_backs(game_from):
    card = "{name: Ship's Cook, notes: x, tier: 1, back: {text: Own}}"
    cook = game_from(deck(card, defaults="{cost: 2, tier: 9}", hide="[tier]", back="{name: Crew}")).cards["ships_cook"]
    assert cook.fields == {"name": "Ship's Cook", "cost": "2"}
    assert (cook.source["tier"], cook.back) == ("1", {"name": "Crew", "text": "Own"})


@pytest.mark.parametrize(
    ("text", "expected", "copies"),
    [
        (deck("{name: A, text: x}", "{name: A, text: y}"), ["error duplicate-card"], 2),
        (deck("{name: A, cost: 1}", "{name: a, cost: 2}"), ["error duplicate-card"], 2),
        (deck("{name: A, text: x}", "{name: A, text: x, copies: 2}"), ["error duplicate-card"], 3),
        (deck("{name: +1, text: x}", "{name: -1, text: y}", "{name: 1, text: z}"), [], 3),
        (deck("{name: A♠, text: x}", "{name: A♥, text: y}"), [], 2),
        (deck("{name: Look-out, text: x}", "{name: Look Out!, text: y}"), ["error duplicate-card"], 2),
        (deck("{name: A, text: x}", "{name: A, text: y, id: b}"), [], 2),
        (deck("{name: A, text: x, copies: 0}", "{name: A, text: y}"), [], 1),
        (deck("{name: A, text: x}") + "  other: {cards: [{name: A, text: x}]}", [], 2),
        (deck("{name: A, text: x}") + "  other: {cards: [{name: A, text: y}]}", ["error duplicate-card"], 2),
        (deck("{name: A, copies: some}", total=4), ["error schema"], 1),
        (deck("{name: A, suit: Rde}", fields="{suit: [Red, Blue]}"), ["error schema"], 1),
        (deck("{name: A, pwoer: 9}", fields="{power: 0..3}"), ["warning schema"], 1),
        (deck("{name: A, for_each: {a: 1..999999999999}}", total=4), ["error too-large"], 0),
        (deck("{name: A, for_each: {a: 1..99, b: 1..99}}"), ["error too-large"], 0),
    ],
)
def test_cards_and_counts(load_from, text, expected, copies):
    loaded = load_from(text)
    assert codes(loaded) == expected
    assert sum(card.copies for card in loaded.game.cards.values()) == copies


def test_cards_from_a_spreadsheet(game_from):
    game = game_from("decks: {main: {cards: a.csv, total: 3}}", {"a.csv": "name,copies,text\nScout,3,Look.\n"})
    assert (game.cards["scout"].text, game.files[-1].name) == ("Look.", "a.csv")


def test_an_error_causes_no_false_ones(load_from):
    loaded = load_from('dekcs: {a: {cards: [Scout]}}\nrules: {r: {text: "See [[Scout]]."}}')
    assert (codes(loaded), check_references(loaded.game)) == (["error schema"], [])


def test_resolving(game_from):
    card = '{name: Spy, cost: 3, text: "**{limit}** {cost}{gem} [[spies]] {{x}} {nothing}"}'
    game = game_from(deck(card) + "values: {limit: 010}\nicons: {gem: g.svg}", {"g.svg": "<svg/>"})
    spy = game.cards["spy"]
    runs = resolve(spy.text, game, spy)
    assert {Run("text", "010", bold=True), Run("icon", "gem"), Run("link", "spies", target="card:spy")} <= set(runs)
    assert plain_text(spy.text, game, spy) == "010 3gem spies {x} {nothing}"


@pytest.mark.parametrize(
    ("more", "text", "words"),
    [
        ("values: {limit: 1}", "{limt}", "Did you mean `limit`?"),
        ("", "[[Spie]]", "names no card"),
        ("values: {cost: 1}", "{cost}", "the field or the value"),
        ("terms: {Spy: A snoop.}", "[[Spy]]", "the card or the term"),
        ('values: {a: "{b}", b: "{a}"}', "{a}", "leads back"),
        ('values: {a: "{nothing}"}', "{a}", "`{nothing}` names no"),
    ],
)
def test_references(game_from, more, text, words):
    (finding,) = check_references(game_from(deck(f'{{name: Spy, cost: 2, text: "{text}"}}') + more))
    assert (finding.code, finding.subjects) == ("undefined-reference", ("spy",))
    assert words in f"{finding.message} {finding.remedy}"


@posix
def test_nothing_is_read_outside_the_game(write_game, tmp_path):
    (tmp_path / "outside.yaml").write_text("private: 1")
    folder = write_game(deck("{name: A, art: ../outside.yaml}", "{name: B, art: link.png}"))
    (folder / "link.png").symlink_to(tmp_path / "outside.yaml")
    (folder / "up").symlink_to(tmp_path)
    (folder / "round").symlink_to(folder)
    assert ["outside" in finding.message for finding in check_files(load_game(folder).game)] == [True, True]
    assert check_files(load_game(folder / "game.yaml").game)
    (folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (folder / "loop.yaml").symlink_to(folder / "loop.yaml")
    os.mkfifo(folder / "pipe.yaml")
    assert codes(load_game(folder)) == ["error missing-file"] * 3


def test_sizes():
    assert parse_size("63 × 88 MM")[:2] == parse_size("Euro Poker")[:2] == (63 * MM, 88 * MM)
    assert (parse_size("2,5x3.5in")[:2], parse_size("1in")[:2]) == ((180, 252), (72, 72))
    assert [parse_size(text) for text in ("63x88", "0mm", "x", "")] == [None] * 4
    assert [parse_length(text) for text in ("0", "0.125in", "-9pt", "3")] == [0, 9, -9, None]


def mutated(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        insert = chance.choice(
            [*"{}[]:,#*&!|>'\"\t\n -?%@\\", "\n  ", ": ", "{x}", "[[X]]", "<<: ", "- ", "", "", "9" * 40]
        )
        text = text[:at] + insert + text[at + chance.choice([0, 0, 1, 8]) :]
    return text


def test_mutated_games_give_findings_on_real_lines(tmp_path):
    chance = random.Random(1)
    games = [path.read_text("utf-8") for path in sorted(Path(__file__).parents[1].glob("cases/[it]*/*.yaml"))]
    for _ in range(300):
        (path := tmp_path / "a.yaml").write_text(text := mutated(chance.choice(games), chance), "utf-8")
        game, findings = load_game(path)
        findings += check_references(game) + check_files(game) if game else []
        assert game or findings, text
        assert all(1 <= finding.place.line <= text.count("\n") + 1 for finding in findings), text

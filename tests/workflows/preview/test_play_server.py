"""The table, as the page's commands reach it."""

import json
import random
import re

import pytest

from pnp.workflows.preview.play.desk import Desk
from pnp.workflows.preview.view import Source, View
from support.games import GAMES, PROJECT
from support.preview import edit
from support.table import MARKET

pytestmark = pytest.mark.usefixtures("unchecked")


class Seat:
    def __init__(self, client):
        self.client, self.heard = client, ""

    def ask(self, command, path="/table"):
        response = self.client.post(path, command)
        assert response.status == 200, response.body
        self.heard += response.body.decode()
        self.data = json.loads(response.body)
        while self.data["table"] and self.data["table"].get("canGoOn"):
            self.move("go on", hurries=True)
        return self.data["table"]

    def move(self, name, **more):
        return self.ask({"move": name, "revision": self.data["revision"], **more})

    def choose(self, label):
        options = self.data["table"]["question"]["options"]
        return self.move("answer", answers=next(it["answers"] for it in options if it["label"] == label))


@pytest.fixture
def game(write_game):
    return write_game(MARKET)


@pytest.fixture
def seat(serve, game):
    seat = Seat(serve(game))
    seat.ask({"do": "start", "seats": ["", ""]})
    seat.move("take seat")
    return seat


def test_hidden_cards_never_reach_the_page(serve, write_game):
    dealing = "move 1 from vault to you.sleeve, move all from"
    text = MARKET.replace("  discard: {}", "  discard: {}\n  sleeve: {per: player, seen_by: holder}")
    text = text.replace("[move all from you", f"[{dealing} you").replace("{name: Xylophone}", "{name: Xylophone}\n      - {name: Yoyo}\n      - {name: Zither}")  # fmt: skip
    seat = Seat(serve(write_game(text.replace("{name: Riddle, text: Take as much gold as you have fingers.}", "{name: Riddle}"))))  # fmt: skip
    table = seat.ask({"do": "start", "seats": ["", "rollout"]})
    seat.ask({"do": "note", "text": "Hm", "card": "", "atMoment": True})
    while not table["ending"]:
        table = seat.move("answer", answers=[0])
    seat.ask({"do": "open note", "id": 1})
    assert set(re.findall("xylophone|yoyo|zither", seat.heard.lower())) == {"xylophone"}
    back = table["players"][1]["zones"][-1]["cards"][0]["back"]
    assert seat.client.get(f"/back?tag={back}").status == 200


def test_only_our_own_page_may_send_commands(seat, game):
    note = {"do": "note", "text": "Hm", "card": ""}
    for headers in ({"Origin": "http://games.example"}, {"Origin": "null"}, {"Sec_Fetch_Site": "same-site"}):
        assert seat.client.post("/table", note, **headers).status == 403
    assert seat.client.get("/table").status == 404
    assert not (game / "playtests").exists()


@pytest.mark.parametrize(
    "command",
    [
        {"do": "open", "name": "../game.yaml"},
        {"do": "start", "seats": ["genius", ""]},
        {"do": "start", "seats": []},
        {"do": "story", "replay": "[]"},
        {"do": "open note", "id": 7},
        {"move": "answer", "answers": [99]},
        {"move": "by hand", "card": "card 999", "to": "game/pile"},
        {"move": "by hand", "field": "seat 1.gold", "value": -1},
    ],
)
def test_a_bad_command_is_refused(seat, command):
    refusal = seat.client.post("/table", command | {"revision": seat.data["revision"]})
    assert (refusal.status, b"fault of its own" in refusal.body) == (422, False)


def test_a_player_can_be_picked_and_a_card_turned_over(serve, write_game):
    turn = "turn:\n  - set xylophone.face_down to true\n  - pick friend from players\n"
    seat = Seat(serve(write_game(MARKET.replace("turn:\n", turn).replace(", seen_by: nobody", ""))))
    table = seat.ask({"do": "start", "seats": ["", "random"]})
    assert [option["label"] for option in table["question"]["options"]] == ["Red", "Blue"]
    assert "Xylophone" not in json.dumps(table)
    table = seat.move("by hand", card=table["shared"]["zones"][1]["cards"][0]["key"], flip=True)
    assert table["shared"]["zones"][1]["cards"][0]["name"] == "Xylophone"


def test_a_second_click_on_the_same_button_is_no_second_move(seat):
    click = {"move": "answer", "answers": [2], "revision": seat.data["revision"]}
    assert seat.ask(click) == seat.ask(click)


def test_a_saved_game_opens_in_a_later_preview_after_an_edit(seat, serve, game):
    for label in ("Play Ingot", "Pass"):
        seat.choose(label)
        before = seat.move("take seat")
    seat.ask({"do": "save"})
    edit(game / "game.yaml", "add 3", "add 4")
    later = Seat(serve(game))
    later.ask({"do": "open", "name": "game-1.json"})
    assert [player["fields"] for player in later.move("take seat")["players"]] == [it["fields"] for it in before["players"]]  # fmt: skip
    assert later.data["table"]["turn"] == 3


def test_the_table_keeps_the_last_rules_that_worked(seat, game):
    seat.client.after(lambda: edit(game / "game.yaml", "add 3 to you.gold", "add 3 to you.gould"))
    seat.ask({"do": "look"})
    assert "mistake" in seat.data["hindrance"]
    assert seat.choose("Play Ingot")["players"][0]["fields"][0]["value"] == 3


def test_notes_that_cannot_be_read_are_not_written_over(seat, game):
    (game / "playtests").mkdir()
    (game / "playtests/notes.json").write_text("[{oops")
    refusal = seat.client.post("/table", {"do": "note", "text": "Hm", "card": ""})
    assert (refusal.status, b"line 1" in refusal.body) == (422, True)
    assert (game / "playtests/notes.json").read_text() == "[{oops"


def test_an_answer_that_no_finding_offers_is_not_written(seat, game):
    line = {"line": "each_player: in seat order", "view": seat.client.state()["view"]}
    assert seat.client.post("/answer", line).status == 422
    assert (game / "game.yaml").read_text() == MARKET


def test_an_edition_is_chosen_on_the_page(serve, write_game):
    client = serve(
        write_game(
            MARKET + "editions: {fair: {name: Fair}}",
            {"fair.yaml": "edition: fair\ndecks: {wares: {cards: [{name: Kite}]}}"},
        )
    )
    assert client.state()["editions"] == {"fair": "Fair"}
    assert [client.get(f"/face?card=kite&edition={name}").status for name in ("", "fair")] == [404, 200]


@pytest.mark.parametrize("name", GAMES)
def test_each_game_can_be_shown_and_played(name):
    view, luck = View(Source(PROJECT / "content" / name)), random.Random(0)
    desk = Desk(view)
    data = desk.handle({"do": "start", "seats": ["", *["random"] * (view.game.players[0] - 1)]}, view)
    while (table := data["table"])["turn"] < 4 and not table["ending"]:
        json.dumps(data)
        move = {"move": "carried out" if table["carryOut"] else "go on", "hurries": True}
        if table["question"]:
            move = {"move": "answer", "answers": luck.choice(table["question"]["options"])["answers"]}
        data = desk.handle(move | {"revision": data["revision"]}, view)
    assert table["turn"] and table["log"][-1]["heading"].startswith("Turn")

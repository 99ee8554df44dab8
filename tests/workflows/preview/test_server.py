"""The preview's server, asked as its page asks it."""

import io
import json
import subprocess

import pdfplumber
import pytest
from PIL import Image

from support.preview import GAME, edit


def test_it_answers_only_its_own_page_on_loopback(serve, write_game):
    client = serve(write_game(GAME))
    assert client.address.hostname == "127.0.0.1"
    assert client.get("/state", Host=f"localhost:{client.address.port}").status == 200
    assert client.get("/state", Host="games.example").status == 403
    assert client.get("/face?card=pilot", Sec_Fetch_Site="cross-site").status == 403


def test_it_serves_no_file_of_the_game_and_writes_none(serve, write_game):
    game = write_game(GAME)
    client = serve(game)
    for path in ("/game.yaml", "/../cards/standard.yaml", "/face?card=game.yaml", "/face", "/sheet?page=9"):
        assert client.get(path).status == 404, path
    assert client.get("/state?game=other").status == 404
    assert client.get("/face?card=pilot&width=wide").status == 422
    assert [path.name for path in game.parent.rglob("*.*")] == ["game.yaml"]


def test_a_face_comes_at_the_width_asked_for_within_bounds(serve, write_game):
    client = serve(write_game(GAME))
    sizes = [
        Image.open(io.BytesIO(client.get(f"/face?card=pilot&{query}").body)).size
        for query in ("width=250", "width=275&bleed=yes", "width=999999")
    ]
    assert sizes == [(250, 350), (275, 375), (1714, 2400)]


def test_only_the_changed_card_is_drawn_again(serve, write_game):
    game = write_game(GAME)
    client = serve(game)
    tags = {card: client.tag(card) for card in ("pilot", "stoker")}
    client.after(lambda: edit(game / "game.yaml", "Steer", "Moor"))
    assert [client.get(f"/face?card={card}&have={tag}").status for card, tag in tags.items()] == [200, 204]


def test_art_and_templates_are_followed_even_before_they_exist(serve, write_game):
    game = write_game(GAME.replace("type: Officer", "art: pilot.png"))
    client = serve(game)
    tags = [client.tag("pilot")]

    def add_template():
        (game / "templates").mkdir()
        (game / "templates/standard.yaml").write_text("boxes: {title: {text: '{name}'}}")

    for color in ("red", "blue"):
        client.after(lambda color=color: Image.new("RGB", (900, 600), color).save(game / "pilot.png"))
        tags.append(client.tag("pilot"))
    client.after(add_template)
    assert len({*tags, client.tag("pilot")}) == 4


def test_a_game_that_starts_broken_is_shown_once_it_is_mended(serve, write_game):
    game = write_game(GAME.replace("        type: Hand", "       type: Hand"))
    client = serve(game)
    state = client.state()
    assert (state["isBroken"], state["isOld"], state["findings"][0]["code"]) == (True, False, "yaml-syntax")
    assert not client.after(lambda: (game / "game.yaml").write_text(GAME))["isBroken"]
    assert client.get("/face?card=stoker").status == 200


def test_a_missing_file_keeps_the_last_good_view(serve, write_game):
    game = write_game(GAME)
    client = serve(game)
    tag = client.tag("pilot")
    (game / "game.yaml").unlink()
    assert client.state(lambda state: state["isBroken"])["isOld"]
    assert client.tag("pilot") == tag


def test_the_sheets_are_those_of_a_build(serve, write_game, run_pnp, tmp_path):
    game = write_game(GAME)
    client = serve(game)
    run_pnp("build", game, "--only", "cards", "--paper", "letter", "--backs", "duplex", "--out", tmp_path / "out")
    assert client.get("/sheets.pdf?paper=letter&backs=duplex").body == (tmp_path / "out/game/cards.pdf").read_bytes()
    with pdfplumber.open(io.BytesIO(client.get("/sheets.pdf?part=pieces").body)) as pdf:
        assert "Coal" in pdf.pages[0].extract_text()
    refusal = client.get("/sheets?paper=50x50mm")
    assert refusal.status == 422
    assert b"--paper" in refusal.body


def test_play_follows_the_other_checks(serve, write_game):
    logic = "state: {player: {gold: 0..2}}\nturn: [add 1 to you.gold]\nrules: {end: {win: you, when: game.turn > 9}}\n"
    state = serve(write_game(GAME + logic.replace("{win", "{text: Last., win"))).state(lambda state: not state["work"])
    assert "out-of-range" in [finding["code"] for finding in state["findings"]]
    assert "Played" in state["summary"]


def test_each_game_of_a_project_is_served(serve, write_game):
    client = serve(write_game(GAME), write_game("name: Second"))
    assert json.loads(client.get("/games").body) == ["game", "game-2"]
    assert json.loads(client.get("/state?game=game-2").body)["name"] == "Second"


def test_a_port_in_use_is_explained(serve, write_game, run_pnp):
    game = write_game(GAME)
    ran = run_pnp("preview", game, "--port", serve(game).address.port)
    assert ran.code == 2
    assert "another program has it" in ran.err


@pytest.mark.parametrize("typo", ["text: {name}", "txet: Hello", "fill: rde"])
def test_a_typo_in_a_template_keeps_the_last_good_view(serve, write_game, typo):
    template = "boxes:\n  title:\n    text: '{name}'\n"
    game = write_game(GAME, {"templates/standard.yaml": template})
    client = serve(game)
    tag = client.tag("pilot")
    edit(game / "templates/standard.yaml", "text: '{name}'", typo)
    state = client.state(lambda state: state["isBroken"])
    assert (state["isOld"], client.tag("pilot")) == (True, tag)
    assert [finding["place"]["shown"].rpartition("/")[2] for finding in state["findings"]] == ["standard.yaml:3"]
    assert not client.after(lambda: (game / "templates/standard.yaml").write_text(template))["isBroken"]


def test_the_remedy_for_a_template_s_missing_quotes_works(serve, write_game, run_pnp):
    game = write_game(GAME, {"templates/standard.yaml": "boxes:\n  title:\n    text: {name}\n"})
    client = serve(game)
    assert "pnp check --fix" in client.state()["findings"][0]["remedy"]
    assert not client.after(lambda: run_pnp("check", game, "--fix"))["isBroken"]


def test_two_sided_sheets_say_all_that_the_print_dialog_needs(serve, write_game):
    advice = json.loads(serve(write_game(GAME + "print: {flip: short}")).get("/sheets?backs=duplex").body)["advice"]
    assert all(words in advice for words in ("100%", "duplex", "short edge", "pnp calibrate"))


def test_an_edit_is_compared_with_the_last_commit(serve, write_game):
    rules = "rules:\n  a: Each captain gets 12 barrels.\n  b: A ship that sinks spills all 12 barrels.\n"
    game = write_game(GAME + rules)

    def commit():
        for words in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-m", "T"],
        ):
            subprocess.run(["git", *words], cwd=game, check=True, capture_output=True)

    def is_half_changed(state):
        return any(finding["code"] == "half-changed" for finding in state["findings"])

    commit()
    edit(game / "game.yaml", "gets 12", "gets 40")
    client = serve(game)
    assert is_half_changed(client.state(lambda state: not state["work"]))
    commit()
    client.state(lambda state: not is_half_changed(state))

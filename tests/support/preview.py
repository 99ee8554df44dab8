"""A small game for the preview, a way to change it, and a client for its server."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

GAME = """\
name: Harbour
terms:
  Quay: {means: Where ships lie., not: [Dock]}
decks:
  crew:
    cards:
      - name: Pilot
        type: Officer
        text: Steer a ship.
      - name: Stoker
        type: Hand
        copies: 9
        text: Shovel some coal.
pieces:
  coal: {shape: circle, items: [Coal]}
"""


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


class Client:
    def __init__(self, address):
        self.address = urlsplit(address)

    def get(self, path, **headers):
        return self._ask("GET", path, None, headers)

    def post(self, path, command, **headers):
        return self._ask("POST", path, json.dumps(command), {"Origin": f"http://{self.address.netloc}"} | headers)

    def _ask(self, method, path, body, headers):
        with closing(HTTPConnection(self.address.netloc, timeout=60)) as connection:
            connection.request(method, path, body, headers={name.replace("_", "-"): it for name, it in headers.items()})
            response = connection.getresponse()
            response.body = response.read()
            return response

    def state(self, holds=bool):
        """The first state of which that holds."""
        state, give_up = json.loads(self.get("/state").body), time.monotonic() + 50
        while not holds(state):
            assert time.monotonic() < give_up, state
            state = json.loads(self.get(f"/state?after={state['revision']}").body)
        return state

    def after(self, save):
        before = self.state()["view"]
        save()
        return self.state(lambda state: state["view"] != before)

    def tag(self, card):
        return self.get(f"/face?card={card}").headers["X-Picture"]

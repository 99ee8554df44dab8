"""A small game for the preview, and a way to change it."""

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

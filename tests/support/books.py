"""A small game with something of every kind that a rulebook can print."""

import io

import pdfplumber

from pnp.content.sizes import Size

A4 = Size(595.28, 841.89, "a4")

GAME = """
name: Sky Race
version: 0.3
tagline: First past the tower wins.
players: 2..4
duration: 20 minutes
ages: 8+
credits: [Rules from a traditional race game.]
components: [1 six-sided die, A pawn for each player]
values: {hand_limit: 5, push: 2}
terms:
  Stash: Cards you have banked.
  Airship: Your pawn on the course.
decks:
  race:
    name: Race cards
    back: {name: Race}
    cards:
      - {name: Headwind, copies: 3, type: Hazard, cost: 2, text: "Move a rival back {push} spaces."}
      - {name: Gust, copies: 2, type: Boost, cost: 1, text: "Gain 2 {coin}, then put this in your [[Stash]]."}
      - {name: Ballast, type: Boost, cost: 0, invented: true, text: "Move **1** space.", flavor: Look out below.}
pieces:
  markers: {shape: circle, items: [{name: Lap, copies: 4}, {name: Storm}]}
state:
  game: {weather: [calm, storm]}
  player: {position: 0..40, gold: {is: 0..20, start: 2, clamp: true}}
zones:
  pile: {starts_with: race, when_empty: [move all from discard to pile, shuffle pile]}
  discard: {}
  hand: {per: player, active: true}
setup:
  - shuffle pile
  - each: player
    do: [move 1 from pile to you.hand]
turn:
  - roll 1d6 as r
  - if: r >= 3
    then: [add r to you.gold]
    else: [do rest]
  - choose: [move, rest]
actions:
  move: {when: you.gold >= 1, do: [subtract 1 from you.gold, add 2 to you.position]}
  rest: {text: Stay where you are.}
precedence: [cannot-beats-can, cards-beat-rules]
rules:
  finish: {text: Reach space 20 to win., win: you, when: you.position >= 20}
  storms:
    name: Storms
    section: Weather
    text: Ships cannot move in a storm.
    ruling: A storm ends at the start of the next round.
    forbid: move
    when: game.weather = storm
  bribe:
    section: Weather
    text: With 10 gold or more, you may move even in a storm.
    permit: move
    when: you.gold >= 10
    overrides: storms
  limit: {text: "You may hold {hand_limit} cards."}
tables:
  crew: {over: 1d6, columns: [Roll, Crew], rows: {1..2: 2, 3..4: 3, 5..: 4}}
examples:
  - id: moving
    text: Moving with 4 gold leaves you 3.
    given: [set you.gold to 4]
    do: [do move]
    expect: you.gold = 3
"""

DIAGRAM = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 80">
<rect x="1" y="1" width="298" height="78" rx="6" fill="#eef" stroke="#447"/>
<text x="150" y="45" font-size="14" text-anchor="middle">Draw pile</text></svg>"""


def pages_of(pdf):
    """The text of each page."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.extract_text() for page in document.pages]

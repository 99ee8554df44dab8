format: 1
name: Ripiria
version: "1.0"
tagline: Small crews, tall skies and a hold full of coins.
english: true
players: 2..4
duration: 30 minutes
ages: 10+
credits:
  - The rules follow a published, untitled game of bugs who crew airships over Ripiria. Its author could not be traced.
  - That game names the seven bugs, five supplies, Boss Fight and Cursed Hoard, and says what some of them do. The
    remaining names, effects and numbers were invented for this edition.

values:
  hand_size: 3
  ships_dealt: 2
  draws_a_turn: 2
  plays_a_turn: 2

terms:
  Speed: {means: "A trait, shown as an arrow. It is your ship's number, plus every bonus.", not: [Movement]}
  Durability: {means: "A trait, shown as a shield. It is your ship's number, plus every bonus.", not: [Toughness]}
  Crew Size: A trait. Each card On Deck counts 1, plus every bonus. It may be more than your Capacity.
  Capacity: How many cards your ship can hold On Deck, shown as an ant. It is not a trait.
  Trait: Speed, Durability or Crew Size. A trait is never less than 0.
  Crew: A bug. Play it On Deck for a lasting bonus, or spend it as a Maneuver.
  On Deck: The row of Crew above your ship.
  Overboard: From On Deck to the discard pile.
  Maneuver: The lower effect of a Crew card, played from your hand during a Quest.
  Supply: The upper half of a split card, which takes effect once.
  Quest: A contest among all players, for the points in its corner.
  Event: A Hazard or a Quest that takes place as soon as it is drawn.
  Hazard: An Event that strikes every player.
  Stash: The cards tucked under the right of your ship. Their coins score, and break ties.
  Logbook: The Quests that you have won, tucked under the foot of your ship.
  Coin: {means: "What a card is worth in your Stash, shown in its top left corner.", not: [gold]}
  Rival: Any other player.

icons: {bugs: art/bugs.svg}
theme:
  color: "#16474a"
  accent: "#c98a2b"
  font: Source Sans 3
  heading_font: Alegreya
  emblem: dragonfly
  cover: art/cover.svg
types:
  Hazard: {color: "#a83a28", icon: storm}
  Quest Event: {color: "#2f5590", icon: flag}

# Every word that a rulebook prints and the designer did not write. A game changes any of them under `words:`.

# Headings
rulebook: Rulebook
quick_reference: Quick reference
contents: Contents
goal: How the game ends
components: Components
zones: Where things go
tracks: What to keep track of
setup: Set-up
turn: Your turn
actions: Actions
rules: Rules
tables: Tables
examples: Examples
collisions: When rules collide
card_reference: Card reference
faq: Questions and rulings
glossary: Glossary
credits: Credits

# Call-outs
note: Note
tip: Tip
example: Example
warning: Watch out

# The title page and the margins
players: Players
duration: Time
ages: Age
version: Version {version}
page: page

# Components and tables
one_card: 1 card
card_count: "{n} cards"
one_piece: 1 piece
piece_count: "{n} pieces"
also_needed: "You also need:"
result: Result
case: Case
number: Number
or_more: "{n} or more"
or_less: "{n} or less"
from_to: "{low} to {high}"

# When rules collide
cannot_beats_can: If one rule says that you cannot do something, and another that you may or must, then you cannot.
cards_beat_rules: If a card disagrees with this rulebook, follow the card.
precedence_order: "Use the first of these that settles the question:"
exceptions: "Where both rules of a pair apply, the first one wins:"
exceptions_first: "These named exceptions come before all else:"
beats: wins over

# Credits
invented: "Invented for this edition: {things}."
some_of: "{n} of {all}"
colophon: Built-in icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0 (creativecommons.org/licenses/by/3.0). Built-in fonts by Adobe and the Noto project, under the SIL Open Font License 1.1. Emoji from Twemoji, by Twitter, under CC BY 4.0.

# Zones, state and actions, where the game gives them no text
per_player: Each player has their own.
per_card: One for each card.
per_card_of: "One for each of the {deck}."
shared: Shared by all players.
zone_starts: "Starts with: {decks}."
zone_active: Cards here are in effect.
zone_stays_empty: If it is empty, a draw takes nothing.
zone_refills: "When it runs out: {steps}"
track: Can be {range}; starts at {start}.
only_if: Only if {condition}.

# Steps
step_move_all: Move all cards from {source} to {target}.
step_move_one: Move the top card of {source} to {target}.
step_move: Move {n} cards from {source} to {target}.
step_shuffle: Shuffle {zone}.
step_roll: Roll {dice} and call the result {name}.
step_add: Add {n} to {field}.
step_subtract: Subtract {n} from {field}.
step_set: Set {field} to {n}.
step_play_top: Play the top card of {zone}.
step_do: Take the {action} action.
step_if: "If {what}:"
step_else: "Otherwise:"
step_each: "For each {what}:"
step_each_in: "For each {what} in {among}:"
step_repeat_forever: "Again and again:"
step_each_player: "Each player, in turn:"
step_repeat: "Do this {what} times:"
step_choose: Choose {what}.
option_play: play a card from {zone}
step_choose_action: "Choose one action: {actions}."

# Conditions
your: your {thing}
the: the {thing}
owned: "{owner}’s {thing}"
count_of: the number of cards in {zone}
at_least: is at least
at_most: is at most
more_than: is more than
less_than: is less than
is: is
is_not: is not
in: is one of
and: and
or: or
not: not
"true": "yes"
"false": "no"

# Editions
with_editions: "With {things}"
edition_needs: "Always play it with {things}."
edition_not_with: "Do not play it with {things}."
edition_removes: "Leave out {things}."

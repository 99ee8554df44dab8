rules:
  # Winning and losing
  escape:
    name: Escape
    section: Endings
    text: Carry the Flight Data into the Airlock, and you win.
    win: you
    when: you.has_data and you.room = airlock
    overrides: [killed, inferno]
  last_alive:
    name: Last one alive
    section: Endings
    text: If every rival has been killed, you win.
    ruling: The survivor wins at once, and need not play on alone.
    win: you
    when: not any(opponents)
    overrides: [killed, inferno]
  killed:
    name: Killed
    section: Endings
    text: A Runner who is killed discards their hand and is out of the game.
    lose: you
    when: you.killed
  inferno:
    name: Inferno
    section: Endings
    text: If fire has reached all the rooms and no more can be discovered, everyone loses.
    ruling: Tiles still in the room deck count as rooms that are not on fire, as long as the ship has an open door.
    invented: true
    lose: everyone
    when: every(r.burning for r in ship) and not can_grow

  your_turn:
    name: Your turn
    section: Turn
    text: In a turn you may move, search and play a card. You must do at least one of the three.
    ruling: Moving and searching come in either order, and playing a card always comes last. You cannot simply pass.
    played_by: turn

  # Moving
  one_move:
    name: Move
    section: Moving
    text: Once a turn, go to an adjoining room or explore through an open door.
    forbid: [move, explore]
    when: you.rooms_walked >= you.move_limit
  exploring:
    name: Explore
    section: Moving
    text: Lay the top room tile beyond the door, turned as you like so long as one of its doors meets yours. Go in and take a Status card.
    ruling: Only the door that you came through has to match. Any other door may face a wall.
    played_by: [explore, lay_room]
  no_rooms_left:
    name: The edge of the ship
    section: Moving
    text: When the room deck is empty, open doors lead nowhere.
    forbid: [explore, lay_room]
    when: count(room_deck) = 0
  dash:
    name: Dash
    section: Moving
    text: If you do nothing else all turn, you may move a second time. Both rooms must be discovered already.
    permit: move
    when: you.rooms_walked = 1 and not you.explored and not you.searched
    overrides: one_move
  dash_ends_turn:
    name: Out of breath
    section: Moving
    text: Your turn ends after a second move.
    after: move
    when: you.rooms_walked > 1
    do: [set you.finished to true]
  data_is_heavy:
    name: A heavy load
    section: Moving
    text: With the Flight Data you never move more than one room a turn.
    ruling: Being sent, pulled or teleported by a card is not a move.
    forbid: [move, explore]
    when: you.has_data and you.rooms_walked >= 1
    overrides: dash
  data_is_loud:
    name: A loud load
    section: Moving
    text: After you move with the Flight Data, take a Status card.
    ruling: If you explore with it, you take one card in all.
    after: move
    when: you.has_data
    applies_after: dash_ends_turn
    do: [do take_status]

  # Cards
  one_search:
    name: Search
    section: Searching
    text: Once a turn, search your room by taking a Status card.
    ruling: A room can be searched on any number of turns, and a hand holds any number of Status cards.
    forbid: search
    when: you.searched
  hazards_strike:
    name: Hazards
    section: Searching
    text: You must play a Hazard as soon as you take it, in whatever room you are.
    ruling: Fires and Graves stop only the cards that you choose to play. That is how Hull Breach can clear them.
    must: play
    when: card.type = hazard and you = game.active
    overrides: [fire_ban, grave_ban]
  prevented_hazards:
    name: Prevented Hazards
    section: Searching
    text: If a card in your hand prevents a Hazard, discard the Hazard with no effect. Your turn still ends.
    instead_of: play
    when: card.type = hazard and not can(suffer, card)
    do: [move card to discards, set you.finished to true]
  reshuffling:
    name: An empty deck
    section: Searching
    text: If the Status deck is empty when you need a card, shuffle the discards into a new one and start a fire in Engineering.
    ruling: While Engineering is undiscovered, that fire starts in your own room.
    after: reshuffle
    do:
      - do start_fire with (if engineering in ship then engineering else you.room)
  play_ends_turn:
    name: Play
    section: Playing cards
    text: Playing a card ends your turn, once you have done all that it says.
    ruling: A card that you play during a rival's turn ends nobody's turn.
    after: play
    when: you = game.active
    do: [set you.finished to true]
  own_turn_only:
    name: Wait your turn
    section: Playing cards
    text: You play cards only on your own turn.
    forbid: play
    when: you != game.active
  interrupts:
    name: Interrupts
    section: Playing cards
    text: An Interrupt may be played at any time, on anyone's turn, even in answer to a card before that takes effect.
    ruling: >-
      It can come before or after a move or a search, but never part-way through one, nor through a card's effect. It
      cannot answer another Interrupt.
    permit: play
    when: card.type = interrupt and you != game.active
    overrides: own_turn_only
  passive_cards:
    name: Passive cards
    section: Playing cards
    text: A Passive card is never played. It works for as long as you hold it.
    forbid: play
    when: card.type = passive
  used_items:
    name: Used Items
    section: Items
    text: An Item that is played or discarded goes under the Item deck.
    ruling: That includes Isotopes, though Main Power never goes down again.
    invented: true
    after: [play, discard]
    when: card.deck = items and card in discards
    do: [move card to bottom of item_deck]
  used_cards:
    name: Used cards
    section: Playing cards
    text: Played and discarded Status cards go to the discards. A played Hard Reset leaves the game.
    played_by: [hand, reserve]
  used_codes:
    name: One login
    section: Playing cards
    text: Access Codes leave the game once they are played or discarded.
    ruling: They are never shuffled in with the Status cards.
    invented: true
    after: [play, discard]
    when: card = access_codes
    do: [move card to spent]
  item_limit:
    name: Item limit
    section: Items
    text: You have one Item slot. Whenever you hold more Items than you have slots, discard one of your choice.
    ruling: You see a new Item before you choose. If the Item deck is empty, you take nothing.
    after: [take_item, discard]
    when: count(your_items) > you.item_limit and not you.resetting
    applies_after: [used_items, used_codes]
    do: [do discard from your_items]
  reset_discards_everything:
    name: Nothing is kept
    section: Items
    text: Hard Reset and being killed discard everything, even a card that says it cannot be discarded.
    ruling: Against every other discard, such a card stays, and you give up another if you have one.
    must: discard
    when: you.resetting
    overrides: [familiar, portable_storage_unit]

  # Terminals
  terminals:
    name: Logging in
    section: Terminals
    text: Play [[Systems Access]] in a room with a terminal to take an Item.
    ruling: Access Codes and Key Card are both Systems Access, and work alike.
    played_by: take_item
  download:
    name: The download
    section: Terminals
    invented: true
    text: In ANGEL, with Main Power restored, you take the Flight Data instead.
    ruling: Every Runner can download one copy, so the race is on until someone is out of the door.
    played_by: download
  jamming:
    name: Jammed
    section: Terminals
    text: After Interference, nobody can play Systems Access until the turn is over.
    ruling: The jam ends with the turn in which it began, whoever's turn that is. On your own turn it is over at once.
    forbid: play
    when: card.type = systems_access and game.jammed

  # Dangers
  fire_spreads:
    name: Starting a fire
    section: Fire and Graves
    text: Put a fire token in the room. If it has one, the token goes to the nearest room that has none, counted through doors.
    ruling: The Runner whose turn it is chooses between rooms that are equally near. If every discovered room burns, no token is placed.
    played_by: start_fire
  fire_ban:
    name: Smoke
    section: Fire and Graves
    text: You cannot play Status cards in a room that is on fire.
    forbid: play
    when: card.deck = status and you.room.burning and not you.fireproof
    overrides: interrupts
  grave_ban:
    name: Dread
    section: Fire and Graves
    text: You cannot play Status cards in a room with a Grave.
    forbid: play
    when: card.deck = status and you.room.grave > 0
    overrides: interrupts
  bleeding_out:
    name: Bleeding out
    section: Bleeding
    text: Count {bleeding_turns} of your turns, starting with the next. If you are still Bleeding when the last one ends, you are killed.
    ruling: Skipped turns count.
    played_by: bleeding
  cure:
    name: The cure
    section: Bleeding
    text: You stop Bleeding the moment you are in Medical.
    played_by: bleeding
  bloody_hands:
    name: Shaking hands
    section: Bleeding
    text: You cannot play Systems Access while you are Bleeding.
    forbid: play
    when: card.type = systems_access and you.bleeding

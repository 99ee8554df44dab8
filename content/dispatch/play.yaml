state:
  game:
    main_power: {is: [down, restored], told_as: "Main Power is {value}"}
    jammed: {is: flag, lasts: this turn, told_as: nothing}
    relic_room: rooms
  player:
    room: {is: rooms, told_as: "{who} is in {value}"}
    came_from: {is: rooms, told_as: nothing}
    has_data: flag
    bleeding: {is: flag, lasts: bleeding_turns turns, ends_when: you.room = medical, on_expiry: [do die]}
    killed: flag
    fireproof: flag
    item_limit: {is: 1..9, called: [Item slots], told_as: nothing}
    resetting: {is: flag, told_as: nothing}
    took_a_card: {is: flag, told_as: nothing}  # on their latest turn; only the bot asks
    # What has been done this turn
    rooms_walked: {is: 0..9, lasts: this turn, told_as: nothing}
    move_limit: {is: 1..9, called: [moves], lasts: this turn, told_as: nothing}
    explored: {is: flag, lasts: this turn, told_as: nothing}
    searched: {is: flag, lasts: this turn, told_as: nothing}
    finished: {is: flag, lasts: this turn, told_as: nothing}
  rooms:
    burning: {is: flag, called: [on fire]}
    grave: 0..1
  items: {analysed: flag}

zones:
  room_deck: {starts_with: rooms}
  ship: {called: [in play, map]}
  status_deck: {starts_with: status, when_empty: [do reshuffle]}
  discards: {called: [discard]}
  item_deck: {starts_with: items, when_empty: nothing}
  locker: {starts_with: issue}
  spent: {called: [trash]}
  hand: {per: player, active: true, played_to: discards}
  reserve: {per: player, played_to: spent}

formulas:
  has_access: any(c in you.hand where c.type = systems_access)
  at_a_terminal: you.room.terminal
  your_items: c in you.hand where c.deck = items
  your_interrupts: c in you.hand + you.reserve where c.type = interrupt
  unburnt_rooms: r in ship where not r.burning
  open_doors: {with: {r: rooms}, is: "d in exits(r) where card_at(d, ship) = none"}
  can_grow: any(room_deck) and any(r in ship where any(open_doors(r)))

setup:
  - move airlock to ship
  - set airlock.at to spot(0, 0)
  - Shuffle the room deck, the Status deck and the Item deck.
  - each: player
    do:
      - set you.room to airlock
      - move access_codes from locker to you.hand
      - move hard_reset from locker to you.reserve

turn:
  - set you.took_a_card to false
  - repeat: until you.finished
    do:
      - each: opponent
        do:
          - if: any(your_interrupts)
            then:
              - choose: [play from your_interrupts, pass]
      - choose:
          - move
          - explore
          - search
          - play from you.hand
          - play from you.reserve
          - End the turn:
              when: you.rooms_walked > 0 or you.searched
              do: [stop]

actions:
  move:
    with: {room: "linked(you.room, ship)"}
    do: [add 1 to you.rooms_walked, do enter with room]
  explore:
    when: any(open_doors(you.room))
    do:
      - do lay_room with you.room
      - add 1 to you.rooms_walked
      - set you.explored to true
      - do enter with first(ship)
      - do take_status
  search:
    do: [set you.searched to true, do take_status]

  lay_room:
    with: {beside: ship, door: open_doors(beside)}
    says: ["lay a new tile beside {beside}"]
    do:
      - move 1 from room_deck to ship as tile
      - pick angle from [0, 90, 180, 270] where beside.at in exits(tile, turned(door, angle))
      - set tile.at to turned(door, angle)
  enter:
    with: {room: rooms}
    do: [set you.came_from to you.room, set you.room to room]
  teleport:
    with: {room: rooms}
    says: ["go straight to {room}"]
    do: [do enter with room, set you.came_from to none]
  send:
    with: {runner: player, room: ship}
    says: ["send {runner} to {room}"]
    do: [do teleport with room for runner]
  retreat:
    says: [go back to the room you came from]
    when: you.came_from != none
    do: [do enter with you.came_from]

  take_status:
    do:
      - move 1 from status_deck to you.hand as taken
      - set you.took_a_card to true
      - if: taken.type = hazard
        then: [play taken]
  take_item:
    says: [take an Item]
    do: [move 1 from item_deck to you.hand]
  discard:
    with: {card: you.hand}
    says: ["discard {card}"]
    do: [move card to discards]
  reshuffle:
    do: [move all from discards to status_deck, shuffle status_deck]

  download:
    says: [take the Flight Data]
    do: [set you.has_data to true]
  start_fire:
    with: {origin: ship}
    says: ["start a fire in {origin}"]
    when: any(unburnt_rooms)
    do:
      - pick room from (if origin.burning then fewest(route(origin, r, ship) for r in unburnt_rooms) else [origin])
      - set room.burning to true
  jam:
    do:
      - set game.jammed to true
      - pick target from players
      - do discard from (c in target.hand where c.type = systems_access) for target
  suffer:
    with: {threat: status}
  empty_hand:
    do:
      - set you.resetting to true
      - each: c in you.hand
        do: [do discard with c]
      - set you.resetting to false
      - set you.has_data to false
  reset:
    do: [do empty_hand, do teleport with airlock]
  die:
    says: [be killed]
    do: [do empty_hand, set you.killed to true]

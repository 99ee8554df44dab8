examples:
  - id: first_steps
    text: >-
      Amber explores north from the Airlock, lays the Cargo Hold and takes a Key Card. Then she searches, finds Fire and
      must play it. The Cargo Hold burns, and her turn is over.
    given:
      - &no_hard_resets
        each: player
        do: [move all from you.reserve to spent]
    turns: 1
    draws: [Cargo Hold, Key Card, Fire]
    picks: [explore, "lay room with Airlock and (0, 1)", "0", search]
    expect: [you.room = cargo_hold, key_card in you.hand, cargo_hold.burning]

  - id: dash
    text: Amber dashes from the Airlock through the Cargo Hold to the Reactor Core. She takes no card and can play none.
    given:
      - *no_hard_resets
      # One corridor, running east from the Airlock.
      - &corridor
        each: room in [cargo_hold, reactor_core, angel, medical]
        do:
          - set room.at to spot(count(ship), 0, if room = angel then 90 else 0)
          - move room to ship
    turns: 1
    picks: [move, move with Reactor Core]
    expect: [you.room = reactor_core, count(you.hand) = 1]

  - id: the_job
    text: >-
      Amber holds Access Codes and plays Isotopes in the Reactor Core. Next turn she moves to ANGEL and plays the codes
      for the Flight Data. The Airlock is three rooms away: three turns, and a Status card for each room on the way.
    given: [*no_hard_resets, *corridor, set you.room to reactor_core, move isotopes to you.hand]
    do: [play isotopes, do move with angel, play access_codes]
    expect: [game.main_power = restored, you.has_data, "route(you.room, airlock, ship) = 3", access_codes in spent]

  - id: heavy_load
    text: With the Flight Data, Amber moves one room and takes a card. Not even Emergency Bypass takes her further.
    given: [*no_hard_resets, *corridor, set you.room to angel, set you.has_data to true, move emergency_bypass to you.hand]
    do: [do move with reactor_core, play emergency_bypass]
    draws: [Annex]
    expect: [you.room = reactor_core, annex in you.hand, not can(move)]

  - id: escape
    text: Amber carries the Flight Data into the Airlock, and wins before she would take a card.
    given: [*corridor, set you.room to cargo_hold, set you.has_data to true]
    do: [do move with airlock]
    expect: [you.won, count(you.hand) = 1]

  - id: jammed
    text: >-
      Amber plays her Access Codes in ANGEL with the power on. Cyan answers with Interference and chooses Amber. The codes
      do nothing, and she must discard them.
    given: [*no_hard_resets, *corridor, set you.room to angel, set game.main_power to restored, move interference to opponent.hand]
    do: [play access_codes]
    picks: [Interference, Amber]
    expect: [not you.has_data, not has_access, not you.finished]

  - id: full_pockets
    text: >-
      Amber holds Holding Capacity, a Portable Storage Unit and a Trauma Kit, and takes Isotopes. She keeps all three
      Items. When Transient Amnesia costs her Holding Capacity, she has to give one up.
    given: [*no_hard_resets, "move [holding_capacity, portable_storage_unit, trauma_kit] to you.hand"]
    do: [do take_item, let kept be count(your_items), play transient_amnesia]
    draws: [Isotopes]
    picks: [discard with Trauma Kit]
    expect: [kept = 3, count(your_items) = 2, trauma_kit in item_deck]

  - id: breach
    text: >-
      Amber cannot play her Key Card in the burning Airlock, so she searches. She takes Hull Breach and must play it.
      The fire goes out, but she and Cyan, who is there too, each skip a turn.
    given: [*no_hard_resets, set airlock.burning to true, move key_card to you.hand]
    do: ["let could_play be can(play, key_card)", do search]
    draws: [Hull Breach]
    expect: [not could_play, not airlock.burning, you.turns_to_skip = 1, opponent.turns_to_skip = 1]

  - id: second_beast
    text: >-
      Amber is Bleeding when she takes a second Beast. She answers with Hard Reset and wakes in the Airlock with an empty
      hand. She is alive, but still Bleeding.
    given:
      - *corridor
      - move all from opponent.reserve to spent
      - set you.room to angel
      - set you.bleeding to true
    do: [do search]
    draws: [Beast]
    picks: [Hard Reset]
    expect: [not you.out, you.bleeding, you.room = airlock, count(you.hand) = 0]

  - id: bleeding_out
    text: The Beast wounds Amber, who finds no cure. When her eighth turn after that ends, Cyan is the last one alive.
    given: [*no_hard_resets, set you.turns_to_skip to 9, set opponent.turns_to_skip to 9]
    do: [play beast]
    turns: 17
    expect: [you.out, opponent.won]

  - id: cures
    text: A Trauma Kit cures Amber where she stands, and Cyan is cured by walking into Medical.
    given:
      - *no_hard_resets
      - *corridor
      - move trauma_kit to you.hand
      - set opponent.room to angel
      - each: player
        do: [set you.bleeding to true]
    do: [play trauma_kit, do move with medical for opponent]
    expect: [not you.bleeding, trauma_kit in spent, not opponent.bleeding]

  - id: familiar
    text: With a Portable Storage Unit, Amber keeps the Familiar. Beast, Broken Spirit and Transient Amnesia all pass her by.
    given: [*no_hard_resets, move portable_storage_unit to you.hand]
    do: [do search, play beast, play broken_spirit, play transient_amnesia]
    draws: [Familiar]
    expect: [familiar in you.hand, not you.bleeding, airlock.grave = 0]

  - id: reset_takes_the_familiar
    text: Hard Reset costs Amber the Familiar, its Portable Storage Unit and the Flight Data, so the Airlock is no win.
    given:
      - *corridor
      - move all from opponent.reserve to spent
      - move [familiar, portable_storage_unit] to you.hand
      - set you.room to angel
      - set you.has_data to true
    do: [play hard_reset]
    expect: [count(you.hand) = 0, you.room = airlock, not you.won]

  - id: reset_out_of_turn
    text: As Amber's turn begins, Cyan plays Hard Reset. Amber still has her turn.
    given: [*corridor, move all from you.reserve to spent, set opponent.room to angel]
    turns: 1
    picks: [Hard Reset, move, End the turn]
    expect: [opponent.room = airlock, you.room = cargo_hold]

  - id: reset_after_a_move
    text: Amber moves, and Cyan plays Hard Reset before she goes on. She then searches as usual.
    given: [*corridor, move all from you.reserve to spent, set opponent.room to angel]
    turns: 1
    draws: [Annex]
    picks: [pass, move, Hard Reset, search, End the turn]
    expect: [opponent.room = airlock, annex in you.hand]

  - id: jam_ends
    text: Cyan plays Interference as Amber's turn begins, and picks Amber. Once that turn is over, Cyan can use his own codes.
    given: [*no_hard_resets, *corridor, move interference to opponent.hand]
    turns: 1
    picks: [Interference, Amber, move, End the turn]
    expect: [not has_access, not game.jammed]

  - id: suppressor
    text: With the Fire Suppressor, Amber can play a Key Card in a burning room.
    given: [set airlock.burning to true, "move [fire_suppressor, key_card] to you.hand"]
    expect: can(play, key_card)

  - id: sensor
    text: With the Proximity Sensor, Amber clears a Grave by walking in, and the Beast leaves her alone.
    given: [*no_hard_resets, *corridor, set cargo_hold.grave to 1, move proximity_sensor to you.hand]
    do: [do move with cargo_hold, play beast]
    expect: [cargo_hold.grave = 0, not you.bleeding]

  - id: reflex
    text: With Reflex Action, Amber plays Emergency Bypass into the Reactor Core and then Isotopes.
    given:
      - *no_hard_resets
      - *corridor
      - move [reflex_action, emergency_bypass, isotopes] to you.hand
    turns: 1
    picks:
      [move, Reflex Action, Play a card from your hand, Move, Reactor Core,
       Play a card from your hand, Isotopes]
    expect: [you.room = reactor_core, game.main_power = restored]

  - id: relic
    text: Amber has the Relic analysed and puts its token in the Airlock. Later she teleports there with the Flight Data, and wins.
    given: [*no_hard_resets, *corridor, set you.room to science_lab, "move [relic, structural_analysis] to you.hand"]
    do: [play structural_analysis, play relic, do teleport with angel, set you.has_data to true, play relic]
    picks: [Airlock]
    expect: [you.won, relic in spent]

  - id: fire_spreads
    text: The Airlock and the Cargo Hold are burning, so a new fire in the Airlock goes to the Reactor Core.
    given: [*no_hard_resets, *corridor, set airlock.burning to true, set cargo_hold.burning to true]
    do: [play fire]
    expect: [reactor_core.burning, not angel.burning]

  - id: sensor_beside_a_rival
    text: Amber takes Broken Spirit in the room where Cyan holds the Proximity Sensor. The Grave is removed again at once.
    given: [*no_hard_resets, move proximity_sensor to opponent.hand]
    do: [play broken_spirit]
    expect: airlock.grave = 0

examples:
  - id: a_turn
    text: >-
      Red draws a Spider, then Pollen Cloud, so everyone draws a card. Red replaces the Event, and then brings the
      Spider aboard the Gossamer Pride, for Speed 3, and stashes a Moth, for 3 coins.
    given:
      # Every example starts with empty hands, in a Gossamer Pride: Speed 2, Durability 2, Capacity 4.
      - &fresh_start
        each: player
        do: [move all from you.hand to draw_pile, shuffle draw_pile, set you.ship to gossamer_pride]
    turns: 1
    draws: [Spider, Pollen Cloud, Moth, Ant, Ant]
    picks: [come aboard with Spider, stash with Moth]
    expect: [you.speed = 3, wealth(you) = 3, count(you.hand) = 1, count(opponent.hand) = 1, pollen_cloud in discard]

  - id: ant_aboard
    text: >-
      The Reed Runner has Capacity 4. With an Ant and a Pill Bug On Deck its Crew Size is already 4, yet there is room
      for two more cards. Two Spiders take it to 6.
    given:
      - *fresh_start
      - set you.ship to reed_runner
    do:
      - move [ant, pill_bug] to you.hand
      - do come_aboard with ant
      - do come_aboard with pill_bug
      - let with_two be you.crew_size
      - repeat: 2
        do: [move spider from draw_pile to you.hand, do come_aboard]
    expect: [with_two = 4, you.crew_size = 6, count(you.on_deck) = 4]

  - id: swapping
    text: The Snailshell is full with a Moth and an Ant. Red brings a Spider aboard anyway, and takes the Moth back.
    given: [*fresh_start, set you.ship to snailshell, move moth to you.on_deck, move ant to you.on_deck]
    do: [move spider to you.hand, do come_aboard]
    picks: [Moth]
    expect: [moth in you.hand, spider in you.on_deck, count(you.on_deck) = 2]

  - id: a_quest
    text: >-
      Red has Speed 4 and starts Midnight Mail, then passes. Blue has only Speed 2, but plays a Grasshopper as a
      Maneuver and reaches 5. Red has had their chance, so Blue takes the 4 points.
    given:
      - *fresh_start
      - set you.ship to thistledown
      - move grasshopper to opponent.hand
      - move broken_stopwatch to you.hand
    do: [play broken_stopwatch as quest]
    picks: [play Grasshopper as maneuver]
    expect: [you.result = 4, opponent.result = 5, score(opponent) = 4, opponent.speed = 2, grasshopper in discard]

  - id: a_tie
    text: >-
      Red and Blue both reach Durability 2 in Hornet Ambush. Red has 3 coins and Blue has none, but Blue's Dragonfly
      counts as 6 in a tie. Blue takes the Quest.
    given: [*fresh_start, move moth to you.stash, move dragonfly to opponent.on_deck, move chitincurse_armor to you.hand]
    do: [play chitincurse_armor as quest]
    expect: [score(opponent) = 4, wealth(opponent) = 0, score(you) = 3]

  - id: moth_maneuver
    text: >-
      Red starts Midnight Mail, level with Blue in Speed and in coins. Red plays a Moth as a Maneuver: it goes to the
      Stash, draws a card, and its 3 coins win the tie.
    given: [*fresh_start, move moth to you.hand, move broken_stopwatch to you.hand]
    do: [play broken_stopwatch as quest]
    picks: [play Moth as maneuver]
    draws: [Ant]
    expect: [moth in you.stash, ant in you.hand, score(you) = 7]

  - id: interrupted
    text: >-
      In Midnight Mail, Red plays a Grasshopper and Blue plays a Moth, which draws Luna Regatta. The Grasshopper is no
      help there, so Blue's new coins win the Regatta. Then Red wins Midnight Mail.
    given: [*fresh_start, move grasshopper to you.hand, move moth to opponent.hand, move broken_stopwatch to you.hand]
    do: [play broken_stopwatch as quest]
    picks: [play Grasshopper as maneuver, play Moth as maneuver]
    draws: [Luna Regatta, Ant]
    expect: [luna_regatta in opponent.logbook, broken_stopwatch in you.logbook, you.result = 5, ant in opponent.hand]

  - id: last_place_tie
    text: >-
      Three ships meet Heron Strike, each with an Ant On Deck. Red wins. Blue and Green tie for last with equal coins,
      so both lose their Ant.
    players: 3
    given:
      - *fresh_start
      - set you.ship to old_acorn
      - {each: player, do: [move ant from draw_pile to you.on_deck]}
    do: [do draw with 1]
    draws: [Heron Strike, Moth]
    expect: [score(you) = 3, ant in you.on_deck, not any(p in opponents where any(p.on_deck))]

  - id: hoard
    text: >-
      Cursed Hoard is drawn while Red and Blue have 2 coins each. Blue has a Dragonfly On Deck, so Blue wins the tie,
      and 3 points come off Blue's score.
    given: [*fresh_start, move spider to you.stash, move mosquito to opponent.stash, move dragonfly to opponent.on_deck]
    do: [do draw with 1]
    draws: [Cursed Hoard, Ant]
    expect: [score(opponent) = -1, wealth(opponent) = 2, cursed_hoard.coins = 0, score(you) = 2]

  - id: level_hoard
    text: With nothing to choose between the richest players, Cursed Hoard is discarded.
    given: [*fresh_start]
    do: [do draw with 1]
    draws: [Cursed Hoard, Ant]
    expect: [cursed_hoard in discard, score(you) = 0, score(opponent) = 0]

  - id: armor
    text: >-
      Red fires a Thorn Harpoon at Blue's Spider. It is not Blue's turn, but Blue answers with Chitincurse Armor: the
      Spider stays, and Blue is 2 coins richer.
    given: [*fresh_start, move thorn_harpoon to you.hand, move spider to opponent.on_deck, move chitincurse_armor to opponent.hand]
    do: [play thorn_harpoon as supply]
    picks: [Chitincurse Armor]
    expect: [spider in opponent.on_deck, wealth(opponent) = 2, thorn_harpoon in discard]

  - id: stopwatch
    text: Red draws Sanguine Toll, and Blue answers with Broken Stopwatch. Nobody pays, and Red still draws a replacement.
    given: [*fresh_start, move moth to opponent.stash, move broken_stopwatch to opponent.hand]
    do: [do draw with 1]
    draws: [Sanguine Toll, Ant]
    picks: [Broken Stopwatch]
    expect: [wealth(opponent) = 3, ant in you.hand, sanguine_toll in discard, broken_stopwatch in discard]

  - id: dredging
    text: >-
      Hailstorm lies on top of the discard pile, and Red uses Dredge Net. The net goes to Red's Stash. The hail falls
      again and costs Blue an Ant; then it leaves the game, and Red draws nothing in its place.
    given: [*fresh_start, move hailstorm to discard, move dredge_net to you.hand, move ant to opponent.on_deck]
    do: [play dredge_net as supply]
    expect: [dredge_net in you.stash, hailstorm in out_of_game, ant in discard, not any(you.hand)]

  - id: stopped_dredge
    text: Red dredges up Hailstorm, and Blue answers with Broken Stopwatch. The Hazard leaves the game, and Red draws nothing.
    given: [*fresh_start, move hailstorm to discard, move dredge_net to you.hand, move broken_stopwatch to opponent.hand]
    do: [play dredge_net as supply]
    picks: [Broken Stopwatch]
    expect: [hailstorm in out_of_game, not any(you.hand)]

  - id: dredged_quest
    text: Red dredges up Luna Regatta and wins it. Its 3 points score.
    given: [*fresh_start, set you.ship to thistledown, move luna_regatta to discard, move dredge_net to you.hand]
    do: [play dredge_net as supply]
    expect: [luna_regatta in you.logbook, score(you) = 5]

  - id: below_zero
    text: The Old Acorn has Speed 0 and a Moth On Deck, which still makes 0. A Grasshopper On Deck brings it to 1, not 2.
    given: [*fresh_start, set you.ship to old_acorn, move moth to you.on_deck]
    do: [let before be you.speed, move grasshopper to you.on_deck]
    expect: [before = 0, you.speed = 1]

  - id: omen
    text: Red's Spider Maneuver reveals Cursed Hoard. It adds nothing and curses nobody, and goes back on the draw pile.
    given: [*fresh_start, move spider to you.hand, move moth to you.stash, move broken_stopwatch to you.hand]
    do: [play broken_stopwatch as quest]
    picks: [play Spider as maneuver]
    draws: [Cursed Hoard]
    expect: [you.result = 2, cursed_hoard in draw_pile, score(you) = 7]

  - id: lowest_trait
    text: >-
      The Old Acorn has Speed 0 and nobody On Deck. A Dragonfly Maneuver may raise either Speed or Crew Size, so Red
      takes Speed to 4 and wins Midnight Mail.
    given: [*fresh_start, set you.ship to old_acorn, move dragonfly to you.hand, move broken_stopwatch to you.hand]
    do: [play broken_stopwatch as quest]
    picks: [play Dragonfly as maneuver, Speed]
    expect: [you.result = 4, score(you) = 4]

  - id: scoring
    text: >-
      Red draws the last card and finishes the turn. Red has Boss Fight in the Logbook, and a Moth and a Cursed Trophy
      in the Stash: 6 + 3 − 2 = 7. Blue has Midnight Mail and a Moth, also 7, and wins by 3 coins to 1.
    given:
      - *fresh_start
      - move cursed_trophy from draw_pile to you.logbook
      - move cursed_trophy from draw_pile to you.stash
      - move broken_stopwatch to opponent.logbook
      - {each: player, do: [move moth from draw_pile to you.stash]}
      - move all from draw_pile to out_of_game
      - move ant to draw_pile
    turns: 1
    picks: [End the turn]
    expect: [score(you) = 7, score(opponent) = 7, opponent.won, not you.won]

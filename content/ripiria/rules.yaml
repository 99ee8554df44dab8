rules:
  starting_hand:
    section: Set-up
    text: Deal {hand_size} cards to each player. Shuffle any Event that is dealt back in, unresolved, and deal another.
    played_by: setup
  choosing_ships:
    section: Set-up
    text: Deal {ships_dealt} ships to each player. Choose one in secret. When all have chosen, show them together.
    played_by: setup
  first_player:
    section: Set-up
    invented: true
    text: Choose a first player by lot. Turns pass to the left.
    played_by: turn
  extra_cards:
    name: Extra cards
    section: Set-up
    invented: true
    text: Deal extra cards to the later players, as the table shows.
    played_by: late_start
    ruling: Early players often get one more turn, and the extra cards make up for it.

  ship_speed:
    section: Traits
    text: Your {arrow_right} **Speed** starts at the number on your ship.
    modify: you.speed
    to: you.ship.speed + maneuvering(speed)
  ship_durability:
    section: Traits
    text: Your {shield} **Durability** starts at the number on your ship.
    modify: you.durability
    to: you.ship.durability + maneuvering(durability)
  counting_crew:
    section: Traits
    text: Your {bugs} **Crew Size** starts at the number of cards that you have On Deck.
    modify: you.crew_size
    to: count(you.on_deck) + maneuvering(crew_size)
  lowest_traits:
    name: Never below 0
    section: Traits
    invented: true
    text: A trait that comes to less than 0 counts as 0.
    ruling: Add every bonus and penalty to a trait first, and only then raise it to 0. A Quest adds traits together only after that.
    played_by: [speed, durability, crew_size]

  drawing:
    name: Drawing
    text: Draw {draws_a_turn} cards, one at a time.
    played_by: [turn, draw]
    ruling: When the pile that you draw from is empty, skip that draw and carry on with the turn.
  playing:
    name: Plays
    text: Make up to {plays_a_turn} plays. Each is to play a card or to stash one.
    played_by: turn
    ruling: >-
      Mix them as you like, or stop early. Stashing costs one play, not the whole turn. Maneuvers and the two
      Supplies that answer another card cost none.
  stashing:
    name: Stash a card
    section: Plays
    text: Tuck any card from your hand into your [[Stash]], with its coins showing.
    played_by: stash
  boarding:
    name: Bring Crew aboard
    section: Plays
    text: Lay a Crew card [[On Deck]]. Its upper effect works for as long as it stays there.
    played_by: come_aboard
  using_supplies:
    name: Use a Supply
    section: Plays
    text: Do what the upper half of a split card says. Then discard it, unless it has gone to a Stash.
    after: play
    when: event.ability in [supply, reaction] and card in table
    do: [move card to discard]
  starting_quests:
    name: Start a Quest
    section: Plays
    text: Lay a split card in the middle and read out its lower half. Everyone competes for it.
    played_by: compete
  full_ship:
    name: A full ship
    text: If a new bug puts you over your Capacity, take one that was already On Deck back into your hand.
    after: come_aboard
    when: count(you.on_deck) > you.ship.capacity
    do: [pick relieved from you.on_deck where relieved != bug, move relieved to you.hand]
    ruling: The swap is a single play. Capacity counts cards, so your Crew Size can be greater.
  own_turn_only:
    name: Your turn only
    text: You play cards only on your own turn.
    forbid: play
    when: you != game.active
  reactions:
    name: Answers
    text: "[[Broken Stopwatch]] and [[Chitincurse Armor]] are played at the moment that they name, on anyone's turn."
    permit: play
    when: event.ability = reaction
    overrides: own_turn_only

  maneuver_order:
    name: Maneuver
    section: Quests
    text: Going left from whoever played or drew the Quest, each player plays the Maneuver of one Crew card, or passes.
    permit: play
    when: event.ability = maneuver
    overrides: own_turn_only
  best_wins:
    name: Compare
    section: Quests
    text: Add up what the Quest asks for, from ship, Crew and Maneuver. The highest total takes it into their [[Logbook]].
    played_by: [judge_quest, win_quest]
  quest_ties:
    name: Break a tie
    section: Quests
    text: Of those who tie, whoever has the richest Stash wins. If that is level too, discard the Quest.
    modify: you.tie_break
    to: wealth(you)
  spent_maneuvers:
    name: Clear up
    section: Quests
    text: Maneuvers wait beside their Quest until it is decided. Then discard them, in the order of play.
    after: play
    when: event.ability = maneuver and card in table
    do: [set card.helps_with to game.contest, move card to you.maneuvers]
  unclaimed_quests:
    name: Unclaimed Quests
    text: A Quest that nobody wins is discarded.
    after: play
    when: event.ability = quest and card in table
    do: [move card to discard]
  last_place:
    name: Last place
    text: The lowest total comes last. In a tie, the one with the fewest coins in their Stash does; if that is level too, they all do.
    played_by: judge_quest

  events_strike:
    name: Drawn Events
    section: Events
    text: An Event takes place as soon as it is drawn, on anyone's turn. Players act in turn, from the one who drew it.
    permit: play
    when: card.deck = events
    overrides: own_turn_only
    ruling: >-
      An Event drawn in the middle of a Quest is finished first. Maneuvers count only toward the Quest that they were
      played for.
  revealing:
    name: Revealed Events
    section: Events
    text: An Event that is only revealed does nothing.
    played_by: receive
    ruling: Both [[Skyward Scrying]] and the [[Spider]] Maneuver reveal cards. An Event among them waits until it is drawn.
  replacing_events:
    name: Replacements
    section: Events
    text: Afterward, discard the Event unless it was won. Whoever drew it draws again.
    after: receive
    do:
      - {if: card in table, then: [move card to discard]}
      - do draw_from with source
  dredged_events:
    name: Dredged Events
    section: Events
    text: An Event drawn from the discard pile takes place, then leaves the game unless it was won. It is not replaced.
    after: receive
    when: source = discard_pile
    overrides: replacing_events
    do:
      - {if: card in table, then: [move card to out_of_game]}
    ruling: >-
      Such an Event leaves the game so that [[Dredge Net]] cannot haul up the same Hazard for ever. A Quest Event that
      somebody wins goes to their Logbook and scores as usual.

  landing:
    name: Final score
    text: >-
      When the draw pile runs out, finish the turn. Add the points in your Logbook to the coins in your Stash: the
      highest score wins.
    when: game.landed
    winner: [most score(you), most wealth(you)]
    still_tied: share
    ruling: Between equal scores, the one with more coins in their Stash wins. If that is level too, they share the win.

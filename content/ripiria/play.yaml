abilities: [supply, quest, maneuver]

phrases:
  "stash {what}": {means: "put {what} into your Stash"}
  last place: {means: each player who is last}
  rival Crew: {means: enemy Crew}

state:
  game:
    contest: {is: card, told_as: nothing}   # the Quest or Event that is being decided
    landed: {is: flag, told_as: nothing}
  player:
    ship: {is: ships, told_as: "{who} flies {value}"}
    speed: {is: 0..40, clamp: true}
    durability: {is: 0..40, clamp: true}
    crew_size: {is: 0..40, clamp: true}
    tie_break: {is: number, called: [coins for breaking Quest ties]}
    plays: {is: 0..9, start: plays_a_turn, lasts: this turn, told_as: nothing}
    result: {is: number, told_as: "{who} reaches {value}"}
    came_last: {is: flag, called: [last], told_as: nothing}
  # What a bug is doing as a Maneuver. It is kept on the card, since one Quest can interrupt another.
  crew:
    helps_with: {is: card, told_as: nothing}
    raises: {is: &traits [each_trait, speed, durability, crew_size, lowest_trait], told_as: nothing}
    bonus: {is: 0..4, told_as: nothing}

zones:
  shipyard: {starts_with: ships}
  draw_pile:
    called: [deck]
    starts_with: [crew, voyages, events]
    when_empty: nothing
  discard: {when_empty: nothing}
  table: {}
  out_of_game: {}
  hand: {per: player, played_to: table, when_empty: nothing}
  set_aside: {per: player, seen_by: holder}
  player_aid: {per: player, seen_by: holder}
  on_deck: {per: player, active: true, called: [in play]}
  maneuvers: {per: player}
  stash: {per: player}
  logbook: {per: player}

tables:
  late_start:
    name: Extra cards
    over: 1..4
    columns: [Place in turn order, Extra cards]
    rows: {1: 0, 2..3: 1, 4: 2}
  performance:
    over: &tests
      [speed, durability, crew_size, speed_plus_durability, speed_plus_crew_size, durability_plus_crew_size,
       total_of_all_traits, stash_value]
    rows:
      speed: you.speed
      durability: you.durability
      crew_size: you.crew_size
      speed_plus_durability: you.speed + you.durability
      speed_plus_crew_size: you.speed + you.crew_size
      durability_plus_crew_size: you.durability + you.crew_size
      total_of_all_traits: you.speed + you.durability + you.crew_size
      stash_value: wealth(you)

formulas:
  wealth: {with: {p: player}, is: sum(c.coins for c in p.stash)}
  score: {with: {p: player}, is: wealth(p) + sum(c.points for c in p.logbook)}
  lowest: min(you.speed, min(you.durability, you.crew_size))
  maneuvering:
    with: {trait: *traits}
    is: sum(c.bonus for c in you.maneuvers where c.helps_with = game.contest and (c.raises = trait or c.raises = each_trait))

setup:
  - Shuffle the draw pile and the shipyard.
  - each: player
    do:
      - repeat: until count(you.hand) = hand_size + late_start(you.seat)
        do:
          - move 1 from draw_pile to you.hand as dealt
          - if: dealt.deck = events
            then: [move dealt to draw_pile, shuffle draw_pile]
  - each: player
    do:
      - move ships_dealt from shipyard to you.player_aid
      - pick chosen from you.player_aid
      - move chosen to you.set_aside
  - each: player
    do: [set you.ship to first(you.set_aside), move you.ship to table]

turn:
  - Draw {draws_a_turn} cards.
  - repeat: while you.plays > 0
    do:
      - subtract 1 from you.plays
      - choose:
          - stash
          - come_aboard
          - play as supply from you.hand
          - play as quest from you.hand
          - End the turn: [stop]
  - set game.landed to not any(draw_pile)

actions:
  stash:
    with: {card: you.hand}
    do: [move card to you.stash]

  draw:
    with: {cards: number}
    says: ["draw {cards} cards"]
    told_as: nothing
    do:
      - {repeat: cards, do: [do draw_from with draw_pile]}
  draw_from:
    with: {source: &piles [draw_pile, discard_pile]}
    says: ["draw the top card of the {source}"]
    do:
      - if: source = discard_pile
        then: [move 1 from discard to you.hand as drawn, do receive with drawn and source]
        else: [move 1 from draw_pile to you.hand as drawn, do receive with drawn and source]
  receive:
    with: {card: card, source: *piles}
    when: card.deck = events
    do: [move card to table, set game.contest to card, do face_event with card]
  face_event:
    with: {card: card}
    says: ["{card} takes place"]
    do: [play card]

  come_aboard:
    with: {bug: c in you.hand where c.deck = crew}
    do: [move bug to you.on_deck]
  lose_crew:
    with: {bug: crew, fate: [overboard, back_to_hand, to_your_stash]}
    says: ["send {bug} {fate}", "send {bug} away"]
    do:
      - {if: fate = overboard, then: [move bug to discard]}
      - {if: fate = back_to_hand, then: [move bug to bug.holder.hand]}
      - {if: fate = to_your_stash, then: [move bug to you.stash]}

  # A card lies on top of the table while its text is carried out.
  compete:
    with: {test: *tests}
    says: ["highest {test} wins"]
    do:
      - let goal be top of table
      - each: player
        do:
          - set game.contest to goal
          - choose: [play as maneuver from you.hand, pass]
      - set game.contest to goal
      - {each: player, do: [set you.result to performance(test)]}
      - do judge_quest with goal
  boost:
    with: {trait: *traits, amount: number}
    says: ["+{amount} {trait} for this Quest", "add {amount} to your {trait} for this Quest", "add {amount} to {trait} for this Quest"]
    do:
      - let bug be top of table
      - set bug.raises to trait
      - if: trait = lowest_trait
        then:
          - choose:
              Speed: {when: you.speed = lowest, do: [set bug.raises to speed]}
              Durability: {when: you.durability = lowest, do: [set bug.raises to durability]}
              Crew Size: {when: you.crew_size = lowest, do: [set bug.raises to crew_size]}
      - set bug.bonus to amount
  judge_quest:
    with: {goal: card}
    do:
      - let best be most(p.tie_break for p in most(q.result for q in players))
      - let worst be fewest(p.tie_break for p in fewest(q.result for q in players))
      - each: player
        do:
          - set you.came_last to you in worst
          - each: bug in you.maneuvers where bug.helps_with = goal
            do: [set bug.bonus to 0, move bug to discard]
      - if: count(best) = 1
        then: [do win_quest with goal for sole(best)]
  win_quest:
    with: {goal: card}
    says: [win a Quest]
    do: [move goal to you.logbook]

abilities: [supply, quest, maneuver]

state:
  game:
    contest: {is: card, told_as: nothing}   # the Quest or Event that is being decided
    landed: {is: flag, told_as: nothing}
  player:
    ship: {is: ships, told_as: "{who} flies {value}"}
    speed: {is: 0..40, clamp: true}
    durability: {is: 0..40, clamp: true}
    crew_size: {is: 0..40, clamp: true}
    tie_break: number
    draws: {is: 0..9, start: draws_a_turn}
    plays: {is: 0..9, start: plays_a_turn, lasts: this turn, told_as: nothing}
    extra_speed: {is: 0.., lasts: this turn}
    extra_durability: {is: 0.., lasts: this turn}
    result: {is: number, told_as: "{who} reaches {value}"}
    came_last: {is: flag, told_as: nothing}
  # What a bug is doing as a Maneuver. It is kept on the card, since one Quest can interrupt another.
  crew:
    helps_with: {is: card, told_as: nothing}
    raises: {is: &traits [all_traits, speed, durability, crew_size], told_as: nothing}
    bonus: {is: -2..4, told_as: nothing}

zones:
  shipyard: {starts_with: ships}
  draw_pile:
    starts_with: [crew, voyages, events]
    when_empty: nothing
  discard: {when_empty: nothing}
  table: {}
  revealed: {}
  out_of_game: {}
  hand: {per: player, played_to: table, when_empty: nothing}
  set_aside: {per: player, seen_by: holder}
  player_aid: {per: player, seen_by: holder}
  on_deck: {per: player, active: true}
  maneuvers: {per: player}
  stash: {per: player}
  logbook: {per: player}

tables:
  late_start:
    over: 1..4
    columns: [Place in turn order, Extra cards]
    rows: {1: 0, 2..3: 1, 4: 2}

formulas:
  wealth: {with: {p: player}, is: sum(c.coins for c in p.stash)}
  score: {with: {p: player}, is: wealth(p) + sum(c.points for c in p.logbook)}
  lowest_trait: min(you.speed, min(you.durability, you.crew_size))
  crewed_rivals: p in opponents where any(p.on_deck)
  maneuvering:
    with: {trait: *traits}
    is: sum(c.bonus for c in you.maneuvers where c.helps_with = game.contest and (c.raises = trait or c.raises = all_traits))

setup:
  - shuffle draw_pile
  - shuffle shipyard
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
  - repeat: you.draws
    do: [do draw with face_down_pile]
  - repeat: while you.plays > 0
    do:
      - subtract 1 from you.plays
      - choose:
          - stash
          - play from you.hand
          - play as supply from you.hand
          - play as quest from you.hand
          - End the turn: [stop]
  - set game.landed to not any(draw_pile)

actions:
  stash:
    with: {card: you.hand}
    do: [move card to you.stash]

  draw:
    with: {source: [face_down_pile, discards]}
    do:
      - if: source = discards
        then: [move 1 from discard to you.hand as drawn, do receive with drawn and source]
        else: [move 1 from draw_pile to you.hand as drawn, do receive with drawn and source]
  receive:
    with: {card: card, source: [face_down_pile, discards]}
    when: card.deck = events
    do: [move card to table, set game.contest to card, do face_event with card]
  face_event:
    with: {card: card}
    do: [play card]

  come_aboard:
    with: {bug: crew}
    do: [move bug to you.on_deck]
  discard_crew:
    when: any(you.on_deck)
    do: [pick bug from you.on_deck, do lose_crew with bug and overboard]
  lose_crew:
    with: {bug: crew, fate: [overboard, to_hand, to_stash]}
    do:
      - {if: fate = overboard, then: [move bug to discard]}
      - {if: fate = to_hand, then: [move bug to you.hand]}
      - {if: fate = to_stash, then: [move bug to you.stash]}

  maneuver_round:
    with: {goal: card}
    do:
      - set game.contest to goal
      - each: player
        do:
          - choose: [play as maneuver from you.hand, pass]
          - set game.contest to goal
  boost:
    with: {bug: crew, trait: *traits, amount: -2..4}
    do: [set bug.raises to trait, set bug.bonus to amount]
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
    do: [move goal to you.logbook]

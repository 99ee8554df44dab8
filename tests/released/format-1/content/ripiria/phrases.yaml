# What each sentence on a card does.
phrases:
  # Crew who are On Deck
  "{n} {trait}": {modify: you.trait, add: n}
  "Counts as {n} toward your Crew Size": {modify: you.crew_size, add: n - 1}
  "{n} coins when you break a tie in a Quest": {modify: you.tie_break, add: n}
  "Draw {n} extra card each turn": {modify: you.draws, add: n}
  "When you win a Quest, you may stash a card from your hand":
    after: win_quest
    do: [choose: [stash, pass]]

  # Maneuvers
  "{n} {trait} for this Quest": {do: [do boost with this and trait and n]}
  "{n} to your lowest trait for this Quest":
    do:
      - choose:
          Speed: {when: you.speed = lowest_trait, do: [do boost with this and speed and n]}
          Durability: {when: you.durability = lowest_trait, do: [do boost with this and durability and n]}
          Crew Size: {when: you.crew_size = lowest_trait, do: [do boost with this and crew_size and n]}
  "Reveal the top card of the draw pile. Add its coins to all your traits for this Quest":
    do:
      - move 1 from draw_pile to revealed as omen
      - show omen to everyone
      - do boost with this and all_traits and omen.coins
      - move omen to draw_pile
  "Send a rival's Crew card back to their hand":
    do:
      - if: any(crewed_rivals)
        then:
          - pick rival from crewed_rivals
          - pick bug from rival.on_deck
          - do lose_crew with bug and to_hand for rival

  # Quests
  "Most {trait} wins":
    do:
      - do maneuver_round with this
      - {each: player, do: [set you.result to you.trait]}
      - do judge_quest with this
  "Most {trait} + {other} wins":
    do:
      - do maneuver_round with this
      - {each: player, do: [set you.result to you.trait + you.other]}
      - do judge_quest with this
  "Most Speed + Durability + Crew Size wins":
    do:
      - do maneuver_round with this
      - {each: player, do: [set you.result to you.speed + you.durability + you.crew_size]}
      - do judge_quest with this
  "Most coins in Stash wins":
    do:
      - do maneuver_round with this
      - {each: player, do: [set you.result to wealth(you)]}
      - do judge_quest with this
  "Last place discards a card from their {place}":
    do:
      - each: you in players where you.came_last and any(you.place)
        do: [pick lost from you.place, move lost to discard]
  "Last place discards a Crew card from On Deck":
    do:
      - {each: you in players where you.came_last, do: [do discard_crew]}

  # Hazards
  "Each player with less than {n} {trait} discards a Crew card from On Deck":
    do:
      - {each: you in players where you.trait < n, do: [do discard_crew]}
  "Each player discards a card from their {place}":
    do:
      - each: you in players where any(you.place)
        do: [pick lost from you.place, move lost to discard]
  "Each player passes a card from their hand to the left, all at once":
    do:
      - each: you in players where any(you.hand)
        do: [pick gift from you.hand, move gift to you.set_aside]
      - {each: player, do: [move all from you.set_aside to opponent.hand]}
  "Each player draws {n} card":
    do:
      - {each: player, do: [{repeat: n, do: [do draw with face_down_pile]}]}

  # Supplies
  "Stash this card": {do: [move this to you.stash]}
  "Put this card in a rival's Stash": {do: [pick rival from opponents, move this to rival.stash]}
  "Gain {n} play": {do: [add n to you.plays]}
  "Draw {n} card": {do: [{repeat: n, do: [do draw with face_down_pile]}]}
  "Draw the top card of the discard pile": {do: [do draw with discards]}
  "{n} Speed this turn": {do: [add n to you.extra_speed]}
  "{n} Durability this turn": {do: [add n to you.extra_durability]}
  "You may stash a card from your hand": {do: [choose: [stash, pass]]}
  "For every {n} Crew Size, you may stash a card from your hand":
    do:
      - {repeat: you.crew_size / n, do: [choose: [stash, Stop: [stop]]]}
  "You may take back a card from your Stash":
    do: [pick wanted or none from you.stash, move wanted to you.hand]
  "Stash one of your Crew from On Deck":
    do:
      - if: any(you.on_deck)
        then: [pick bug from you.on_deck, do lose_crew with bug and to_stash]
  "Take a Crew card from the discard pile":
    do:
      - if: any(c in discard where c.deck = crew)
        then: [pick bug from discard where bug.deck = crew, move bug to you.hand]
  "Take a card at random from a rival's hand":
    do: [pick rival from opponents, move 1 at random from rival.hand to you.hand]
  "Discard a rival's Crew card from On Deck":
    do:
      - if: any(crewed_rivals)
        then:
          - pick rival from crewed_rivals
          - pick bug from rival.on_deck
          - do lose_crew with bug and overboard for rival
  "Reveal the top {n} cards of the draw pile and put them back in any order":
    do:
      - move n from draw_pile to revealed
      - show revealed to everyone
      - repeat: while any(revealed)
        do: [pick lowest from revealed, move lowest to draw_pile]

  # Reactions
  "Play this when a card would take your Crew from On Deck": {reacts_to: lose_crew, when: event.player = you}
  "That bug stays": {do: [cancel event]}
  "Play this when an Event is drawn": {reacts_to: face_event}
  "That Event does not take place": {do: [cancel event]}

# Hold one card, draw one, play one; the last one standing takes the round.
name: Intrigue
players: 2..5
state:
  player: {favours: 0..5, fallen: flag, guarded: flag}
decks:
  court:
    cards:
      - name: Sentry
        rank: 1
        copies: 6
        do:
          - if: any(exposed)
            then:
              - pick p from exposed
              - pick guess from 2..9
              - {if: first(p.hand).rank = guess, then: [do fall for p]}
      - {name: Clerk, rank: 2, copies: 2}
      - name: Duellist
        rank: 3
        copies: 2
        do:
          - pick rival or none from exposed
          - {if: rival = none or first(rival.hand).rank = first(you.hand).rank, then: [stop]}
          - do fall for sole(fewest(first(p.hand).rank for p in [you, rival]))
      - {name: Veil, rank: 4, copies: 2, do: [set you.guarded to true]}
      - name: Herald
        rank: 5
        copies: 2
        do:
          - pick p from exposed + [you]
          - if: heir in p.hand
            then: [do fall for p, stop]
          - move all from p.hand to p.played
          - {if: any(pile), then: [move 1 from pile to p.hand], else: [move 1 from burnt to p.hand]}
      - name: Steward
        rank: 6
        copies: 2
        do:
          - let drawn be min(2, count(pile))
          - move drawn from pile to you.hand
          - {repeat: drawn, do: [pick c from you.hand, move c to bottom of pile]}
      - name: Regent
        rank: 7
        do:
          - if: count(exposed) > 0
            then: [pick p from exposed, let mine be first(you.hand), move all from p.hand to you.hand, move mine to p.hand]
      - {name: Widow, rank: 8}
      - {name: Heir, rank: 9, do: [do fall]}
zones:
  pile: {starts_with: court}
  burnt: {}
  hand: {per: player, played_to: played}
  played: {per: player}
formulas:
  standing: p in players where not p.fallen
  exposed: p in opponents where not p.fallen and not p.guarded
setup: [do deal]
turn:
  - {if: you.fallen, then: [end turn]}
  - set you.guarded to false
  - move 1 from pile to you.hand
  - choose: [play from you.hand]
  - if: count(standing) = 1 or count(pile) = 0
    then:
      - let best be most(sum(c.rank for c in q.played) for q in most(first(p.hand).rank for p in standing))
      - each: p in best
        do: [add 1 to p.favours]
      - do deal
actions:
  fall: {do: [set you.fallen to true, move all from you.hand to you.played]}
  deal:
    do:
      - move all from burnt to pile
      - each: player
        do: [move all from you.hand to pile, move all from you.played to pile, set you.fallen to false, set you.guarded to false]
      - shuffle pile
      - move 1 from pile to burnt
      - each: player
        do: [move 1 from pile to you.hand]
rules:
  mourning:
    text: With the Widow in hand, you cannot play the Regent or a Herald.
    forbid: play
    when: widow in you.hand and (card = regent or card = herald)
  loyalty:
    text: You cannot play the Heir while you hold a lower card than the Widow.
    forbid: play
    when: card = heir and any(c in you.hand where c.rank < 5)
  crowned: {text: Whoever has 4 favours wins., win: you, when: you.favours >= 4}
answers: {several_win: they share the win}

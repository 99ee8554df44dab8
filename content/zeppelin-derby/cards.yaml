decks:
  race:
    name: Race cards
    total: 14
    cards:
      - name: Aether Mines!
        copies: 2
        type: Dirty Trick
        text: Roll a die. If it reaches from your opponent to the nearest mine, they miss their next turn.
        do: [do mine_attack for opponent]

      - name: Sabotage!
        type: Dirty Trick
        text: Your opponent discards a card, taken at random from their hand.
        when: any(opponent.hand)
        do: [move 1 at random from opponent.hand to set_aside]

      - name: Grappling Harpoon
        type: Dirty Trick
        text: Roll a die. If it reaches from you to your opponent, you may trade places.
        do:
          - roll 1d6 as reach
          - if: reach >= distance(you.position, opponent.position)
            then:
              - choose:
                  Trade places:
                    - let mine be you.position
                    - set you.position to opponent.position
                    - set opponent.position to mine
                  Stay: []

      - name: Headwind
        type: Weather
        text: Roll a die. Your opponent drifts back that many spaces.
        do: [roll 1d6 as gust, subtract gust from opponent.position]

      - name: Tailwind
        type: Weather
        text: You get one more reroll this turn.
        do: [set you.boost to this]
        rules:
          tailwind_reroll: {after: finish_rolling, when: you.boost = this, do: [reroll any of you.dice]}

      - name: Aether Storm!
        type: Weather
        text: If both zeppelins are on the middle course card, turn it half round with them on it. Then race on.
        when: every(p.position in middle_start..middle_end for p in players)
        do:
          - each: player
            do: [set you.position to mirrored(you.position)]
          - set game.storm_turned to not game.storm_turned

      - name: Second Shift
        type: Crew
        text: Roll 3 dice. If their sum is no more than your distance to the finish line, take another turn after this one.
        do:
          - roll 3d6 as effort
          - if: effort <= finish_line - you.position
            then:
              - choose:
                  Take another turn: [add 1 to you.extra_turns]
                  Rest: []

      - name: Teamwork
        type: Crew
        text: If your dice make a full house this turn, double your move.
        do: [set you.boost to this]
        rules:
          teamwork_doubles:
            modify: you.move
            times: 2
            when: you.boost = this and groups(you.dice) = [3, 2]

      - name: Wild Cards
        type: Crew
        text: Choose a card that has already been played, and play it again now.
        reacts_to: mine_attack
        when:
          play: any(c in played where c != this and can(play, c))
          reaction: mine_detection in played and event.player = you and event.cause = aether_mines
        do:
          play:
            - pick copied from played where copied != this and can(play, copied)
            - play copied
          reaction: [cancel event, do mine_attack for opponent]
        rules:
          wild_detection:
            text: Wild Cards may stand in for a played Mine Detection, on your opponent's turn too.
            permit: play
            when: card = this and event.ability = reaction
            overrides: [own_turn_only, one_card_a_turn]

      - name: Mine Detection
        type: Engineering
        text: Play this when [[Aether Mines!]] is played against you. It strikes your opponent instead.
        reacts_to: mine_attack
        when: event.player = you and event.cause = aether_mines
        do: [cancel event, do mine_attack for opponent]
        rules:
          detect_any_time: {permit: play, when: card = this, overrides: [own_turn_only, one_card_a_turn]}

      - name: Don't Spare the Aether
        type: Engineering
        text: Three or more 3s, 4s or 5s add that many spaces to your move this turn.
        do: [set you.boost to this]
        rules:
          aether_bonus: {modify: you.move, add: triple_bonus(you.dice), when: you.boost = this}

      - name: Full Throttle
        type: Engineering
        text: After your usual rolls, reroll as often as you dare. If a rerolled die shows a 3, your turn ends with no move.
        do: [set you.boost to this]
        rules:
          throttle_rerolls:
            after: finish_rolling
            when: you.boost = this
            do:
              - repeat: forever
                do:
                  - reroll any of you.dice as fresh
                  - if: 3 in fresh
                    then: [end turn]
                  - if: not any(fresh)
                    then: [stop]

      - name: Engine Overdrive
        type: Engineering
        text: A run of 2-3-4 or 3-4-5 adds 2 spaces to your move this turn. A run of 2-3-4-5 adds 4 instead.
        do: [set you.boost to this]
        rules:
          overdrive_bonus: {modify: you.move, add: run_bonus(you.dice), when: you.boost = this}

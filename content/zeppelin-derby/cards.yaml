decks:
  race:
    name: Race cards
    total: 14
    template: race
    cards:
      - name: Aether Mines!
        copies: 2
        type: Dirty Trick
        art: art/aether-mines.svg
        text: Your opponent **braves the mines**. (Roll a die. If it reaches from them to the nearest mine, they miss their next turn.)
        flavor: Left over from the war. Allegedly.
        ruling: >-
          Count the spaces to the nearest mine, ahead or behind; a roll of that number or more is a hit. Mines stay
          where they are, and do nothing until this card is played.

      - name: Sabotage!
        type: Dirty Trick
        art: art/sabotage.svg
        text: Play only if your opponent holds a card. Your opponent **discards a card** at random.
        flavor: Has anyone seen the big spanner?
        ruling: The lost card is set aside face down, and does not count as played.

      - name: Grappling Harpoon
        type: Dirty Trick
        art: art/grappling-harpoon.svg
        text: Roll a die. If the result is at least your distance to your opponent, you may **swap positions** with your opponent.
        flavor: After you. No, on second thoughts.

      - name: Headwind
        type: Weather
        art: art/headwind.svg
        text: Roll a die. Your opponent **drifts back** that many spaces.
        flavor: Lovely view of that church. Again.
        ruling: A zeppelin that would drift off the course stops at the start.

      - name: Tailwind
        type: Weather
        art: art/tailwind.svg
        text: When you finish rolling this turn, **reroll any dice** once more.
        flavor: The navigator takes full credit.

      - name: Aether Storm!
        type: Weather
        art: art/aether-storm.svg
        text: Play only if the middle course card holds both zeppelins. **Turn it half round** with them on it, and race on.
        flavor: North will be restored shortly.
        ruling: >-
          The zeppelins and the mine ride round with the card, so whoever was behind is now ahead. The card stays
          turned: read the numbers that are upright, and ignore the dots.
        when: every(p.position in middle_start..middle_end for p in players)
        do:
          - each: player
            do: [set you.position to mirrored(you.position)]
          - set game.storm_turned to not game.storm_turned

      - name: Second Shift
        type: Crew
        art: art/second-shift.svg
        text: >-
          Roll 3 dice. If the total is at most your spaces to go, you may take **another turn** after this one.
        flavor: Sleep is for the runner-up.
        ruling: >-
          Your spaces to go are the move that you would need to win, counted when you play the card.
          The new turn is a whole one, with a card of its own.

      - name: Teamwork
        type: Crew
        art: art/teamwork.svg
        text: If your dice make a [[full house]] this turn, **double your move**.
        flavor: All together now, and mind the cook.
        ruling: >-
          It doubles what the movement table gives. A full house without your ship number is allowed, but twice
          nothing is nothing.
        do: [set you.boost to this]
        rules:
          teamwork_doubles:
            modify: you.move
            times: 2
            when: you.boost = this and groups(you.dice) = [3, 2]

      - name: Wild Cards
        type: Crew
        art: art/wild-cards.svg
        text: Choose a card that has already been played, and **play it again** now.
        flavor: No references, no manners, no fear.
        ruling: >-
          Choose from the face-up cards, whoever played them. If none of those could be played now, neither can this.
          The two count as one card for the turn.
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
        art: art/mine-detection.svg
        text: Play this when [[Aether Mines!]] is played against you. It **strikes your opponent** instead.
        flavor: We believe this is yours.
        ruling: >-
          Play it on your opponent's turn, before the die is rolled. The roll is then measured from their zeppelin,
          and they cannot send the attack back.
        reacts_to: mine_attack
        when: event.player = you and event.cause = aether_mines
        do: [cancel event, do mine_attack for opponent]
        rules:
          detect_any_time: {permit: play, when: card = this, overrides: [own_turn_only, one_card_a_turn]}

      - name: Don't Spare the Aether
        type: Engineering
        art: art/dont-spare-the-aether.svg
        text: >-
          Three of a kind adds to your move this turn. Three 3s **add 3**, three 4s **add 4**, and three 5s **add 5**.
        flavor: The bill goes to the sponsor.
        ruling: Four or five of a kind earn the same bonus as three. There is no bonus for 1s, 2s or 6s.
        do: [set you.boost to this]
        rules:
          aether_bonus: {modify: you.move, add: triple_bonus(you.dice), when: you.boost = this}

      - name: Full Throttle
        type: Engineering
        art: art/full-throttle.svg
        text: >-
          After your usual rolls, **reroll as often as you dare**. If a rerolled die shows a 3, your turn ends with no
          move.
        flavor: The red part is only a suggestion.
        ruling: Only the dice that you throw in these extra rerolls can stop you. A 3 that you leave lying is harmless.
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
        art: art/engine-overdrive.svg
        text: A [[run]] of 2-3-4 or 3-4-5 **adds 2 spaces** to your move this turn. A run of 2-3-4-5 **adds 4** instead.
        flavor: It has never made that noise before.
        ruling: Only your best run counts, so 2-3-4-5 adds 4 spaces in all.
        do: [set you.boost to this]
        rules:
          overdrive_bonus: {modify: you.move, add: run_bonus(you.dice), when: you.boost = this}

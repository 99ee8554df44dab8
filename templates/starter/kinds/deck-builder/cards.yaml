# The text of a card is its logic: reword one, and `pnp check` plays the new wording.
# Put quotes around a text that holds ": " or starts with * or {.
decks:
  # Enough for four players. Cards that start in no zone wait in the box until a sentence creates them.
  starting:
    # Both decks are shuffled together, so they share a back.
    back: &back {name: Market Town, color: "#5a2e1b", icon: village}
    cards:
      - name: Penny
        copies: 24
        type: Money
        icon: coin
        text: Gain **1 coin**.
      - name: Busker
        copies: 8
        type: Show
        icon: lyre
        text: Gain **1 coin** or **1 fame**.
        flavor: Knows three songs. Plays one.

  town:
    back: *back
    cards:
      - name: Purse
        copies: 6
        type: Money
        cost: 2
        icon: two_coins
        text: Gain **2 coins**.
        flavor: It jingles. People notice.
      - name: Strongbox
        copies: 4
        type: Money
        cost: 5
        icon: chest
        text: Gain **3 coins** and **1 fame**.
        flavor: Mostly box.
      - name: Sweep
        copies: 3
        type: Worker
        cost: 2
        icon: broom
        text: Gain **1 coin**. You may trash a card from your discard pile.
        flavor: A thin deck is a quick deck.
      - name: Courier
        copies: 4
        type: Worker
        cost: 3
        icon: letter
        text: Draw 2 cards, then discard a card.
        flavor: Reads only the postcards.
      - name: Baker
        copies: 4
        type: Worker
        cost: 3
        icon: bread
        text: Gain **1 coin** and draw a card.
        flavor: Up before the rumours.
      - name: Guildmaster
        copies: 2
        type: Worker
        cost: 5
        icon: key
        text: Draw a card. Gain **1 fame** for each Worker you have in play.
        flavor: Has not lifted a hammer in years.
      - name: Smuggler
        copies: 2
        type: Worker
        cost: 4
        icon: barrel
        text: Gain a card costing up to 3 from the market.
        flavor: It fell off a barge.
      - name: Juggler
        copies: 4
        type: Show
        cost: 3
        icon: jester
        text: Gain **1 fame**. If you have another Show in play, draw a card.
        flavor: Five eggs, four of them boiled.
      - name: Heckler
        copies: 3
        type: Show
        cost: 4
        icon: shout
        text: Gain **2 coins**. Each opponent with more fame than you loses **1 fame**.
        flavor: He has seen better, and says so.
      - name: Banquet
        copies: 3
        type: Show
        cost: 4
        icon: cake
        text: Gain **1 fame**. You may pay **2 coins** to gain **3 fame**.
        flavor: Nobody forgets who paid.
      - name: Fireworks
        copies: 3
        type: Show
        cost: 6
        icon: sparkles
        text: Gain **4 fame**.
        flavor: Seen from three parishes.

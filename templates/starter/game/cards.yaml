# A card needs only a name. Copy one to make another, and keep the indentation.
# In text: **bold**, *italic*, an icon such as {gold}, and [[Rival]] for a checked reference.
# Put quotes around a text that holds ": " or starts with * or {.
decks:
  journey:
    size: poker
    cards:
      - name: River Gold
        copies: 4
        type: Find
        cost: 1
        text: Gain **2 gold**.
        flavor: Cold feet, heavy pockets.
        icon: river
        # For a picture of your own, add a line such as `art: art/river.png`.

      - name: Buried Chest
        copies: 3
        type: Find
        cost: 3
        text: Gain **4 gold**.
        flavor: The map was right about everything but the depth.
        icon: chest

      - name: Old Mine
        copies: 3
        type: Find
        cost: 2
        text: Roll a die. On 3 or more, gain **4 gold**.
        flavor: Someone left in a hurry.
        icon: pickaxe
        # No phrase in rules.yaml reads this text, so `do` tells the checker how to play it.
        do:
          - roll 1d6 as r
          - if: r >= 3
            then: [add 4 to you.gold]

      - name: Wild Orchard
        copies: 3
        type: Supply
        cost: 0
        text: Gain **2 food**. Gain **1 gold**.
        flavor: Eat half, sell half.
        icon: apple

      - name: Old Friend
        copies: 2
        type: Supply
        cost: 2
        text: Gain **2 gold**. You may play this even if you cannot pay its whole cost.
        flavor: Pay me when you can.
        icon: handshake
        rules:
          # An exception names the rule that it beats. Take `overrides` out, and see what `pnp check` says.
          on_credit:
            permit: play
            when: card = this
            overrides: too_costly

      - name: Magpie
        copies: 3
        type: Trick
        cost: 2
        text: Gain **1 gold**. Your [[Rival]] loses **2 gold**.
        flavor: It keeps a commission.
        icon: raven

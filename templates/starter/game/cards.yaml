# A card needs only a name. Copy one to make another, and keep the indentation.
# Its text is its logic: change "2 gold" to "3 gold", or write a new sentence, and `pnp check` plays that.
# Add `cost: 2` for a badge, or any field of your own, such as `speed: 3`, and it prints.
# In text: **bold**, *italic*, an icon such as {gold}, and [[Rival]] for a checked reference.
# Put quotes around a text that holds ": " or starts with * or {.
decks:
  journey:
    size: poker
    cards:
      - name: River Gold
        copies: 4
        type: Find
        text: Spend 1 food to gain **2 gold**.
        flavor: Cold feet, heavy pockets.
        icon: river
        # For a picture of your own, add a line such as `art: art/river.png`.

      - name: Buried Chest
        copies: 3
        type: Find
        text: Spend 3 food to gain **5 gold**.
        flavor: The map was right about everything but the depth.
        icon: chest

      - name: Old Mine
        copies: 3
        type: Find
        text: Roll a die. On 5 or 6, gain **4 gold**.
        flavor: Someone left in a hurry.
        icon: pickaxe

      - name: Wild Orchard
        copies: 3
        type: Supply
        text: Gain **2 food** and **1 gold**.
        flavor: Eat half, sell half.
        icon: apple

      - name: Old Friend
        copies: 2
        type: Supply
        text: Gain **3 food** and **1 gold**. You may play this even if you have no food.
        flavor: You look as if you could do with some soup.
        icon: handshake
        # An exception names the rule that it beats. Take this out, and see what `pnp check` says.
        overrides: hungry

      - name: Magpie
        copies: 3
        type: Trick
        text: Gain **1 gold**. Your [[Rival]] loses **2 gold**.
        flavor: It keeps a commission.
        icon: raven

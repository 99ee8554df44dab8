# The text of a card is its logic: reword one, and `pnp check` plays the new wording.
# Put quotes around a text that holds ": " or starts with * or {.
decks:
  spellbook:
    cards:
      - name: Wasp
        copies: 3
        type: Creature
        cost: 1
        attack: 1
        health: 1
        icon: wasp
        text: "**Farewell:** Deal 1 damage to your opponent."
      - name: Tortoise
        copies: 3
        type: Creature
        cost: 2
        attack: 1
        health: 4
        icon: turtle
        text: "**Guard**"
        flavor: In the way since 1804.
      - name: Barn Owl
        copies: 3
        type: Creature
        cost: 2
        attack: 2
        health: 1
        icon: owl
        text: When you play this, draw a card.
      - name: Fox
        copies: 3
        type: Creature
        cost: 3
        attack: 3
        health: 2
        icon: fox
        text: When you play this, you may deal 1 damage to an enemy creature.
      - name: White Hart
        copies: 2
        type: Creature
        cost: 3
        attack: 2
        health: 4
        icon: deer
        text: "**Dawn:** Gain 1 life."
      - name: Old Wolf
        copies: 2
        type: Creature
        cost: 4
        attack: 3
        health: 4
        icon: wolf
        text: Your other creatures have +1 attack.
      - name: Bridge Troll
        copies: 2
        type: Creature
        cost: 5
        attack: 4
        health: 6
        icon: troll
        text: "**Guard**"
        flavor: The bridge came later.
      - name: Dragon
        type: Creature
        cost: 6
        attack: 5
        health: 5
        icon: dragon
        text: When you play this, deal 1 damage to each other creature.

      - name: Spark
        copies: 3
        type: Spell
        cost: 1
        icon: lightning
        text: Deal 2 damage to an enemy creature.
        flavor: Point away from face.
      - name: Nettle Tea
        copies: 2
        type: Spell
        cost: 2
        icon: teapot
        text: Gain 3 life and draw a card.
        flavor: It stings less than losing.
      - name: Gust
        copies: 2
        type: Spell
        cost: 2
        icon: wind
        text: Return an enemy creature to its owner's hand.
        flavor: And stay out.
      - name: Second Spring
        copies: 2
        type: Spell
        cost: 1
        icon: sprout
        text: Put a creature from the discard pile into your hand.
        flavor: It was only resting.
      - name: Hailstorm
        copies: 2
        type: Spell
        cost: 4
        icon: storm
        text: Deal 2 damage to each enemy creature and 2 damage to your opponent.

# The text of a card is its logic: reword one, and `pnp check` plays the new wording.
# Put quotes around a text that holds ": " or starts with * or {.
decks:
  kitchen:
    cards:
      - name: Apple Pie
        copies: 8
        type: Pie
        icon: apple
        text: Draw a card, then discard a card.
        flavor: Just like somebody's mother made.
      - name: Honey Tart
        copies: 5
        type: Pie
        icon: honey
        text: If an opponent has more Pies than you, draw a card.
        flavor: Sticky fingers leave evidence.
      - name: Mushroom Pie
        copies: 4
        type: Pie
        icon: mushroom
        text: When this leaves your windowsill, draw 2 cards.
        flavor: Probably the safe kind.
      - name: Fish Pie
        copies: 4
        type: Pie
        icon: fish
        text: Each player passes a card to the left at the same time.
        flavor: The whole street knows.

      - name: Watchdog
        copies: 2
        type: Pet
        icon: dog
        text: Whenever an opponent plays a Prank, you may draw a card. If you do, discard a card.
        flavor: He watches. That is all he does.
      - name: Prize Hen
        copies: 2
        type: Pet
        icon: chicken
        text: At the end of your turn, if you have 3 or fewer cards in your hand, draw a card.
        flavor: One a day, and no questions.

      - name: Long Arm
        copies: 4
        type: Prank
        icon: thief
        text: Move a Pie from an opponent's windowsill to your windowsill.
        flavor: It was cooling. Now it is gone.
      - name: Crows
        copies: 3
        type: Prank
        icon: raven
        text: Each player with the most Pies discards a Pie from their windowsill.
        flavor: They can count, you know.
      - name: Borrow Sugar
        copies: 3
        type: Prank
        icon: door
        text: Steal a random card from an opponent. You may play a card.
        flavor: And the bowl, if you don't mind.
      - name: Open Gate
        copies: 2
        type: Prank
        icon: footsteps
        text: Choose an opponent. They discard a Pet from their windowsill. Draw a card.
        flavor: Oh dear. Was that yours?
      - name: Long Chat
        copies: 2
        type: Prank
        icon: teapot
        text: Choose an opponent. They skip their next turn.
        flavor: And then, would you believe, the other knee.

      # A reaction is played on someone else's turn.
      - name: Rolling Pin
        copies: 6
        type: Retort
        icon: club
        text: "Play this when an opponent would play a Prank: cancel it."
        flavor: Not in my kitchen.

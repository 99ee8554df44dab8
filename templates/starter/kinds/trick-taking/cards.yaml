# The text of a card is its logic: reword one, and `pnp check` plays the new wording.
# `for_each` makes one card for each suit. `&suits` names the list, and `*suits` uses it again.
decks:
  sea:
    hide: [rank] # It is in the name already.
    cards:
      - name: "{type} {rank}"
        for_each: {type: &suits [Reef, Kelp, Tide, Storm], rank: [1]}
        icon: fish
        text: When you play this, gain **1 point**.
        flavor: Too small to keep.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [2]}
        icon: octopus
        text: When you play this, draw a card, then discard a card.
        flavor: Eight sleeves, something up each.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [3]}
        icon: gem
        text: When you capture this, gain **2 points**.
        flavor: Worth getting wet for.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [4]}
        icon: shark
        text: When you capture this, lose **2 points**.
        flavor: Congratulations on your catch.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [5]}
        icon: pirate
        text: When you play this, steal **1 point** from an opponent with more points than you.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [6]}
        icon: turtle
        text: When you play this, if you have the fewest points, gain **1 point**.
        flavor: In no hurry to win.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [7]}
        icon: ship
        text: When you capture this, gain **1 point**.
        flavor: Still has its cargo.
      - name: "{type} {rank}"
        for_each: {type: *suits, rank: [8]}
        icon: whale
        text: When you play this, each opponent with fewer points than you gains **1 point**.

decks:
  ships:
    name: Ships
    total: 8
    invented: true
    fields: {speed: 0..4, durability: 0..4, capacity: 2..5}
    template: ship
    two_sided: true
    back:
      name: Player aid
      entries:
        Your turn: |
          **1.** Draw {draws_a_turn} cards. Resolve and replace Events.
          **2.** Make up to {plays_a_turn} plays: stash a card, bring Crew aboard, use a Supply or start a Quest.
        A Quest: |
          **1.** Going left from whoever began it, each player plays one Maneuver or passes.
          **2.** The highest total wins it.
          **3.** A tie goes to the most coins in Stash. Still level? Discard the Quest.
        Traits: |
          {arrow_right} Speed · {shield} Durability · {bugs} Crew Size
        The end: When the draw pile runs out, finish the turn. Score Logbook points plus Stash coins.
    cards:
      - name: Thistledown
        speed: 4
        durability: 0
        capacity: 3
        art: art/ships/thistledown.svg
        flavor: One sneeze from disaster, and always first home.

      - name: Old Acorn
        speed: 0
        durability: 4
        capacity: 3
        art: art/ships/old_acorn.svg
        flavor: It has been dropped by three different jays.

      - name: Gossamer Pride
        speed: 2
        durability: 2
        capacity: 4
        art: art/ships/gossamer_pride.svg
        flavor: Every thread was spun by moonlight.

      - name: Reed Runner
        speed: 3
        durability: 0
        capacity: 4
        art: art/ships/reed_runner.svg
        flavor: Built narrow to slip between the rushes.

      - name: Walnut Queen
        speed: 1
        durability: 3
        capacity: 3
        art: art/ships/walnut_queen.svg
        flavor: The Carpenter Guild's hardest nut.

      - name: Honey Barge
        speed: 1
        durability: 2
        capacity: 5
        art: art/ships/honey_barge.svg
        flavor: Slow, sticky and never short of volunteers.

      - name: Maple Dart
        speed: 3
        durability: 1
        capacity: 3
        art: art/ships/maple_dart.svg
        flavor: You get used to the spinning.

      - name: Snailshell
        speed: 2
        durability: 3
        capacity: 2
        art: art/ships/snailshell.svg
        flavor: The last owner left very little room.

  # `text` works while the bug is On Deck.
  crew:
    name: Crew
    total: 42
    template: crew
    back: &back {name: Ripiria}
    fields: {coins: 1..3}
    defaults: {type: Crew}
    cards:
      - name: Ant
        icon: ant
        color: "#b5532f"
        copies: 6
        coins: 1
        text: You have +2 Crew Size. (So an Ant counts as 3.)
        maneuver: +3 Crew Size for this Quest.
        flavor: Where you see one, there are three.
        ruling: An Ant fills one place On Deck. With one other bug it makes a Crew Size of 4.

      - name: Pill Bug
        icon: pill_bug
        color: "#4f6a85"
        copies: 6
        coins: 1
        text: You have +2 Durability.
        maneuver: +3 Durability for this Quest.
        flavor: Brace? I was born braced.

      - name: Grasshopper
        icon: grasshopper
        color: "#5c8a34"
        copies: 6
        coins: 1
        text: You have +2 Speed.
        maneuver: +3 Speed for this Quest.
        flavor: Storms are for those who wait.

      - name: Spider
        icon: spider
        color: "#4a4258"
        copies: 6
        coins: 2
        text: You have +1 Speed and +1 Durability.
        maneuver: Reveal the top card of the draw pile. Add its coins to each trait for this Quest.
        flavor: Eight hands on the wheel.
        ruling: The card stays on top of the draw pile. An Event or a [[Cursed Trophy]] adds nothing.

      - name: Dragonfly
        icon: dragonfly
        color: "#1f8288"
        copies: 6
        coins: 2
        text: You have +6 coins for breaking Quest ties.
        maneuver: Add 4 to your lowest trait for this Quest.
        flavor: It is not over until I land.
        ruling: >-
          Each Dragonfly On Deck adds its 6, for first place and for last, and for nothing else. If several traits
          are lowest, you choose among them: with nobody On Deck, Crew Size is 0, but another trait may be 0 too.

      - name: Mosquito
        icon: mosquito
        color: "#a32c47"
        copies: 6
        coins: 2
        text: When you win a Quest, you may stash a card from your hand.
        maneuver: Send one rival Crew card back to hand.
        flavor: I only take a small cut.
        ruling: A rival who has yet to answer the Quest may play the returned bug as their Maneuver.

      - name: Moth
        icon: moth
        color: "#7a5a9a"
        copies: 6
        coins: 3
        text: You have −1 Speed. At the start of your turn, draw 1 card.
        maneuver: Stash this card. Draw 1 card.
        flavor: Higher, please, but gently.
        ruling: A Moth played as a Maneuver stays in your Stash, where its coins count at once.

  # Each card is a `supply` or a `quest`, as its player chooses. It goes by the name of its supply.
  voyages:
    name: Split cards
    total: 30
    template: voyage
    back: *back
    hide: [tests]
    fields: {coins: -2..3, points: 3..6}
    cards:
      - name: Chitincurse Armor
        icon: armor
        copies: 2
        coins: 2
        supply: "Play this when one of your Crew would be sent away: cancel that, and stash this card."
        quest_name: Hornet Ambush
        quest: Highest Durability wins.
        tests: [shield]
        points: 4
        ruling: It answers any card that takes a bug from On Deck, whether overboard, to a hand or to a Stash. It cannot keep a bug aboard a ship that is over its Capacity.

      - name: Broken Stopwatch
        icon: stopwatch
        copies: 2
        coins: 1
        supply: "Play this when an Event would take place: cancel it."
        quest_name: Midnight Mail
        quest: Highest Speed wins.
        tests: [arrow_right]
        points: 4
        ruling: >-
          The Event is discarded, and whoever drew it still draws a replacement. One that came from the discard pile
          leaves the game instead, and is not replaced.

      - name: Skyward Scrying
        icon: telescope
        copies: 2
        coins: 2
        supply: |-
          Reveal the top 3 cards of the draw pile and put them back in any order. Draw 1 card.
          Gain 1 play.
        quest_name: Chase the Comet
        quest: Highest Speed plus Crew Size wins.
        tests: [arrow_right, bugs]
        points: 4

      - name: Dredge Net
        icon: net
        copies: 2
        coins: 2
        supply: Stash this card. Draw the top card of the discard pile.
        quest_name: Raise the Wreck
        quest: Highest Durability plus Crew Size wins.
        tests: [shield, bugs]
        points: 4

      - name: Cursed Trophy
        icon: trophy
        copies: 2
        coins: -2
        supply: Put this card in a rival's Stash.
        quest_name: Boss Fight
        quest: Highest total of all traits wins.
        tests: [arrow_right, shield, bugs]
        points: 6

      - name: Dandelion Sail
        icon: sailboat
        invented: true
        copies: 2
        coins: 1
        supply: |-
          You have +3 Speed this turn.
          Gain 1 play.
        quest_name: Ram the Dam
        quest: Highest Durability wins.
        tests: [shield]
        points: 3

      - name: Bark Plating
        icon: wood
        invented: true
        copies: 2
        coins: 1
        supply: |-
          You have +3 Durability this turn.
          Gain 1 play.
        quest_name: Run the Rapids
        quest: Highest Speed wins.
        tests: [arrow_right]
        points: 3

      - name: Nectar Rations
        icon: honey
        invented: true
        copies: 2
        coins: 1
        supply: Draw 3 cards.
        quest_name: Berry Harvest
        quest: Highest Crew Size wins.
        tests: [bugs]
        points: 4

      - name: Muster Bell
        icon: bell
        invented: true
        copies: 2
        coins: 2
        supply: |-
          Take a Crew card from the discard pile.
          Gain 1 play.
        quest_name: Free the Colony
        quest: Highest Crew Size wins.
        tests: [bugs]
        points: 3

      - name: Thorn Harpoon
        icon: spear
        invented: true
        copies: 2
        coins: 2
        supply: |-
          Send one rival Crew card overboard.
          Gain 1 play.
        quest_name: Hunt the Pike
        quest: Highest Speed plus Durability wins.
        tests: [arrow_right, shield]
        points: 4

      - name: Silk Grapple
        icon: hook
        invented: true
        copies: 2
        coins: 2
        supply: |-
          Steal a random card from a rival.
          Gain 1 play.
        quest_name: Outfly the Wren
        quest: Highest Speed wins.
        tests: [arrow_right]
        points: 5

      - name: False Keel
        icon: crate
        invented: true
        copies: 2
        coins: 1
        supply: Stash this card. You may stash a card from your hand.
        quest_name: Bramble Passage
        quest: Highest Durability wins.
        tests: [shield]
        points: 5

      - name: Bucket Chain
        icon: bucket
        invented: true
        copies: 2
        coins: 1
        supply: For every 2 Crew Size, you may stash a card from your hand.
        quest_name: Storm the Hive
        quest: Highest Crew Size wins.
        tests: [bugs]
        points: 5

      - name: Dewdrop Lens
        icon: magnifier
        invented: true
        copies: 2
        coins: 3
        supply: You may return a card from your Stash to your hand. Stash this card.
        quest_name: Chart the Marsh
        quest: Highest Speed plus Crew Size wins.
        tests: [arrow_right, bugs]
        points: 3

      - name: Shore Leave
        icon: lily_pad
        invented: true
        copies: 2
        coins: 2
        supply: Send one of your Crew to your Stash. Stash this card.
        quest_name: Escort the Queen
        quest: Highest Durability plus Crew Size wins.
        tests: [shield, bugs]
        points: 3

  events:
    name: Events
    total: 10
    template: event
    back: *back
    hide: [coins]
    defaults: {coins: 0}
    cards:
      - name: Hailstorm
        icon: rain
        invented: true
        type: Hazard
        text: Each player with less than 4 Durability sends one of their Crew overboard.
        flavor: Every stone is the size of the galley.

      - name: Hungry Swallow
        icon: bird
        invented: true
        type: Hazard
        text: Each player with less than 4 Speed sends one of their Crew overboard.
        flavor: You need only be faster than the next ship.

      - name: Sanguine Toll
        icon: pirate
        invented: true
        type: Hazard
        text: Each player discards a card from their Stash.
        flavor: The pirates call it a donation.

      - name: Crosswinds
        icon: tornado
        invented: true
        type: Hazard
        text: Each player passes a card from their hand to the left, all at once.
        flavor: Whose hat is this?

      - name: Pollen Cloud
        icon: flower
        invented: true
        type: Hazard
        text: Each player draws 1 card.
        flavor: Who knows what you will bump into.

      - name: Cursed Hoard
        icon: chest
        type: Quest Event
        text: Highest Stash value wins.
        points: -3
        flavor: It always finds the fullest hold.
        ruling: >-
          It strikes when it is drawn, never when it is only revealed, and its winner must take it. A [[Dragonfly]]
          counts only if the richest players are level, and then wins you the curse. If they are still level, it is
          discarded.

      - name: Luna Regatta
        icon: moon
        invented: true
        type: Quest Event
        text: Highest Speed wins. Last place discards a card from their hand.
        points: 3
        flavor: Twice round the moon's reflection.

      - name: Heron Strike
        icon: feather
        invented: true
        type: Quest Event
        text: Highest Durability wins. Last place sends one of their Crew overboard.
        points: 3
        flavor: That was not a reed.

      - name: Pirate Raid
        icon: swords
        invented: true
        type: Quest Event
        text: Highest Crew Size wins. Last place discards a card from their Stash.
        points: 3
        flavor: All legs on deck!

      - name: The Great Falls
        icon: wave
        invented: true
        type: Quest Event
        text: Highest Speed plus Durability wins.
        points: 4
        flavor: The map just says good luck.

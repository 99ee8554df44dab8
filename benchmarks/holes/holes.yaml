# Each entry opens one hole in a sound game, here or in content/: `sound` is replaced by `holed`, and the check should
# then report `code`. `needs` is the situation that shows it.
- {game: duel, hole: armour without a limit, code: out-of-range, needs: A Smith forges a 13th armour.,
   sound: "when: you.armour < 12, ", holed: ""}
- {game: duel, hole: Paladin and Leech feed each other, code: endless-loop,
   needs: One player has both and is healed while the rival has no armour.,
   sound: "when: you.life < 25, ", holed: ""}
- {game: duel, hole: Tyrant with nobody to devour, code: stuck, needs: Tyrant is cast beside fewer than two creatures.,
   sound: "if: any(c in you.field where c != this)", holed: "if: any(you.field)"}
- {game: duel, hole: Raise before any creature has died, code: stuck, needs: Seven turns pass with no death on one side.,
   sound: "pick c or none from you.grave", holed: "pick c from you.grave"}
- {game: duel, hole: Rob an empty hand, code: empty-zone, needs: The rival has played every card.,
   sound: "count(opponent.hand) >= 1", holed: "count(opponent.hand) >= 0"}
- {game: duel, hole: Topple two of the strongest, code: unresolved-tie, needs: The two strongest rivals are level.,
   sound: "pick c or none from most(b.power for b in opponent.field)", holed: "let c be sole(most(b.power for b in opponent.field))"}
- {game: duel, hole: Surge at full mana, code: out-of-range, needs: Surge is kept until turn nine.,
   sound: "min(10, you.mana + 2)", holed: "you.mana + 2"}
- {game: duel, hole: Delve at the end of the deck, code: empty-zone, needs: Delve is cast with two cards left to draw.,
   sound: "move up to 3", holed: "move 3"}

- {game: estates, hole: a fourth pardon, code: out-of-range, needs: One player draws the only Pardon in four shuffles.,
   sound: "you.pardons < 3", holed: "true"}
- {game: estates, hole: a detour behind the start, code: out-of-range, needs: Detour is drawn on space 0 or 3.,
   sound: "(you.space + 20) mod 24", holed: "you.space - 4"}
- {game: estates, hole: two poorest players, code: unresolved-tie, needs: Charity is drawn while two are level.,
   sound: "count(fewest(p.cash for p in players)) = 1", holed: "game.round > 5"}
- {game: estates, hole: a fire with no house, code: stuck, needs: A player with five bare streets draws Fire.,
   sound: "any(s in you.deeds where s.level > 0) and ", holed: ""}
- {game: estates, hole: the last house, code: out-of-range, needs: A fifteenth house is built.,
   sound: " and game.houses > 0", holed: ""}
- {game: estates, hole: a fourth double, code: out-of-range, needs: Four doubles are rolled in a row.,
   sound: "you.doubles = 3", holed: "you.doubles = 4"}
- {game: estates, hole: nothing left to sell, code: endless-loop, needs: A player with no streets cannot pay.,
   sound: " and any(you.deeds)\n", holed: "\n"}
- {game: estates, hole: level in worth and cash, code: unresolved-tie, needs: Two leaders agree in both after 30 rounds.,
   sound: "still_tied: share", holed: ""}

- {game: intrigue, hole: Regent with every rival veiled, code: stuck, needs: All rivals who stand are guarded.,
   sound: "count(exposed) > 0", holed: "count(standing) > 1"}
- {game: intrigue, hole: Herald on the last card, code: empty-zone, needs: Herald is played when the pile is empty.,
   sound: "if: any(pile), then", holed: "if: true, then"}
- {game: intrigue, hole: Heir and Widow forbid each other, code: stuck, needs: A player holds both.,
   sound: "card = heir and any(c in you.hand where c.rank < 5)", holed: "card.rank >= 8 and heir in you.hand"}
- {game: intrigue, hole: level in hand and in played cards, code: unresolved-tie,
   needs: A round runs to its end with two players level in both.,
   sound: "each: p in best", holed: "each: p in [sole(best)]"}

- {game: harvest, hole: more workers than sites, code: stuck, needs: Every site that a worker could use is taken.,
   sound: ", Idle: {when: not can(work), do: [nothing]}", holed: ""}
- {game: harvest, hole: the stock runs short, code: out-of-range, needs: Farmers hoard nearly all 30 sacks.,
   sound: "min(you.fields, game.stock)", holed: "you.fields"}
- {game: harvest, hole: the last plan, code: empty-zone, needs: Ten buildings are built.,
   sound: ", when_empty: nothing", holed: ""}
- {game: harvest, hole: a long drought, code: out-of-range, needs: Six Suns come in a row.,
   sound: "min(5, game.drought + 1)", holed: "game.drought + 1"}
- {game: harvest, hole: Granary and Bakery in either order, code: order-dependent, needs: One player builds both.,
   sound: "applies_after: stores, ", holed: ""}
- {game: harvest, hole: a sixth worker, code: out-of-range, needs: One player hires four times.,
   sound: " and you.workers < 5", holed: ""}
- {game: harvest, hole: level on all three counts, code: unresolved-tie, needs: "Two leaders agree in score, grain and fields.",
   sound: "still_tied: share", holed: ""}

- {game: her-majestys-airship, hole: the last Discovery, code: empty-zone, needs: Every Discovery has been found.,
   sound: "discoveries, when_empty: nothing}", holed: "discoveries}"}
- {game: ripiria, hole: level scores, code: unresolved-tie, needs: Two leaders agree in score and wealth.,
   sound: "\n    still_tied: share", holed: ""}
- {game: ripiria, hole: a Quest with two best results, code: unresolved-tie, needs: Two ships agree in result and tie-break.,
   sound: "if: count(best) = 1", holed: "if: any(best)"}
- {game: ripiria, hole: no crew to discard, code: empty-zone, needs: A player with nobody On Deck must discard crew.,
   sound: "  discard_crew:\n    when: any(you.on_deck)\n", holed: "  discard_crew:\n"}
- {game: dispatch, hole: the last item, code: empty-zone, needs: Every item has been taken.,
   sound: "items, when_empty: nothing}", holed: "items}"}
- {game: dispatch, hole: the whole ship burns, code: stuck, needs: A fire starts when every room is burning.,
   sound: "    when: any(unburnt_rooms)\n", holed: ""}
- {game: space-fleet, hole: a drawn boarding, code: unresolved-tie, needs: Two ships meet and roll the same total.,
   sound: "      - if: attack = defence\n        then: [stop]\n", holed: ""}
- {game: space-fleet, hole: stealing from an empty hold, code: empty-zone, needs: A ship with no treasure is boarded.,
   sound: "room(ship) > 0 and any(loser.loot)", holed: "room(ship) > 0"}
- {game: zeppelin-derby, hole: Sabotage against an empty hand, code: empty-zone, needs: The rival has played every card.,
   sound: "Play only if your opponent holds a card. ", holed: ""}
- {game: zeppelin-derby, hole: Headwind behind the start, code: out-of-range, needs: Headwind meets a ship on the first spaces.,
   sound: "is: 0..60, clamp: true,", holed: "is: 0..60,"}

- {game: bazaar, hole: Shrine and Almshouse feed each other, code: endless-loop, needs: One player opens both and gains a coin.,
   sound: "Once per turn, whenever you gain coins", holed: "Whenever you gain coins"}
- {game: bazaar, hole: Archive and Press feed each other, code: endless-loop, needs: One player opens both and draws.,
   sound: "Once per turn, whenever you draw", holed: "Whenever you draw"}
- {game: bazaar, hole: no card to put back, code: empty-zone, needs: A player ends the turn with an empty hand.,
   sound: "if: count(you.hand) > 0", holed: "if: true"}
- {game: bazaar, hole: a tenth stall, code: out-of-range, needs: One player opens ten stalls.,
   sound: "    when: you.stalls_built < 9\n", holed: ""}

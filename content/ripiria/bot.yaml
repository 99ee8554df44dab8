# How a bot judges a position, in hundredths of a point. No rule depends on this file.
bot_aim: prospects(you) - sum(prospects(p) for p in opponents) / count(opponents)

formulas:
  # A strong ship is worth less as the draw pile runs down, and so at last is a full hand.
  prospects:
    with: {p: player}
    is: 100 * score(p) + count(draw_pile) * strength(p) + 8 * min(count(draw_pile), 10) * min(count(p.hand), 6)
  strength:
    with: {p: player}
    is: >-
      3 * (p.speed + p.durability + p.crew_size) + 6 * count(c in p.on_deck where c = moth)
      + 2 * count(c in p.on_deck where c = mosquito or c = dragonfly)

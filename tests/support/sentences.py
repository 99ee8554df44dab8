"""Card texts for the `duel` kit, put together from parts. `choose` picks one of a list."""

_PARTS = {
    "text": ["<Line>", "<Line>", "<Line> <Sentence>", "<Sentence>\n<Timed>"],
    "line": ["<Sentence>", "<Sentence>", "<Timed>"],
    "sentence": [
        "<Deed>.",
        "<Deed>.",
        "<Deed>, then <deed>.",
        "If <condition>, <deed>.",
        "You may <cost>. If you do, <deed>.",
        "<Cost> to <deed>.",
        "<Players> <they_do>.",
        "Choose one: <deed>; or <deed>.",
        "Look at the top <n> cards of your deck. Put one into your hand and discard the rest.",
    ],
    "timed": [
        "Whenever <event>, <deed>.",
        "At the <edge> of your turn, <deed>.",
        "Your <kind>s have +<n> attack.",
        "While <condition>, this has +<n> health.",
        "Until your next turn, your opponent cannot play <kind>s.",
        "Arrival: <deed>.",
    ],
    "deed": [
        "draw <n> cards",
        "gain <n> <resource>",
        "gain 1 <resource> for each <kind> you control",
        "deal <n> damage to <target>",
        "destroy <card>",
        "return <card> to its owner's hand",
        "give <card> +<n> attack this turn",
        "discard a random card",
        "summon a Rat",
    ],
    "cost": ["discard a card", "pay <n> mana", "lose <n> life"],
    "they_do": ["draws <n> cards", "discards a card", "loses <n> life", "may gain <n> mana"],
    "condition": [
        "you have <n> or more <resource>",
        "you control a <kind>",
        "you have no cards in hand",
        "your opponent has more life than you",
    ],
    "event": ["you play a <kind>", "a friendly <kind> dies", "you discard a card", "this attacks"],
    "target": ["<card>", "your opponent", "each enemy <kind>", "each player"],
    "card": ["a <kind>", "an enemy <kind>", "a friendly <kind>", "a <kind> with <n> or less attack"],
    "players": ["each player", "each other player", "your opponent"],
    "kind": ["Creature", "Beast", "Soldier", "Dragon", "Relic"],
    "resource": ["life", "mana"],
    "edge": ["start", "end"],
    "n": ["2", "3", "4", "5"],
}


def card_text(choose, part="text"):
    first, *rest = choose(_PARTS[part.lower()]).split("<")
    text = first + "".join(card_text(choose, name) + after for name, after in (piece.split(">") for piece in rest))
    return text[0].upper() + text[1:] if part[0].isupper() else text

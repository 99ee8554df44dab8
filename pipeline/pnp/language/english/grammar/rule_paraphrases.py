"""Paraphrases that hold only in a rule. On a card, "you may play one Spell each turn" would be no limit."""

_SETUP = {
    "start~ with <n> cards": "(start~|begin~) [the game] with a hand of <#number:n> [cards]"
    "|draw~ a (opening|starting|initial) hand of <#number:n> [cards]"
    "|draw~ <#number:n> cards (to form|as|for) (their|your|a) (opening|starting|initial) hand",
    "each player starts with <n> cards": "(your|the|each player 's) (opening|starting|initial) hand [size] is "
    "<#number:n> [cards]",
    "deal <n> cards to each player": "deal [out] <#number:n> [cards] each",
    "shuffle the deck": "shuffle (all [of] [the]|the) cards",
    "cards to": "cards face down to",
    "deal <cards> to <players>": "<players> be~ dealt <cards>",
}

_LIMITS = {
    "your <resource> cannot exceed <n>": "<resource> (is (capped at|limited to)|cannot (exceed|go above)) <#number:n>"
    "|(a player|players) cannot (have|hold) more than <#number:n> <resource>"
    "|(no player|nobody|no one) (may|can) [ever] (have|hold) more than <#number:n> <resource>",
    "may only <verb> <n> <noun> each turn": "(may|can) <present:verb> [up to] <#number:n> <noun> (each|per|a) turn",
    "you may only <verb> <n> <noun> each turn": "only <#number:n> <noun> (may|can) be <participle:verb> "
    "(each|per|a) turn",
    "cannot <event> more than <quota>": "(may|can) [only] <event> [only] <quota>",
    "cannot <event> more than once each turn": "cannot <event> twice (in (a|one|the same)|per|each|a) turn",
    "at the end of your turn , discard down to <n> cards": "if you have more than <#number:n> cards [in [your] hand] "
    "at the end of your turn , [you must] discard (the excess|the extra cards)",
    "nobody may <event>": "no <event>|(nobody|no one) <event>",
    "you must have": "you need [to have]",
}

_ENDINGS = {
    "the first player to reach <goods>": "[the] first [player] (to|who) "
    "[score~|collect~|get~ [to]|earn~|gain~|gather~|accumulate~|amass~|hit~] <goods>",
    "<players> wins": "the winner is <players>",
    "whoever has <goods> wins": "you win [the game] by (reaching|having|collecting|scoring) <goods>"
    "|to win , (reach|have|collect|score) <goods>"
    "|the (goal|aim|object) [of the game] is to be the first [player] to (have|reach|collect|score) <goods>",
    "have~ no cards in hand": "(get~ rid of|play~) all [of] (their|your) cards|empty~ (their|your) hand"
    "|run~ out of cards [first]|play~ (their|your) last card",
    "<place> is empty": "the last card (is (drawn|taken) from <place>|(of|in|from) <place> is (drawn|taken))",
    "the deck is empty": "the last card is drawn",
    "the last player left": "the last (surviving|remaining) player",
    "the player with the <most> <resource> wins": "[the] <most> <resource> [total] wins",
    "the game ends when the round is more than <n>": "the game (ends after|lasts [for]|is played (over|for)) "
    "<#number:n> rounds|the game ends (after|at the end of) round <#number:n>",
    "when the round is more than <n> ,": "(after <#number:n> rounds|(after|at the end of) round <#number:n>) ,",
    "when <condition> ,": "when <condition> , the game ends [,] and",
}

_UPKEEP = {
    "after you play <noun> , discard it": "played <noun> (go to the discard pile|are discarded)"
    "|<noun> (are discarded|go to the discard pile) once played",
    "at the end of your turn , lose all <resource>": "[any] (unspent|unused|leftover) <resource> be~ lost "
    "at the end of (your|the|each) turn|<resource> do~ not carry over (between turns|to (the|your) next turn)",
    "at the start of your turn , <deed>": "(begin|start) (your|each) turn by <verb_phrase:deed>",
}

RULE_PARAPHRASES = _SETUP | _LIMITS | _ENDINGS | _UPKEEP

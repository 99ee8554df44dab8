"""Other ways to say what the grammar reads. Each key is the usual wording, and its value a pattern of the others.

They are tried only on a sentence that cannot be read as it stands, so a game's own words come first. A `verb~` in a key
takes the ending of the first `verb~` that was matched. A pattern must have the same meaning wherever its key can be
read. One that begins with a slot is for the start of a sentence.
"""

_IDLE = {
    "": "also|immediately|instantly|simply|just|currently|now|then|directly|successfully|already|still|normally|freely"
    "|outright|automatically|additionally|afterwards|straight [away]|right (away|now)|promptly|actually"
    "|once again|as (normal|usual|a result|a bonus|a reward|a penalty)|at that (moment|time|point)|in (return|addition)"
    "|for any reason|by any means|in any way|as compensation|at all|very"
    "|, or as many as (they can|you can|possible)|[,] if any|[,] if you have any|[,] if there (is one|are any)"
    "|[,] if applicable"
    "|however ,|furthermore ,|moreover ,|meanwhile ,|regardless ,|lastly ,|second ,|in any (case|event) ,|likewise ,"
    "|[,] breaking ties as you (like|wish|choose)|[,] but not both|, friend or foe"
    "|[,] including (your own|yours)|on (both sides|either side) [of the table]",
}

_JOINING = {
    "if": "provided [that]|providing [that]|on [the] condition that|in the event that|in case|assuming [that]|should",
    "if at any time <who>": "if <pronoun:who> ever",
    "while": "whilst|so long as|for so long as",
    "until": "till|til|up until",
    "then": "after (this ,|which)|following (this|that) ,|subsequently|but",
    "and": "as well as|along with|together with|in addition to",
    "and <good>": "plus <good>",
    "<players> does the same": "so (does|do) <players>",
    "otherwise": "failing that|if (this|that) is not the case",
    "if you do": "in (that|this|which) case|if you (choose|decide|opt) to [do (so|this|that)]|having done so"
    "|(once|after) you (do|have done) [so|this|that]|after doing (so|this|that)",
    "if you do not": "if you (decide|opt) not to|if (unable [to]|impossible|not possible)"
    "|if (that|this|it) is (impossible|not possible)|if you have (none|nothing) to <present:_>",
    "if you paid": "if paid",
    "if they cannot": "if they have (none|nothing) to <present:_>",
    "to": "so (as to|that you)|and in (exchange|return)",
    "for": "in (exchange|return) for|(at|for) (the|a) (cost|price) of",
    "whenever": "(any|every|each) time that|for each time|on each occasion that|if ever|after (each|every) time",
    "when": "as soon as|the moment [that]|once|right (after|when)",
    "except": "apart from|aside from|save [for]|besides|excepting|bar|not (including|counting)",
    "everyone except <players>": "all (but|except) <players>",
    "this way": "(due to|by|with|through|using|from|because of|as a result of) this (effect|ability|card 's effect)"
    "|in this (manner|fashion)|like this|by this damage",
    "<verb> this way": "(so|thus) <participle:verb>",
    "choose one :": "your choice :|take your pick :|do (one|1) :|(perform|resolve|use|activate) (one|1) :"
    "|(choose|pick|select) (a|one|1) (effect|option|ability|bonus|reward|action) :",
    "choose <n> :": "(choose|pick|select|do|perform|resolve|use|activate) <#number:n> of "
    "((these|the following) [<#number:_>] [options|effects|abilities|actions|things]|the (options|effects) below) :",
    "either": "choose (to either|whether to)",
    "<a> or <b>": "choose between <verb_phrase:a> and <verb_phrase:b>",
    "<a> and <b>": "both <good:a> and <good:b>",
    "you may <deed> to": "by <verb_phrase:deed> , [you (may|can)]",
    "you may pay <goods> to": "for [(the|a) (cost|price) of] <goods> , [you (may|can)]",
}

_MOODS = {
    "may": "be~ (allowed|permitted|able|free) to|(has|have) the (option|choice|right) to|(may|can) (opt|elect) to"
    "|may , if (you|they) (wish~|want~|like~|choose~) ,",
    "you may": "optionally [,]|if you (wish|want [to]|like|choose|so choose|desire) [,] [you (may|can)]",
    "cannot": "be~ (unable|not (able|allowed|permitted)|forbidden|no longer (able|allowed)) to"
    "|be~ (prevented|prohibited|forbidden|barred|stopped) from|never",
    "<who> cannot": "(prevent~|stop~) <thing:who> from",
    "nobody may": "it is (forbidden|not allowed) to",
    "must <verb>": "need~ to <present:verb>",
    "must": "should|shall|be~ (forced|required|obliged) to|(has|have) got to",
    "<deed>": "(get~ to|both) <verb_phrase:deed>",
    "force~": "cause~|compel~|order~",
    "immune to": "unaffected by|safe from|impervious to",
    "play this when": "play this [card] if|play [this [card]] in response to",
    "play this only if it is your turn": "play [this [card]] (on|during) your [own] turn",
    "when you draw this , play it": "play [this [card]] [immediately] (when|as soon as) "
    "(drawn|it is drawn|you draw it)",
    "you are chosen by <cards>": "(another player|a player|a opponent|someone|anyone) plays <cards> (on|against) you",
    "cancel a <noun>": "((use|play) (this [card]|it) to cancel|[this [card]] cancels|nullify|nullifies) "
    "(a|any|one|1) <noun>|(cancel|undo|negate) (the last <noun> played|a <noun> [that was] just played)",
    "this is in your hand": "you (hold|be~ holding) this [card]|you have this [card] in [your] hand",
    "as it is played": "as (they play it|it is being played)",
    "cancel it": "(it|that card) has no effect",
    "nothing happens": "this [card] has no effect|(keep|hold|save) this [card] until (needed|you need it)",
    "while this is in play": "while it is (there|in front of you)",
    "play this when a player plays <cards>": "play [this [card]] in response to <cards>",
}

_TIMES = {
    "at the start of": "before|at the outset of",
    "at the end of": "after|(before|upon|by) the end of|at the (close|conclusion) of",
    "at the start of <whose> turn": "(after|once) <possessor:whose> turn (begins|starts)",
    "at the end of <whose> turn": "(before|once) <possessor:whose> turn (ends|is over)"
    "|when <possessor:whose> turn is over",
    "at the end of the turn": "(when|as|before|after) (the|this) turn (ends|is over)|at turn 's end",
    "at the end of each turn": "(when|whenever|after) (a|any|each|every) turn ends",
    "at the start of each turn": "(when|whenever|after) (a|any|each|every) turn (begins|starts)",
    "at the end of the round": "(when|as|before|after) (the|this) round (ends|is over)|at round 's end",
    "at the end of each round": "(when|whenever|after) (a|any|each|every) round ends",
    "at the start of each round": "(when|whenever|as|after) (a|the|any|each|every) [new] round (begins|starts)",
    "at the end of the game": "(when|once|after) the game (ends|is over)|at game 's end|during final scoring",
    "each of": "(every|each) one of",
    "this turn": "(for|during) (the (duration|remainder|rest) of (this|the|the current)|the current|one|1|a) turn"
    "|until the turn is over",
    "this round": "during this round|for the (duration|remainder|rest) of (this|the|the current) round"
    "|until (the|this) round (ends|is over)|(for|during) the current round",
    "for the rest of the game": "for the (remainder|duration|rest) of (this|the) game|until [the] end of [the] game"
    "|until the game ends|forever|for good|henceforth",
    "until your next turn": "until next turn|for (one|1|a) [full] round",
    "until the end of <whose> next turn": "until <possessor:whose> next turn ends",
    "until the end of your opponent 's next turn": "until the end of your opponent 's turn",
    "for <n> turns": "(for|during) (the|your) next <#number:n> turns",
    "once": "(one|1|a single) time",
    "3 times": "thrice",
    "times": "(separate|consecutive|successive) times|times (in a row|over)",
    "again": "a second time|once more|one more time",
    "but only <quota>": "[but] no more than <quota>",
    "this only happens <quota>": "this [ability|effect] cannot (happen|trigger|be used) more than <quota>"
    "|only works <quota>|(max|maximum) [of] <quota>",
    "in turn order": "(going|moving|proceeding) (around|round) the table|in (clockwise|player|seating) order"
    "|one (at a time|after (another|the other))",
    "your turn ends": "your turn is [now] over|this ends your turn",
    "end~ your turn": "pass~ (the|your) turn",
    "in <n> turns": "<#number:n> turns from now|after <#number:n> turns",
    "next turn ,": "next turn",
    "now and at the start of your next turn": "(now|this turn) and next turn",
    "the turn it is played": "the turn [that] it (enters|comes into) play",
    "another turn": "a second turn",
    "take~ another turn": "(have~|take~|get~) another go",
    "next turn": "next go",
    "skip~": "sit~ out|pass~ on",
    "skips a turn": "'s [next] turn is skipped",
    "reverse the direction of play": "play [now] (continues|goes|proceeds|moves) "
    "(in the opposite direction|the other way)|(switch|flip|invert) the (direction|order) of play",
    "win~": "be~ the winner",
}

_AMOUNTS = {
    "equal to": "equivalent to|matching|corresponding to|totalling|totaling",
    "the number of": "the (total (number|amount)|count|tally) of|however many|how many",
    "at most": "no (higher|greater|larger|bigger) than|not (exceeding|(more|greater|higher) than|over|above)"
    "|at or (below|under)|a maximum of",
    "at least": "no (lower|smaller) than|not (less|fewer|lower) than|at or (above|over)|a minimum of",
    "more than": "exceeding",
    "is more than": "exceeds",
    "2": "a couple [of]",
    "2 dice": "a pair of dice",
    "6": "half a dozen",
    "12": "a dozen",
    "1": "a single",
    "<n>": "a (bonus|fine|fee|penalty|reward|tax|toll) of <#number:n>",
    "<n> to": "<#number:n> point~ to",
    "<n> from": "<#number:n> point~ from",
    "<n> more": "(a (extra|additional|further)|another) <#number:n>|<#number:n> bonus",
    "the <most>": "the <most> (amount|number) of",
    "the most cards in hand": "the (largest|biggest|fullest) hand",
    "the fewest cards in hand": "the smallest hand",
    "no cards in hand": "a empty hand",
    "no cards in play": "nothing in play",
    "have~ no": "be~ out of|[have~] run~ out of|lack~ [a|any]",
    "have": "have got",
    "have not": "have yet to",
    "all <resource>": "(every|all [of] the) <resource> (you|they) (have~|own~)",
    "a <noun>": "(any|whichever|whatever) <kind:noun> (you|they) (want|like|wish)",
    "a card": "(any|whichever|whatever) card (you|they) (want|like|wish)",
    "each": "each and every|apiece",
    "one of them": "either [of them|card|one]|one or both [of them]",
    "with the <most>": "tied for [the] <most>",
    "with the most <quality>": "with [the] (more|greater|higher) <card_quality:quality>",
    "with the least <quality>": "with [the] (less|lesser|lower) <card_quality:quality>",
    "with a <parity> <quality>": "whose <card_quality:quality> is <parity>",
    "its <quality>": "the <card_quality:quality> it (had|has)",
    "that many cards": "replacements",
    "<n> cards": "<#number:n> new ones",
    "<n> less card": "<#number:n> card~ (less|fewer)",
    "any number of cards": "any cards you do not want",
    "different": "distinct",
    "each card costs": "everything costs",
    "the rest": "whatever (is left [over]|remains)|what (is left [over]|remains)"
    "|the (leftover|unchosen|unselected|unpicked) (card~|one~)|the leftovers",
    "your other": "the rest of your",
    "its cost": "(what|the amount [that]|how much) it cost~",
    "<resource> equal to its cost": "as (many|much) <resource> as it cost~",
    "than it": "than it (did|does|had|has)",
    "divided among": "spread (among|between|across|over)|(divided|split|spread|distributed) "
    "([in] any way|however) you (like|wish|want|choose) (among|between)",
    "deal~ <n> damage divided among": "(distribute~|divide~|split~|spread~) <#number:n> damage (among|between|across)",
}

_PLAYERS = {
    "player~": "person~|participant~",
    "players": "people",
    "opponent~": "adversary~",
    "anyone": "anybody",
    "the next player": "the (following player|player (after you|who (goes|plays|is) next))",
    "the previous player": "the (preceding player|player before you)",
    "in the lead": "winning|leading",
    "in last place": "losing|trailing",
    "be~ in last place": "be~ last",
    ", then that player": ", who",
    "who holds": "holding",
    "choose~ <players>": "(nominate~|name~|designate~|point~ (at|to)) <players>",
    "choice": "choosing",
    "your neighbours": "each [of your] (neighbour~|neighbor~)",
    "<players> gives you <cards>": "demand <cards> from <players>",
    "hold~": "be~ holding",
    "of your choice": "[,] (chosen|picked|selected) by you",
    "chooses one :": "(decides|chooses|picks) (:|whether)",
    "the player with": "whichever player has",
    "to the left": "clockwise|(one|1) (seat|place) (to the left|clockwise)",
    "to the right": "(counter|anti) clockwise|counterclockwise|anticlockwise|(one|1) (seat|place) to the right",
    "controlled by <players>": "in <players> 's control|on <players> 's side",
    "that you control": "in your control|on your side",
    "move~": "move~ your (pawn|piece|meeple|marker|token|figure)",
    "move~ <players>": "move~ <players> 's (pawn|piece|meeple|marker|token|figure)|send~ <players>",
    "forward": "ahead|forwards|onward~",
    "back": "backward~",
    "move~ forward": "advance~",
    "space~": "square~|step~",
}

_PLACES = {
    "draw~ <quantity> <noun>": "draw~ <quantity> <noun> from the pile",
    "pile": "pile including this [card|one]",
    "from": "off [of]|away from|out of",
    "on top of": "atop|face (down|up) on top of",
    "under": "underneath|beneath",
    "top": "uppermost",
    "bottom": "bottommost",
    "the <end> <n>": "the <#number:n> <end>",
    "the top <n> cards of": "the (first|next) <#number:n> cards (from|off|in|of)",
    "the top <n> cards of the discard pile": "the <#number:n> (most recently|last) discarded cards",
    "a card is drawn from <place> , if <place> is empty ,": "the last card "
    "(is drawn from <place>|(of|in|from) <place> is drawn) ,",
    "when you <verb> a card , if your hand is empty ,": "(when|whenever) you <past:verb> "
    "(your last card|the last card (in|of|from) your hand) ,",
    "when you draw a card , if <place> is empty ,": "(when|whenever) you draw the last card (in|of|from) <place> ,",
    "in play": "on the (board|field)|anywhere in play",
    "into play": "(on|onto|to) the (board|field)|in play",
    "to its owner 's hand": "to its owner",
    "in any order": "in (whatever|whichever|a) order (you (like|wish|want|choose|prefer)|of your (choice|choosing))",
}

_CARD_VERBS = {
    "take~": "grab~|snatch~|nab~",
    "steal~": "swipe~|pilfer~|pinch~|snatch~",
    "take~ <cards> at random": "blindly take~ <cards>|take~ <cards> (blindly|without looking|unseen)",
    "give~": "give~ away|hand~ over|donate~|gift~",
    "give~ <cards>": "(give~ <cards> away|hand~ <cards> over)",
    "lose~ <cards>": "give~ up <cards>",
    "draw~": "redraw~",
    "name~ a": "guess~ a",
    "copy <cards>": "[this [card]] (acts|works|counts) as a copy of <cards>",
    "return~": "bring~ back",
    "return~ <cards>": "bring~ <cards> back",
    "take~ <quantity> <noun> from": "(retrieve~|recover~|fetch~|reclaim~) <quantity> <noun> from",
    "put~": "slip~|tuck~|insert~|lay~",
    "put~ <cards> back on": "replace~ <cards> on",
    "put~ <cards> back in": "replace~ <cards> in",
    "remove~": "permanently remove~",
    "shuffle~": "mix~|reshuffle~",
    "look~ at": "(take~|have~|get~) a (look|peek) at|check~|examine~|inspect~|glance~ at|look~ over",
    "search~": "(dig~|sift~|rummage~) through|look~ in",
    "look~ through": "(go~|dig~|sift~|rummage~) through",
    "search~ <places> for <quantity> <noun>": "((search~|look~) for|find~) <quantity> <noun> (in|from) <places>",
    "reveal~ <cards>": "(flip~|turn~) <cards> over",
    "reveal cards": "keep revealing [cards]",
    "draw cards": "keep drawing [cards]",
    "discard cards": "keep discarding [cards]",
    "you find": "you (hit|reach|come to|get)",
    "until you have <n> cards": "until there are <#number:n> [cards] in your hand"
    "|until you have (at least <#number:n>|<#number:n> or (fewer|less|more)) cards",
    "draw~ until you have": "draw~ (up to a hand size of|enough [cards] to have)|bring~ your hand [back] up to",
    "until you have <n>": "until your hand (has|holds|contains) <#number:n>",
    "until you have as many cards as <players>": "(until your hand is the same size as|to match) "
    "<players> 's [hand [size]]",
    "the next <noun> your opponent plays": "your opponent 's next <noun>",
    "down to <n>": "down to <#number:n> or (fewer|less)",
    "discard~ down to": "reduce~ (your|their) hand to",
    "take~ control of": "seize~ control of|take~ over|assume~ control of",
    "create~ a copy of": "make~ a copy of",
    "go~ <destination>": "go~ <destination> instead",
    "unless this is <state>": "unless <adjective:state>",
    "is damaged": "(has|have) (been damaged|taken damage)",
    "draw~ <cards>": "draw~ yourself <cards>",
    "enter~ play": "hit~ the (table|board|field)|be~ (brought|placed) (in|into) play",
    "leave~ play": "be~ removed from play",
    "enter~": "end~ up in",
    "die~": "perish~",
    "when this dies": "(on|upon) its death",
    "it is a card of that type": "it matches",
    "this is undamaged": "this is at full (health|life)",
    "while undamaged": "while at full (health|life)",
    "it survives": "it (lives|is [still] alive|remains alive)",
    "it dies": "(this|that|it|the damage) (was|is) lethal",
    "play~ this": "first play~ this",
    "the first time <who>": "(when|whenever) <pronoun:who> first",
    "the next time <who>": "when <pronoun:who> next",
    "is played": "is first played",
    "you may play <n> more <noun> this turn": "play <count:n> (additional|extra|more) <noun> this turn",
    "the effects of that card": "the effects of that <kind:_> card",
    "is not <a> and is not <b>": "be~ neither <being:a> nor <being:b>",
}

_NUMBER_VERBS = {
    "gain~ <goods>": "(win~|claim~|acquire~|obtain~|pick~ up|be~ (awarded|given|paid)|win~ back) <goods>",
    "lose~ <goods>": "(drop~|give~ up|surrender~) <goods>",
    "pay~ <goods>": "(sacrifice~|expend~|use~) <goods>|put~ <goods> back in the (bank|supply)",
    "pay~": "owe~",
    "steal~ <goods> from <players>": "rob~ <players> of <goods>"
    "|(transfer~|move~) <goods> from <players> to (you|yourself)",
    "exchange~ <a> for <b>": "(exchange~|trade~|swap~|replace~) <goods:a> with <goods:b>",
    "<players> lose~ <goods>": "(subtract~|deduct~) <goods> from <players>",
    "worth <count> <worth>": "[this [card]] (scores|gives [you]|provides|grants|earns [you]|counts as) <count> <worth>",
    "worth <factor> vp": "worth <factor> [as much]",
    "worth <n> vp": "worth <#number:n>",
    "get~": "receive~|be~ (given|granted)|benefit~ from",
    "give~ <gained>": "provide~ <gained>",
    "increase~": "boost~|improve~|enhance~",
    "reduce~": "drop~|cut~|lessen~|diminish~|weaken~",
    "subtract~": "deduct~|take~ away",
    "subtract~ <n> from": "take~ <#number:n> (away from|off)",
    "swap~ <resource> with <players>": "(swap~|trade~|exchange~|switch~) your <resource> [total] (with|for) "
    "<players> 's [<resource:_> [total]]",
    "swap~ <zone> with <players>": "(swap~|trade~|exchange~|switch~) your <zone> (with|for) <players> 's",
    "<players> swap <zone>": "(swap|exchange|switch) the <zone> of <players>",
    "<players> swap <resource>": "(swap|exchange|switch) the <resource> [totals] of <players>",
    "<a> swaps <resource> with <b>": "(swap|exchange|switch) the <resource> of <players:a> (with|and|for) "
    "(the <resource:_>|that) of <players:b>",
    "your <resource> cannot exceed <n>": "you (cannot (have|hold) more than|(can|may) (have|hold) at most) "
    "<#number:n> <resource>",
    "prevent~ the next <n> damage": "prevent~ <#number:n> damage",
    "halve~ <values>": "cut~ <values> in half",
    "become~": "(drop~|fall~|rise~|go~ (up|down)) to|be~ set to",
    "reach~": "hit~|get~ to",
    "is at most <n>": "(drops|falls|is reduced) to <#number:n> [or (less|below|lower)]",
    "is empty": "is (exhausted|depleted|used up)|runs dry",
    "go below": "(drop|fall|be reduced) below",
    "remove~ all": "clear~ all",
    "<sign> <n> <quality>": "a <sign> <#number:n> <card_quality:quality> (bonus|penalty|boost|modifier)"
    "|<sign> <#number:n> (to|on) [its|their] <card_quality:quality>"
    "|a <sign> <#number:n> (bonus|penalty|boost|modifier) to [its|their] <card_quality:quality>",
    "give~ <cards> <sign>": "(buff~|boost~|pump~) <cards> (by|with) <sign>",
    "set~ <value> to <n>": "restore~ <value> to <#number:n>",
    "increase~ <whose> <vital> by": "(heal~|restore~) <possessor:whose> <vital> by",
    "deal~ <n> damage": "(do~|cause~|apply~) <count:n> damage",
    "deal~ <n> damage to <thing>": "(hit~|strike~|damage~) <thing> for <count:n> [damage]",
    "deal~ damage to <thing>": "damage~ <thing>",
    "damage to": "damage (on|upon|against)",
    "damage dealt to": "damage (to|being dealt to|done to|inflicted on)",
    "damage dealt to this": "incoming damage",
    "take~ <n> damage": "(suffer~|sustain~|receive~) <count:n> damage",
    "take~ damage": "(suffer~|sustain~|receive~) damage",
    "be~ immune to damage": "ignore~ all damage",
    "cost~": "price~",
    "cost~ <n> <more>": "(require~|need~) <#number:n> <more>",
    "costing": "priced at",
    "costing less than": "[that is] (cheaper|less expensive) than",
    "costing more than": "[that is] (dearer|costlier|more expensive) than",
    "costing <price>": "costing <price> (each|apiece)",
    "cost~ <n> less": "be~ (<#number:n> [<resource:_>] (cheaper|less expensive)|discounted by <#number:n>)"
    "|have~ (its|their) [<resource:_>] (cost|costs) (reduced|lowered|decreased) by <#number:n>",
    "cost~ <n> more": "be~ <#number:n> [<resource:_>] (dearer|more expensive)"
    "|have~ (its|their) [<resource:_>] (cost|costs) (increased|raised) by <#number:n>",
    "<cards> cost <n> less": "[you] (get|have|receive) a discount of <#number:n> [<resource:_>] on <cards>",
    "<cards> you <verb> cost <change>": "it costs [you] <price_change:change> to <present:verb> <cards>"
    "|[you] pay <price_change:change> (when|whenever|each time) [you] <past:verb> <cards>",
    "<cards> cost you <change>": "[you] pay <price_change:change> for <cards>",
    "the next card you buy": "your next (purchase|buy)",
    "roll~": "throw~",
    "equal to the lowest die": "equal to the lower [roll|result|number]",
    "equal to the highest die": "equal to the higher [roll|result|number]",
    "the result": "the number (shown|you rolled|showing|on the die~)|(what|whatever) you rolled",
    "if you roll": "if (it (comes up|lands on)|you get|(they|the dice) (total|add up to|sum to))",
    "dice": "dice and add them [together|up]",
    "for each result of <n>": "for (each|every) <#number:n>",
    "if heads ,": "heads ,",
    "if tails ,": "tails ,",
}

PARAPHRASES = _IDLE | _JOINING | _MOODS | _TIMES | _AMOUNTS | _PLAYERS | _PLACES | _CARD_VERBS | _NUMBER_VERBS

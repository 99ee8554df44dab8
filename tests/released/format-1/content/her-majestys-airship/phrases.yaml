# Card text that is its own logic. A Misfortune lies in a shared zone, so an Injury asks who its victim is.
phrases:
  "Add {n} to your {kind} rolls": {modify: you.bonus, add: n, when: you.rolling_for = kind}
  "Take {n} off your {kind} rolls": {modify: you.bonus, add: 0 - n, when: you.rolling_for = kind and this.victim = you}
  "Everyone takes {n} off {kind} rolls": {modify: you.bonus, add: 0 - n, when: you.rolling_for = kind}
  "Add {n} to {kind} rolls here": {modify: you.bonus, add: n, when: you.rolling_for = kind and you.room = this}
  "Take {n} off {kind} rolls in this room": {modify: you.bonus, add: 0 - n, when: you.rolling_for = kind and you.room = this.room}
  "You move at most {n} rooms": {modify: you.reach, at_most: n, when: this.victim = you}
  "Nobody moves more than {n} rooms": {modify: you.reach, at_most: n}
  "You cannot move": {modify: you.reach, at_most: 0, when: this.victim = you}
  "You cannot search": {forbid: search, when: this.victim = you}
  "Nobody can search this room": {forbid: search, when: you.room = this.room}
  "When you explore this room, turn up every room next to it":
    after: explore
    when: place = this
    do: [do look_around]
  "Turn up every room next to yours": {do: [do look_around]}

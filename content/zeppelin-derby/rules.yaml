rules:
  crossing_the_line:
    name: Winning
    section: Goal
    text: The first zeppelin over the finish line wins.
    ruling: The line lies just beyond the last space, so stopping on that space is not enough. You need no exact roll.
    win: you
    when: you.position >= finish_line

  dealing:
    name: Dealing
    section: Set-up
    text: Each of you gets a hand of {hand_size} race cards, at random, to last the whole race.
    played_by: setup
  taking_turns:
    name: First player
    section: Set-up
    text: Blue goes first, and then you take turns.
    invented: true
    played_by: turn

  rolling:
    name: Rolling
    section: Your turn
    text: Roll all five dice. Then you may reroll any of them, once.
    played_by: turn
  moving:
    name: Moving
    section: Your turn
    text: Count the dice that show your [[ship number]], and move forward as far as the table says.
    ruling: With no matching die you stay where you are, unless a card adds to your move.
    modify: you.move
    to: movement(count(die in you.dice where die = ship_number))

  own_turn_only:
    name: Your own turn
    section: Playing cards
    text: You play cards only on your own turn.
    forbid: play
    when: you != game.active
  one_card_a_turn:
    name: One card a turn
    section: Playing cards
    text: You play at most one card a turn, before you roll or after your reroll.
    ruling: You cannot play between the roll and the reroll. If you skip the reroll, you may still play before you move.
    forbid: play
    when: you.has_played
  card_is_spent:
    name: Played cards
    section: Playing cards
    text: A played card stays face up beside the course.
    after: play
    do: [set you.has_played to true]

  sharing_spaces:
    name: Open sky
    section: The course
    text: Zeppelins never block each other. They may pass, or share a space.
    ruling: Your zeppelin, your ship and your marker are all the same piece.
    played_by: turn
  mine_spaces:
    name: Mines
    section: The course
    text: Mines hang over the spiked spaces, {first_mine}, {middle_mine} and {last_mine}. You may land on them safely.
    invented: true
    played_by: [mines, mine_attack]
  missing_turns:
    name: Missed turns
    section: The course
    text: When you miss a turn, you neither roll nor move, and your opponent goes again.
    played_by: turn

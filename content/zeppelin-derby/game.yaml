format: 1
name: Zeppelin Derby
version: "1.0"
tagline: Five dice, six cards and one finish line.
players: 2
seats: [Blue, Red]
duration: 15 minutes
credits:
  - Zeppelin Derby was designed by Todd Sanders in 2013.

values:
  hand_size: 6
  finish_line: 30
  middle_start: 10
  middle_end: 19
  first_mine: 7
  middle_mine: 13
  last_mine: 24
  blue_number: 1
  red_number: 6

format: 1
name: Zeppelin Derby
version: "1.0"
tagline: Five dice, six cards and one finish line.
english: true
players: 2
seats: [Blue, Red]
duration: 15 minutes
ages: 8+
components: [5 six-sided dice]
credits:
  - Zeppelin Derby was designed by Todd Sanders in 2013.
  - The wording, pictures and rulings of this edition are new.

theme:
  color: "#1c3556"
  accent: "#d99c32"
  heading_font: Oswald
  emblem: zeppelin
  cover: art/cover.svg

types:
  Dirty Trick: {color: "#932b2d", icon: bomb}
  Weather: {color: "#1f6280", icon: wind}
  Crew: {color: "#356645", icon: goggles}
  Engineering: {color: "#94551a", icon: gear}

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

terms:
  Ship number: The die face that moves your zeppelin. It is {blue_number} for Blue and {red_number} for Red.
  Reach: A roll reaches something if it is at least the number of spaces to it, ahead or behind.
  Full house: Three dice that show one number, and two that show another.
  Run: Dice whose numbers follow one another, in whatever order they lie.

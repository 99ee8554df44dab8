format: 1
name: Her Majesty's Airship
version: "1.0"
tagline: Four sabotages, one crew and a long way down.
players: 4..5
duration: 60 minutes
ages: 10+
credits:
  - The rules of Her Majesty's Airship were first published at thehyperbaby.com. This edition tells them in its own words.
components: [1 six-sided die]

theme:
  color: "#16324a"
  accent: "#b8893a"
  font: Alegreya
  heading_font: Cinzel
  emblem: airship

values:
  critical_limit: 10
  carry_limit: 3
  search_target: 3

decks:
  course:
    name: Course cards
    total: 3
    template: course
    invented: true
    hide: [turns, left_dots, right_dots]
    cards:
      - {name: The Aerodrome, art: art/course-start.svg, spaces: 0..9, start: Start, right_dots: 1}
      - {name: The Open Sea, art: art/course-middle.svg, spaces: 10..19, turns: true, left_dots: 1, right_dots: 2}
      - {name: The Capital, art: art/course-finish.svg, spaces: 20..29, finish: Finish, left_dots: 2}

pieces:
  markers:
    name: Zeppelins
    size: 15mm
    shape: circle
    template: marker
    total: 2
    items:
      - {name: Blue Zeppelin, color: "#2467a8", number: "{blue_number}"}
      - {name: Red Zeppelin, color: "#c8372d", number: "{red_number}"}

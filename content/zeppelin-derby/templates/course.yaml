description: Ten spaces of the course. The route is the same either way up, so a card can be turned half round.

define:
  paper: "#fbf4e0"
  ink: "#1b2436"
  brass: "#e2ac45"

font: Oswald
color: "{ink}"

boxes:
  map: {image: "{art}", low_ink: hide}
  way_in: {when: left_dots, left: 0, width: 10mm, height: 1.6mm, fill: "{ink}", low_ink: keep}
  way_out: {when: right_dots, right: 0, width: 10mm, height: 1.6mm, fill: "{ink}", low_ink: keep}
  home_straight: {when: finish, center_x: 53.5mm, top: 22mm, width: 1.6mm, height: 22mm, fill: "{ink}", low_ink: keep}
  route:
    shape: line
    points: [[10mm, 44.45mm], [10mm, 28mm], [17.5mm, 13mm], [31.5mm, 21mm], [32.3mm, 36.4mm],
             [31.2mm, 52.5mm], [32mm, 67.9mm], [46mm, 75.9mm], [53.5mm, 60.9mm], [53.5mm, 44.45mm]]
    stroke: "{ink}"
    stroke_width: 1.6mm
    low_ink: keep

  space: &on_each_space
    repeat: "{spaces}"
    center_x: {by: index, 1: 10, 2: 10, 3: 17.5, 4: 31.5, 5: 32.3, 6: 31.2, 7: 32, 8: 46, 9: 53.5, 10: 53.5}
    center_y: {by: index, 1: 44.45, 2: 28, 3: 13, 4: 21, 5: 36.4, 6: 52.5, 7: 67.9, 8: 75.9, 9: 60.9, 10: 44.45}
    width: 13.4mm
    height: 13.4mm
    boxes:
      disc: {shape: circle, fill: "{paper}", stroke: "{ink}", stroke_width: 0.45mm}
      mine:
        when: "item = {first_mine} or item = {middle_mine} or item = {last_mine}"
        image: art/mine.svg
        low_ink: keep
        width: 18.6mm
        height: 18.6mm
      number: &number
        when: not (start and index = 1)
        text: "{item}"
        size: 15
        line_height: 1
        bold: true
        align: center
        valign: middle
        cases: [{when: turns, size: 11.5, top: 1.6mm, height: 5.1mm}]
      divider: {when: turns, width: 6mm, height: 0.2mm, fill: "{ink} lighter 45%"}
  turned:
    when: turns
    rotate: 180
    boxes:
      turned_space: {<<: *on_each_space, boxes: {turned_number: *number}}

  start:
    when: start
    left: 2.8mm
    top: 37.2mm
    width: 14.4mm
    height: 33mm
    radius: 7.2mm
    padding: [0.9mm, 0.9mm]
    fill: "{ink}"
    stack: down
    boxes:
      blue_berth: &berth
        shape: circle
        width: 12.6mm
        height: 12.6mm
        fill: "#2467a8"
        stroke: "{brass}"
        stroke_width: 0.35mm
        color: white
        boxes:
          blue_ship: &ship {icon: zeppelin, top: 1mm, width: 6.4mm}
          blue_label: &label {text: "{blue_number}", top: 7mm, height: 4.6mm, size: 10.5, line_height: 1, bold: true, align: center}
      start_label: {text: "{start}", height: 6mm, size: 8.5, color: "{paper}", align: center, valign: middle}
      red_berth:
        <<: *berth
        fill: "#c8372d"
        boxes:
          red_ship: *ship
          red_label: {<<: *label, text: "{red_number}"}

  finish:
    when: finish
    center_x: 52mm
    top: 9mm
    width: 17.5mm
    height: 25mm
    radius: 1.2mm
    clip: true
    fill: "{ink}"
    boxes:
      trophy: {icon: trophy, top: 2mm, width: 9.5mm, color: "{brass}"}
      finish_label: {text: "{finish}", top: 12mm, height: 7mm, size: 12, bold: true, color: "{paper}", align: center, valign: middle}
      finish_tape:
        bottom: 0
        height: 5mm
        fill: "{paper}"
        boxes:
          upper_check: {repeat: 4, left: "{index} * 5mm - 5mm", top: 0, width: 2.5mm, height: 2.5mm, fill: "{ink}"}
          lower_check: {repeat: 3, left: "{index} * 5mm - 2.5mm", bottom: 0, width: 2.5mm, height: 2.5mm, fill: "{ink}"}
      finish_rim: {radius: 1.2mm, stroke: "{ink}", stroke_width: 0.8mm}

  left_mark:
    when: left_dots
    repeat: [9, 79.9]
    center_y: "{item}"
    left: 0
    width: 5.4mm
    height: 7mm
    fill: "{paper}"
    boxes:
      left_dots: {pips: "{left_dots}", stack: down, size: 2mm, align: center, valign: middle}
  right_mark:
    when: right_dots
    repeat: [9, 79.9]
    center_y: "{item}"
    right: 0
    width: 5.4mm
    height: 7mm
    fill: "{paper}"
    boxes:
      right_dots: {pips: "{right_dots}", stack: down, size: 2mm, align: center, valign: middle}

  name: {text: "{name}", left: 8mm, width: 25mm, center_y: 79.9mm, height: 5.4mm, radius: 2.7mm, fill: "{ink}", color: "{paper}", size: 8.5, line_height: 1, align: center, valign: middle}

back: poster-back

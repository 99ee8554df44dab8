description: A race card, as a small travel poster.

define:
  main: "{card.color}"
  paper: "#fbf4e0"
  ink: "#1b2436"
  brass: "#e2ac45"

font: Source Sans 3
color: "{ink}"

boxes:
  frame: {fill: "{main} darker 18%"}
  poster:
    left: 3mm
    right: 3mm
    top: 3mm
    bottom: 7.5mm
    radius: 1.6mm
    clip: true
    fill: "{paper}"
    stack: down
    boxes:
      art: {image: "{art}", height: 43mm, min_height: 30mm}
      upper_trim: {height: 0.5mm, fill: "{brass}"}
      name:
        text: "{name}"
        height: 8.6mm
        padding: [0, 2mm, 0.4mm, 2mm]
        fill: "{main}"
        color: "{paper}"
        font: Oswald
        size: 14.5
        line_height: 1
        max_lines: 1
        bold: true
        align: center
        valign: middle
      lower_trim: {height: 0.5mm, fill: "{brass}"}
      words:
        grow: 1
        stack: down
        gap: 1mm
        padding: [1.6mm, 2.6mm, 1.8mm, 2.6mm]
        boxes:
          text: {text: "{text}", grow: 1, size: 9.6, line_height: 1.13, icon_color: "{main}", align: center, valign: middle}
          flavor: {text: "{flavor}", font: Alegreya, size: 7.8, line_height: 1.05, italic: true, color: "{main} darker 10%", align: center}
  keyline: {left: 3mm, right: 3mm, top: 3mm, bottom: 7.5mm, radius: 1.6mm, stroke: "{brass}", stroke_width: 0.35mm}
  footer:
    left: 12mm
    right: 12mm
    bottom: 2.6mm
    height: 4.2mm
    stack: right
    justify: center
    gap: 1.4mm
    color: "{paper}"
    boxes:
      emblem: {icon: "{card.emblem}", width: 3.6mm, height: 3.6mm, color: "{brass} lighter 25%"}
      type: {text: "{type}", font: Oswald, size: 8, line_height: 1, valign: middle}
  stamp: {text: "{card.stamp}", right: 3.4mm, bottom: 3.4mm, width: 8mm, height: 5pt, size: 4, align: right, color: "{main} lighter 75%"}

back: poster-back

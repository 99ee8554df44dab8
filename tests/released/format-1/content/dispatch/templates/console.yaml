description: A scanner screen above a pale read-out, in the colour of the card's type.

define:
  glow: "{card.color}"
  hull: "#101c2e"
  timing:
    by: type
    Hazard: Play at once
    Interrupt: Play at any time
    Passive: Works while held
    else: Play on your turn

font: Source Sans 3

boxes:
  hull: {fill: "{hull}"}
  name: {text: "{name}", top: 4mm, left: 4.5mm, right: 4.5mm, height: 8mm, font: Exo 2, size: 13, max_lines: 1, bold: true, case: upper, color: white, valign: middle}
  body:
    top: 12.5mm
    left: 4mm
    right: 4mm
    bottom: 7.5mm
    stack: down
    boxes:
      screen:
        height: 35mm
        min_height: 22mm
        clip: true
        fill: ["{glow} darker 55%", "{hull}"]
        direction: outward
        stroke: "{glow} darker 30%"
        stroke_width: 0.5pt
        boxes:
          ring: {repeat: 4, shape: circle, width: "16mm + {index} * 13mm", height: "16mm + {index} * 13mm", stroke: "{glow}", stroke_width: 0.4pt, opacity: 0.35, low_ink: hide}
          horizon: {height: 0.15mm, fill: "{glow}", opacity: 0.3, low_ink: hide}
          picture: {icon: "{card.icon}", top: 15%, bottom: 15%, color: "{glow} lighter 35%"}
      stripes: {when: type = Hazard, image: art/stripes.svg, height: 2mm, low_ink: hide}
      banner:
        height: 5.5mm
        padding: [0, 2mm]
        stack: right
        gap: 1.2mm
        valign: middle
        fill: "{glow}"
        color: "{hull}"
        boxes:
          emblem: {icon: "{card.emblem}", width: 3.4mm}
          type: {text: "{type}", grow: 1, font: Exo 2, size: 7.5, max_lines: 1, bold: true, case: upper, valign: middle}
          timing: {text: "{timing}", size: 7.5, bold: true, valign: middle}
      readout:
        grow: 1
        shape: polygon
        points: [[0, 0], [100%, 0], [100%, 100% - 3mm], [100% - 3mm, 100%], [0, 100%]]
        fill: "#f1f5f9"
        padding: [1.8mm, 2.6mm]
        stack: down
        gap: 1mm
        boxes:
          text: {text: "{text}", grow: 1, size: 10, line_height: 1.12, color: "{hull}", valign: middle}
          flavor: {text: "{flavor}", size: 7.5, italic: true, color: "#51627a"}
  deck: {text: {by: deck.name, Items: Item, Status cards: Status, else: Runner}, left: 4.5mm, bottom: 3.4mm, height: 3.2mm, font: Exo 2, size: 7, bold: true, case: upper, color: {by: deck.name, Items: "#ffb02e", else: "#a9b8cc"}}
  stamp: {text: "{card.stamp}", right: 4.5mm, bottom: 4mm, height: 4pt, size: 4, align: right, color: "#a9b8cc"}

back: scanner

description: The back of every card.

define:
  glow: "{color}"
  hull: "#101c2e"

boxes:
  ground: {fill: ["{glow} darker 62%", "{hull}"], direction: outward}
  ring: {repeat: 4, shape: circle, width: "26mm + {index} * 9mm", height: "26mm + {index} * 9mm", stroke: "{glow}", stroke_width: 0.5pt, opacity: 0.3, low_ink: hide}
  frame: {shape: polygon, left: 4mm, right: 4mm, top: 4mm, bottom: 4mm, points: [[5mm, 0], [100%, 0], [100%, 100% - 5mm], [100% - 5mm, 100%], [0, 100%], [0, 5mm]], stroke: "{glow}", stroke_width: 1pt}
  game: {text: "{game.name}", top: 11mm, height: 6mm, font: Exo 2, size: 11, bold: true, color: "{glow}", align: center}
  emblem: {icon: "{icon}", width: 26mm, color: "{glow} lighter 30%"}
  name: {text: "{name}", bottom: 10mm, height: 10mm, font: Exo 2, size: 20, bold: true, case: upper, color: white, align: center}

description: A player's zeppelin, with its ship number.

color: white

boxes:
  ground: {shape: card, fill: "{card.color}"}
  rim: {shape: circle, width: 88u, stroke: "#e2ac45", stroke_width: 3u}
  zeppelin: {icon: zeppelin, top: 10u, width: 50u}
  number: {text: "{number}", top: 54u, height: 34u, font: Oswald, size: 12, line_height: 1, bold: true, align: center, valign: middle}

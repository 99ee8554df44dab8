description: The back of every card.

font: Oswald
color: "#fbf1d8"

boxes:
  sky: {image: art/back.svg}
  keyline: {left: 3.5mm, right: 3.5mm, top: 3.5mm, bottom: 3.5mm, radius: 1.6mm, stroke: "#e2ac45", stroke_width: 0.4mm}
  title: {text: "{game.name}", left: 7mm, right: 7mm, top: 9mm, height: 12mm, size: 22, max_lines: 1, bold: true, align: center, valign: middle}
  deck: {text: "{deck.name}", left: 7mm, right: 7mm, top: 65.5mm, height: 6mm, size: 10, align: center, valign: middle}

description: A coin.
font: Exo 2
color: "#101b33"
boxes:
  metal: {shape: card, fill: ["{card.color} lighter 40%", "{card.color}"], direction: outward}
  rim: {shape: circle, width: 84%, stroke: "{card.color} darker 40%", stroke_width: 0.6pt}
  amount: {text: "{amount}", top: 3.5mm, height: 9mm, size: 20, bold: true, align: center, valign: middle}
  unit: {text: {if: amount = 1, then: CREDIT, else: CREDITS}, top: 12.3mm, height: 3mm, size: 6, bold: true, align: center}

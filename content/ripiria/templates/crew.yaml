extends: marsh

boxes:
  sky: {top: 0, height: 45mm, fill: ["{color} darker 28%", "{color} lighter 55%"]}
  clouds: {image: art/clouds.svg, top: 14mm, height: 30mm, left: 2mm, right: 2mm, fit: contain, color: "{color} lighter 62%", low_ink: hide}
  sun: {shape: circle, top: 14.5mm, width: 28mm, fill: "{paper}"}
  bug: {icon: "{icon}", top: 18mm, width: 21mm, color: "{color} darker 50%"}
  reeds: {image: art/reeds.svg, top: 22mm, height: 23.2mm, fit: stretch, color: "{color} darker 55%", low_ink: hide}
  coins: {text: "{coins}", shape: circle, left: 3.5mm, top: 3.5mm, width: 9mm, height: 9mm, fill: "#f2c14e", stroke: "#8a5f14", stroke_width: 0.4mm, size: 15, bold: true, align: center, valign: middle}
  name: {text: "{name}", left: 14.5mm, right: 12mm, top: 3.5mm, height: 9mm, font: Alegreya, size: 17, bold: true, color: white, valign: middle, max_lines: 1}
  type: {text: "{type}", right: 4mm, width: 9mm, top: 3.5mm, height: 9mm, size: 7, case: upper, bold: true, color: white, align: right, valign: middle}
  on_deck:
    top: 46.5mm
    height: 15mm
    left: 4.5mm
    right: 4.5mm
    boxes:
      deck_label: {text: On Deck, top: 0, height: 3.5mm, size: 7, bold: true, case: upper, color: "{color} darker 25%", align: center}
      text: {text: "{text}", top: 3.5mm, size: {if: text.length < 26, then: 12, else: 9.5}, line_height: 1.08, align: center, valign: middle}
  as_maneuver:
    top: 62.5mm
    height: 17.5mm
    left: 3.5mm
    right: 3.5mm
    radius: 2mm
    fill: "{color} lighter 80%"
    boxes:
      maneuver_label: {text: Maneuver, top: 1.2mm, height: 3.5mm, size: 7, bold: true, case: upper, color: "{color} darker 25%", align: center}
      maneuver: {text: "{maneuver}", top: 4.4mm, bottom: 1mm, left: 1.5mm, right: 1.5mm, size: 9.5, line_height: 1.08, align: center, valign: middle}
  flavor: {text: "{flavor}", top: 80.7mm, height: 4.5mm, left: 9mm, right: 9mm, font: Alegreya, size: 8, italic: true, align: center, valign: middle}
  stamp: {text: "{card.stamp}", right: 3.5mm, bottom: 3mm, width: 6mm, height: 2mm, size: 4, color: dimgrey, align: right}

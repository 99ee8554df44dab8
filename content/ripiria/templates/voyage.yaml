description: A supply by day above the waterline, and a quest by night below it.
extends: marsh

define:
  day: "#b9771f"
  night: "#16474a"

boxes:
  header: {top: 0, height: 15mm, fill: ["#f0cf85", "{paper}"]}
  coins:
    text: {by: coins, -2: −2, else: "{coins}"}
    shape: circle
    left: 3.5mm
    top: 3.5mm
    width: 9mm
    height: 9mm
    fill: "#f2c14e"
    stroke: "#8a5f14"
    stroke_width: 0.4mm
    size: 15
    bold: true
    align: center
    valign: middle
    cases:
      - {when: coins < 0, fill: "#5b2a5e", stroke: "#2e1230", color: white, size: 13}
  name: {text: "{name}", left: 14.5mm, right: 3.5mm, top: 3.5mm, height: 9mm, font: Alegreya, size: 15, bold: true, valign: middle, max_lines: 1}
  reeds: {image: art/reeds.svg, top: 35mm, height: 11.2mm, fit: stretch, color: "{night}", low_ink: hide}
  picture: {icon: "{icon}", left: 4.5mm, top: 16.5mm, width: 14mm, color: "{day}"}
  supply_label: {text: Supply, left: 3.5mm, width: 16mm, top: 31mm, height: 3.5mm, size: 7, bold: true, case: upper, color: "{day} darker 25%", align: center}
  supply: {text: "{supply}", left: 21.5mm, right: 4mm, top: 13.5mm, height: 24mm, size: 10, line_height: 1.1, valign: middle}
  water:
    top: 46mm
    bottom: 0
    fill: ["{night}", "#2c7572"]
    color: "{paper}"
    boxes:
      quest_label: {text: Quest, top: 2mm, height: 3.5mm, size: 7, bold: true, case: upper, color: "#f2c14e", align: center}
      quest_name: {text: "{quest_name}", top: 5mm, height: 8mm, left: 4mm, right: 4mm, font: Alegreya, size: 15, bold: true, align: center, valign: middle}
      quest: {text: "{quest}", top: 13.5mm, height: 10mm, left: 6mm, right: 6mm, size: 10.5, line_height: 1.1, align: center, valign: middle}
      traits:
        left: 4.5mm
        right: 18mm
        bottom: 4.5mm
        height: 9mm
        stack: right
        gap: 1.5mm
        boxes:
          trait:
            repeat: tests
            width: 9mm
            height: 9mm
            shape: circle
            stroke: "{paper}"
            stroke_width: 0.25mm
            boxes:
              sign: {icon: "{item}", width: 5.8mm, color: "{paper}"}
      points: {text: "{points}", shape: star, tips: 12, right: 3.5mm, bottom: 3mm, width: 12.5mm, height: 12.5mm, fill: "{paper}", color: "{night}", size: 16, bold: true, align: center, valign: middle}
  stamp: {text: "{card.stamp}", right: 17mm, bottom: 3mm, width: 6mm, height: 2mm, size: 4, color: white, align: right}

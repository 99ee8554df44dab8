description: The countdown for Runners who are Bleeding.

define:
  hull: "#101c2e"
  red: "#ff6b57"

font: Exo 2

boxes:
  hull: {fill: "{hull}"}
  name: {text: "{name}", top: 4mm, left: 5mm, height: 7mm, size: 14, bold: true, case: upper, color: "{red}", valign: middle}
  reminder: {text: "{reminder}", top: 4mm, left: 60mm, right: 5mm, height: 7mm, font: Source Sans 3, size: 10, color: white, align: right, valign: middle}
  spaces:
    top: 13mm
    left: 5mm
    right: 5mm
    bottom: 5mm
    stack: grid
    columns: "{bleeding_turns} + 1"
    gap: 1.5mm
    boxes:
      space: {repeat: "{bleeding_turns}", text: "{item}", radius: 1.5mm, fill: "{red} lighter 80%", size: 24, bold: true, color: "{hull}", align: center, valign: middle}
      end: {icon: skull, padding: 3mm, radius: 1.5mm, fill: "{red}", color: "{hull}"}

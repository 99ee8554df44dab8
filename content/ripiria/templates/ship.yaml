description: A ship, with the places for Crew, Stash and Logbook named along its edges. Its back is the player aid.

define:
  paper: "#fbf5e4"
  ink: "#23302e"
  river: "#16474a"

font: Source Sans 3
color: "{ink}"

boxes:
  paper: {fill: "{paper}"}
  sky: {top: 0, height: 54mm, fill: ["#6db3ab", "#f6e2a6"]}
  clouds: {image: art/clouds.svg, top: 16mm, height: 30mm, left: 2mm, right: 2mm, fit: contain, color: "#eef6e6", low_ink: hide}
  reeds: {image: art/reeds.svg, top: 39mm, height: 15.2mm, fit: stretch, color: "{river}", low_ink: hide}
  art: {image: "{art}", top: 7.5mm, height: 43mm, left: 7mm, right: 7mm, fit: contain, low_ink: keep}
  deck_edge: {text: ↑ On Deck ↑, top: 3mm, height: 3.5mm, size: 7, bold: true, case: upper, color: "{river} darker 15%", align: center}
  stash_edge: {text: ↑ Stash ↑, rotate: 90, right: 2.6mm, width: 3.5mm, top: 22mm, height: 18mm, size: 7, bold: true, case: upper, color: "{river} darker 15%", align: center}
  logbook_edge: {text: ↓ Logbook ↓, bottom: 2.8mm, height: 3.5mm, size: 7, bold: true, case: upper, color: "{river} darker 15%", align: center}
  name: {text: "{name}", top: 54mm, height: 9mm, padding: [0, 4mm], fill: "{river}", font: Alegreya, size: 16, bold: true, color: "{paper}", align: center, valign: middle}
  numbers:
    top: 64.5mm
    height: 11mm
    left: 4mm
    right: 4mm
    stack: grid
    columns: 3
    boxes:
      number:
        repeat:
          - {label: Speed, sign: arrow_right, value: "{speed}"}
          - {label: Durability, sign: shield, value: "{durability}"}
          - {label: Capacity, sign: ant, value: "{capacity}"}
        boxes:
          sign: {icon: "{item.sign}", right: 50%, top: 0.7mm, width: 6mm, color: "#b5532f"}
          value: {text: "{item.value}", left: 55%, top: 0, height: 7.5mm, size: 18, bold: true, valign: middle}
          label: {text: "{item.label}", bottom: 0, height: 3.3mm, size: 7, align: center}
  flavor: {text: "{flavor}", top: 76.3mm, height: 5.5mm, left: 4mm, right: 4mm, font: Alegreya, size: 7.5, italic: true, align: center, valign: middle}
  stamp: {text: "{card.stamp}", right: 3.5mm, bottom: 3mm, width: 6mm, height: 2mm, size: 4, color: dimgrey, align: right}

back:
  boxes:
    paper: {fill: "{paper}"}
    header: {text: "{name}", top: 0, height: 12mm, padding: [2.5mm, 4mm, 0, 4mm], fill: "{river}", font: Alegreya, size: 15, bold: true, color: "{paper}", align: center, valign: middle}
    sections:
      top: 14mm
      bottom: 4mm
      left: 4.5mm
      right: 4.5mm
      stack: down
      justify: spread
      gap: 1mm
      boxes:
        section:
          repeat: entries
          stack: down
          gap: 0.4mm
          boxes:
            heading: {text: "{item.label}", font: Alegreya, size: 10.5, bold: true, color: "#b5532f"}
            words: {text: "{item.value}", size: 8.2, line_height: 1.12}

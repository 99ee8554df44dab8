extends: marsh

define:
  main: {if: points < 0, then: "#5b2a5e", else: "{card.color}"}

boxes:
  sky: {top: 0, height: 52mm, fill: ["{main} darker 45%", "{main} lighter 12%"]}
  rays: {shape: rays, tips: 18, top: 14mm, height: 38mm, fill: white, opacity: 0.08}
  type: {text: "{type}", top: 4mm, height: 3.5mm, size: 7.5, bold: true, case: upper, color: "#f2c14e", align: center}
  name: {text: "{name}", top: 7mm, height: 9mm, left: 4mm, right: 4mm, font: Alegreya, size: 18, bold: true, color: white, align: center, valign: middle}
  sun: {shape: circle, top: 18.5mm, width: 29mm, fill: "#f9e7b0"}
  picture: {icon: "{icon}", top: 23mm, width: 20mm, color: "{main} darker 45%"}
  reeds: {image: art/reeds.svg, top: 29mm, height: 23.2mm, fit: stretch, color: "{main} darker 65%", low_ink: hide}
  text: {text: "{text}", top: 54mm, height: 18mm, left: 5mm, right: 5mm, size: 11, line_height: 1.1, align: center, valign: middle}
  flavor:
    text: "{flavor}"
    bottom: 4.5mm
    height: 9.5mm
    left: 5mm
    right: 5mm
    font: Alegreya
    size: 8.5
    italic: true
    align: center
    valign: middle
    cases:
      - {when: points, right: 18mm, align: left}
  points: {text: {by: points, -3: −3, else: "{points}"}, shape: star, tips: 12, right: 3.5mm, bottom: 3mm, width: 12.5mm, height: 12.5mm, fill: "{main}", color: white, size: 15, bold: true, align: center, valign: middle}
  stamp: {text: "{card.stamp}", left: 5mm, bottom: 3mm, width: 6mm, height: 2mm, size: 4, color: dimgrey}

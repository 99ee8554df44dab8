description: A crew card, with a badge of office.
font: Exo 2
color: "#101b33"
boxes:
  paper: {fill: "#eef2f8"}
  sky: {top: 0, height: 40mm, fill: ["#101b33", "#24396b"], direction: down}
  stars: {top: 0, height: 40mm, image: art/stars.svg, low_ink: hide}
  badge:
    shape: hex
    top: 5mm
    width: 26mm
    fill: "#101b33"
    stroke: "#e8912d"
    stroke_width: 1.2pt
    boxes:
      emblem: {icon: "{icon}", width: 15mm, color: white}
  name: {text: "{name}", top: 34mm, height: 8mm, fill: "#e8912d", size: 12, bold: true, case: upper, align: center, valign: middle}
  text: {text: "{text}", left: 4mm, right: 4mm, top: 44mm, bottom: 5mm, font: Source Sans 3, size: 9.5, line_height: 1.1, align: center, valign: middle}
back: reverse

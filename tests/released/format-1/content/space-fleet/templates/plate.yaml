description: A ship's plate, with a socket for each weapon marker.
define:
  night: "#101b33"
  amber: "#e8912d"
font: Exo 2
color: "{night}"
boxes:
  paper: {fill: "#eef2f8"}
  sky: {top: 0, height: 35mm, fill: ["{night}", "#24396b"], direction: right}
  stars: {left: 44mm, top: 0, height: 35mm, image: art/stars.svg, low_ink: hide}
  portrait: {image: "{art}", fit: contain, right: 4mm, top: -2mm, width: 40mm, height: 40mm, rotate: 90, low_ink: keep}
  rule: {top: 35mm, height: 0.8mm, fill: "{amber}"}
  name: {text: "{name}", left: 4mm, top: 4mm, width: 42mm, height: 8mm, size: 17, bold: true, case: upper, color: white}
  cost: {text: "{credits} **{cost}** Credits", left: 4mm, top: 12mm, width: 36mm, height: 6mm, size: 10, color: "#ffb347", icon_color: "#ffb347"}
  words:
    left: 4mm
    top: 19mm
    width: 37mm
    height: 14mm
    stack: down
    justify: end
    gap: 0.5mm
    font: Source Sans 3
    boxes:
      flavor: {text: "{flavor}", size: 7, line_height: 1, italic: true, color: "#b9c6de"}
      text: {text: "{text}", size: 8, line_height: 1, bold: true, color: white}
  figures:
    left: 4mm
    right: 4mm
    top: 37.5mm
    height: 7mm
    stack: right
    justify: spread
    boxes:
      move: {text: {by: speed, 100: MOVE **L**, 160: MOVE **S+L**, 200: MOVE **L+L**}, size: 11, valign: middle}
      range: {text: {by: range, 100: RANGE **L**, 160: RANGE **S+L**, 200: RANGE **L+L**}, size: 11, valign: middle}
      cargo: {text: "CARGO **{cargo}**", size: 11, valign: middle}
  divider: {shape: line, left: 4mm, right: 4mm, top: 45mm, height: 0.2mm, stroke: "#a9b6cb", stroke_width: 0.5pt}
  weapons: {text: WEAPONS, left: 4mm, top: 47mm, width: 17mm, height: 11.5mm, size: 8, valign: middle}
  sockets:
    left: 21mm
    right: 3mm
    top: 47mm
    height: 11.5mm
    stack: right
    gap: 1mm
    boxes:
      socket:
        repeat: mounts
        shape: circle
        width: 11.5mm
        fill: white
        stroke: "#5a6a87"
        stroke_width: 0.6pt
        boxes:
          sight: {icon: crosshair, width: 6.5mm, color: "#a9b6cb"}
back: reverse

description: The back of every card and token.
font: Exo 2
boxes:
  sky: {fill: ["#24396b", "#101b33"], direction: outward}
  stars: {image: art/stars.svg, low_ink: hide}
  orbit: {shape: circle, width: 76u, stroke: "#e8912d", stroke_width: 1pt}
  emblem: {icon: "{icon}", center_y: 50% - 8u, width: 32u, color: white}
  name: {text: "{name}", center_y: 50% + 18u, width: 54u, height: 12u, size: 8.5u, bold: true, case: upper, align: center, valign: middle, color: "#ffb347"}

description: A planet if it has a tint, and otherwise a station.
font: Exo 2
boxes:
  planet:
    when: tint
    shape: card
    fill: ["{tint} lighter 25%", "{tint}"]
    direction: outward
    clip: true
    boxes:
      surface: {icon: "{surface}", width: 100%, color: "{tint} darker 22%", low_ink: hide}
      night: {icon: shadow, width: 100%, color: "#101b33", opacity: 0.35, low_ink: hide}
  station:
    when: not tint
    shape: card
    fill: ["#24396b", "#101b33"]
    direction: outward
    boxes:
      wheel: {image: art/station.svg, width: 96%, height: 96%}
  centre: {shape: circle, width: 1.6mm, fill: white, stroke: "#101b33", stroke_width: 0.6pt}
  name: {text: "{name}", center_y: {if: tint, then: 80%, else: 72%}, width: auto, height: 6mm, padding: [0, 3mm], radius: 3mm, fill: "#101b33", color: white, size: 9, bold: true, case: upper, align: center, valign: middle}

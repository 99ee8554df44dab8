description: The round track.
font: Exo 2
color: white
boxes:
  sky: {fill: ["#101b33", "#24396b"], direction: right}
  stars: {image: art/stars.svg, low_ink: hide}
  name: {text: "{name}", left: 5mm, top: 3mm, height: 7mm, size: 13, bold: true, case: upper, color: "#ffb347"}
  spaces:
    left: 4mm
    right: 4mm
    top: 11mm
    bottom: 3mm
    stack: grid
    columns: 10
    boxes:
      cell:
        repeat: "{last_round}"
        boxes:
          space: {text: "{item}", shape: circle, width: 12.5mm, fill: {if: "index = {count}", then: "#ab5f17", else: "#101b33"}, stroke: "#8fa6d1", stroke_width: 0.7pt, size: 12, bold: true, align: center, valign: middle}

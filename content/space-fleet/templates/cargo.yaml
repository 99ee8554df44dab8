description: Equipment and treasure. They share a size and a back, so that they can be mixed face down.
font: Exo 2
color: "#101b33"
boxes:
  paper: {fill: {if: value, then: "#fdf0d5", else: "#eef2f8"}}
  name: {text: "{name}", top: 0, height: 8.5mm, padding: [1.5mm, 2mm, 0, 2mm], fill: "#101b33", color: white, size: 9, bold: true, case: upper, align: center, valign: middle, max_lines: 1}
  emblem: {icon: "{icon}", left: 6mm, top: 10.5mm, width: 12mm, color: {if: value, then: "#ab5f17", else: "#24396b"}}
  price:
    text: {if: value, then: "{value}", else: "{cost}"}
    shape: circle
    right: 6mm
    top: 11.5mm
    width: 10mm
    fill: "#f2c14e"
    stroke: "#101b33"
    stroke_width: 0.7pt
    size: 15
    bold: true
    align: center
    valign: middle
  text: {text: "{text}", left: 2.5mm, right: 2.5mm, top: 23.5mm, bottom: 3.5mm, font: Source Sans 3, size: 7.5, line_height: 1, align: center, valign: middle}
  worth: {when: value, text: Deliver it to your home., left: 3mm, right: 3mm, top: 23.5mm, bottom: 3.5mm, font: Source Sans 3, size: 7.5, italic: true, align: center, valign: middle}
back: reverse

description: A room seen from above, with a lit doorway for each of its `exits`.

define:
  glow: {if: color, then: "{color}", else: "#a9b8cc"}
  hull: "#101c2e"
  floor: "{glow} lighter 78%"

boxes:
  hull: {fill: "{hull}"}
  floor:
    shape: polygon
    left: 8u
    right: 8u
    top: 8u
    bottom: 8u
    points: [[12%, 0], [88%, 0], [100%, 12%], [100%, 88%], [88%, 100%], [12%, 100%], [0, 88%], [0, 12%]]
    fill: "{floor}"
    stroke: "{glow}"
    stroke_width: 1.6u
    clip: true
    boxes:
      seam_down: {repeat: 5, center_x: "{index} * 14u", width: 0.25u, fill: "{glow}", opacity: 0.35, low_ink: hide}
      seam_across: {repeat: 5, center_y: "{index} * 14u", height: 0.25u, fill: "{glow}", opacity: 0.35, low_ink: hide}
  exit:
    repeat: exits
    rotate: {by: item, north: 0, east: 90, south: 180, west: 270}
    boxes:
      frame: {top: 0, width: 29u, height: 8u, fill: "{glow}"}
      doorway: {top: 0, width: 25u, height: 9.2u, fill: "{floor}"}
      arrow: {shape: triangle, top: 3.5u, width: 8u, height: 4.5u, fill: "{hull}", low_ink: keep}
  label:
    padding: 14u
    stack: down
    justify: center
    align: center
    gap: 1.6u
    color: "{hull}"
    boxes:
      picture: {icon: "{icon}", height: 28u, color: "{glow} darker 50%"}
      name: {text: "{name}", font: Exo 2, size: 14, max_lines: 1, bold: true, case: upper, align: center}
      reminder: {text: "{reminder}", size: 9, align: center}
      terminal: {when: terminal, text: "{keycard} TERMINAL", width: 38u, padding: [1u, 2u], radius: 1u, fill: "{hull}", color: white, icon_color: "#c99bff", font: Exo 2, size: 7.5, bold: true, align: center}
  stamp: {text: "{card.stamp}", size: 4, height: 4pt, right: 6u, bottom: 3u, align: right, color: "#a9b8cc"}

back:
  boxes:
    ground: {fill: ["#24405f", "{hull}"], direction: outward}
    ring: {repeat: 3, shape: circle, width: "{index} * 20u + 26u", stroke: "#35c9e6", stroke_width: 0.5pt, opacity: 0.4}
    name: {text: "{name}", font: Exo 2, size: 12, bold: true, case: upper, color: white, align: center, valign: middle}

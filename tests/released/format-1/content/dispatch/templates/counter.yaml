description: A dark counter with a glowing rim. Its back is the same, lit.

define:
  hull: "#101c2e"

boxes:
  ground: {shape: card, fill: "{hull}"}
  rim: {shape: card, left: 6u, right: 6u, top: 6u, bottom: 6u, radius: 8u, stroke: "{color}", stroke_width: 3u}
  picture: {icon: "{icon}", top: 16u, height: 46u, color: "{color}"}
  name: {text: {if: label, then: "{label}", else: "{name}"}, top: 64u, height: 16u, left: 11u, right: 11u, font: Exo 2, size: 13u, min_size: 5, max_lines: 1, bold: true, color: white, align: center, valign: middle}

back:
  boxes:
    ground: {shape: card, fill: "{color}"}
    rim: {shape: card, left: 6u, right: 6u, top: 6u, bottom: 6u, stroke: "{hull}", stroke_width: 3u}
    picture: {icon: "{icon}", top: 16u, height: 46u, color: "{hull}"}
    name: {text: "{name}", top: 64u, height: 16u, font: Exo 2, size: 13u, bold: true, color: "{hull}", align: center, valign: middle}

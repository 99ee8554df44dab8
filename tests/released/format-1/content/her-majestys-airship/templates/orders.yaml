description: The turn on one card.
extends: plate

define: {main: "#1f4e79"}

boxes:
  name: {height: 12u, size: 7.6u}
  view: {when: false}
  panel: {grow: 1}
  words: {grow: 1, gap: 4u, padding: [3u, 4u]}
  step:
    before: text
    repeat: steps
    stack: right
    gap: 2.5u
    valign: top
    boxes:
      number: {text: "{index}", shape: circle, width: 8u, height: 8u, fill: "{main}", color: white, font: Source Sans 3, size: 9, bold: true, align: center, valign: middle}
      order: {text: "{item}", grow: 1, size: 10.5, line_height: 1.08}
  warning: {after: words, text: "{warning}", padding: [2.4u, 4u], fill: "#f0d5c8", color: "#6e1f24", size: 9, line_height: 1.08, bold: true, align: center}

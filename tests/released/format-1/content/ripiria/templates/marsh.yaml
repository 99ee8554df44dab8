description: What all cards of the draw pile share, their back above all.

define:
  paper: "#fbf5e4"
  ink: "#23302e"

font: Source Sans 3
color: "{ink}"

boxes:
  paper: {fill: "{paper}"}

back:
  boxes:
    scene: {image: art/back.svg}
    title: {text: "{name}", top: 9mm, height: 15mm, font: Alegreya, size: 38, bold: true, color: "#f9e7b0", align: center, valign: middle}

description: A brass uniform button.

boxes:
  rim: {shape: card, fill: ["#dcc18c", "#97783a"]}
  enamel: {shape: circle, width: 86u, fill: "{color}"}
  picture: {icon: "{icon}", width: 42u, top: 17u, color: "#fff6dd"}
  label: {text: "{label}", top: 61u, height: 16u, font: Alegreya, size: 7, bold: true, color: "#fff6dd", align: center}

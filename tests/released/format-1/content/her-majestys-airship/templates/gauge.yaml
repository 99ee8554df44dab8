description: A pressure gauge that counts the unrepaired cards.

define: {brass: "#c9a04e", red: "#8f2328", navy: "#16324a"}
font: Cinzel
color: "{navy}"

boxes:
  bezel: {shape: card, fill: ["{brass} lighter 35%", "{brass} darker 25%"]}
  face: {shape: circle, width: 93u, fill: "#f7efda", stroke: "{brass} darker 45%", stroke_width: 0.5u}
  dial:
    width: 90u
    height: 90u
    stack: ring
    boxes:
      space:
        repeat: "{critical_limit}"
        text: "{index}"
        shape: circle
        width: 20u
        height: 20u
        fill: "#dfe6d2"
        stroke: "{navy}"
        stroke_width: 0.35u
        font: Oswald
        size: 22
        align: center
        valign: middle
        cases:
          - {when: index > 5, fill: "#f0d9a0"}
          - {when: index > 7, fill: "#e9ab84"}
          - {when: "index = {count}", fill: "{red}", color: white}
  ship: {image: art/airship.svg, fit: contain, width: 28u, height: 14u, top: 32.5u}
  name: {text: "{name}", width: 42u, top: 48u, height: 7u, size: 13, max_lines: 1, bold: true, align: center}
  legend: {text: "Unrepaired Sabotages and Misfortunes.\nAt {critical_limit}, all is lost.", width: 32u, top: 55u, height: 13u, font: Alegreya, size: 9, line_height: 1.05, align: center}

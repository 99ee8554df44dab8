description: A room seen from above, with a door in each wall. Red rooms hold a Sabotage, and green ones help you.

define:
  main: {if: color, then: "{color}", else: {if: text, then: "#1c6560", else: "#1f4e79"}}
  brass: "#c9a04e"
  paper: "#f7efda"

font: Alegreya
color: "#231d17"

boxes:
  walls: {fill: "{main} darker 28%"}
  deck:
    left: 7u
    right: 7u
    top: 7u
    bottom: 7u
    radius: 2u
    clip: true
    fill: "#ead9b4"
    stroke: "{brass}"
    stroke_width: 0.8u
    boxes:
      plank: {repeat: 11, shape: line, top: "{index} * 7.17u", height: 0, stroke: "#d2bb8b", stroke_width: 0.3u, low_ink: hide}
  door_across: {repeat: 2, width: 20u, height: 4u, center_y: "{index} * 86u - 79u", radius: 1u, fill: "{brass} lighter 20%", stroke: "{brass} darker 35%", stroke_width: 0.4u}
  door_along: {repeat: 2, width: 4u, height: 20u, center_x: "{index} * 86u - 79u", radius: 1u, fill: "{brass} lighter 20%", stroke: "{brass} darker 35%", stroke_width: 0.4u}
  rivet:
    repeat: 4
    shape: circle
    width: 2.4u
    center_x: {if: index < 3, then: 11u, else: 89u}
    center_y: {if: "index in [1, 3]", then: 11u, else: 89u}
    fill: "{brass} darker 25%"
  name: {text: "{name}", left: 14u, right: 14u, top: 13u, height: 12u, padding: [0, 2u], radius: 1.5u, fill: "{main}", stroke: "{brass}", stroke_width: 0.5u, font: Cinzel, size: 12, max_lines: 1, bold: true, color: "#fff6dd", align: center, valign: middle}
  rim: {shape: circle, width: 42u, top: 28u, fill: ["{brass} lighter 35%", "{brass} darker 25%"]}
  glass: {shape: circle, width: 36u, top: 31u, fill: ["{main} lighter 10%", "{main} darker 30%"], direction: outward}
  picture: {icon: "{icon}", width: 23u, top: 37.5u, color: "{paper}"}
  notice:
    left: 14u
    right: 14u
    top: 73u
    height: 14u
    padding: [0, 2u]
    radius: 1.5u
    fill: "{paper}"
    stroke: "{main}"
    stroke_width: 0.35u
    stack: down
    justify: center
    boxes:
      text: {text: "{text}", size: 9, line_height: 1, align: center}
      site: {text: "{wrench} **{site_of}**", size: 9.5, color: "{main}", align: center}
      sign: {text: "**{sign}**", size: 10, align: center}
  stamp: {text: "{card.stamp}", font: Source Sans 3, size: 4, height: 4pt, left: 8u, right: 8u, bottom: 3u, align: right, color: "{main} lighter 55%"}

back:
  boxes:
    hull: {fill: ["#2a5676", "#12293d"], direction: outward}
    rays: {shape: rays, tips: 36, fill: white, opacity: 0.05}
    frame: {left: 7u, right: 7u, top: 7u, bottom: 7u, radius: 2u, stroke: "{brass}", stroke_width: 0.8u}
    ship: {image: art/airship.svg, fit: contain, left: 15u, right: 15u, top: 24u, height: 38u}
    title: {text: "{name}", top: 66u, height: 12u, font: Cinzel, size: 11, bold: true, color: "{brass} lighter 40%", align: center}

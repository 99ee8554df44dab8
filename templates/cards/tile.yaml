description: A square room with a doorway for each of its `exits`.

define:
  main: "{card.color}"
  wall: "{main} darker 40%"
  floor: "{main} lighter 88%"

font: "{theme.font}"

boxes:
  walls: {shape: card, fill: "{wall}"}
  floor: {left: 9u, right: 9u, top: 9u, bottom: 9u, radius: 2u, fill: "{floor}"}
  exit:
    repeat: exits
    rotate: {by: item, north: 0, n: 0, up: 0, top: 0, east: 90, e: 90, right: 90, south: 180, s: 180, down: 180, bottom: 180, west: 270, w: 270, left: 270, else: "{item}"}
    boxes:
      doorway: {top: 0, width: 26u, height: 9.4u, fill: "{floor}"}
      arrow: {shape: triangle, top: 3u, width: 8u, height: 4.6u, fill: "{main}"}
  layout:
    stack: down
    justify: center
    gap: 1.8u
    padding: [12.5u, 13u]
    icon_color: "{wall} on {floor}"
    boxes:
      art: {image: "{art}", grow: 1, min_height: 16u, radius: 2u}
      picture: {when: not art, icon: "{card.picture}", grow: 1, max_height: 38u, drop_below: 10u, color: "{main} darker 8%"}
      name: {text: "{name}", font: "{theme.heading_font}", size: "max(9u, 7pt)", min_size: 5, line_height: 1, bold: true, color: "{wall} on {floor}", align: center}
      type: {text: "{type}", size: "max(4.4u, 6pt)", min_size: 5, bold: true, color: "{main} darker 15% on {floor}", align: center}
      text: {text: "{text}", size: "max(5u, 6.5pt)", align: center}
      stats:
        stack: wrap
        gap: 1u
        justify: center
        boxes:
          stat: {repeat: card.stats, text: "{item.label} **{item.value}**", padding: [0.8u, 2u], radius: 1.2u, fill: white, size: "max(4.6u, 6pt)", align: center}
      detail: {repeat: card.details, text: "**{item.label}:** {item.value}", size: "max(4.6u, 6pt)", align: center}
      flavor: {text: "{flavor}", font: Alegreya, size: "max(4.4u, 6pt)", italic: true, align: center}
  stamp: {text: "{card.stamp}", size: 4, height: 4pt, right: 10u, bottom: 3.5u, align: right, color: "on {wall}"}

description: A player aid with numbered `steps` and headed `entries`.

define:
  main: "{card.color}"
  deep: "{main} darker 20%"
  ink: on {main}
  body: max(min(4.9u, 12pt), 7pt)

font: "{theme.font}"
icon_color: "{deep} on {main} lighter 88%"

boxes:
  paper: {shape: card, fill: "#fdfaf2"}
  header:
    top: 0
    height: 18u
    padding: [4u, 5.5u, 2u, 5.5u]
    stack: right
    gap: 2u
    fill: ["{main}", "{deep} on {ink}"]
    color: "{ink}"
    boxes:
      name: {text: "{name}", grow: 1, font: "{theme.heading_font}", size: "max(8u, 8pt)", line_height: 1, bold: true, valign: middle}
      emblem: {icon: "{card.picture}", width: 9u}
  trim: {top: 18u, height: 0.8u, fill: "{theme.accent}"}
  layout:
    top: 22u
    left: 5.5u
    right: 5.5u
    bottom: 7u
    stack: down
    gap: 2u
    boxes:
      art: {image: "{art}", fit: contain, height: 30%, min_height: 15%}
      text: {text: "{text}", size: "{body}"}
      step:
        repeat: steps
        stack: right
        gap: 2u
        valign: top
        boxes:
          number: {text: "{index}", shape: circle, width: "{body} * 1.25", height: "{body} * 1.25", fill: "{main}", color: "on {main}", size: "{body} * 0.85", min_size: 4, bold: true, align: center}
          words: {text: "{item}", grow: 1, padding: [1pt, 0, 0, 0], size: "{body}"}
      entry:
        repeat: entries
        text: {if: item.label, then: "**{item.label}** {item.value}", else: "{item}"}
        padding: [1.2u, 2u]
        radius: 1.2u
        fill: "{main} lighter 88%"
        size: "{body}"
      field: {repeat: card.stats, text: "**{item.label}:** {item.value}", size: "{body}"}
      detail: {repeat: card.details, text: "**{item.label}:** {item.value}", size: "{body}"}
      flavor: {text: "{flavor}", font: Alegreya, size: "{body}", italic: true, align: center}
  stamp: {text: "{card.stamp}", size: 4, height: 4pt, right: 5.5u, bottom: 3.5u, align: right, color: dimgrey}

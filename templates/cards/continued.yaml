description: The back of a card whose text goes on there, by `overflow`.

define:
  main: "{front.card.color}"
  paper: "#fdfaf2"
  margin: max(4.6u, 2.2mm)

font: "{theme.font}"

boxes:
  frame: {shape: card, fill: "{main}"}
  layout:
    stack: down
    gap: 1.8u
    padding: {if: card.shape = rectangle, then: "{margin}", else: 18u}
    boxes:
      name: {text: "{front.name}", font: "{theme.heading_font}", size: "max(6.4u, 8pt)", max_lines: 1, bold: true, color: "on {main}", align: center}
      text: {text: "{card.continued}", grow: 1, padding: [2.6u, 3.4u], radius: 2u, fill: "{paper}", size: "max(4.7u, 7pt)", icon_color: "{main} on {paper}"}

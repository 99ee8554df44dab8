description: A counter with an icon or art, a name and a value.

define:
  main: "{card.color}"
  ink: on {main}
  inset: {by: card.shape, rectangle: 9u, else: 16u}

font: "{theme.font}"
color: "{ink}"

boxes:
  ground: {shape: card, fill: ["{main} lighter 12% on {ink}", "{main} darker 25% on {ink}"], direction: outward}
  rim: {shape: card, left: 6u, right: 6u, top: 6u, bottom: 6u, radius: 5u, stroke: "{main} lighter 60%", stroke_width: "min(1.4u, 1pt)"}
  layout:
    stack: down
    justify: center
    gap: 1.5u
    padding: ["{inset}", "{inset}"]
    boxes:
      art: {image: "{art}", fit: contain, grow: 1, min_height: 20u}
      icon: {when: not art, icon: {if: type, then: "{card.picture}", else: "{card.icon}"}, grow: 1, max_height: 60u, drop_below: 16u}
      value: {text: "{value}", size: "max(30u, 6pt)", min_size: 5, bold: true, align: center}
      name: {text: "{name}", size: "max(min(15u, 16pt), 5pt)", min_size: 3.5, line_height: 1, bold: true, align: center}
      type: {text: "{type}", size: "max(min(9u, 9pt), 4pt)", min_size: 3.5, italic: true, align: center}
      text: {text: "{text}", size: "max(min(10u, 10pt), 5pt)", min_size: 4, line_height: 1.05, align: center}
      field:
        repeat: card.stats
        text: "{item.label} **{item.value}**"
        size: max(min(10u, 10pt), 5pt)
        min_size: 3.5
        align: center
      detail:
        repeat: card.details
        text: "**{item.label}:** {item.value}"
        size: max(min(10u, 10pt), 5pt)
        min_size: 4
        align: center

description: A board of numbered `spaces`, in `columns` and in any `order` of a grid.
unlisted: [columns, order]

define:
  main: "{card.color}"
  ink: on {main}
  deep: "{main} darker 30%"
  tint: {if: item.color, then: "{item.color} lighter 65%", else: "#fdfaf2"}
  label: {if: item.name or item.text or item.icon or item.color, then: "{item.name}", else: "{item}"}

font: "{theme.font}"

boxes:
  ground: {shape: card, fill: ["{main} lighter 10% on {ink}", "{main} darker 40% on {ink}"], direction: outward}
  art: {image: "{art}"}
  layout:
    stack: down
    gap: 2u
    padding: 4u
    boxes:
      caption:
        stack: down
        gap: 1u
        color: "{ink}"
        cases:
          - {when: art, fill: "{main}", padding: 1.5u, radius: 1.5u}
        boxes:
          name: {text: "{name}", font: "{theme.heading_font}", size: "max(6u, 9pt)", bold: true, align: center}
          text: {text: "{text}", size: "max(2.4u, 8pt)", align: center}
          field: {repeat: card.stats, text: "{item.label} **{item.value}**", size: "max(2.4u, 8pt)", align: center}
          detail: {repeat: card.details, text: "**{item.label}:** {item.value}", size: "max(2.4u, 8pt)", align: center}
      spaces:
        stack: grid
        grow: 1
        gap: 0.9u
        columns: "{columns}"
        order: {if: order, then: "{order}", else: snake}
        boxes:
          space:
            repeat: spaces
            stack: down
            gap: 0.4u
            padding: 0.9u
            radius: 1.4u
            fill: "{tint}"
            stroke: "{theme.accent}"
            color: "{deep} on {tint}"
            boxes:
              number: {text: "{index}", size: "max(2.8u, 7pt)", min_size: 4, bold: true}
              space_icon: {icon: "{item.icon}", grow: 1, padding: 1u, drop_below: 6pt}
              space_name: {when: "item != {index}", text: "{label}", grow: {if: not item.icon, then: 1}, size: "max(2.5u, 7pt)", min_size: 5, bold: true, align: center, valign: middle}
              space_text: {text: "{item.text}", grow: {if: not item.icon and not item.name, then: 1}, valign: middle, size: "max(1.9u, 6.5pt)", min_size: 5, align: center}
              space_other: {repeat: item.others, as: other, text: "{other.label} **{other.value}**", size: "max(1.9u, 6.5pt)", min_size: 5, align: center}

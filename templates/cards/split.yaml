description: Two halves, `top` and `bottom`; the one that is the right way up counts.

define:
  usual: {if: half.index = 1, then: "{card.color}", else: "#8a4a1c"}
  typed: {if: half.type, then: "{half.type.color}", else: "{usual}"}
  main: {if: half.color, then: "{half.color}", else: "{typed}"}
  paper: "#fdfaf2"

font: "{theme.font}"

boxes:
  ground:
    stack: down
    boxes:
      half_ground: {repeat: ["{top}", "{bottom}"], as: half, fill: "{main}"}
  layout:
    stack: down
    boxes:
      top_half:
        repeat: ["{top}"]
        as: half
        grow: 1
        height: 1u
        stack: down
        gap: 1.5u
        padding: [4.6u, 4.6u, 2.5u, 4.6u]
        boxes: &half
          header:
            stack: right
            gap: 2u
            height: max(11u, 11pt)
            color: on {main}
            boxes:
              cost: {text: "{half.cost}", width: auto, min_width: 10u, height: 10u, padding: [0, 1.5u], radius: 9u, fill: "{paper}", color: "{main} darker 30% on {paper}", size: "max(6.6u, 6pt)", bold: true, align: center}
              name: {text: "{half.name}", grow: 1, font: "{theme.heading_font}", size: "max(7.2u, 7pt)", line_height: 1, bold: true, valign: middle}
              type: {text: "{half.type}", size: "max(4.2u, 6pt)", bold: true, valign: middle}
              emblem: {icon: {if: half.icon, then: "{half.icon}", else: "{half.type.emblem}"}, width: 8u}
          panel:
            stack: down
            grow: 1
            gap: 1.5u
            padding: [2u, 3u]
            radius: 2u
            fill: "{paper}"
            icon_color: "{main} darker 15% on {paper}"
            boxes:
              art: {image: "{half.art}", min_height: 8u, grow: 5, radius: 1u}
              text: {text: {if: half.others or half.name or half.text or half.type, then: "{half.text}", else: "{half}"}, grow: 1, size: "max(5.3u, 7pt)", align: center, valign: middle}
              others:
                stack: wrap
                gap: 1u
                boxes:
                  other: {repeat: half.others, text: "{item.label} **{item.value}**", grow: 1, padding: [0.8u, 1.5u], radius: 1.2u, fill: "{main} lighter 86%", size: "max(4.7u, 6pt)", align: center}
              flavor: {text: "{half.flavor}", font: Alegreya, size: "max(4.4u, 6pt)", italic: true, align: center}
      band:
        stack: down
        gap: 0.6u
        padding: [1.2u, 5u]
        fill: "#1f1c1a"
        color: white
        boxes:
          title:
            stack: right
            justify: spread
            boxes:
              card_name: {text: "{name}", size: "max(3.9u, 5.5pt)", bold: true, valign: middle}
              stamp: {text: "{card.stamp}", size: 4, color: silver, valign: middle}
          card_text: {text: "{text}", size: "max(4.2u, 6pt)"}
          field: {repeat: card.stats, text: "{item.label} **{item.value}**", size: "max(4.2u, 6pt)"}
          detail: {repeat: card.details, text: "**{item.label}:** {item.value}", size: "max(4.2u, 6pt)"}
      bottom_half:
        repeat: ["", "{bottom}"]
        as: half
        when: index = 2
        rotate: 180
        grow: 1
        height: 1u
        stack: down
        gap: 1.5u
        padding: [4.6u, 4.6u, 2.5u, 4.6u]
        boxes: *half

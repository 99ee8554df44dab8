description: The back of any card whose template has none. It shows `name`, `text`, `icon`, `color` and `art`.

define:
  main: {if: color or type, then: "{card.color}", else: "{deck.color}"}
  ink: on {main}
  trim: "{theme.accent}"

font: "{theme.heading_font}"
color: "{ink}"

boxes:
  ground: {shape: card, fill: ["{main} lighter 10% on {ink}", "{main} darker 48% on {ink}"], direction: outward}
  rays: {shape: rays, tips: 28, fill: "on {ink}", opacity: 0.12}
  art: {image: "{art}"}
  border:
    when: not art
    shape: card
    left: 6u
    right: 6u
    top: {if: card.shape = hex, then: 5.2u, else: 6u}
    bottom: {if: card.shape = hex, then: 5.2u, else: 6u}
    radius: 3u
    stroke: "{trim}"
    stroke_width: 0.8u
    boxes:
      inner_border:
        shape: card
        left: 1.8u
        right: 1.8u
        top: {if: card.shape = hex, then: 1.56u, else: 1.8u}
        bottom: {if: card.shape = hex, then: 1.56u, else: 1.8u}
        radius: 1.6u
        stroke: "{trim}"
        stroke_width: 0.25u
      corners:
        when: card.shape = rectangle
        boxes:
          corner:
            repeat: 4
            shape: diamond
            width: 3.6u
            height: 3.6u
            fill: "{trim}"
            center_x: {if: index < 3, then: 6u, else: 100% - 6u}
            center_y: {if: "index in [1, 3]", then: 6u, else: 100% - 6u}
  middle:
    stack: down
    justify: center
    gap: 3.5u
    padding: {if: card.shape = rectangle, then: [11u, 12u], else: [13u, 20u]}
    boxes:
      medallion:
        when: not art
        grow: 1
        max_height: 52u
        drop_below: 12u
        boxes:
          burst: {shape: star, tips: 28, fill: "{trim}"}
          disc: {shape: circle, top: 11%, bottom: 11%, fill: "{main} darker 45%"}
          emblem:
            icon: {if: icon, then: "{card.picture}", else: "{deck.emblem}"}
            top: 25%
            bottom: 25%
            color: "{trim} lighter 45%"
      caption:
        stack: down
        gap: 2u
        radius: 2u
        cases:
          - {when: art, fill: "{main} darker 30% on {ink}", padding: 3u}
        boxes:
          name: {text: "{name}", size: "max(12u, 7pt)", min_size: 4.5, line_height: 1, bold: true, align: center}
          text: {text: "{text}", font: "{theme.font}", size: "max(5.2u, 6pt)", align: center}
          field:
            repeat: card.stats
            text: "{item.label}: **{item.value}**"
            font: "{theme.font}"
            size: max(5.2u, 6pt)
            align: center
          detail:
            repeat: card.details
            text: "**{item.label}:** {item.value}"
            font: "{theme.font}"
            size: max(5.2u, 6pt)
            align: center

description: A measuring stick, divided into equal `marks` from end to end.

define:
  main: "{card.color}"

font: "{theme.font}"

boxes:
  ground: {shape: card, fill: "{main}"}
  rod:
    rotate: {if: card.landscape, then: 0, else: 90}
    boxes:
      scale:
        top: 0
        height: 46%
        stack: grid
        columns: 1
        cases:
          - {when: marks.count > 1, columns: "{marks.count}"}
          - {when: marks >= 1, columns: "{marks}"}
        boxes:
          mark:
            repeat: marks
            fill: "{main} lighter 85%"
            boxes:
              tick: {when: "index < {count}", left: 100% - 0.3pt, width: 0.6pt, fill: black}
              tick_before: {when: index > 1, left: -0.3pt, width: 0.6pt, fill: black}
              label: {text: "{item}", right: 1.5pt, left: 1pt, size: "max(min(32u, 12pt), 4pt)", min_size: 3.5, bold: true, align: right, valign: middle}
      caption:
        top: {if: marks, then: 48%, else: 0}
        padding: [0, 2mm]
        stack: right
        justify: center
        gap: 3mm
        color: on {main}
        boxes:
          name: {text: "{name}", size: "max(min(36u, 14pt), 4pt)", min_size: 4, bold: true, valign: middle}
          text: {text: "{text}", size: "max(min(26u, 10pt), 4pt)", min_size: 4, line_height: 1, valign: middle}
          field: {repeat: card.stats, text: "{item.label} **{item.value}**", size: "max(min(26u, 10pt), 4pt)", min_size: 4, valign: middle}
          detail: {repeat: card.details, text: "{item.label}: {item.value}", size: "max(min(26u, 10pt), 4pt)", min_size: 4, valign: middle}

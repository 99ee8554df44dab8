description: An enamel plate with a brass porthole. Crew and trouble cards extend it.

define:
  main: "{card.color}"
  brass: "#c9a04e"
  paper: "#f7efda"
  ink: "#231d17"
  small: min(6.2u, 9pt)

font: Alegreya
color: "{ink}"

boxes:
  ground: {fill: ["{main} darker 12%", "{main} darker 45%"]}
  rays: {shape: rays, tips: 28, left: 5u, right: 5u, top: 5u, bottom: 20%, fill: white, opacity: 0.06, low_ink: hide}
  frame: {left: 5u, right: 5u, top: 5u, bottom: 6.5u, radius: 3u, stroke: "{brass}", stroke_width: 0.7u}
  layout:
    left: 7.5u
    right: 7.5u
    top: 6.5u
    bottom: 9u
    stack: down
    gap: 1.6u
    boxes:
      name:
        text: "{name}"
        height: 17u
        padding: [0, 1u]
        font: Cinzel
        size: 8.2u
        min_size: 7
        line_height: 0.98
        bold: true
        color: "#fff6dd"
        align: center
        valign: middle
      view:
        grow: 1
        min_height: 24u
        boxes:
          rim: {shape: circle, top: 2%, bottom: 2%, fill: ["{brass} lighter 35%", "{brass} darker 25%"]}
          rivets: {shape: circle, top: 6.5%, bottom: 6.5%, stroke: "{brass} darker 50%", stroke_width: 1u, dash: [1u, 5u]}
          glass: {shape: circle, top: 11%, bottom: 11%, fill: ["{paper}", "{main} lighter 60%"], direction: outward}
          picture: {icon: "{card.picture}", top: 24%, bottom: 24%, color: "{main} darker 30%"}
      panel:
        stack: down
        radius: 1.6u
        clip: true
        fill: "{paper}"
        boxes:
          kind:
            text: "{type}"
            padding: [0.9u, 2u]
            fill: "{brass} lighter 25%"
            font: Cinzel
            size: min(5.2u, 8pt)
            bold: true
            align: center
          words:
            stack: down
            gap: 1.2u
            padding: [2.4u, 3u]
            min_height: 26u
            justify: center
            boxes:
              text: {text: "{text}", size: "min(6.8u, 9.5pt)", line_height: 1.06, align: center}
              flavor: {text: "{flavor}", size: "{small}", line_height: 1.05, italic: true, color: "{ink} lighter 20%", align: center}
          needs:
            stack: down
            justify: center
            padding: [2u, 2u]
            min_height: 26u
            color: "{main} darker 35%"
            boxes:
              who:
                text: {if: type = Tool, then: "for the **{fixer}**", else: "by the **{fixer}**"}
                <<: &need {size: "min(6.4u, 10.5pt)", line_height: 1.08, align: center}
              where: {text: "in the **{room}**", <<: *need}
              with: {text: "with the **{tool}**", <<: *need}
  stamp: {text: "{card.stamp}", font: Source Sans 3, size: 4, height: 4pt, left: 8u, right: 8u, bottom: 6.5u - 5pt, align: right, color: "{main} lighter 55%"}

back:
  boxes:
    ground: {fill: ["{card.color} lighter 6%", "{card.color} darker 45%"], direction: outward}
    rays: {shape: rays, tips: 36, fill: white, opacity: 0.05}
    frame: {left: 6u, right: 6u, top: 6u, bottom: 6u, radius: 3u, stroke: "{brass}", stroke_width: 0.9u}
    inner: {left: 8.5u, right: 8.5u, top: 8.5u, bottom: 8.5u, radius: 1.5u, stroke: "{brass}", stroke_width: 0.3u}
    ship: {image: art/airship.svg, fit: contain, left: 13u, right: 13u, top: 16%, height: 32%}
    title: {text: "{name}", left: 11u, right: 11u, top: 52%, height: 21u, font: Cinzel, size: 10u, line_height: 1, bold: true, color: "#fff6dd", align: center, valign: middle}
    emblem: {icon: "{icon}", width: 17u, top: 72%, color: "{brass}"}

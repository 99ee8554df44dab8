description: A Sabotage or Misfortune, with the check that repairs it along the bottom.
extends: plate

boxes:
  words: {min_height: 15u, padding: [1.8u, 3u]}
  needs: {min_height: "", padding: [1.4u, 2u], fill: "{main} lighter 88%"}
  check:
    after: words
    stack: right
    justify: center
    gap: 1.6u
    padding: [1.3u, 2u]
    fill: "{main} lighter 76%"
    color: "{main} darker 35%"
    boxes:
      skill_icon: {icon: {by: skill, Strength: muscle, Technical: gear, Medical: first_aid}, width: 6u, height: 6u}
      skill: {text: "Repair: {skill}", size: "min(6.4u, 10.5pt)", bold: true, valign: middle}
  for_four:
    when: four_players_only
    text: "4"
    shape: circle
    left: 8u
    top: 25u
    width: 12u
    fill: "{paper}"
    stroke: "{brass}"
    stroke_width: 0.6u
    font: Source Sans 3
    size: 10
    bold: true
    align: center
    valign: middle

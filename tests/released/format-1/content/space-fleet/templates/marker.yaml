description: A small marker with one icon.
boxes:
  ground: {shape: card, fill: {if: fleet, then: "{fleet.color}", else: "{card.color}"}, low_ink: keep}
  emblem: {icon: {if: fleet, then: "{fleet.emblem}", else: "{icon}"}, width: {if: fleet, then: 36%, else: 64%}, center_y: {if: fleet, then: 40%, else: 50%}, color: white, low_ink: keep}
  word: {when: fleet, text: HOME, top: 62%, height: 4mm, font: Exo 2, size: 7.5, bold: true, align: center, color: white, low_ink: keep}

description: A ship on the table. The arrow's tip is its bow, and the dot is its bridge.
font: Exo 2
color: white
boxes:
  ground: {shape: card, fill: ["{fleet.color} darker 35%", "{fleet.color}"], direction: outward, low_ink: keep}
  ship:
    image: {by: hull, Scout: art/scout.svg, Corvette: art/corvette.svg, Freighter: art/freighter.svg, Frigate: art/frigate.svg, Cruiser: art/cruiser.svg}
    width: 18mm
    height: 18mm
    low_ink: keep
  bow: {shape: polygon, points: [[50%, 0], [100%, 100%], [50%, 72%], [0, 100%]], top: 0.1mm, width: 6mm, height: 5mm, fill: white, low_ink: keep}
  port: {icon: "{fleet.emblem}", left: 2.2mm, width: 3.6mm, low_ink: keep}
  starboard: {icon: "{fleet.emblem}", right: 2.2mm, width: 3.6mm, low_ink: keep}
  hull: {text: "{hull}", top: 24mm, width: 17mm, height: 3mm, size: 6.5, bold: true, case: upper, align: center, low_ink: keep}

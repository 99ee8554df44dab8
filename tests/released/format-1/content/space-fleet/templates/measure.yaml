description: A rod. Its whole length is the measure.
font: Exo 2
color: white
boxes:
  ground: {fill: "{card.color}"}
  ticks:
    repeat: {if: half, then: 5, else: 9}
    top: 0
    left: "{index} * 10mm - 0.15mm"
    width: 0.3mm
    height: 2.5mm
    fill: white
  middle: {when: half, bottom: 0, width: 0.4mm, height: 7mm, fill: white}
  half: {when: half, text: "{half} {letter}", left: 31.5mm, bottom: 1.5mm, width: 10mm, height: 5mm, size: 9, bold: true}
  letter: {text: "{letter}", left: 3mm, top: 3mm, bottom: 1mm, width: 8mm, size: 20, bold: true, valign: middle}
  length: {text: {if: half, then: "{short} mm", else: "{long} mm"}, right: 3mm, bottom: 1.5mm, width: 15mm, height: 5mm, size: 9, align: right}

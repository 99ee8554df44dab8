description: The content stamp, which is added to any card whose template does not place it.

boxes:
  stamp:
    text: "{card.stamp}"
    size: 4
    width: 16pt
    height: 5pt
    right: 3mm
    bottom: 1.2mm
    radius: 2pt
    fill: white
    opacity: 0.85
    color: black
    align: center
    cases:
      - {when: card.shape != rectangle, center_x: 50%, bottom: 8%}

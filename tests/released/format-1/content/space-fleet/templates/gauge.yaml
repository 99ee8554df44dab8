description: A protractor. The middle of its lower edge goes on the bow.
font: Exo 2
color: "#101b33"
boxes:
  paper: {fill: "#eef2f8"}
  dial: {image: art/gauge.svg, fit: stretch, low_ink: keep}

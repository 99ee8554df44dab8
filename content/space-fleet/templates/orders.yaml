extends: aid
define: {main: "#101b33"}
boxes:
  paper: {fill: "#eef2f8"}
  name: {case: upper}
  emblem: {icon: spaceship}
back: reverse

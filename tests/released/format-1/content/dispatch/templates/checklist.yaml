extends: aid
define: {main: "#1d3350"}
boxes:
  paper: {fill: "#f1f5f9"}
  name: {case: upper}
  emblem: {icon: astronaut}
back: scanner

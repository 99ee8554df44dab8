description: Something to steer round.
boxes:
  sky: {shape: card, fill: "#101b33"}
  rim: {shape: circle, width: 96%, stroke: "#e8912d", stroke_width: 0.8pt, dash: [3pt, 3pt]}
  rocks: {image: art/asteroids.svg, width: 88%, height: 88%}

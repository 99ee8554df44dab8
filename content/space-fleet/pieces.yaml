pieces:
  worlds:
    size: 60mm
    shape: circle
    defaults: {radius: 30}
    items:
      - {name: Planet, copies: 18}
  obstacles:
    size: 50mm
    shape: circle
    defaults: {radius: 25}
    items:
      - {name: Asteroids, copies: 18}

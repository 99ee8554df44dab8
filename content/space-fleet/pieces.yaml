types:
  Red: {color: "#c23b34", icon: hearts}
  Blue: {color: "#2769b8", icon: circle}
  Green: {color: "#2e8149", icon: square}
  Gold: {color: "#966a05", icon: star}
  Violet: {color: "#7d4bb3", icon: hexagon}
  Grey: {color: "#56606e", icon: moon}

pieces:
  counters:
    name: Ship counters
    size: 30mm
    shape: circle
    template: counter
    total: 30
    items:
      - name: "{fleet} {hull}"
        for_each:
          fleet: &colours [Red, Blue, Green, Gold, Violet, Grey]
          hull: [Scout, Corvette, Freighter, Frigate, Cruiser]

  worlds:
    name: Worlds
    invented: true
    size: 60mm
    shape: circle
    template: world
    total: 18
    defaults: {radius: 30}
    hide: [radius, tint, surface]
    items:
      - {name: Ember, tint: "#e0742a", surface: bands}
      - {name: Tidewater, tint: "#2f86c4", surface: lands}
      - {name: Chalk, tint: "#b9b4a8", surface: craters}
      - {name: Verdigris, tint: "#3fa58f", surface: bands}
      - {name: Bramble, tint: "#6c9c3c", surface: lands}
      - {name: Rust, tint: "#b9503a", surface: craters}
      - {name: Damson, tint: "#8d62bd", surface: bands}
      - {name: Saffron, tint: "#dfae35", surface: lands}
      - {name: Hoarfrost, tint: "#8fc4de", surface: craters}
      - {name: Coral, tint: "#df7288", surface: bands}
      - {name: Lagoon, tint: "#27a5b5", surface: lands}
      - {name: Cinder, tint: "#7b6c73", surface: craters}
      - {name: Lantern Station}
      - {name: Tollgate Station}
      - {name: Anvil Station}
      - {name: Halfway Station}
      - {name: Beacon Station}
      - {name: Farthing Station}

  obstacles:
    name: Obstacles
    invented: true
    size: 50mm
    shape: circle
    template: obstacle
    hide: [radius]
    items:
      - {name: Asteroids, copies: 18, radius: 25}

  long_rods:
    name: Long rods
    size: 100x14mm
    template: measure
    hide: [color]
    items:
      - {name: Long Rod, letter: L, copies: 4, color: "#ab5f17"}
  short_rods:
    name: Short rods
    size: 60x14mm
    template: measure
    hide: [color]
    items:
      - {name: Short Rod, letter: S, half: ½, copies: 4, color: "#2a8087"}
  gauges:
    name: Turn gauges
    size: 80x46mm
    template: gauge
    items:
      - {name: Turn Gauge, copies: 2}

  money:
    name: Credits
    size: 20mm
    shape: circle
    template: coin
    hide: [color]
    items:
      - {name: 1 Credit, amount: 1, copies: 30, color: "#d99a62"}
      - {name: 5 Credits, amount: 5, copies: 18, color: "#c5cfdd"}
      - {name: 10 Credits, amount: 10, copies: 12, color: "#f2c14e"}

  markers:
    name: Markers
    size: 11mm
    shape: circle
    template: marker
    hide: [color]
    items:
      - {name: Weapon Marker, icon: crosshair, copies: 60, color: "#c23b34"}
      - {name: Part Marker, icon: gear, copies: 24, color: "#56606e"}
      - {name: Round Marker, icon: hourglass, color: "#ab5f17"}

  home_markers:
    name: Home markers
    size: 22mm
    shape: hex
    template: marker
    items:
      - {name: "{fleet} Home", icon: house, for_each: {fleet: *colours}}

  tracks:
    name: Round track
    size: 150x44mm
    template: rounds
    items:
      - {name: Round Track}

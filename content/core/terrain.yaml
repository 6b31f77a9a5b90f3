# Every figure here is this project's ruling.
format: 1

terrain:
  clear:
    symbol: "."
    colour: "#dfe3b4"
    look: plain
    limit: 2
    stacking: 6
  forest:
    text: Stops a move.
    symbol: f
    colour: "#86b074"
    look: trees
    limit: 1
    stacking: 4
    effects: stops = true
  swamp:
    text: Stops a move.
    symbol: s
    colour: "#a3b8a0"
    look: reeds
    limit: 1
    stacking: 4
    effects: stops = true
  desert:
    text: Stops a move.
    symbol: d
    colour: "#efd9a0"
    look: dunes
    limit: 2
    stacking: 4
    effects: stops = true
  mountain:
    text: Stops a move, and is closed to most blocks except by road.
    symbol: m
    colour: "#b9ab9a"
    look: peaks
    limit: 1
    stacking: 4
    effects: |
      stops = true
      enters = hexside in [road, bridge]
      stands = road in here.hexsides or bridge in here.hexsides
  coast:
    text: Both land and water.
    symbol: c
    colour: "#ebe9d1"
    look: shore
    limit: 2
    stacking: 6
    allows_port: true
    effects: navigable = true
  sea:
    text: Open to ships and aquatics. Flyers pass over it.
    symbol: "~"
    colour: "#9cc4dc"
    look: waves
    limit: 2
    stacking: 6
    effects: |
      navigable = true
      enters = false
      stands = false

hexsides:
  road:
    text: Two may attack along it, and the hex entered does not stop the move.
    symbol: "="
    colour: "#8a6238"
    look: path
    effects: |
      stops = false
      hexside_limit = 2
  bridge:
    text: A road over a river, for one attacker.
    symbol: "#"
    colour: "#8a6238"
    look: span
    effects: |
      stops = false
      hexside_limit = 1
  river:
    text: Closed to most blocks. Ships ignore it.
    symbol: "~"
    colour: "#3c7fb1"
    look: stream
    effects: |
      crosses = false
      hexside_limit = 1
  ridge:
    text: Closed to ships and to most blocks.
    symbol: "^"
    colour: "#5d4c3c"
    look: crest
    effects: |
      crosses = false
      navigable = false
      hexside_limit = 1

sites:
  henge:
    text: Each wizard here regains a step as the build phase begins.
    symbol: "Π"
    look: stones
    effects: |
      on build_start {
        for block in here.blocks where wizard in block.traits { heal(block, 1) }
      }

# It sails through a blockade that stops another aquatic.
format: 1
name: Ghost ship
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      ghost_ship: {steps: 4, combat: B2, move: 3}
map:
  grid: "~ ~ ~"
players:
  red:
    blocks:
      ghost: {unit: ghost_ship, at: A1}
      eel: {unit: serpent, at: A1}
  blue:
    blocks:
      guard: {unit: serpent, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: move eel B1 C1
        because: move.stop
      - move ghost B1 C1
    expect: {ghost: {at: C1}}

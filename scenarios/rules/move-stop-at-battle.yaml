# move.stop: a battle stops a move, even the move of the attacker's own reserves. A flyer passes over.
format: 1
name: No way through
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
      lancer: {unit: rider, at: A1}
      falcon: {unit: hawk, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - refuse: move lancer B1 C1
        because: move.stop
      - move falcon B1 C1
    expect:
      falcon: {at: C1}
      lancer: {at: A1}

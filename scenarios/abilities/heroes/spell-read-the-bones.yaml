# The cleric sees into a hex three away, but no further. An order calls a hidden block D1/1, so
# `point` shows which blocks are still hidden.
format: 1
name: Read the bones
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      read_the_bones: {level: 1, figures: {reach: 3}}
    units:
      priest: {spells: [read_the_bones]}
special_rules:
  pointing:
    actions:
      point: {phase: move, uses: nothing, limit: none, choose: {foe: blocks}, effect: 'say("There!")'}
map:
  grid: . . . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: D1}
      picket: {unit: levy, at: E1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast monk read_the_bones E1
        because: magic.target
      - point monk D1/1
      - cast monk read_the_bones D1
      - refuse: point monk D1/1
        because: action.point
      - point monk E1/1

# The cleric sees into a hex three away, but no further.
format: 1
name: Read the bones
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      read_the_bones: {level: 1, figures: {reach: 3}}
    units:
      priest: {spells: [read_the_bones]}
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
      - expect: not sees(red, guard)
      - cast monk read_the_bones D1
      - expect: sees(red, guard) and not sees(red, picket)

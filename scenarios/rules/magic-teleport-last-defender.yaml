# magic.move, control.city: the only defender teleports away, with its artifact. No battle is fought and the city
# falls at once.
format: 1
name: An empty field
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
  cities:
    B1: {value: 2, home: blue}
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      mage: {unit: sorcerer, at: B1}
    artifacts:
      rod: {artifact: wand, carrier: mage}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - cast mage blink mage D1
      - expect: {B1: {control: red}}
    expect:
      mage: {at: D1}
      rod: {at: D1}
      raider: {at: B1}

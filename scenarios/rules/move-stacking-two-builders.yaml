# move.stacking: each builder takes their own loss, and one's loss does not end the other's build.
format: 1
name: Two full towns
packs: [core, drill.yaml]
map:
  grid: |
    f . f
  cities:
    A1: {value: 2, home: red}
    C1: {value: 2, home: blue}
players:
  red:
    blocks:
      one: {unit: levy, at: A1}
      two: {unit: levy, at: A1}
      three: {unit: levy, at: A1}
      four: {unit: levy, at: A1}
    pool: {levy: 1}
  blue:
    blocks:
      five: {unit: levy, at: C1}
      six: {unit: levy, at: C1}
      seven: {unit: levy, at: C1}
      eight: {unit: levy, at: C1}
    pool: {levy: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    build:
      - recruit levy C1 as boy
      - lose six
      - recruit levy A1 as page
      - lose two
    expect:
      two: eliminated
      six: eliminated
      page: {at: A1}
      boy: {at: C1}

# control.city, regroup.hex: the defender falls, but the third party that joined it wins the battle, and so keeps
# the city.
format: 1
name: Held by the helper
packs: [core, drill.yaml]
map:
  grid: |
    . . .
  cities:
    B1: {value: 2, home: blue}
players:
  red:
    blocks:
      raider: {unit: spearman, at: A1, steps: 1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
  green:
    blocks:
      stranger: {unit: levy, at: C1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move stranger B1
      - join green defender
    combat:
      - at: B1
        round 1:
          - fire raider roll 1
          - hit picket
          - fire stranger roll 1
    expect:
      B1: {control: green}
      winner: green

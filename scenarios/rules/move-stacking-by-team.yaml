# move.stacking: for stacking a side is a team, so a third party that joins the defenders has its own four places.
format: 1
name: Partners count apart
packs: [core, drill.yaml]
map:
  grid: |
    . f .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      one: {unit: levy, at: B1}
      two: {unit: levy, at: B1}
      three: {unit: levy, at: B1}
      four: {unit: levy, at: B1}
  green:
    blocks:
      stranger: {unit: levy, at: C1}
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
        round 2:
          - retreat raider A1
        regroup:
          - regroup stranger C1
    expect:
      stranger: {at: C1}
      one: {at: B1}

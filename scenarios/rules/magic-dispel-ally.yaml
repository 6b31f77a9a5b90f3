# magic.dispel: any enemy wizard in the battle may dispel, also when the first player declines. Rituals and items
# can be dispelled.
format: 1
name: A friend's counterspell
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      page: {unit: levy, at: A1}
    artifacts:
      rod: {artifact: wand, carrier: page}
  blue:
    team: east
    blocks:
      rival: {unit: adept, at: B1}
  green:
    team: east
    blocks:
      friend: {unit: adept, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move monk B1
      - move page B1
    combat:
      - at: B1
        round 1:
          - cast monk spark
          - dispel friend roll 6
          - cast page spark
          - dispel rival roll 5
    expect:
      monk: {steps: 2}
      rod: {steps: 2}
      page: {steps: 4}
      rival: {steps: 3}
      friend: {steps: 3}

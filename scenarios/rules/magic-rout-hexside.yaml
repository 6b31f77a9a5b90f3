# magic.last-step, retreat.hexside: each hit routs another one-step block, and routs use up the hexside. The
# second is trapped.
format: 1
name: A crush at the gap
packs: [core, drill.yaml]
map:
  grid: |
    . f .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
      sentry: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage spark roll 1 2 6 6
          - hit sentry
          - retreat sentry C1
    expect:
      sentry: {at: C1, steps: 1}
      picket: eliminated

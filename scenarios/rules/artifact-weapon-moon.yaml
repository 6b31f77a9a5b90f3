# artifact.weapon: the new moon lowers a wielded A4 to A3. The weapon's last step counts, and then it is gone.
format: 1
name: A sword by moonlight
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      beast: {unit: wolf, at: A1}
    artifacts:
      blade: {artifact: sword, carrier: beast, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move beast B1
    combat:
      - at: B1
        round 1:
          - wield beast
          - fire beast roll 3 4 4
    expect:
      guard: {steps: 3}
      blade: destroyed

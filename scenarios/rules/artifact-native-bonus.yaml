# artifact.weapon, artifact.item: a native's +1 applies to a wielded weapon, but not to a spell.
format: 1
name: A sword in the woods
packs: [core, drill.yaml]
map:
  grid: |
    . f
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      scout: {unit: forester, at: B1}
      hermit: {unit: forester, at: B1}
    artifacts:
      blade: {artifact: sword, carrier: scout}
      rod: {artifact: wand, carrier: hermit}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
    combat:
      - at: B1
        round 1:
          - wield scout
          - fire scout roll 5 6 6
          - cast hermit spark roll 2 3 3 3
    expect:
      raider: {steps: 2}

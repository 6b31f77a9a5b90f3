# The block fires and leaves in one turn, but not in round 1.
format: 1
name: Skirmisher
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    traits:
      skirmisher: {figures: {earliest: 2}}
    units:
      spearman: {traits: [skirmisher]}
map:
  grid: . . .
players:
  red:
    blocks:
      scout: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move scout B1
    combat:
      - at: B1
        round 1:
          - refuse: harry scout
            because: action.harry
          - pass scout
        round 2:
          - harry scout roll 1 2 3 6
          - retreat scout A1
          - expect: scout.hex == A1
    expect:
      - guard.steps == 2

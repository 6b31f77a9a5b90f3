# A spearman comes from the pool at full strength. A bowman is too dear, and a castle no troop.
format: 1
name: Call to Arms
packs: [feudals, ../../rules/drill.yaml]
content:
  patch:
    spells:
      call_to_arms: {level: 2, figures: {dearest: 2, strength: 4}}
    units:
      adept: {spells: [call_to_arms]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
    pool: {spearman: 1, bowman: 1, keep: 1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage call_to_arms bowman
        because: magic.target
      - refuse: cast mage call_to_arms keep
        because: magic.target
      - cast mage call_to_arms spearman
    expect:
      - {red-spearman-1: {at: A1, steps: 4}}
      - spearman not in red.pool

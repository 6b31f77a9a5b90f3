# It routs a weak block, and cannot be aimed at a strong one.
format: 1
name: Thunderclap
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    spells:
      thunderclap: {level: 1, figures: {weak: 2}}
    units:
      adept: {spells: [thunderclap]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      archer: {unit: bowman, at: B1, steps: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - refuse: cast mage thunderclap guard
            because: magic.target
          - cast mage thunderclap archer
    expect:
      - archer.hex == C1 and archer.steps == 2

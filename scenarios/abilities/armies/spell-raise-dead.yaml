# A skeleton joins the battle from the pool, and is still there afterwards.
format: 1
name: Raise Dead
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    spells:
      raise_dead: {level: 1, figures: {strength: 3}}
    units:
      adept: {spells: [raise_dead]}
      skeleton: {steps: 4}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
    pool: {skeleton: 1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage raise_dead
        round 2:
          - refuse: cast mage raise_dead
            because: magic.when
          - retreat guard C1
    expect:
      - {red-skeleton-1: {at: B1, steps: 3}}

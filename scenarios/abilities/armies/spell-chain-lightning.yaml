# Each enemy has three dice of its own.
format: 1
name: Chain Lightning
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    spells:
      chain_lightning: {level: 3, figures: {rolls: 3, power: 3}}
    units:
      adept: {spells: [chain_lightning]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage chain_lightning roll 3 4 6 1 3 4
    expect:
      - guard.steps == 3 and archer.steps == 1

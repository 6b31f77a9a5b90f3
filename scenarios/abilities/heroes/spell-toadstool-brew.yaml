# A plain levy goes berserk, and is its old self after the battle.
format: 1
name: Toadstool brew
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      toadstool_brew: {level: 1}
    units:
      priest: {spells: [toadstool_brew]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1, move grunt B1]
    combat:
      - at: B1
        round 1:
          - cast monk toadstool_brew
          - berserk grunt roll 1 1 6 6 6 6 6 6
    expect: [{guard: {steps: 2}, grunt: {steps: 3}}, chaos not in grunt.traits]

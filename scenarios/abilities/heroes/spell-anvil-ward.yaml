# Once the ward is up, a spell's hits find nobody. Plain blows still land.
format: 1
name: Anvil ward
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      anvil_ward: {level: 2}
    units:
      priest: {spells: [anvil_ward]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      mage: {unit: adept, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1, move grunt B1]
    combat:
      - at: B1
        round 1:
          - cast monk anvil_ward
        round 2:
          - cast mage spark roll 1 1 1 1
        round 3:
          - fire mage roll 1 6 6
    expect: {grunt: {at: A1, steps: 3}}

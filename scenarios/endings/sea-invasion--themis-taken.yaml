# The knights land between the ports and ride straight for Themis.
format: 1
extends: sea-invasion
content:
  patch:
    units:
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      stockade: {steps: 4, combat: C3, move: 0, cost: 2}
      enchantress: {steps: 4, combat: A+1, move: 2, cost: 2}
      war_chariot: {steps: 4, combat: B3, move: 3, cost: 4}
players: {duke: {blocks: {household: {steps: 4}}}}
unscripted: pass
script:
  - turn: 1
    first: duke
    move:
      - move gull B3 C3 D3
      - land gull household
      - move household E3
  - turn: 2
    first: duke
    move:
      - move household E4 F4 G4
    combat:
      - at: G4
        round 1:
          - fire household roll 1 1 1 1
        round 2:
          - fire household roll 1 1 1 1
        round 3:
          - fire household roll 1 1 1 1
    expect:
      - winner: duke
      - ending == "themis_taken"

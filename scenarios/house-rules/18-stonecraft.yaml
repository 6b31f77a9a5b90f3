format: 1
name: Spells against castles, in mountains, and over rivers
packs: [../rules/drill.yaml, stonecraft]
content:
  units:
    mason: {extends: sorcerer, traits: [wizard, mountainfolk], spells: [undermine, scree, span]}
map:
  grid: . . . m
  hexsides: {A1-B1: river}
players:
  red:
    blocks:
      sapper: {unit: mason, at: A1}
      porter: {unit: levy, at: A1}
      hermit: {unit: mason, at: C1}
      miner: {unit: mason, at: C1}
  blue:
    blocks:
      walls: {unit: keep, at: B1, steps: 3}
      guard: {unit: levy, at: B1}
      goat: {unit: climber, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: move porter B1
      - refuse: cast hermit span B1  # No river there.
      - cast sapper span B1
      - move porter B1
      - move miner B1
      - move hermit D1
    combat:
      - at: B1
        round 1:
          - refuse: cast miner scree
          - refuse: cast miner undermine guard
          - cast miner undermine walls roll 4 4 5 5
          - expect: {walls: {steps: 1}, guard: {steps: 4}}
      - at: D1
        round 1: [cast hermit scree roll 3 3 3 4 4]
    expect: [{goat: eliminated}, "hexside_between(A1, B1) == bridge"]

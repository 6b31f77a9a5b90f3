# The orcs go over the walls before the column comes.
format: 1
extends: siege
content:
  patch:
    units:
      orc: {steps: 4, combat: C3, move: 2, cost: 2}
      troll: {steps: 3, combat: C4, move: 2, cost: 4}
      boar_rider: {steps: 4, combat: B3, move: 3, cost: 4}
      warlock: {steps: 4, combat: A+1, move: 2, cost: 2}
      stronghold: {steps: 4, combat: C3, move: 0, cost: 2}
      axeman: {steps: 4, combat: B2, move: 2, cost: 2}
      quarreller: {steps: 4, combat: B1, move: 2, cost: 1}
unset: [players.defenders.blocks.diggers]
players:
  besiegers:
    blocks: {blackhands: {steps: 4}, gatebreaker: {steps: 3}, tuskers: {steps: 3}}
unscripted: pass
script:
  - turn: 1
    first: besiegers
    move:
      - move blackhands B2 C2
      - move gatebreaker E2 D2
      - move tuskers E2 D2
  - turn: 2
    first: besiegers
    move:
      - move blackhands D1
      - move gatebreaker D1
      - move tuskers D1
    combat:
      - at: D1
        round 1:
          - fire tuskers roll 1 1 1
          - fire blackhands roll 1 1 1 1
          - fire gatebreaker roll 1 1 1
        round 2:
          - fire tuskers roll 1 1 1
          - fire blackhands roll 1 1 1 1
    expect:
      - winner: besiegers
      - ending == "hold_stormed"

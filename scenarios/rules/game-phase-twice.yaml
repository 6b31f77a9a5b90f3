format: 1
name: Moves, casts and hexsides are renewed in a second move phase; actions and durations are not
packs: [drill.yaml]
map:
  grid: . . . . .
content:
  phases:
    impulse: {times: 2, sequence: [move, combat]}
  patch:
    phases:
      turn: {sequence: [initiative, start, impulse, build, end]}
special_rules:
  signals:
    actions:
      rally: {phase: move, uses: nothing, effect: grant flyer to self for turn}
      shout: {phase: move, uses: nothing, limit_per: phase, effect: say("Ho!")}
players:
  red:
    blocks:
      one: {unit: levy, at: C1}
      two: {unit: levy, at: C1}
      three: {unit: levy, at: C1}
      mage: {unit: sorcerer, at: A1}
      hurt: {unit: levy, at: A1, steps: 1}
  blue: {blocks: {picket: {unit: levy, at: D1}}}
unscripted: pass
script:
  - turn: 1
    first: red
    phases:
      - phase: move
        orders:
          - move one D1
          - move two D1
          - {refuse: move three D1, because: move.hexside}
          - cast mage mend hurt
          - {refuse: move mage B1, because: magic.move}
          - rally hurt
          - shout hurt
          - {refuse: shout hurt, because: action.shout}
      - phase: move
        orders:
          - move one D1
          - move three D1
          - {refuse: move two D1, because: move.hexside}
          - cast mage mend hurt
          - {refuse: rally hurt, because: action.rally}
          - shout hurt
          - expect: [flyer in hurt.traits, impulse in current_phases]
      - {phase: combat, time: 2, battles: [{at: D1, round 2: [retreat three C1]}]}
    expect: [{hurt: {steps: 4}}, flyer not in hurt.traits]

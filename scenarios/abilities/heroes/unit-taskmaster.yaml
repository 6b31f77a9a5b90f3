# A flogged block loses a step and goes a hex further. The taskmaster keeps his own move.
format: 1
name: Taskmaster
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      taskmaster: {steps: 1, combat: C3, move: 3, figures: {toll: 1, bonus: 1}}
map:
  grid: . . . . .
players:
  red:
    blocks:
      boss: {unit: taskmaster, at: A1}
      grunt: {unit: levy, at: A1}
      runt: {unit: levy, at: A1, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: E1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: flog boss runt
        because: action.flog
      - flog boss grunt
      - move grunt D1
      - move boss B1
    expect: {grunt: {at: D1, steps: 3}}

# An enemy falls, and the weakest wounded block on the reaper's side gains a step.
format: 1
name: Reaper
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      reaper: {steps: 1, combat: B3, move: 2, figures: {feast: 1}}
map:
  grid: . . .
players:
  red:
    blocks:
      death: {unit: reaper, at: B1}
      archer: {unit: bowman, at: B1, steps: 2}
      grunt: {unit: levy, at: B1, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: A1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move guard B1]
    combat:
      - at: B1
        round 1:
          - fire archer roll 1 6
    expect: {guard: eliminated, grunt: {steps: 2}, archer: {steps: 2}}

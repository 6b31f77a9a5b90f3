# The B2 that is down to 2 steps hits on a 3. The one at full strength does not.
format: 1
name: Standard bearer
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      standard_bearer: {steps: 1, combat: C2, move: 2, figures: {bonus: 1, remnant: 2}}
map:
  grid: . . .
players:
  red:
    blocks:
      bearer: {unit: standard_bearer, at: B1}
      worn: {unit: spearman, at: B1, steps: 2}
      fresh: {unit: spearman, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: A1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move guard B1]
    combat:
      - at: B1
        round 1:
          - fire worn roll 3 4
          - fire fresh roll 3 3 3 3
          - fire bearer roll 3
    expect: {guard: {steps: 3}}

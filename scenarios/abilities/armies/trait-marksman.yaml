# Both hits fall on the archer, though the guard is stronger.
format: 1
name: Marksman
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    units:
      spearman: {traits: [marksman]}
map:
  grid: . . .
players:
  red:
    blocks:
      hunter: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move hunter B1
    combat:
      - at: B1
        round 1:
          - snipe hunter archer roll 1 2 3 6
    expect:
      - archer.steps == 1 and guard.steps == 4

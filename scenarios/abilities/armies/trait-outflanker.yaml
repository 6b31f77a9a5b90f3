# One attacker pins two of three defenders.
format: 1
name: Outflanker
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    traits:
      outflanker: {figures: {held: 2}}
    units:
      spearman: {traits: [outflanker]}
map:
  grid: . . .
players:
  red:
    blocks:
      wheels: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      second: {unit: levy, at: B1}
      third: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move wheels B1
      - move third C1
      - refuse: move second C1
        because: move.pinning
    expect:
      - second.hex == B1

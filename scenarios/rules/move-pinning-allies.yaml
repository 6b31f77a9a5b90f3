# move.pinning: allied defenders are counted together. When one has left, the other must stay.
format: 1
name: Pinned together
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    team: east
    blocks:
      guard: {unit: levy, at: B1}
  green:
    team: east
    blocks:
      friend: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move guard C1
      - refuse: move friend C1
        because: move.pinning
    expect:
      guard: {at: C1}
      friend: {at: B1}

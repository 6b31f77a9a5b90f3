# move.stacking, regroup.hex: a regroup may overfill a hex for a while. The count is taken when it ends.
format: 1
name: Too many victors
packs: [core, drill.yaml]
map:
  grid: |
    . f
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
      one: {unit: levy, at: A1}
      two: {unit: levy, at: A1}
      three: {unit: levy, at: A1}
      four: {unit: levy, at: A1}
      five: {unit: levy, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move lancer B1
    combat:
      - at: B1
        round 1:
          - fire lancer roll 1 6 6
        regroup:
          - regroup one B1
          - regroup two B1
          - regroup three B1
          - regroup four B1
          - regroup five B1
          - regroup lancer A1
          - lose five
    expect:
      five: eliminated
      one: {at: B1}
      lancer: {at: A1}

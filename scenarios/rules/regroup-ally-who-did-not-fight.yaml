# regroup.hex: the winner's allies regroup too, in turn order, though they did not fight. A block that moved this
# turn may regroup.
format: 1
name: Late to the feast
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
players:
  green:
    team: west
    blocks:
      friend: {unit: levy, at: D1}
  red:
    team: west
    blocks:
      lancer: {unit: rider, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move friend C1
      - move lancer B1
    combat:
      - at: B1
        round 1:
          - fire lancer roll 1 6 6
        regroup:
          - regroup friend B1
          - regroup lancer C1
    expect:
      friend: {at: B1}
      lancer: {at: C1}

format: 1
name: Corpses buy one side's steps, and the other side clears them
packs: [../rules/drill.yaml, corpses]
rules: {harvester: red}
map:
  grid: . . . .
  cities:
    A1: {value: 3, home: red}
    D1: {value: 1, home: blue}
players:
  red:
    blocks:
      reaper: {unit: rider, at: A1}
      ghoul: {unit: levy, at: A1, steps: 1}
    pool: {levy: 1, bowman: 1}
  blue:
    blocks:
      ann: {unit: levy, at: B1, steps: 1}
      bob: {unit: levy, at: B1, steps: 1}
      cy: {unit: levy, at: B1, steps: 1}
      sexton: {unit: levy, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move reaper B1, move ghoul B1]
    combat:
      - at: B1
        round 1: [fire reaper roll 1 1 1]
        expect: B1.corpses == 3
    build:
      - {refuse: recruit levy A1, because: corpses.no_gold}
      - {refuse: animate ghoul bowman, because: action.animate}
      - feed ghoul
      - animate ghoul levy
    expect: ghoul.steps == 2 and count(B1.blocks) == 3 and B1.corpses == 1
  - turn: 2
    first: red
    move: [move reaper A1, move ghoul A1, move red-levy-1 A1]
    expect: B1.corpses == 1  # An empty hex keeps them.
  - turn: 3
    move: [move sexton B1]
    expect: B1.corpses == 0

format: 1
name: An offer declined, an alliance betrayed, and a victory shared
packs: [../rules/drill.yaml, alliances]
rules: {turns: 3}
map:
  grid: |
    . . . .
     . . . .
  cities:
    A1: {value: 1, home: red}
    A2: {value: 2, home: green}
    D1: {value: 2, home: blue}
    C1: {value: 1, home: blue}
players:
  red: {blocks: {lancer: {unit: rider, at: A1}}}
  green: {blocks: {archer: {unit: bowman, at: A2, steps: 1}}}
  blue: {blocks: {picket: {unit: levy, at: C1, steps: 1}}}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - propose red blue
      - choose none
      - move lancer B1 C1
      - propose green red
      - choose green
      - expect: green in red.allies and sees(red, archer) and red.score == 3
      - move archer B1 C1
    combat:
      - at: C1
        round 1: [{expect: archer.camp == attacker}, fire archer roll 1]
    expect: lancer.hex == C1 and archer.hex == C1 and C1.controller == red and green.score == 4
  - turn: 2
    first: red
    move:
      - betray red
      - expect: C1.contested and lancer.camp == attacker and not sees(red, archer)
    combat:
      - at: C1
        round 1: [fire lancer roll 1 1 1]
    expect: {archer: eliminated, red: {score: 2}, green: {score: 2}}
  - turn: 3
    first: green
    move: [propose green blue, choose green]
    expect: [{winner: green}, {winner: blue}]

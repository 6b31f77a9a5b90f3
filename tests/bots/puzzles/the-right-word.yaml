# At the door red is asked for a word, and only one opens it.
format: 1
name: the-right-word
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 5}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables: {opened: {type: flag}}
special_rules:
  door:
    text: The door at A3 asks for a word.
    effects: |
      on arrive if hex == A3 choose word from ["oak", "ash", "elm"] "Which word?" {
        if word == "ash" { opened = true } else { eliminate(block) }
      }
objectives:
  inside: {text: Open the door., for: red, win: opened}

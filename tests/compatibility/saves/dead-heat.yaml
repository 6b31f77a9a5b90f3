format: 1
name: Dead heat
text: Two wizards duel, and both players meet an objective at the same moment.
packs: [core, ../../../scenarios/rules/drill.yaml]
map:
  grid: c c
  cities: {A1: {value: 1, home: red, port: true, gold: 1}, B1: {value: 1, home: blue, port: true}}
special_rules:
  duel:
    effects: |
      dispel_target = 1
      on game_start { set_city(A1, 2); destroy(create_artifact(wand, A1)) }
      on combat_start { reinforce(sage, seer.hex) }
      on dispel choose n from [1, 2] { give_gold(A1, n) }
objectives:
  red_holds: {text: Red holds out., for: red, win: turn == 1, check: turn_end}
  blue_holds: {text: Blue holds out., for: blue, win: turn == 1, check: turn_end}
players:
  red: {blocks: {sage: {unit: adept, at: A1}}}
  blue: {blocks: {seer: {unit: adept, at: B1}}}

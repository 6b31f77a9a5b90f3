format: 1
name: Every moment
text: A question is asked at every event, so that a game can be saved in the middle of anything.
packs: [core, ../../../scenarios/rules/drill.yaml]
rules: {turns: 3, rounds: 2}
map:
  grid: |
    c ~ c
     . . f
    . . .
  cities:
    A1: {value: 2, home: red, port: true, gold: 4}
    C1: {value: 2, home: red, port: true}
    C2: {value: 2, home: blue, gold: 4}
    B3: {value: 1, home: green}
    A3: {value: 1}
  sites: {B2: henge}
variables:
  asked: {start: 0, hidden: true}
special_rules:
  phantoms:
    effects: |
      on round_start { conjure(levy, hex, first(hex.players), 1, round) }
      on battle_start { conjure(levy, hex, first(hex.players), 1, battle) }
      on turn_start { conjure(levy, C2, blue, 1, turn); set_terrain(A2, swamp, next_turn) }
      on turn_end { for n in numbers(1, 5) { conjure(levy, C2, blue, 1, next_turn) } }
      on game_start { for n in numbers(1, 7) { conjure(levy, B3, green, 1, turn) } }
      on elimination { lose_steps(first(hex.blocks), 1); then { asked += 1 } }
      on dispel { rout(hex.blocks) }
    actions:
      muse: {subject: player, phase: [build, move], limit: 1, effect: "asked += 1"}
  curiosity:
    effects: |
      on setup_start choose n from [1, 2] by red { asked += n }
      on game_start choose n from [1, 2] by red { asked += n }
      on player_start choose n from [1, 2] by red { asked += n }
      on turn_start choose n from [1, 2] by red { asked += n }
      on move_start choose n from [1, 2] by red { asked += n }
      on move_end choose n from [1, 2] by red { asked += n }
      on combat_start choose n from [1, 2] by red { asked += n }
      on combat_end choose n from [1, 2] by red { asked += n }
      on build_start choose n from [1, 2] by red { asked += n }
      on build_end choose n from [1, 2] by red { asked += n }
      on turn_end choose n from [1, 2] by red { asked += n }
      on move choose n from [1, 2] by red { asked += n }
      on sail choose n from [1, 2] by red { asked += n }
      on retreat choose n from [1, 2] by red { asked += n }
      on regroup choose n from [1, 2] by red { asked += n }
      on arrive choose n from [1, 2] by red { asked += n }
      on battle_start choose n from [1, 2] by red { asked += n }
      on round_start choose n from [1, 2] by red { asked += n }
      on round_end choose n from [1, 2] by red { asked += n }
      on battle_end choose n from [1, 2] by red { asked += n }
      on fire choose n from [1, 2] by red { asked += n }
      on hit choose n from [1, 2] by red { asked += n }
      on elimination choose n from [1, 2] by red { asked += n }
      on cast choose n from [1, 2] by red { asked += n }
      on dispel choose n from [1, 2] by red { asked += n }
      on drop choose n from [1, 2] by red { asked += n }
      on pick_up choose n from [1, 2] by red { asked += n }
      on wield choose n from [1, 2] by red { asked += n }
      on capture choose n from [1, 2] by red { asked += n }
      on control_change choose n from [1, 2] by red { asked += n }
      on raise choose n from [1, 2] by red { asked += n }
      on recruit choose n from [1, 2] by red { asked += n }
      on build choose n from [1, 2] by red { asked += n }
      on disband choose n from [1, 2] by red { asked += n }
objectives:
  gone_home: {text: Green goes home., for: green, lose: turn == 2, check: turn_end}
players:
  red:
    budget: 8
    pool: {levy: 3, sword: 1}
    blocks:
      sage: {unit: sorcerer, at: A1}
      pike: {unit: spearman, at: A1}
      crow: {unit: hawk, deploy: true}
    artifacts:
      blade: {artifact: sword, carrier: pike}
  blue:
    pool: {levy: 2}
    blocks:
      seer: {unit: sorcerer, at: C2}
      late: {unit: rider, at: C3, turn: 2}
  green:
    blocks:
      scout: {unit: rider, at: B3}

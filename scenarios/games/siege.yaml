format: 1
name: The Siege of Karn Hold
text: >-
  The orcs have sat before Karn Hold all summer, and the dwarves are boiling their boots. Now a
  relief column is on the south road with a train of grain. The orcs must storm the walls before it
  comes, or turn and beat it. The defenders must bring the grain in, or take enough of the orcs'
  towns to lead after eight turns.
packs: [dwarves, feudals, orcs]
rules: {turns: 8}
content:
  units:
    grain_train:
      name: Grain Train
      text: Wagons and their drivers. There is no other.
      steps: 3
      combat: D1
      move: 2
      cost: 2
      effects: returns_to_pool = false
map:
  grid: |
    m m m . m m m
     m . . . . m m
    f . . . . . f
     . . f . . . .
    . . . . . s .
     f . . . . . f
    . . . . . . .
  cities:
    D1: {name: Karn Hold, value: 3, home: defenders}
    B3: {name: Skull Camp, value: 2, home: besiegers}
    F3: {name: Smoke Camp, value: 2, home: besiegers}
    D5: {name: Stonebridge, value: 2, home: besiegers}
  hexsides: {
    D1-D2: road, D2-D3: road, D3-D4: road, D4-D5: road, D5-D6: bridge, D6-D7: road,
    C5-B6: river, C5-C6: river, D5-C6: river, E5-D6: river, E5-E6: river}
  regions: {hold: D1, south_road: B7..F7}
players:
  besiegers:
    army: orcs
    blocks:
      gorbash: {unit: warlock, at: B3, steps: 3}
      blackhands: {unit: orc, at: B3, steps: 3}
      ladders: {unit: goblin, at: B3}
      gatebreaker: {unit: troll, at: F3, steps: 3}
      tuskers: {unit: boar_rider, at: F3, steps: 2}
      redfangs: {unit: orc, at: F3}
      sappers: {unit: goblin, at: F3}
      pickets: {unit: goblin, at: D5, steps: 3}
      palisade: {unit: war_camp, at: D5, steps: 2}
  defenders:
    army: [dwarves, feudals]
    blocks:
      walls: {unit: stronghold, at: D1}
      thane: {unit: axeman, at: D1}
      crossbows: {unit: quarreller, at: D1}
      diggers: {unit: miner, at: D1}
      gatehouse: {unit: stronghold, at: D1}
      marshal: {unit: knight, enter: south_road, turn: 3}
      pikes: {unit: man_at_arms, enter: south_road, turn: 3}
      bows: {unit: longbowman, enter: south_road, turn: 3}
      levy: {unit: peasant, enter: south_road, turn: 3}
      grain: {unit: grain_train, enter: south_road, turn: 3}

special_rules:
  barred_gates:
    name: Barred gates
    text: The garrison of Karn Hold has no move until turn {sally}.
    figures: {sally: 4}
    effects: move = 0 if block.hex in hold and block.owner == defenders and turn < sally
  hunger:
    name: Hunger
    text: >-
      Karn Hold earns only {trickle} gold a turn. From turn {famine}, the strongest block in it
      loses a step as each turn ends, though never its last.
    figures: {trickle: 1, famine: 5}
    effects: |
      income = trickle if hex in hold
      on turn_end if turn >= famine and D1.controller == defenders {
        lose_steps(highest(D1.blocks where it.steps > 1, by=it.steps), 1)
        say("Another hungry night in Karn Hold.")
      }
  relief:
    name: The relief column
    text: >-
      From turn 3 it may `enter` between B7 and F7. The grain scores {pace} for each hex that it is
      nearer than {far} to Karn Hold. If it is lost, the besiegers score {feast}.
    figures: {pace: 2, far: 4, feast: 2}
    effects: |
      score += pace * max(0, far - distance(grain.hex, hold))
        if player == defenders and grain.on_map
      score += feast if player == besiegers and grain.eliminated
      on turn_start if turn == 1 { say("Drums in both camps. The ladders are ready.") }
      on turn_start if turn == 3 { say("Horns on the south road! The column has come.") }
      on elimination if block == grain { say("The wagons are taken. The orcs eat well tonight.") }
      on elimination if block == gatehouse { say("The gate of Karn Hold is down.") }

objectives:
  hold_stormed:
    for: besiegers
    text: Hold Karn Hold.
    win: D1.controller == besiegers
  hold_relieved:
    for: defenders
    text: Have the grain train in Karn Hold.
    win: grain.on_map and grain.hex in hold
  camps_burnt:
    for: defenders
    text: Hold both Skull Camp and Smoke Camp, without losing Karn Hold.
    win: count([B3, F3, D1] where it.controller == defenders) == 3

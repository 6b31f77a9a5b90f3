# A game that holds a block, hex, artifact, card and player in each state that an argument can be in.
format: 1
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    pike: {steps: 3, combat: B2, move: 2, cost: 2}
    whale: {steps: 4, combat: B2, move: 2, cost: 2, effects: stands = terrain == sea}
    idol: {steps: 4, combat: C1, move: 2, cost: 1, effects: movable = false; spell_proof = true}
  spells:
    spark: {level: 1, phase: combat, effect: deal_hits(1)}
  artifacts:
    sword: {kind: weapon, steps: 3, combat: A4}
  cards: {coin: {}, oath: {}, trap: {}, flag: {}, scrap: {}, ash: {}, spare: {}}
  decks:
    fate: {cards: {coin: 1, oath: 1, trap: 1, flag: 1, scrap: 1, ash: 1, spare: 2}}
    spent: {cards: {ash: 1}}
  armies:
    host: {blocks: {levy: 2}}
special_rules:
  scene:
    effects: |
      first_player = red
      on turn_start {
        eliminate(dead); disband(gone); withdraw(away); shelter(hider); embark(rider, boat)
        embark(diver, moby); destroy(broken); grant flyer to gob for turn
        deal(coin, red); deal(oath, blue); lay(trap, red, face_down=true); lay(flag)
        discard(scrap); remove_cards(fate.cards where it == ash); remove_cards(spent.cards)
        let ghost = conjure(levy, C1, red, lasts=turn)
      }
map:
  grid: |
    . . f . .
     . . . m .
    c ~ ~ c .
  cities:
    A1: {value: 2, home: red, gold: 5}
    E1: {value: 3, home: blue}
    A2: {value: 1, gold: 2}
  hexsides: {A2-B2: river}
  sites: {A2: henge}
players:
  red:
    blocks:
      ann: {unit: pike, at: A1, steps: 2}
      home: {unit: levy, at: A3}
      boat: {unit: levy, at: A3, steps: 2}
      rider: {unit: levy, at: A3, steps: 2}
      late: {unit: levy, waiting: true, steps: 2}
      heir: {unit: levy, waiting: true}
      dead: {unit: levy, at: C1}
      gone: {unit: levy, at: C1}
      away: {unit: levy, at: C1, steps: 2}
    artifacts:
      blade: {artifact: sword, carrier: ann, steps: 2}
      broken: {artifact: sword, carrier: home}
      lying: {artifact: sword, at: A2}
    pool: {levy: 1, whale: 1}
  blue:
    blocks:
      gob: {unit: levy, at: B1, steps: 3}
      runt: {unit: levy, at: B1, steps: 1}
      statue: {unit: idol, at: B1, steps: 2}
      hider: {unit: levy, at: B1, steps: 2}
      far: {unit: levy, at: E1, steps: 2}
      diver: {unit: levy, at: E1, steps: 2}
      moby: {unit: whale, at: C3, steps: 2}
  green:
    blocks: {third: {unit: levy, at: E3}}
  grey: {pool: {levy: 1}}

format: 1
name: Every rule
text: Cards, sealed choices, pauses, phases of its own, ships and alliances, with questions in between.
packs: [core, ../../../scenarios/rules/drill.yaml, secret_order, interception, refuge, reserves, charm]
rules: {turns: 2, rounds: 2}
map:
  grid: |
    . . m
     . . .
  cities:
    A1: {name: Ash, value: 2, home: red, gold: 2}
    B2: {value: 2, home: blue, gold: 2}
    C2: {value: 1, home: green}
  hexsides: {B1-C1: road}
variables:
  asked: {start: 0}
  plot: {start: 0, per: player, hidden: true}
content:
  phases:
    council: {after: start, played: at_once}
    market: {after: council, when: turn == 2}
    audience: {after: move, each: player, times: 2, sequence: [petition], when: turn == 2}
    petition: {played: by_nobody}
  units:
    sniper: {steps: 3, combat: A5, move: 2, cost: 1, traits: [sniping, charmer]}
    ogre: {steps: 2, combat: C3, move: 2, cost: 1, traits: [hulking]}
  traits:
    sniping:
      effects: |
        hits_together = true
        picks_target = true
        hits_land = after_rank
    hulking:
      effects: |
        hits_per_step = 2
        hits_land = after_round
        nearby firepower += 1
  artifacts:
    idol:
      kind: treasure
      steps: 1
      lost: captured
      effects: |
        on drop choose n from [1, 2] { asked += n }
        on drop choose n from [1, 2] by players { asked += 1 }
cards:
  rally: {phase: [move, council], choose: {friend: player.blocks}, effect: "heal(friend, 1)"}
  zeal: {phase: move, effects: firepower += 1 if player == holder}
  dross: {}
decks:
  fate: {cards: {rally: 6, zeal: 4, dross: 4}}
special_rules:
  oddities:
    effects: |
      on setup_start { give_budget([green, blue], 2) }
      once on game_start {
        draw(players, fate, 2)
        discard(top(fate)); remove_cards(top(fate))
        lay(top(fate), red, face_down=true); show_cards(blue.hand, to=red)
        embark(rower, barge); remove_hexside(B1, C1, road, next_turn); add_site(A2, henge)
        set_city(A2, 1, "Newton"); set_home(A2, red); scout(ogre_1, red, next_turn)
        grant { dice += turn } to archer for turns(2)
        convert(turncoat, red, turns(2)); eliminate(martyr)
        shuffle(fate); give_gold(A1, 1); add_to_pool(levy, red); transform(guard, rider)
        grant flyer to guard for good; revoke(guard)
        let bonus = 1
        grant { firepower += bonus } to ogre_1 for good
      }
      stands = false if block == moth and turn == 1
      on turn_start { for p in players { p.plot += asked } }
      on move { player.plot += 1 }
      on build { player.plot += 1 }
    actions:
      scheme: {subject: player, phase: [council, market], limit: 1, effect: 'player.plot += asked; say("Whispers.", to=players)'}
      pledge: {subject: player, phase: council, limit: 1, when: player == green, effect: "join_side(player, blue)"}
      betray: {subject: player, phase: move, when: count(player.allies) > 1, effect: leave_side(player)}
      parley:
        subject: player
        phase: combat
        when: count(player.allies) == 1 and round == 2
        effect: join_side(player, first(battle.players - player))
      lull: {subject: player, phase: combat, limit: 1, when: round == 2, effect: adjourn()}
      rally_round: {subject: player, phase: combat, limit: 1, effect: swap_camps()}
  curiosity:
    effects: |
      on turn_start choose n from [1, 2], m from [1, 2] by players { asked += red.n }
      on phase_start if turn == 1 or phase == petition choose n from [1, 2] by blue { asked += n }
      on phase_end if phase == council choose n from [1, 2] by blue { asked += n }
      on approach if block.owner == red choose n from [1, 2] { if n == 2 { halt(block) } }
      on battle_declared choose n from numbers(1, 6) by blue { if n == 6 { adjourn(hex) } }
      on battle_end choose n from [1, 2] by blue { asked += n }
      on hit if striker == archer choose n from [1, 2] by blue { asked += n }
      on elimination if block == moth choose n from [1, 2] by blue { asked += n }
      on play choose n from [1, 2] by blue { asked += n }
      on side_change choose n from [1, 2] by blue { asked += n }
players:
  red:
    blocks:
      archer: {unit: sniper, at: A1}
      sage: {unit: sorcerer, at: A1}
      barge: {unit: levy, at: A2}
      rower: {unit: levy, at: A2}
      hermit: {unit: levy, at: C1}
    artifacts:
      relic: {artifact: idol, carrier: archer}
  blue:
    pool: {levy: 1}
    blocks:
      ogre_1: {unit: ogre, at: B2}
      ogre_2: {unit: ogre, at: B2}
      moth: {unit: levy, at: B2}
      martyr: {unit: levy, at: B2}
  green:
    pool: {levy: 2}
    blocks:
      guard: {unit: spearman, at: C2}
      turncoat: {unit: levy, at: B1}

format: 1
pack: {id: battle-cards, name: Battles fought with cards}

cards: {frontal: {}, flank: {}, probe: {}}
decks:
  tactics: {cards: {frontal: 12, flank: 9, probe: 8}}

variables:
  leader: {text: Who leads the next card., type: player}

events:
  challenge: {text: A player must match a card., parameters: {player: player, led: card}}
  parry: {text: A player has matched it., parameters: {player: player}}

functions:
  beaten:
    parameters: {loser: player}
    effect: |
      let army = battle.blocks where it.owner in loser.allies
      lose_steps(army, 1)
      rout(army)

special_rules:
  battle_cards:
    text: >
      Each block in a battle draws a card, and none fires. Each round one player leads a card, and
      the other must match it, and may then seize the lead on 1 to 3. Whoever cannot lead or match
      loses a step from each block, and is routed.
    effects: |
      takes_turn = false
      battle_rounds = 0
      on battle_start {
        for fighter in hex.blocks { draw(fighter.owner, tactics) }
        leader = first(hex.attackers)
      }
      on round_start if not any(leader.hand where it.deck == tactics) { beaten(leader) }
      on round_start if hex.contested
        choose led from leader.hand where it.deck == tactics "Lead a card." by leader {
        play(led)
        challenge(first(hex.attackers + hex.defenders - leader.allies), led)
      }
      on challenge choose reply from player.hand where it.kind == led.kind or none "Match {led}?" {
        if reply == none { beaten(player) } else { play(reply); parry(player) }
      }
      on parry choose seize from [true, false] "Try to seize the lead?" {
        if seize and 1d6 <= 3 { leader = player }
      }
      on round_end if leader not in hex.attackers + hex.defenders { leader = first(hex.attackers) }
      on battle_end { shuffle(tactics, tactics.cards) }

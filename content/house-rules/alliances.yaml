format: 1
pack: {id: alliances, name: Alliances and betrayals}

variables:
  courted: {text: The player last offered an alliance., type: player, quiet: true}

special_rules:
  alliances:
    text: Allies share hexes, battles, sight, score and victory, until one betrays the other.
    actions:
      propose:
        text: If you have no ally, offer an alliance to another who has none. Someone must be left out.
        subject: player
        phase: move
        when: count(player.allies) == 1 and count(players where not it.neutral) > 2
        choose: {partner: players - player where count(it.allies) == 1 and not it.neutral}
        effect: courted = partner
      betray:
        text: Leave your alliance, and attack your ally wherever you share a hex.
        subject: player
        phase: move
        when: count(player.allies) > 1
        effect: leave_side(player)
    effects: |
      on act if action == propose
        choose suitor from [player] or none "Will you ally with {player}?" by courted {
        if suitor == none { say("{courted} declines.") } else { join_side(suitor, courted) }
      }

format: 1
pack: {id: alliances, name: Alliances and betrayals}

events:
  offer: {text: A player is offered an alliance., parameters: {player: player, suitor: player}}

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
        effect: offer(partner, player)
      betray:
        text: Leave your alliance, and attack your ally wherever you share a hex.
        subject: player
        phase: move
        when: count(player.allies) > 1
        effect: leave_side(player)
    effects: |
      on offer choose ally from [suitor] or none "Will you ally with {suitor}?" {
        if ally == none { say("{player} declines.") } else { join_side(ally, player) }
      }

format: 1
pack: {id: winter, name: Winter quarters}

phases:
  winter:
    text: Every fifth turn, a block outside a city loses a step unless it forages.
    figures: {every: 5}
    after: build
    when: turn % every == 0
    played: at_once

variables:
  fed: {per: hex, start: false, hidden: true}

special_rules:
  winter_quarters:
    actions:
      forage:
        text: In winter, a player may feed the blocks of one hex.
        phase: winter
        subject: player
        choose: {camp: "[b.hex for b in player.blocks]"}
        effect: camp.fed = true
    effects: |
      on phase_end if phase == winter {
        for b in blocks where not b.hex.fed and b.hex not in cities { lose_steps(b, 1) }
        for h in map where h.fed { h.fed = false }
      }

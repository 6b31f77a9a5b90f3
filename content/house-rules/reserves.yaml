format: 1
pack:
  id: reserves
  name: Combat reserves
  text: Latecomers to a battle sit out its first round, unseen and unhit.

special_rules:
  reserves:
    text: >-
      Attackers who did not cross the first attacker's hexside, and defenders who arrived this turn,
      join in round 2. If the first defenders all fall in round 1, their reserves become the attackers.
    effects: |
      in_reserve = block.entered_from != hex.main_entry if round == 1 and block.camp == attacker
      in_reserve = block.arrived if round == 1 and block.camp == defender
      on round_end if round == 1 {
        let defenders = hex.blocks where it.camp == defender
        if any(defenders where it.in_reserve) and not any(defenders where it.fighting) {
          swap_camps()
        }
      }

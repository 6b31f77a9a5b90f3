format: 1
pack: {id: truce, name: A truce and a traitor}

variables:
  traitor: {text: The block that will change sides., type: block, hidden: true}

special_rules:
  truce:
    text: Nobody may attack before turn {ends}. Then one block, drawn in secret, changes sides.
    figures: {ends: 3}
    effects: |
      forbid move as truce.holds "the truce holds" if turn < ends and hostile(hex, player)
      on game_start { traitor = random(blocks where it.move > 0) }
      on turn_start if turn == ends { convert(traitor, first(traitor.owner.enemies)) }

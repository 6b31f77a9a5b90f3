format: 1
pack: {id: uprising, name: Uprising}

options:
  opener: {text: Who has the initiative on turn 1., type: player}

special_rules:
  uprising:
    text: One side strikes first. Battles are fought to the end, and no wizards are built.
    effects: |
      first_player = rules.opener if turn == 1
      forbid raise, recruit, build as uprising.wizards "no wizards may be built"
        if wizard in unit.traits

patch:
  options:
    rounds: {default: none}

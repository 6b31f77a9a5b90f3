format: 1
pack: {id: dying-curse, name: A dying curse}

traits:
  cursed:
    text: Has -{penalty} firepower.
    figures: {penalty: 1}
    effects: firepower -= penalty

special_rules:
  dying_curse:
    text: The block that kills a wizard is cursed for {span} turns.
    figures: {span: 3}
    effects: |
      on elimination if wizard in block.traits { grant cursed to striker for turns(span) }

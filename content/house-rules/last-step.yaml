format: 1
pack: {id: last-step, name: The last step}

special_rules:
  last_step:
    text: A wizard may not spend its last step.
    effects: |
      forbid cast, dispel as magic.last_step "a wizard may not spend its last step"
        if wizard in block.traits and cost >= block.steps

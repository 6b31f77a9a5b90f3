format: 1
pack:
  id: interception
  name: Interception
  text: A stack may step into the way of an enemy that moves next to it.

variables:
  tried: {per: block, start: 0, quiet: true}

functions:
  ready:
    parameters: {camp: hex, side: player}
    value: camp.blocks where it.owner == side and it.move > 0 and it.tried < turn

special_rules:
  interception:
    text: Once a turn, a stack may try to `intercept` an enemy that is about to move next to it.
    actions:
      intercept:
        text: Roll 2d6. On 7 or more this stack gets there first, and the enemy must attack it.
        subject: hex
        moments: approach if phase == move and distance(hex, self) == 1
        when: |
          block.owner not in player.allies and not self.contested and not hostile(hex, player)
            and any(ready(self, player))
        effect: |
          let stack = ready(self, player)
          for one in stack { one.tried = turn }
          if 2d6 >= 7 { reinforce(stack, hex); halt(block) }

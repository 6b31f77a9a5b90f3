# Treasure carries gold between cities. The gold belongs to the artifact, not to its carrier, so it
# changes hands with it. Every figure is this project's own.
format: 1

variables:
  coins:
    text: The gold in a treasure.
    per: artifact
    start: 0

artifacts:
  saddlebags:
    text: Carry {room} gold a step. If their carrier falls, whoever takes them has the gold.
    kind: treasure
    steps: 2
    cost: 1
    lost: captured
    figures: {room: 2}
    actions:
      load:
        text: >-
          Once a turn, take gold from your own city, if it holds no battle, up to {room} for each
          of the treasure's steps.
        phase: [move, build]
        uses: nothing
        when: here.controller == player and not here.contested
        choose:
          amount: numbers(1, min(here.gold, room * self.artifact.steps - self.artifact.coins))
        effect: self.artifact.coins += take_gold(here, amount)
      unload:
        text: Once a turn, put the treasure's gold into your own city, if it holds no battle.
        phase: [move, regroup, build]
        uses: nothing
        when: here.controller == player and not here.contested
        choose:
          amount: numbers(1, self.artifact.coins)
        effect: |
          self.artifact.coins -= amount
          give_gold(here, amount)
  strongbox:
    extends: saddlebags
    text: >-
      Carries {room} gold a step. With any gold in it, its carrier moves at most {pace} hexes. If
      its carrier falls, whoever takes it has the gold.
    steps: 3
    figures: {room: 4, pace: 2}
    effects: move at most pace if self.artifact.coins > 0
  fairy_purse:
    extends: saddlebags
    text: Carries {room} gold. If its carrier falls it vanishes, and nobody has the gold.
    steps: 1
    cost: 3
    lost: destroyed
    figures: {room: 8}

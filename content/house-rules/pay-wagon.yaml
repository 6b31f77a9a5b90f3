format: 1
pack:
  id: pay-wagon
  name: The pay wagon
  text: A treasure that buys steps in the field. The figures are this project's own.
  needs: A `pay_wagon` on the map or in a pool.

variables:
  wages: {text: The gold in a pay wagon., per: artifact, start: 0}

artifacts:
  pay_wagon:
    text: Carries {room} gold a step. Whoever takes it has the gold.
    kind: treasure
    steps: 2
    cost: 1
    lost: captured
    figures: {room: 3}
    actions:
      stow:
        text: Take gold from your own city, up to {room} for each of the wagon's steps.
        phase: [move, build]
        uses: nothing
        when: here.controller == player and not here.contested
        choose:
          amount: numbers(1, min(here.gold, room * self.artifact.steps - self.artifact.wages))
        effect: self.artifact.wages += take_gold(here, amount)
      pay:
        text: Buy a step for one of your blocks in this hex with the wagon's gold.
        phase: build
        limit: none
        choose:
          troop: friends where it.owner == player and it.steps < it.max_steps
            and it.step_cost <= self.artifact.wages
        effect: |
          self.artifact.wages -= troop.step_cost
          heal(troop, 1)

# Chop in the forest at D1, haul the load to the village and stack it; do that twice.
format: 1
name: Winter firewood
content:
  traits:
    woodcutter:
      actions:
        chop:
          text: In a forest, cut a load of wood instead of moving. A block carries one load.
          phase: move
          when: here.terrain == forest and not self.laden
          effect: self.laden = true
        unload:
          text: Stack the load in one of your cities.
          phase: [move, build]
          uses: nothing
          when: self.laden and here.controller == player
          effect: self.laden = false; player.woodpile += 1
  units:
    forester: {steps: 2, combat: C1, move: 2, cost: 1, traits: [woodcutter]}
    frost_giant: {steps: 4, combat: A4, move: 0, cost: 4}
  variables:
    laden: {per: block, start: false}
    woodpile: {per: player, start: 0}
rules: {turns: 8}
map:
  grid: |
    . . . f .
     . . . . .
  cities:
    B1: {name: Ashby, value: 1, home: red}
    E2: {name: Rime, value: 3, home: blue}
players:
  red:
    blocks:
      hob: {unit: forester, at: B1}
  blue:
    blocks:
      winter: {unit: frost_giant, at: E2}
objectives:
  warm: {text: Stack two loads of wood., for: red, win: player.woodpile >= 2}

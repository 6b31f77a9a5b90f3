format: 1
pack:
  id: refuge
  name: The wizards' refuge
  text: A wizard may vanish at any time to shelter in a city, and dies only if it falls.

special_rules:
  refuge:
    text: A wizard may `vanish` at any time to one of its cities, and `reappear` there as its move.
    actions:
      vanish:
        text: Shelter in a city of yours that no enemy is in. You die only if it falls.
        out_of_turn: true
        moments: battle_start if hex == self.hex
        when: wizard in self.traits and not self.sheltering
        choose: {haven: player.cities where not it.contested}
        effect: |
          if haven != here { teleport(self, haven) }
          shelter(self)
      reappear:
        text: Come out of shelter. It is the wizard's move.
        phase: move
        when: wizard in self.traits and self.sheltering
        effect: emerge(self)

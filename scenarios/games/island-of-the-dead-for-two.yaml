format: 1
extends: island-of-the-dead
name: Island of the Dead, for two
text: >-
  The barrows of the island have opened, and this time a mind directs the dead. The living sail
  from Kingsferry, two blocks a turn, and have eight turns to take Barrowgate. The dead are
  strongest now, before the ships are in: if they take Lantern Quay, no more will come.
players:
  living:
    blocks:
      # A player leads the dead better than their own will does, so the Quay has walls.
      lighthouse: {unit: citadel, at: D2, steps: 2}
  dead: {seat: player}
content:
  remove: {special_rules: [will_of_the_dead]}

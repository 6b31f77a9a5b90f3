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
      # Here the dead may attack on turn 1, so the Quay has walls.
      lighthouse: {unit: citadel, at: D2, steps: 2}
  dead:
    seat: player
    blocks:
      tomb: {unit: crypt, at: G3, steps: 4}
      drowned: {unit: skeleton, at: F5, steps: 4}
      shamblers: {unit: zombie, at: F1, steps: 4}
      countess: {unit: vampire, at: F1}
content:
  remove: {special_rules: [will_of_the_dead]}

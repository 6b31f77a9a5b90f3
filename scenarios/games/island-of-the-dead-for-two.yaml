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
      mage: {unit: court_mage, at: B3, steps: 4}
      # Here the dead may attack on turn 1, so the Quay has walls, and help is near.
      pikes: {unit: man_at_arms, at: D4}
      lighthouse: {unit: citadel, at: D2, steps: 4}
  dead:
    seat: player
    blocks:
      old_king: {unit: barrow_king, at: G3, steps: 3}
      bones: {unit: skeleton, at: F1, steps: 3}
      ghouls: {unit: ghoul, at: F5, steps: 2}
      countess: {unit: vampire, at: F1, steps: 1}
content:
  patch: {special_rules: {rising: {figures: {strength: 2}}}}
  remove: {special_rules: [will_of_the_dead]}

format: 1
pack:
  id: archmage
  name: The archmage
  text: A named wizard to place in a scenario. The figures are this project's own.
  needs: A block of the unit `archmage`.

traits:
  sovereign:
    text: There is only one, and its player loses without it.
    effects: |
      forbid disband as sovereign.stays "{self} cannot be disbanded"

units:
  archmage:
    name: Ysolde the Grey
    steps: 4
    combat: A+2
    move: 2
    cost: 2
    traits: [wizard, sovereign]
    spells: [white_fire]
    effects: spells += [known.spells for known in [host.units for host in player.armies]
      where wizard in known.traits]
    text: Knows White Fire, and every spell of her army's wizards.

spells:
  white_fire:
    text: Roll five dice at firepower 3.
    level: 1
    phase: combat
    effect: strike(dice=5, firepower=3)

special_rules:
  one_sovereign:
    effects: |
      forbid raise, recruit as sovereign.unique "{unit} cannot be bought" if sovereign in unit.traits

objectives:
  sovereign_lost:
    text: Your sovereign dies.
    lose: any(player.fallen where sovereign in it.traits)
    check: at_once

format: 1
name: Island of the Dead
text: >-
  Play this one first. The barrows of the island have opened, and only the light at Lantern Quay
  still guides ships in. Sail your army over from Kingsferry: the Quay takes two blocks a turn.
  Build it up with each city's gold, let your mage's fireballs open the way, and take Barrowgate
  within eight turns. The dead play themselves, and they will not wait for you: never leave the
  Quay unguarded.
packs: [feudals, undead]
rules: {turns: 8}
map:
  grid: |
    f c ~ ~ c . f c
     . c ~ c . . . c
    . c ~ c . . s c
     . c ~ c f . m c
    f c ~ ~ c c c ~
  cities:
    B3: {name: Kingsferry, value: 3, port: true, home: living}
    D2: {name: Lantern Quay, value: 2, port: true, home: living, gold: 2}
    D4: {name: Saltcote, value: 1, port: true, home: living}
    F1: {name: Wormwood, value: 2, home: dead}
    F5: {name: Gullhaven, value: 2, port: true, home: dead}
    G3: {name: Barrowgate, value: 3, home: dead}
  hexsides: {D2-E2: road, E2-F2: road, F2-G3: road}
  sites: {E3: henge}
  regions: {barrows: G3}
players:
  living:
    army: feudals
    blocks:
      mage: {unit: court_mage, at: B3, steps: 3}
      sir_aldous: {unit: knight, at: B3}
      bows: {unit: longbowman, at: B3, steps: 3}
      reapers: {unit: peasant, at: B3, steps: 2}
      guard: {unit: man_at_arms, at: D2}
      watch: {unit: yeoman, at: D2, steps: 3}
      salters: {unit: peasant, at: D4, steps: 2}
  dead:
    army: undead
    seat: automatic
    blocks:
      morvane: {unit: necromancer, at: G3}
      tomb: {unit: crypt, at: G3}
      old_king: {unit: barrow_king, at: G3}
      bones: {unit: skeleton, at: F1}
      shamblers: {unit: zombie, at: F1}
      drowned: {unit: skeleton, at: F5}
      ghouls: {unit: ghoul, at: F5}

variables:
  restless: {text: The fallen who will rise next turn., type: set of unit, hidden: true}
  prey: {text: The city that the dead march on., type: hex, hidden: true}
  garrison: {text: The dead who stay at home this turn., type: set of block, hidden: true}

special_rules:
  black_gate:
    name: The black gate
    text: Barrowgate scores {worth} points, which is more than it yields in gold.
    figures: {worth: 5}
    effects: points = worth if hex in barrows
  rising:
    name: They rise again
    text: >-
      While Morvane the necromancer lives, one fallen Skeleton and one fallen Zombie return to
      Barrowgate as the next turn starts, at strength {strength}.
    figures: {strength: 3}
    effects: |
      on elimination if block.unit in [skeleton, zombie] { restless += block.unit }
      on turn_start if morvane.on_map and any(restless) {
        for corpse in restless where count(G3.blocks) < 4 {
          if conjure(corpse, G3, dead, steps=strength) != none {
            say("Morvane calls, and a fallen {corpse.name} climbs out of the barrows.")
          }
        }
        restless -= restless
      }
      on elimination if block == morvane { say("Morvane crumbles. The fallen will lie still.") }
  will_of_the_dead:
    name: The will of the dead
    text: >-
      When they play themselves, the dead keep a guard in each city and march on the weakest of
      yours. From turn {wakes} they attack where they have {odds} steps at hand for each of your
      blocks; at full moon, {rash} will do.
    figures: {wakes: 3, odds: 4, rash: 3}
    effects: |
      # March on the prey, and go to the help of any city under attack.
      prefer move by 10 * (march(block, origin, prey) - march(block, hex, prey)) if player == dead
      prefer move by 30 if player == dead and hex.controller == living
      prefer move by 60 if hex.city and hex.contested
      prefer move by -500 if origin.contested or block in garrison
      on move_start if player == dead {
        prey = lowest(living.cities - B3, by=2 * count(it.blocks) + distance(it, barrows))
        garrison = [lowest(town.blocks where it.owner == dead, by=it.steps + 2 * it.move
          + 9 * count(it.spells)) for town in dead.cities where any(town.blocks)]
        garrison += G3.blocks where it.unit == barrow_king
      }
      # They count the blocks of the living, and never look at their steps.
      prefer move by -500 if player == dead and hostile(hex, dead) and not hex.contested
        and (turn < wakes
        or (if moon == full then rash else odds) * count(hex.blocks) > total(dead.blocks - garrison,
          by=if not it.moved and march(it, it.hex, hex) <= it.move then it.steps else 0))
      # Morvane goes only where others have gone before.
      prefer move by -500 if block == morvane and not any(hex.blocks where it.owner == dead)
      prefer cast by 5 + total(targets, by=it.unit.cost) if spell == life_drain
        and block.steps > cost and any(targets where it.steps > 1)
      prefer cast by 12 if spell == raise_dead and block.steps > 2 and count(block.friends) < 4
      prefer cast by 15 if spell == plague and block.steps > cost and count(block.enemies) > 2
      prefer retreat by 20 if block == morvane and count(block.friends) == 1
      prefer hit, lose by 10 - block.unit.cost if block != morvane
      prefer build by 5 + block.unit.cost
      prefer recruit by 4 if count(hex.blocks) < 4 and unit.move > 0
  first_steps:
    name: First steps
    text: >-
      Tips appear as you first sail, fight and build. A mage regains a step each turn at the henge,
      E3. Only the road lets two blocks attack Barrowgate by one side, so come from several.
    effects: |
      on turn_start if turn == 1 {
        say("Bells ring across the strait. Ships wait at Kingsferry: sail your mage to Lantern Quay (D2).")
      }
      once on sail { say("The first ship is in. A port handles as many blocks as its value.") }
      once on battle_start {
        say("Blades are drawn. A acts before B, and hits fall on the strongest.")
        say("A mage may cast instead of firing, but pays in its own steps.")
      }
      once on build_start {
        say("Each city has its own gold, for the blocks in it. What you do not spend stays there.")
      }
      on turn_start if moon == full { say("The moon is full, and the dead grow bold.") }
      on capture if player == dead { say("The lamps of {hex.name} go out, one by one.") }
      on capture if player == living { say("There are living voices in {hex.name} again.") }

objectives:
  barrows_sealed:
    for: living
    text: Hold Barrowgate.
    win: G3.controller == living
  light_put_out:
    for: dead
    text: Hold Lantern Quay, without losing Barrowgate.
    win: D2.controller == dead and G3.controller == dead

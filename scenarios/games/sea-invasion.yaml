format: 1
name: The Narrow Sea
text: >-
  The duke has a claim to the river country, an army, and three ships. He must put men on a beach,
  seize a port so that the rest can sail, and march on Themis within nine turns. The queen cannot
  guard every beach, but an army that is half ashore can be thrown back into the sea.
packs: [catalogue]
rules: {turns: 9}
content:
  units:
    transport:
      name: Transport
      text: A ship that can `land` troops on an open beach.
      steps: 3
      combat: C2
      move: 3
      cost: 2
      traits: [aquatic]
      actions:
        land:
          text: >-
            Once a turn, on a coast with no enemy, bring over a block that has not moved from one
            of your home ports. It may then move 1 hex.
          phase: move
          uses: nothing
          when: here in mainland and not any(enemies)
          choose:
            troop: >-
              player.blocks where it.hex.port and it.hex.home == player and not it.hex.contested
              and not it.moved and it.move > 0 and aquatic not in it.traits
          effect: |
            teleport(troop, here)
            grant { move at most 1 } to troop for turn
map:
  grid: |
    c ~ ~ c . f . m
     c ~ ~ c . . . .
    c ~ ~ c . s . .
     c ~ c c . . . f
    c ~ ~ c s . . .
     c ~ ~ c . . f .
    c ~ ~ c . f . m
  cities:
    A3: {name: Dukesport, value: 3, port: true, home: duke}
    A5: {name: Herring Bay, value: 2, port: true, home: duke}
    D2: {name: Northstrand, value: 2, port: true, home: queen}
    D6: {name: Reedmouth, value: 2, port: true, home: queen}
    F2: {name: Olivet, value: 2, home: queen}
    F6: {name: Fordham, value: 2, home: queen}
    G4: {name: Themis, value: 3, home: queen}
  hexsides: {
    D2-E2: road, E2-F2: road, F2-G3: road, G3-G4: road, D6-E6: road, E6-F6: road, F6-G5: road,
    G5-G4: road, E4-F4: bridge, E4-F5: river, F3-F4: river}
  regions: {mainland: C1..H7}
players:
  duke:
    army: feudals
    pool: {transport: 1}
    blocks:
      gull: {unit: transport, at: A3}
      tern: {unit: transport, at: A3}
      petrel: {unit: transport, at: A5}
      household: {unit: knight, at: A3, steps: 3}
      pikes: {unit: man_at_arms, at: A3, steps: 3}
      mage: {unit: court_mage, at: A3, steps: 2}
      bows: {unit: longbowman, at: A5, steps: 2}
      yeomen: {unit: yeoman, at: A5, steps: 2}
      levy: {unit: peasant, at: A5}
  queen:
    army: amazons
    blocks:
      north_watch: {unit: javelineer, at: D2}
      south_watch: {unit: javelineer, at: D6}
      canoes: {unit: war_canoes, at: D6}
      runners: {unit: tracker, at: F2}
      spears: {unit: shieldmaiden, at: F2}
      shields: {unit: shieldmaiden, at: F6}
      hunters: {unit: huntress, at: F6}
      palace: {unit: stockade, at: G4}
      witch: {unit: enchantress, at: G4}
      chariots: {unit: war_chariot, at: G4}

special_rules:
  beachhead:
    name: Beachhead
    text: >-
      A transport on the far coast may `land` one block a turn from the duke's home ports. Ports
      that he holds on both shores take voyages as usual.
    effects: |
      on turn_start if turn == 1 { say("The wind has come round to the west at last.") }
      once on arrive if player == duke and hex in mainland and aquatic not in block.traits {
        say("Keels grate on the sand at {hex}. The invasion has begun.")
      }
      on capture if player == duke and hex.port { say("The duke's flag flies over {hex.name}.") }
  the_claim:
    name: The claim
    text: The duke's own ports score only {own} each, so he must win on the mainland.
    figures: {own: 1}
    effects: |
      points = own if hex.home == duke
      on turn_start if turn == 4 { say("Autumn gales are near. The duke must be ashore tonight.") }

objectives:
  themis_taken:
    for: duke
    text: Hold Themis.
    win: G4.controller == duke
  thrown_back:
    for: queen
    text: >-
      The duke has no troops on the mainland, and it is turn {deadline} or later, or he has no
      ships left.
    figures: {deadline: 4}
    win: >-
      not any(duke.blocks where it.hex in mainland and aquatic not in it.traits)
      and (turn >= deadline or not any(duke.blocks where aquatic in it.traits))

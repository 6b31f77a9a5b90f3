format: 1
name: {{title}}
text: Red marches on the mill, and blue means to keep it.  # This opens the briefing.
packs: [core]        # Add `armies` for the seven armies; `wkrules list packs` shows the rest.
rules: {turns: 5}    # If nobody has won by then, the cities are counted.

# What this scenario adds to its packs: units, traits, spells, special rules, objectives...
content:
  units:
    # B2 acts after A and before C. It rolls a die for each step, and hits on 1 or 2.
    pikeman: {steps: 4, combat: B2, move: 2, cost: 2}
    bowman: {steps: 3, combat: A2, move: 2, cost: 3}

map:
  # . clear   f forest   s swamp   d desert   m mountain   c coast   ~ sea   x no hex
  # Columns are letters and rows are numbers. Even rows sit half a hex to the right.
  grid: |
    . f f . m
     . . . . .
    s . . c ~
  cities:
    A2: {name: Oakhall, value: 2, home: red}
    C2: {name: Mill, value: 1, home: blue}
    E2: {name: Stonegate, value: 2, home: blue}
  hexsides:
    A2-B2: road
    B2-C2: bridge
    C2-D2: road
    D2-E2: road
    C1-C2: river
    B2-C3: river
    C1-D1: river
    B3-C3: river

players:
  red:
    blocks:  # Each has a name of your choice, for orders to use.
      vanguard: {unit: pikeman, at: A2}
      archers: {unit: bowman, at: A2}
    pool: {pikeman: 2}  # What may be recruited later.
  blue:
    blocks:
      watch: {unit: pikeman, at: C2, steps: 1}
      garrison: {unit: bowman, at: E2, steps: 2}
    pool: {pikeman: 2}

# A script makes the scenario a test: it gives orders and dice, and says what must follow.
unscripted: pass     # In battle, a block with no order does nothing.
script:
  - turn: 1
    first: red
    move:
      - move vanguard B2 C2
    combat:
      - at: C2
        round 1:
          - fire watch roll 6             # The defender fires first, and misses.
          - fire vanguard roll 1 3 4 5    # One hit.
    expect:
      watch: eliminated
      C2: {control: red}

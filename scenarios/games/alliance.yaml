format: 1
name: The Two Leagues
text: >-
  Elves and dwarves hold the north, orcs and undead the south, and between them lie three free
  towns that both leagues claim. Allies share a score and see each other's blocks. Each has one
  seat of power, and a league that loses both is broken.
packs: [armies]
rules: {turns: 10, victory_points: 24}
map:
  grid: |
    f f . . m . . m m
     f . . . . . . m x
    . . f . . . m . .
     . . . . . . . . x
    . . s . . . f . .
     s . . . . . . f x
    s s . . m . . f f
  cities:
    B1: {name: Greenhall, value: 3, home: green}
    D2: {name: Birchby, value: 2, home: green}
    G1: {name: Deepdelve, value: 3, home: grey}
    F2: {name: Anvil, value: 2, home: grey}
    G7: {name: Gnashing, value: 3, home: orange}
    F6: {name: Tusk, value: 2, home: orange}
    B7: {name: Charnel, value: 3, home: black}
    D6: {name: Hush, value: 2, home: black}
    B4: {name: Westmarket, value: 1, gold: 3}
    E4: {name: Crownhill, value: 2, gold: 5}
    H4: {name: Eastmarket, value: 1, gold: 3}
  hexsides: {
    B1-B2: road, B2-B3: road, B3-B4: road, B4-B5: road, B5-B6: road, B6-B7: road,
    G1-G2: road, G2-H3: road, H3-H4: road, H4-H5: road, H5-G6: road, G6-G7: road}
players:
  green:
    team: north
    army: elves
    blocks:
      green_seat: {unit: tree_hall, at: B1}
      singer: {unit: spellsinger, at: B1}
      rangers: {unit: ranger, at: B1}
      blades: {unit: bladedancer, at: D2}
      wardens: {unit: glade_guard, at: D2}
  grey:
    team: north
    army: dwarves
    blocks:
      grey_seat: {unit: stronghold, at: G1}
      smith: {unit: runesmith, at: G1}
      ironsides: {unit: ironguard, at: G1, steps: 3}
      axes: {unit: axeman, at: F2}
      picks: {unit: miner, at: F2}
  orange:
    team: south
    army: orcs
    blocks:
      orange_seat: {unit: war_camp, at: G7}
      gorbash: {unit: warlock, at: G7}
      tuskers: {unit: boar_rider, at: G7, steps: 3}
      blackhands: {unit: orc, at: F6}
      rabble: {unit: goblin, at: F6}
  black:
    team: south
    army: undead
    blocks:
      black_seat: {unit: crypt, at: B7}
      morvane: {unit: necromancer, at: B7}
      old_king: {unit: barrow_king, at: B7, steps: 3}
      ghouls: {unit: ghoul, at: D6}
      bones: {unit: skeleton, at: D6}

variables:
  seats_lost: {text: 1 once a player's seat has fallen., per: player, start: 0}

special_rules:
  free_towns:
    name: The free towns
    text: Westmarket, Crownhill and Eastmarket score {rate} times their value, while garrisoned.
    figures: {rate: 3}
    effects: |
      points *= rate if hex.home == none
      on turn_start if turn == 1 { say("The envoys have left. The free towns bar their gates.") }
      on capture if hex == E4 { say("Crownhill does homage to {player}.") }
  seats_of_power:
    name: Seats of power
    text: >-
      The castle that each player starts with is their seat. When it falls, their league loses
      {shame} points for good, even if it is rebuilt.
    figures: {shame: 4}
    effects: |
      score -= shame * player.seats_lost
      on elimination if block in [green_seat, grey_seat, orange_seat, black_seat] {
        player.seats_lost = 1
        say("The seat of {player} at {hex.name} is thrown down.")
      }
      on disband if block in [green_seat, grey_seat, orange_seat, black_seat] {
        player.seats_lost = 1
      }

objectives:
  league_broken:
    text: Both seats of your league have fallen.
    lose: total(player.allies, by=it.seats_lost) == 2

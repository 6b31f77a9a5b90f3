format: 1
name: Seven Kings
text: >-
  The High King is dead, and seven rulers each think the matter simple. Raise an army in secret,
  and look to your neighbours: a city taken is worth double, and three capitals make a High King.
  The Feudals hold the middle, with more gold and more borders than anyone. Promises may be made
  freely, and the rules enforce none of them.
packs: [armies, tiles]
rules: {budget: 40, turns: 10, victory_points: 24}
map:
  # Everyone has two neighbours by road but the middle, which has four.
  tiles:
    - [{tile: weald, home: green}, {tile: crags, home: grey}, none]
    - - {tile: fens, home: black}
      - {tile: sands, home: brown, turned: true}
      - {tile: sands, home: blue}
    - [none, {tile: crags, home: orange, turned: true}, {tile: fens, home: red, turned: true}]
players:
  green: {army: elves}
  grey: {army: dwarves}
  brown: {army: feudals, budget: 55}
  blue: {army: barbarians}
  red: {army: amazons}
  orange: {army: orcs}
  black: {army: undead}

special_rules:
  conquest:
    name: Conquest
    text: >-
      Another ruler's city scores {rate} times its value. The first time that a city is taken, it
      gains {spoils} gold in spoils, for the conqueror to build with.
    figures: {rate: 2, spoils: 3}
    effects: |
      points *= rate if hex.home != player
      on capture if hex.home != player and not hex.despoiled {
        hex.despoiled = true
        give_gold(hex, spoils)
      }
  heralds:
    name: Capitals
    text: Each ruler's city of value 3 is their capital.
    effects: |
      on turn_start if turn == 1 { say("Seven heralds proclaim seven High Kings.") }
      on capture if hex.value == 3 and hex.home != player {
        say("{hex.name} has fallen, and {player} wears the crown of {hex.home}.")
      }
      on turn_start if turn == rules.turns { say("The electors meet when this season ends.") }

variables:
  despoiled: {text: Whether a city has given its spoils., per: hex, start: false}

objectives:
  high_king:
    text: Hold {crowns} capitals; your own counts.
    figures: {crowns: 3}
    win: count(player.cities where it.value == 3) >= crowns

format: 1
pack:
  id: sack
  name: Sacking cities
  requires: [war-chest]
  text: What a city pays is this project's own figure.

special_rules:
  sack:
    text: >-
      A captured city is sacked: its gold, and {rate} for each point of its value, go to the war
      chest, and it is gone.
    figures: {rate: 2}
    effects: |
      on capture if turn > 0 {
        player.chest += hex.gold + rate * hex.value
        say("{player} sacks {hex}.")
        raze(hex)
      }

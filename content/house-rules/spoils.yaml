format: 1
pack: {id: spoils, name: Spoils of war, requires: [war-chest]}

options:
  capital: {text: The city that pays for being taken., type: hex}

special_rules:
  spoils:
    text: >-
      Each battle won adds {battle_prize} gold to your war chest. The capital adds {capital_prize},
      once.
    figures: {battle_prize: 1, capital_prize: 5}
    effects: |
      on battle_end if player in winners { player.chest += battle_prize }
      once on capture if hex == rules.capital and turn > 0 { player.chest += capital_prize }

format: 1
pack:
  id: tides
  name: Tides
  needs: The option `flats`.

options:
  flats: {text: The hexes that the tide covers., type: set of hex}

cycles:
  tide: {phases: [low, rising, high]}

special_rules:
  tides:
    text: At high tide the flats are sea, and whatever cannot swim there is lost.
    effects: |
      on turn_start if tide == high { set_terrain(rules.flats, sea, lasts=turn) }

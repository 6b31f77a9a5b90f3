format: 1
name: Duel
text: >-
  The standard game for two. Each of you rules one half of the same country, with cities worth 10,
  and raises an army in secret with 50 gold. Hold cities worth 15 at the end of any turn to win;
  after ten turns, the higher score wins. A city left empty goes back to its home player, so
  garrison what you take.
packs: [armies, tiles]
rules: {budget: 50, turns: 10}
map:
  # One tile twice, the second turned: each player faces the same ground.
  tiles:
    - [{tile: crags, home: red}]
    - [{tile: crags, home: blue, turned: true}]
players:
  red: {army: amazons}
  blue: {army: barbarians}

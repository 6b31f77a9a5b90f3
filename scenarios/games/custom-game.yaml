# A custom game to copy and change. docs/custom-games.md describes every key.
format: 1
name: North against South
text: >-
  A custom game for two players a side. Each raises an army in secret with 50 gold. Allies add
  their cities together: a team that holds 30 at the end of any turn wins, and after ten turns the
  higher score does.

# `armies` has the seven armies and `tiles` the maps. Add a Heroes & Treasures set by its id (see
# `wkrules list sets`), or a pack of your own by its path.
packs: [armies, tiles]

rules:
  budget: 50            # Gold for each army: cost times steps, summed.
  turns: 10
  deployment: secret    # Or `in_turn`, so that each sees where those before have set up.
  # victory_points: 25  # Without this, the target is 15 for every two tiles.

map:
  # Rows of tiles (see `wkrules list tiles`). Any tile may be turned or used twice, and `none`
  # leaves a gap. A tile's cities are home cities of its `home` player, or nobody's without one.
  tiles:
    - [{tile: weald, home: green}, {tile: crags, home: grey}]
    - [{tile: sands, home: black}, {tile: fens, home: orange, turned: true}]

# Two to seven players, seated clockwise. Without a `team`, a player fights alone. A player may
# also have a `budget` or `ground` of their own, or an army written out under `blocks`.
players:
  green: {army: elves, team: north}
  grey: {army: dwarves, team: north}
  orange: {army: orcs, team: south}
  black: {army: undead, team: south}

format: 1
pack:
  id: core
  name: Core rules
  version: "1"
  text: >-
    The terrain, hexsides, sites, traits and options of the second edition. The traits follow the
    published game; the terrain and hexside figures are this project's own rulings.

options:
  turns:
    text: The last turn, after which the highest score wins; `none` for no limit.
    default: 10
    minimum: 1
    optional: true
  victory_points:
    text: The score that wins at a turn's end. With `none`, a map of tiles sets its own.
    default: none
    minimum: 1
    optional: true
  points_per_two_tiles:
    text: The target of a map of tiles, for every two of them, rounded up; `none` for no target.
    default: 15
    minimum: 1
    optional: true
  budget:
    text: Gold for each army in a custom game. With `none`, the scenario places blocks freely.
    default: none
    minimum: 0
    optional: true
  deployment:
    text: Whether players raise and deploy at once and in secret, or one after the other.
    values: [secret, in_turn]
    default: secret
  rounds:
    text: Rounds in a battle before the pursuit round; `none` for no limit.
    default: 3
    minimum: 1
    maximum: 100
    optional: true
  pinning:
    text: Whether attackers pin defenders.
    default: true
  sea_range:
    text: The most hexes that a voyage enters.
    default: 4
    minimum: 0
  battle_spells:
    text: Whether a caster may cast in every round of battle, or once in a combat phase.
    values: [per_round, per_phase]
    default: per_round
  dispel:
    text: Whether spells can be dispelled.
    default: true

cycles:
  moon:
    text: New on turn 1, and full on turn 3.
    phases: [new, waxing, full, waning]

phases:
  turn:
    text: The sequence of every turn.
    sequence: [initiative, start, move, combat, build, end]
  initiative: {text: The turn order is settled.}
  start: {text: Reinforcements arrive.}
  move: {text: Blocks move and cast.}
  combat: {text: The battles are fought.}
  build: {text: "Cities earn gold, which is spent in secret."}
  end: {text: "Effects wear off, and victory is checked."}

# Five rulers have lost their lands already. The Feudals start beside every city of the sixth.
format: 1
extends: seven-kings
rules: {budget: none}
map:
  tiles:
    - [weald, {tile: crags, home: grey}, none]
    - [fens, {tile: sands, home: brown, turned: true}, sands]
    - [none, {tile: crags, turned: true}, {tile: fens, turned: true}]
players:
  brown:
    budget: 0
    blocks:
      first: {unit: peasant, at: H2}
      second: {unit: peasant, at: N2}
      third: {unit: peasant, at: K4}
      fourth: {unit: peasant, at: H5}
      fifth: {unit: peasant, at: M5}
content:
  patch:
    units:
      peasant: {steps: 4, combat: C1, move: 2, cost: 1}
unscripted: pass
script:
  - turn: 1
    first: brown
    move:
      - move first I2
      - move second M2
      - move third K3
      - move fourth I5
      - move fifth L5
    expect:
      - winner: brown
      - ending == "last_side"

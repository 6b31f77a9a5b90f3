# Two blocks attack a forest abreast by a road that is gone next turn. The river stays.
format: 1
name: King's Highway
packs: [feudals, ../../rules/drill.yaml]
content:
  patch:
    spells:
      kings_highway: {level: 1, figures: {reach: 2}}
    units:
      adept: {spells: [kings_highway]}
map:
  grid: . f .
  hexsides: {B1-C1: river}
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
      second: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - cast mage kings_highway B1
      - expect: hexside_between(B1, C1) == river
      - move grunt B1
      - move second B1
  - turn: 2
    first: red
    move:
      - expect: hexside_between(A1, B1) == none

# A site that an earlier trigger of the same event removed does not fire, so a one-use shrine pays once.
format: 1
name: gone-site-still-fires
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
  variables: {gifts: {start: 0}}
  sites:
    shrine:
      effects: on arrive { gifts += 1; remove_site(here, shrine) }
map: {grid: . . . ., sites: {B1: shrine}}
players:
  red: {blocks: {a: {unit: levy, at: A1}, c: {unit: levy, at: A1}}}
  blue: {blocks: {b: {unit: levy, at: D1}}}
special_rules:
  r:
    effects: on turn_start if turn == 1 { teleport([a, c], B1) }
script:
  - {turn: 1, expect: gifts == 1}

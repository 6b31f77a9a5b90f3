# The moon is new on turn 1, and then waxing, full and waning, a turn each.
format: 1
name: The moon's phases
packs: [core, drill.yaml]
map:
  grid: . .
players:
  red:
    blocks:
      watcher: {unit: levy, at: A1}
script:
  - {turn: 1, expect: moon == new}
  - {turn: 2, expect: moon == waxing}
  - {turn: 3, expect: moon == full}
  - {turn: 4, expect: moon == waning}
  - {turn: 5, expect: moon == new}

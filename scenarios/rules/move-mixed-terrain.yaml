format: 1
name: A hex of two terrains, and hexsides with two features
packs: [drill.yaml]
content:
  terrain:
    wooded_peak: {symbol: W, counts_as: [mountain, forest]}
  units:
    forester: {extends: levy, traits: [woodfolk]}
    wader: {extends: levy, traits: [amphibian]}
    bird: {extends: levy, traits: [flyer]}
map:
  grid: . W f . .
  hexsides: {C1-D1: [ridge, river], D1-E1: [river, road]}
players:
  red:
    blocks:
      elf: {unit: forester, at: A1}
      goat: {unit: climber, at: C1}
      ram: {unit: climber, at: C1}
      carl: {unit: levy, at: C1}
      man: {unit: levy, at: A1}
      newt: {unit: wader, at: D1}
      hawk: {unit: bird, at: C1}
unscripted: pass
script:
  - turn: 1
    move:
      - refuse: move man B1  # It has the mountain's effects.
      - move elf B1
      - move goat B1
      - refuse: move carl D1
      - move ram D1  # A trait for either feature opens the hexside.
      - move hawk D1
      - move newt E1
    expect:
      - elf.firepower == elf.unit.firepower + 1 and goat.firepower == goat.unit.firepower + 1
      - B1.terrain == wooded_peak and C1.terrain != wooded_peak

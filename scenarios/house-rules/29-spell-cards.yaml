format: 1
name: Spells and dispels are paid from a hidden hand
packs: [../rules/drill.yaml, spell-cards]
map:
  grid: . . .
players:
  red:
    blocks: {mage: {unit: sorcerer, at: A1}}
    hand: [ember, ember, frost, insight]
  blue:
    blocks: {witch: {unit: adept, at: B1}, guard: {unit: levy, at: B1}}
    hand: [ward, herb, herb, herb, herb]
unscripted: pass
script:
  - turn: 1
    first: red
    start: [stack: {arcana: [ward, ward, insight]}]
    move:
      - {refuse: cast mage mend mage, because: cards.spell}
      - {refuse: play red ember, because: card.play}
      - play red insight
      - expect: {red: {hand: [ember, ember, frost, ward, ward, insight]}}
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage bolt guard roll 1 1 6 6
          - choose ember ember
          - dispel witch roll 2
          - expect: {mage: {steps: 4}, witch: {steps: 4}, guard: {steps: 2}}
          - {refuse: cast witch spark, because: cards.spell}
        round 2:
          - {refuse: cast mage bolt guard, because: cards.spell}
          - cast mage spark roll 6 6 6 6
          - {refuse: dispel witch, because: cards.ward}
    expect:
      - {red: {hand: [ward, ward, insight]}, blue: {hand: [herb, herb, herb, herb]}}
      - count(arcana.discards where it == ember) == 2

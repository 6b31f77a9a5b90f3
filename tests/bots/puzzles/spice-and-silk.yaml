# Buy spice at A1 and silk at E1, then hand both cards in at the palace, C3.
format: 1
name: Spice and silk
content:
  units:
    caravan: {steps: 2, combat: D1, move: 2, cost: 1, traits: [nomad]}
    customs_house: {steps: 4, combat: A4, move: 0, cost: 2, traits: [castle]}
cards:
  spice: {text: Sold at A1.}
  silk: {text: Sold at E1.}
  sand: {text: Worth nothing.}
decks:
  wares: {cards: {spice: 3, silk: 3, sand: 6}}
rules: {turns: 8}
map:
  grid: |
    . d d d .
     . d d . .
    . . . . .
  cities:
    E3: {value: 1, home: blue}
players:
  red:
    blocks:
      marco: {unit: caravan, at: C1}
  blue:
    blocks:
      customs: {unit: customs_house, at: E3}
variables:
  favour: {per: player, start: false}
special_rules:
  trade:
    text: In the build phase a caravan may buy at a market, dig in the desert, or give spice and silk to the sultan at C3.
    actions:
      buy:
        phase: build
        when: self.hex in [A1, E1]
        effect: if self.hex == A1 { deal(spice, player) } else { deal(silk, player) }
      dig:
        phase: build
        when: self.hex.terrain == desert
        effect: deal(first(wares.pile where it == sand), player)
      present:
        phase: build
        when: self.hex == C3 and spice in player.hand and silk in player.hand
        effect: pay(player, spice); pay(player, silk); player.favour = true
objectives:
  favoured: {text: Win the sultan's favour., for: red, win: player.favour}

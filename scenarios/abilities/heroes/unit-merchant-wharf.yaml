# A wharf adds to the income of a port, and not to that of an inland city.
format: 1
name: Merchant wharf
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      merchant_wharf: {steps: 1, combat: D1, move: 0, figures: {trade: 1}}
map:
  grid: c . .
  cities: {A1: {value: 2, port: true}, B1: {value: 2}}
players:
  red:
    blocks:
      quay: {unit: merchant_wharf, at: A1}
      depot: {unit: merchant_wharf, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    expect:
      A1: {gold: 3}
      B1: {gold: 2}

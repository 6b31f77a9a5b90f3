# The grain goes round the river and between the camps.
format: 1
extends: siege
unscripted: pass
script:
  - turn: 3
    first: defenders
    move:
      - enter grain B7
  - turn: 4
    first: defenders
    move:
      - move grain B6 B5
  - turn: 5
    first: defenders
    move:
      - move grain B4 C3
  - turn: 6
    first: defenders
    move:
      - move grain C2 D1
    expect:
      - winner: defenders
      - ending == "hold_relieved"

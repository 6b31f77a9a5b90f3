# Every tile is 7 columns by 6 rows and keeps to one rim, so that any two join, turned or not:
# a road leaves by D1-ne, A3-sw, G4-ne and D6-sw, the four corners are water, and no city
# stands on the rim. Rivers and ridges end inside the tile.
format: 1
pack:
  id: tiles
  name: Map tiles
  version: "1"
  text: >-
    Four map tiles that join in any arrangement, each with cities worth 10. The maps and their
    names are this project's own, not the published game's.

tiles:
  weald:
    name: The Weald
    text: Deep woods, cut by a river that only the capital's two bridges cross.
    grid: |
      ~ c f . . f c
       c c f . f . .
      c ~ f . f f .
       c . . . f f .
      c c f f . . f
       c . f . f . c
    cities:
      B2: {name: Aldermouth, value: 2, port: true}
      F2: {name: Hartley, value: 2}
      D3: {name: Twobridges, value: 3}
      B5: {name: Withy, value: 1, port: true}
      F5: {name: Yewdale, value: 2}
    sites: {C6: henge}
    hexsides: {
      D1-ne: road, D1-D2: road, D2-D3: road, D2-E2: road, E2-F2: road,
      A3-sw: road, A3-A4: road, A4-B4: road, B4-C4: road,
      D6-sw: road, D6-E5: road, E5-D4: road,
      G4-ne: road, G4-F4: road, F4-F5: road, F5-E5: road,
      C3-B4: river, C3-C4: river, D3-C4: bridge, D3-D4: bridge, E3-D4: river, E3-E4: river}

  fens:
    name: The Fens
    text: Swamps on both banks of a waterway, which carries blocks from corner to corner.
    grid: |
      c . s . . c ~
       . . s . c c c
      . . s c ~ c .
       s c c c s . .
      c c . s . . s
       ~ c . . s . c
    cities:
      B2: {name: Peatley, value: 2}
      F2: {name: Heronsey, value: 2, port: true}
      D3: {name: Eelmarket, value: 3, port: true}
      B5: {name: Sedgewick, value: 2, port: true}
      F5: {name: Stilts, value: 1}
    sites: {C2: henge}
    hexsides: {
      D1-ne: road, D1-D2: road, D2-D3: road,
      A3-sw: road, A3-B3: road, B3-B2: road, B3-C3: road, C3-D3: road,
      D6-sw: road, D6-D5: road, D5-D4: road, D4-D3: road, D5-E5: road,
      G4-ne: road, G4-F4: road, F4-F5: road,
      D4-E4: river, E4-E5: river, E5-F5: bridge, F5-E6: river}

  crags:
    name: The Crags
    text: A mountain capital with three roads up to it, above a long lake.
    grid: |
      c . m . . f c
       . . m . m . .
      . f . m . . m
       . m . . f . .
      c c ~ c c . .
       ~ c c c . c c
    cities:
      B2: {name: Scarfoot, value: 2}
      F2: {name: Tinhollow, value: 2}
      D3: {name: Highgate, value: 3}
      B5: {name: Tarn, value: 1, port: true}
      E5: {name: Slatequay, value: 2, port: true}
    sites: {F3: henge}
    hexsides: {
      D1-ne: road, D1-D2: road, D2-D3: road, D2-E2: road, E2-F2: road,
      A3-sw: road, A3-B3: road, B3-B2: road, B3-C3: road, C3-D3: road,
      D6-sw: road, D6-E5: road, E5-D4: road, D4-D3: road,
      G4-ne: road, G4-F4: road, F4-F5: road, F5-E5: road,
      E3-F3: ridge, F3-E4: ridge}

  sands:
    name: The Sands
    text: Open desert behind a rich shore, with caravan roads that meet at an oasis.
    grid: |
      c c c c ~ ~ c
       . . c c c c c
      . d d . d . .
       . d . d d . .
      . . d d . d .
       c . . . d . c
    cities:
      C2: {name: Saltpans, value: 2, port: true}
      F2: {name: Amberport, value: 3, port: true}
      C4: {name: Sweetwell, value: 1}
      B5: {name: Ochre, value: 2}
      E5: {name: Mirage, value: 2}
    sites: {E3: henge}
    hexsides: {
      D1-ne: road, D1-C2: road, C2-D3: road, D3-C4: road,
      A3-sw: road, A3-A4: road, A4-B4: road, B4-C4: road, B4-B5: road,
      D6-sw: road, D6-D5: road, D5-C4: road, D5-E5: road,
      G4-ne: road, G4-F4: road, F4-E4: road, E4-E5: road, F4-F3: road, F3-F2: road,
      C5-B6: ridge, C5-C6: ridge}

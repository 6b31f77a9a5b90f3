format: 1
name: The Salt Road
text: >-
  The salt must reach Highmarket before the snows, and the orcs know it. Captain Maud's escort is all
  that you have: blocks that live go on with the steps that they have left, and the fallen stay
  fallen. Each orc slain adds to your renown, which brings friends in the end.
packs: [./salt-road/escort.yaml]
carry:
  survivors: escort
  variables: renown
chapters:
  ford:
    scenario: salt-road/salt-road-ford.yaml
    next:
      - if: {winner: escort}
        to: gate
        text: The ford is behind you, and the road runs straight to Highmarket.
      - if: maud.on_map
        to: fens
        text: The ford stays shut. Maud turns the wagons into the fens.
      - text: Without its captain the escort scatters, and Highmarket goes hungry.
  fens:
    scenario: salt-road/salt-road-fens.yaml
    survivors: {escort: {at: [A2, A1, A3]}}
    carry: {if: block.hex in far_side}
    next:
      - if: {winner: escort}
        to: gate
        text: Those who crossed the fens find the road again. The rest are never seen.
      - text: The fens keep the salt, and all who carried it.
  gate:
    scenario: salt-road/salt-road-gate.yaml
    survivors: {escort: {deploy: camp}}
    next:
      - if: {winner: escort}
        text: The wagons roll in with the first snow. Highmarket will live until spring.
      - text: The salt is lost within sight of the walls.

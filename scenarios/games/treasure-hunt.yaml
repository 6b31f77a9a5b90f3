format: 1
name: The Three Tombs
text: >-
  Three relics of a forgotten queen lie in the valley between the elves and the amazons. Two are
  buried, and only a hero can find them. The third lies in plain sight, under a hydra. Bring two
  home to win. A relic belongs to whoever carried it last, so the short way to a second one is
  through your rival.
packs: [catalogue]
rules: {turns: 8}
content:
  sites:
    tomb:
      name: Tomb
      text: A hero here may `dig` for its relic.
      symbol: "†"
      look: stones
  artifacts:
    relic:
      name: Relic
      text: Its carrier moves at most {pace} hexes. If its carrier falls, anyone may take it.
      kind: item
      steps: 1
      cost: 1
      lost: captured
      figures: {pace: 2}
      effects: move at most pace
  patch:
    units:  # This game is balanced at these costs.
      deadeye: {cost: 4}
      war_queen: {cost: 5}
      hunting_cats: {cost: 3}
    traits:
      hero:
        actions:
          dig:
            text: >-
              Once a turn, at a tomb with no enemy, roll a die. The relic is found on a 4 or more,
              with +1 for each earlier try there.
            phase: move
            uses: nothing
            when: tomb in here.sites and not any(enemies)
            effect: |
              if 1d6 + here.tries >= 4 {
                remove_site(here, tomb)
                create_artifact(relic, here, carrier=self)
                say("Gold glints in the tomb at {here}. A relic is found!")
              } else {
                here.tries += 1
                say("Only dust at {here}, but the shaft is deeper.")
              }
map:
  grid: |
    m f . . . f m
     f . . . . f x
    . . f . s . .
     . . s s . . x
    . . f . s . .
     f . . . . f x
    m f . . . f m
  cities:
    D1: {name: Greenhall, value: 3, home: green}
    D7: {name: Redwater, value: 3, home: red}
    B4: {name: Westwell, value: 1}
    E4: {name: Eastwell, value: 1}
  sites: {A4: tomb, F4: tomb}
artifacts:
  crown: {artifact: relic, at: D4}
players:
  green:
    army: elves
    pool: {deadeye: 1}
    blocks:
      ilwen: {unit: deadeye, at: D1}
      taran: {unit: deadeye, at: D1}
      singer: {unit: spellsinger, at: D1, steps: 2}
      blades: {unit: bladedancer, at: D1, steps: 3}
      stags: {unit: stag_riders, at: D1, steps: 2}
      wardens: {unit: glade_guard, at: D1, steps: 3}
  red:
    army: amazons
    pool: {war_queen: 1}
    blocks:
      myrine: {unit: war_queen, at: D7}
      thessa: {unit: war_queen, at: D7}
      witch: {unit: enchantress, at: D7}
      shields: {unit: shieldmaiden, at: D7}
      cats: {unit: hunting_cats, at: D7}
      javelins: {unit: javelineer, at: D7}
  wilds:
    seat: neutral
    colour: "#4a2f1b"
    blocks:
      guardian: {unit: hydra, at: D4, steps: 3}

variables:
  tries: {text: Failed digs at a tomb., per: hex, start: 0}
  relics: {text: Relics brought home., per: player, start: 0}

special_rules:
  relic_hunt:
    name: Relics
    text: >-
      A hero may `dig` at the tombs at A4 and F4; the third relic is at D4. A relic scores {held}
      while you carry it, and 1 more for each hex that it is nearer than {far} to your home city.
      If you hold that city with the relic in it as a turn ends, it is safe, and scores {safe}.
    figures: {held: 2, far: 4, safe: 7}
    effects: |
      score += safe * player.relics + total(player.blocks where it.artifact.kind == relic,
        by=held + max(0, far - distance(it.hex, if player == green then D1 else D7)))
      on turn_end {
        for prize in artifacts where prize.kind == relic and prize.hex.home != none
          and prize.hex.controller == prize.hex.home {
          say("A relic is borne in triumph through {prize.hex.name}.")
          prize.hex.home.relics += 1
          destroy(prize)
        }
      }
      on turn_start if turn == 1 { say("Two copies of one map were sold, and both buyers came.") }
      on elimination if block == guardian { say("The last head falls. The crown lies unguarded.") }

objectives:
  relics_home:
    text: Bring {wanted} relics home.
    figures: {wanted: 2}
    win: player.relics >= wanted

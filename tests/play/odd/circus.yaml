# Spells that convert, transform, withdraw and conjure, with choices of every type in every phase.
format: 1
name: Circus
rules: {turns: 4}
content:
  units:
    levy: {steps: 4, combat: C2, move: 2, cost: 1}
    toad: {steps: 2, combat: D1, move: 1, cost: 1, traits: [amphibian]}
    trick: {steps: 4, combat: B2, move: 3, cost: 2, traits: [tricky]}
    witch: {steps: 4, combat: A+1, move: 2, cost: 2, traits: [wizard], spells: [charm, toadify, call, flood, banish]}
  artifacts:
    wand: {kind: item, steps: 3, spells: [charm, call], lost: captured}
    axe: {kind: weapon, steps: 2, combat: A4, lost: captured}
  spells:
    charm: {level: 1, phase: combat, choose: {foe: enemies}, effect: "convert(foe, player)"}
    toadify: {level: 1, phase: combat, choose: {foe: enemies}, effect: "transform(foe, toad)\nthen { rout(foe) }"}
    banish: {level: 1, phase: combat, choose: {foe: enemies}, effect: "withdraw(foe)"}
    call: {level: 1, phase: combat, choose: {n: "numbers(1,2)"}, effect: "conjure(toad, here, player, n, battle)"}
    flood: {level: 1, phase: move, choose: {h: "hexes(within=1)", t: "[sea, forest, swamp]"}, effect: "set_terrain(h, t, next_turn)"}
  traits:
    tricky:
      effects: |
        on hit choose what from ["duck", "stand, fast", "none", "roll", "as", ""] "What now?" { if what == "duck" { grant { exposure -= 2 } to self for round } }
        on elimination choose heir from player.blocks, gift from [true, false] { if gift { grant flyer to heir for good } }
      actions:
        juggle:
          phase: [move, combat, regroup, build]
          uses: nothing
          choose: {pal: friends, n: "numbers(-1, 1)", word: '["High Up", "low", "A1"]'}
          effect: |
            self.fame += n
            grant { firepower += n } to pal for turn
        spy:
          phase: [move, build]
          choose: {who: "blocks where it.owner in player.enemies"}
          effect: scout(who, player)
variables:
  fame: {per: block}
  mines: {per: player, type: set of hex, hidden: true}
special_rules:
  back:
    text: Withdrawn blocks come back.
    effects: |
      on move_start choose b from player.waiting, h from player.cities { place(b, h) }
      on arrive if any(player.enemies where hex in it.mines) { lose_steps(block, 1) }
    actions:
      mine:
        subject: hex
        phase: build
        when: any(self.blocks where it.owner == player)
        effect: player.mines += self
      decree:
        subject: player
        phase: [move, build, regroup, combat]
        choose: {u: "[levy, toad]", p: players}
        effect: add_to_pool(u, p)
map:
  grid: |
    . . f .
     . . . .
    c . . c
  cities:
    A1: {name: Oakhall, value: 2, home: red}
    D1: {name: Elm, value: 2, home: blue}
    A3: {value: 1, home: green}
    C2: {value: 1}
players:
  red:
    team: sun
    blocks:
      rwitch: {unit: witch, at: B1}
      rtrick: {unit: trick, at: B1}
      rlevy: {unit: levy, at: A1}
    artifacts:
      rwand: {artifact: wand, carrier: rtrick}
    pool: {levy: 2, axe: 1}
  blue:
    blocks:
      bwitch: {unit: witch, at: C1}
      btrick: {unit: trick, at: C1}
      blevy: {unit: levy, at: C2}
      blate: {unit: trick, enter: [D2, D3], turn: 2}
    artifacts:
      baxe: {artifact: axe, carrier: blevy}
    pool: {levy: 2}
  green:
    team: sun
    blocks:
      gtrick: {unit: trick, at: B2}
      gwitch: {unit: witch, at: B2}
  wild:
    seat: neutral
    blocks:
      wtrick: {unit: trick, at: C3}
      wwitch: {unit: witch, at: C3}

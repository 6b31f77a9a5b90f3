# Blocks that leave, defect and found cities at awkward moments, beside an automatic ally.
format: 1
name: Swarm
rules: {turns: 3}
content:
  units:
    levy: {steps: 2, combat: C3, move: 2, cost: 1, traits: [odd]}
    bird: {steps: 2, combat: B3, move: 3, cost: 1, traits: [flyer, odd]}
    keep: {steps: 3, combat: C3, move: 0, cost: 1, traits: [castle, odd]}
    mage: {steps: 3, combat: A+2, move: 2, cost: 1, traits: [wizard, odd], spells: [blink, gift, sink]}
  artifacts:
    ring: {kind: item, steps: 2, spells: [blink, gift], lost: captured}
    axe: {kind: weapon, steps: 1, combat: A4}
  spells:
    blink: {level: 1, phase: combat, choose: {b: "here.blocks", h: "hexes(within=1)"}, effect: "teleport(b, h)"}
    gift: {level: 0, phase: combat, choose: {b: friends, p: players}, effect: "convert(b, p)"}
    sink: {level: 1, phase: combat, effect: "set_terrain(here, sea, round)"}
  traits:
    odd:
      effects: |
        on elimination choose what from ["ring", "ghost", "burn", "nothing"] {
          if what == "ring" { create_artifact(ring, hex) }
          else if what == "ghost" { conjure(bird, hex, player, 1, turn) }
          else if what == "burn" { raze(hex) }
        }
        on retreat choose morph from [false, true] { if morph { transform(self, bird) } }
        on pick_up choose pop from [false, true] { if pop { destroy(artifact) } }
        on wield choose slip from [false, true] { if slip { disarm(self) } }
        on regroup choose gone from [false, true] { if gone { withdraw(self) } }
      actions:
        raid:
          phase: [build, regroup]
          choose: {h: "here.neighbours", u: "player.pool"}
          effect: summon(u, h, player, 1)
        found:
          phase: [build, move]
          effect: set_city(here, 2, "New Town"); set_home(here, player)
        vanish:
          phase: [build, combat]
          effect: withdraw(self)
        defect:
          phase: [build]
          choose: {p: "players - player"}
          effect: convert(self, p)
special_rules:
  back:
    text: Blocks return.
    effects: |
      on round_start choose b from [w.waiting for w in players] by first(hex.players) { place(b, hex) }
      prefer move by 3 if hostile(hex, player)
      prefer cast by 2
map:
  grid: |
    . . .
     . . .
  cities:
    A1: {value: 2, home: red}
    C1: {value: 2, home: blue}
    B2: {value: 1}
players:
  red:
    blocks: {ra: {unit: mage, at: A1}, rb: {unit: levy, at: A1}, rk: {unit: keep, at: A1}, rc: {unit: bird, at: A2}}
    artifacts: {rax: {artifact: axe, carrier: rb}}
    pool: {levy: 2, ring: 1}
  blue:
    blocks: {ba: {unit: mage, at: C1}, bb: {unit: levy, at: C1}, bc: {unit: bird, at: B1}}
    artifacts: {bring: {artifact: ring, carrier: bb}}
    pool: {levy: 2, keep: 1}
  green:
    blocks: {ga: {unit: mage, at: B2}, gb: {unit: levy, at: B2}}
    pool: {bird: 1}
  auto:
    seat: automatic
    team: red
    blocks: {aa: {unit: mage, at: C2}, ab: {unit: levy, at: C2}}

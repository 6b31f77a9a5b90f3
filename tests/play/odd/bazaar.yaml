# Awkward names: two armies of the same units, owners that end in s, and ids unlike their names.
format: 1
name: Bazaar
text: Go and `dig`.
rules: {turns: 3}
content:
  units:
    war_cart: {name: War Chariot, steps: 3, combat: B3, move: 3, cost: 1, traits: [grave_robber]}
    old_salt: {name: "Tough as Nails, Esq", steps: 3, combat: C2, move: 2, cost: 1}
    hedge_witch: {name: Sorceress, steps: 4, combat: A+1, move: 2, cost: 1, traits: [wizard], spells: [frog_curse, sweet_talk]}
    bog_toad: {name: 沼の蛙, steps: 2, combat: D1, move: 1, cost: 1}
  artifacts:
    big_axe: {name: Axe of Ages, kind: weapon, steps: 2, combat: A4, cost: 1, lost: captured}
  sites:
    old_tomb: {name: Tomb, text: A robber may `dig` here.}
  spells:
    frog_curse: {name: Ribbit Hex, text: Makes a toad., level: 1, phase: combat, choose: {poor_soul: enemies}, effect: "transform(poor_soul, bog_toad)"}
    sweet_talk: {name: Honeyed Words, text: Wins a foe over., level: 1, phase: combat, choose: {foe: enemies}, effect: "convert(foe, player)"}
  traits:
    grave_robber:
      text: It may `dig`.
      actions:
        dig:
          text: Empties the tomb; try `dig` once.
          phase: move
          uses: nothing
          when: old_tomb in here.sites
          effect: |
            remove_site(here, old_tomb)
            create_artifact(big_axe, here, carrier=self)
            player.relics_found += 1
            self.best_friend = self.unit
            say("{player}'s {self}, a {self.unit}, robs {here}.")
  decks:
    war_deck: {name: Fortunes, cards: {free_lunch: 6}}
  cards:
    free_lunch: {name: Feast Day, text: Just `play` it., phase: move, choose: {fed_one: player.blocks}, effect: "heal(fed_one, 1)"}
variables:
  relics_found: {name: Relics, per: player, start: 0}
  best_friend: {per: block, type: unit}
special_rules:
  fortunes:
    text: Draw a card each turn, and `play` it.
    effects: on turn_start { for p in players { draw(p, war_deck) } }
map:
  grid: . . .
  cities:
    A1: {name: Far Tower, value: 3, home: raiders}
    C1: {name: Elm, value: 3, home: elves}
  sites: {A1: old_tomb, B1: old_tomb, C1: old_tomb}
players:
  raiders:
    budget: 9
    blocks:
      sir_kay: {unit: hedge_witch, at: A1}
    pool: {war_cart: 3, old_salt: 1, hedge_witch: 1, big_axe: 2}
  elves:
    budget: 9
    blocks:
      night_watch: {unit: war_cart, at: C1, count: 2, steps: 1}
    pool: {war_cart: 3, old_salt: 1, hedge_witch: 1, big_axe: 2}

# Chaos blocks and werebeasts. Every figure is this project's own. Going berserk doubles their
# dice, and their costs allow for that.
format: 1

units:
  chimera:
    text: Three heads and a pair of wings.
    steps: 3
    combat: B3
    move: 3
    cost: 6
    colour: "#4a2f1b"
    traits: [chaos, flyer]
  imp_swarm:
    text: A cloud of small flyers, easily replaced.
    steps: 4
    combat: C1
    move: 2
    cost: 2
    colour: "#4a2f1b"
    traits: [chaos, flyer]
  hydra:
    text: Grows back {regrowth} step after each battle that it helps to win. At home in swamp.
    steps: 4
    combat: C3
    move: 2
    cost: 4
    colour: "#4a2f1b"
    traits: [chaos, amphibian]
    figures: {regrowth: 1}
    effects: |
      on battle_end if self.owner in winners { heal(self, regrowth) }
  basilisk:
    text: Enemies in its battle cannot choose to retreat before round {release}.
    steps: 4
    combat: B2
    move: 2
    cost: 3
    colour: "#4a2f1b"
    traits: [chaos]
    figures: {release: 3}
    effects: nearby retreat_round at least release if opposed(self, block)
  minotaur:
    text: Horns, an axe and a short temper.
    steps: 4
    combat: C3
    move: 2
    cost: 3
    colour: "#4a2f1b"
    traits: [chaos]
  manticore:
    text: Throws its spines before anyone closes. At home in desert.
    steps: 3
    combat: A2
    move: 3
    cost: 4
    colour: "#4a2f1b"
    traits: [chaos, nomad]
  cyclops:
    text: Strikes last and hardest. At home in mountains.
    steps: 3
    combat: D4
    move: 2
    cost: 4
    colour: "#4a2f1b"
    traits: [chaos, mountainfolk]
  kraken:
    text: The terror of sea and coast.
    steps: 4
    combat: C4
    move: 2
    cost: 4
    colour: "#4a2f1b"
    traits: [chaos, aquatic]

  werewolf:
    text: A swift hunter that follows the moon. At home in forest.
    steps: 3
    combat: B2
    move: 3
    cost: 3
    colour: "#4a2f1b"
    traits: [werebeast, woodfolk]
  werebear:
    text: Strong at any moon, and a horror at the full.
    steps: 3
    combat: C3
    move: 2
    cost: 3
    colour: "#4a2f1b"
    traits: [werebeast]
  wererats:
    text: A nuisance for three turns in four, and then a plague.
    steps: 4
    combat: C1
    move: 2
    cost: 2
    colour: "#4a2f1b"
    traits: [werebeast]

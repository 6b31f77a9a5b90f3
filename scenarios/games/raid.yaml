format: 1
name: The Raid
text: >-
  Harvest is in, and Ulfa the Red is over the border. Her raiders have five turns to burn what they
  can of the shire. Its levies are scattered and its knights days away, but every raider cut down
  counts, and without Ulfa the rest will run.
packs: [barbarians, feudals]
rules: {turns: 5}
map:
  grid: |
    d d . . . d d
     . . f . . . f
    . . . . f . .
     f . . . . . .
    . . . . . f .
     . f . . . . .
  cities:
    B3: {name: Oxley, value: 1, home: shire, gold: 2}
    D3: {name: Marchfield, value: 2, home: shire, gold: 2}
    G3: {name: Applegarth, value: 1, home: shire, gold: 2}
    B5: {name: Millbrook, value: 2, home: shire}
    F4: {name: Woolstead, value: 2, home: shire}
    D6: {name: Minster, value: 3, home: shire}
  hexsides: {
    D1-D2: road, D2-D3: road, D3-D4: road, D4-D5: road, D5-D6: road, D4-E4: road, E4-F4: road,
    B5-C5: bridge, B5-B4: river, C5-B6: river}
  regions: {border: A1..G1}
players:
  raiders:
    army: barbarians
    blocks:
      ulfa: {unit: berserker, enter: border}
      seer: {unit: shaman, enter: border}
      riders: {unit: horse_archer, enter: border}
      reavers: {unit: raider, enter: border}
      spears: {unit: tribesman, enter: border}
      axes: {unit: tribesman, enter: border}
      slings: {unit: slinger, enter: border}
  shire:
    army: feudals
    blocks:
      herders: {unit: peasant, at: B3}
      wardens: {unit: yeoman, at: D3}
      shearers: {unit: peasant, at: F4}
      sheriff: {unit: man_at_arms, at: B5}
      keep: {unit: citadel, at: D6, steps: 2}
      bows: {unit: longbowman, at: D6, steps: 2}
      earl: {unit: knight, at: [D6, E6, C6], turn: 4}

variables:
  plunder: {text: The raiders' points for the towns that they have burnt., start: 0}
  slain: {text: Raiding blocks that have been eliminated., start: 0}

special_rules:
  fire_and_sword:
    name: Fire and sword
    text: >-
      A town that the raiders hold at a turn's end burns, and is gone. They score {rate} times its
      value for good. They may build there first, but never recruit.
    figures: {rate: 2}
    effects: |
      points *= rate if player == raiders
      score += plunder if player == raiders
      forbid recruit as raid.recruit "nobody here will join the raiders" if player == raiders
      on turn_end {
        for town in raiders.cities {
          say("{town.name} burns, and the smoke is seen across the shire.")
          plunder += rate * town.value
          raze(town)
        }
      }
  blood_price:
    name: Blood price
    text: The shire scores {bounty} for each raiding block eliminated.
    figures: {bounty: 2}
    effects: |
      on elimination if player == raiders and not block.conjured { slain += 1 }
      score += bounty * slain if player == shire
  sworn_shields:
    name: Sworn shields
    text: Hits fall on Ulfa only when no other raider is left in her battle.
    effects: exposure = 0 if block == ulfa
  surprise:
    name: Surprise
    text: >-
      The raiders go first on turns 1 and 2, and `enter` anywhere along row 1. The earl's knights
      reach Minster on turn 4.
    effects: |
      first_player = raiders if turn <= 2
      on turn_start if turn == 1 { say("Dust on the border, and nobody has lit the beacons.") }
      on arrive if block == earl and origin == none { say("The earl rides in, and he is angry.") }
      on turn_start if turn == 5 { say("One more day, and the raiders must turn for home.") }

objectives:
  shire_in_flames:
    for: raiders
    text: Have {haul} points of plunder.
    figures: {haul: 14}
    win: plunder >= haul
  ulfa_falls:
    for: raiders
    text: Ulfa has fallen.
    lose: ulfa.eliminated

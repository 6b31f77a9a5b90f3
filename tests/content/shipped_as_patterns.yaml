# Each shipped spell as a pattern line, with the figures that its script in scenarios/abilities has.
aegis: {extends: patterns.curse, level: 2, figures: {firepower: 1, aimed: false}}
alms: {extends: patterns.gold, figures: {gold: 3, conquered: true}}
ancestor_call: {extends: patterns.summon, figures: {unit: ancestor, steps: 3, pool: false}}
anvil_ward: {extends: patterns.bonus, level: 2, figures: {spell_proof: true}}
arrow_storm: {extends: patterns.volley, level: 3, figures: {dice: 10, firepower: 3}}
battle_rune: {extends: patterns.bonus, figures: {firepower: 1, aimed: true, caster: false}}
black_fire: {extends: patterns.volley, figures: {dice: 5, firepower: 2}}
blood_oath: {extends: patterns.bonus, phase: move, figures: {firepower: 1, trait: fury, lasts: turn}}
blood_rite: {extends: patterns.volley, figures: {dice: 5, firepower: 4, sacrifice: 2}}
bloodlust: {extends: patterns.bonus, level: 2, figures: {dice: 2, caster: false, attacking: true}}
brimstone: {extends: patterns.volley, level: 3, figures: {dice: 9, firepower: 4, stray: 2}}
call_to_arms: {extends: patterns.muster, figures: {cost: 2, steps: 4, not_at_home: true}}
chain_lightning: {extends: patterns.volley, level: 3, figures: {dice: 3, firepower: 3, each: true}}
crusade: {extends: patterns.bonus, level: 3, figures: {firepower: 1}}
death_vow: {extends: patterns.bonus, level: 2, figures: {firepower: 2, hold_until: 4, aimed: true}}
deep_road: {extends: patterns.teleport, level: 2, figures: {range: 3, near: mountain, aimed: false}}
draught_of_life: {extends: patterns.heal, figures: {steps: 2, casters: true}}
dread_blast: {extends: patterns.rout, level: 1, figures: {steps: 2}}
earthquake: {extends: patterns.volley, level: 3, figures: {dice: 8, firepower: 4, except: flyer}}
ember_dart: {extends: patterns.volley, figures: {dice: 3, firepower: 3, aimed: true}}
ember_storm: {extends: patterns.volley, level: 3, figures: {dice: 8, firepower: 3}}
evil_eye: {extends: patterns.curse, figures: {dice: 1, slow: true}}
fireball: {extends: patterns.volley, figures: {dice: 3, firepower: 4}}
fleet_foot:
  extends: patterns.bonus
  phase: move
  figures: {move: 1, unhindered: true, caster: false, lasts: turn}
forest_path: {extends: patterns.teleport, figures: {range: 3, terrain: forest}}
ghost_march:
  extends: patterns.bonus
  phase: move
  figures: {move: 1, trait: flyer, except: aquatic, caster: false, lasts: turn}
goblin_spawn:
  extends: patterns.summon
  level: 1
  phase: move
  figures: {unit: goblin, steps: 4, lasts: good, not_at_home: true}
grasping_roots: {extends: patterns.curse, figures: {firepower: 1, worse_in: forest}}
healing_spring:
  extends: patterns.heal
  phase: move
  figures: {steps: 2, casters: true, except: wizard, not_at_home: true}
kings_highway:
  extends: patterns.change_hexsides
  figures: {range: 2, terrain: [forest, swamp, desert], not_toward: [mountain, sea], lasts: turn}
laying_on_hands: {extends: patterns.heal, level: 2, phase: move, figures: {steps: 2}}
life_drain: {extends: patterns.drain, figures: {steps: 1}}
marked_prey: {extends: patterns.volley, level: 2, figures: {dice: 4, firepower: 4, aimed: true}}
moonlit_path:
  extends: patterns.bonus
  phase: move
  figures: {move: 2, aimed: true, caster: false, lasts: turn}
plague:
  extends: patterns.drain
  level: 3
  figures: {steps: 1, aimed: false, heals: false, dice: 4, firepower: 3}
raise_dead: {extends: patterns.summon, level: 1, figures: {unit: skeleton, steps: 3, conjured: false}}
read_the_bones: {extends: patterns.scout, figures: {range: 3, lasts: next_turn}}
reforge: {extends: patterns.recharge, figures: {steps: 2}}
rockslide: {extends: patterns.volley, figures: {dice: 5, firepower: 4, cast_in: mountain}}
silver_arrows: {extends: patterns.volley, figures: {dice: 4, firepower: 2, full_moon: 5}}
song_of_renewal:
  extends: patterns.heal
  level: 2
  figures: {steps: 1, aimed: false, casters: true, except: wizard}
spear_rain: {extends: patterns.volley, figures: {dice: 4, firepower: 3}}
starfire: {extends: patterns.volley, figures: {dice: 3, firepower: 3, aimed: true}}
stone_bridge: {extends: patterns.change_hexsides, figures: {hexside: river, becomes: bridge}}
sunder_walls: {extends: patterns.volley, figures: {dice: 4, firepower: 4, aimed: true, only: castle}}
terror: {extends: patterns.rout, figures: {except: castle}}
thunderclap: {extends: patterns.rout, level: 1, figures: {steps: 2, except: castle}}
toadstool_brew: {extends: patterns.bonus, figures: {trait: chaos}}
tribute: {extends: patterns.steal, figures: {gold: 4, range: 3}}
war_chest: {extends: patterns.gold, figures: {gold: 4, range: 1, not_at_home: true}}
war_cry: {extends: patterns.bonus, figures: {firepower: 1, lasts: round}}
wasting_curse: {extends: patterns.curse, level: 2, figures: {poison: 1}}
wildwood: {extends: patterns.change_terrain, figures: {becomes: forest, blocks: 4, not_at_home: true}}
wither: {extends: patterns.curse, figures: {firepower: 2, steps: 1}}

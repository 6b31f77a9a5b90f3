# Ways to break the rules, by file: [what goes wrong, the text, what replaces it].
wkrules/engine/rules/turn_order.py:
  - [the lowest roll goes first, "max(by_total)", "min(by_total)"]
  - [the turn order is not clockwise, "*seated[at:], *seated[:at]]", "seated[at], *seated]"]
wkrules/engine/rules/victory.py:
  - [the target must be passed, "score[side] >= target", "score[side] > target"]
  - [the game lasts a turn too long, "state.turn >= last", "state.turn > last"]
  - [cities alone do not keep a side in, "{*state.control.values()}.union(", "set().union("]
wkrules/engine/model/config.py:
  - [the target for an odd number of tiles is rounded down, "-(-self.board.tiles * per_two // 2)", "self.board.tiles * per_two // 2"]
wkrules/engine/rules/setup.py:
  - [the last coin of a budget cannot be spent, "if cost > left:", "if cost >= left:"]
  - [the last coin of a budget is not offered, "left // cost", "(left - 1) // cost"]
  - [raising is free, "gold_spent, player, cost)", "gold_spent, player, 0)"]
wkrules/engine/pieces/control.py:
  - [an ally takes a city from its home player, "return home if home and side[home] == side[present[0]] else present[0]", "return present[0]"]
  - [the last ally to come holds a city, "side[present[0]] else present[0]", "side[present[0]] else present[-1]"]
  - [an empty enemy city is neutral, "present[0] if present else state.control.get(hex_)", "present[0] if present else None"]
wkrules/engine/rules/move/marching.py:
  - [one more block may attack across a hexside, "used >= terrain.hexside_limit", "used > terrain.hexside_limit"]
  - [one more defender is pinned, "if staying >= enemies", "if staying > enemies"]
  - [blocks that arrive free others, " and other.name not in state.this_turn.arrived", ""]
wkrules/engine/rules/travel.py:
  - [a caster may then move, 'if (block.name, "move") in this_turn.casts:', "if False:"]
wkrules/engine/pieces/routes.py:
  - [defenders may leave the way attackers came, " and route[0] not in self.shut", ""]
  - [a route may cost one too many, "return cost <= self.area.limit", "return cost <= self.area.limit + 1"]
  - [moves through enemies are offered, "or b in walls", "or False"]
wkrules/engine/pieces/terrain.py:
  - [a hexside takes the higher limit, "base = min(terrain", "base = max(terrain"]
wkrules/engine/rules/stacking.py:
  - [a full hex is overstacked, "if len(stack) > limit:", "if len(stack) >= limit:"]
  - [allies do not stack together, "if side[block.owner] == side[player]", "if block.owner == player"]
wkrules/engine/rules/move/sea.py:
  - [a port handles one more block, "0) >= most:", "0) > most:"]
  - [arrivals use no capacity, "(world.state.blocks[name].hex, goal):", "(world.state.blocks[name].hex,):"]
  - [a port just taken may be used, "if state.this_turn.port_holders.get(hex_) != side:", "if False:"]
  - [a port in battle may be used, "if hex_ in state.battles:", "if False:"]
  - [enemies do not bar a voyage, "world.has_enemy(hex_, player)\n", "False\n"]
wkrules/engine/rules/battle/phase.py:
  - [the last player's battles come first, "first = min(rank.values()", "first = max(rank.values()"]
  - [the pursuit comes a round early, "0 < limit < state.round", "0 < limit <= state.round"]
  - [the last winner to come keeps the hex, "self.winners[0] if", "self.winners[-1] if"]
  - [blocks stay revealed after a battle, "state.revealed = None\n", "pass\n"]
wkrules/engine/rules/battle/rounds.py:
  - [attackers fire before defenders, "camp(player) != DEFENDER,", "camp(player) == DEFENDER,"]
  - [allies fire in reverse turn order, "!= DEFENDER, seat", "!= DEFENDER, -seat"]
  - [a die must roll under the firepower, "die <= firepower", "die < firepower"]
  - [blocks may retreat in round 1, '"retreat_round", 2,', '"retreat_round", 1,']
wkrules/engine/pieces/stats.py:
  - [a weapon's bearer keeps its plus, "printed.plus if block.wielding else ", ""]
wkrules/engine/rules/battle/hits.py:
  - [hits fall on the weakest, "most = max(exposure", "most = min(exposure"]
  - [the last owner assigns a tied hit, "in world.state.order if player in owners", "in world.state.order[::-1] if player in owners"]
  - [a spell takes a last step, "if self.magic and block.steps == 1:", "if False:"]
wkrules/engine/rules/battle/retreat.py:
  - [the first to enter by a hex may retreat to it, "comers[-1] == player", "comers[0] == player"]
  - [one more block may retreat across a hexside, "0) >= limit:", "0) > limit:"]
  - [retreat limits last the whole battle, "block.hex, world.state.round, block.owner", "block.hex, block.owner"]
  - [a retreat may overstack, "world.cause(Overstack(block.owner, (route[-1],)))", "pass"]
  - [a long retreat may end in a neutral hex, "if not reason and len(route) > 1 and", "if not reason and len(route) > 9 and"]
wkrules/engine/rules/battle/regroup.py:
  - [a block may regroup twice, "if block.name in frame.moved:", "if False:"]
  - [a block may regroup out of another battle, " and block.hex in world.state.battles:", " and False:"]
  - [a regroup may overstack, "world.cause(Overstack(self.player))", "pass"]
wkrules/engine/rules/magic.py:
  - [a spell is free, "elif cost:", "elif False:"]
  - [a caster may not spend its last step, "block.steps >= cost", "block.steps > cost"]
  - [an item may not spend its last step, "item.steps >= spell.level", "item.steps > spell.level"]
  - [an item casts outside battle, "if item and in_battle and", "if item and"]
  - [a dispel is free, " if cost:", " if False:"]
  - [a dispel needs one more, "die >= needed", "die > needed"]
  - [a second rival may dispel, "casting.rivals, casting.dispelled = (), die", "casting.dispelled = die"]
  - [a spell outside battle is seen by all, "None if state.revealed else world.allies[player]", "None"]
wkrules/engine/rules/artifacts.py:
  - [wielding is free, "wear(world, artifact, 1)", "pass"]
  - [an artifact may be picked up among enemies, "if world.has_enemy(block.hex, player):", "if False:"]
  - [a dropped artifact may be picked up at once, "if artifact.barred:", "if False:"]
  - [a lost artifact is in reach during the battle, 'if artifact.barred == "lost":', "if False:"]
wkrules/engine/pieces/losses.py:
  - [healing passes the maximum, "min(steps, stats.max_steps(world, block) - block.steps)", "steps"]
wkrules/engine/rules/build/phase.py:
  - [a city's last coin cannot be spent, "if cost > gold", "if cost >= gold"]
  - [recruiting is free, "add_gold(world, hex_, -cost)", "pass"]
  - [several steps cost as one, "cost = steps * piece_step_cost(world, piece)", "cost = piece_step_cost(world, piece)"]
  - [blocks merge across hexes, "(giver.unit, giver.hex) != (taker.unit, taker.hex)", "giver.unit != taker.unit"]
  - [a merge may pass the maximum, "return too_strong(world, taker, steps)", "return None"]
wkrules/engine/rules/build/buying.py:
  - [the pool never runs out, "take_from_pool(world, player, piece)\n", "pass\n"]
content/core/pack.yaml:
  - [a voyage goes five hexes, "default: 4", "default: 5"]
  - [the moon runs backwards, "[new, waxing, full, waning]", "[new, waning, full, waxing]"]
content/core/terrain.yaml:
  - [two may attack into a swamp, "reeds\n    limit: 1", "reeds\n    limit: 2"]
  - [a desert keeps five blocks, "limit: 2\n    stacking: 4", "limit: 2\n    stacking: 5"]
  - [a mountain keeps five blocks, "peaks\n    limit: 1\n    stacking: 4", "peaks\n    limit: 1\n    stacking: 5"]
  - [a coast keeps five blocks, "stacking: 6\n    allows_port", "stacking: 5\n    allows_port"]
  - [one may attack at sea, "waves\n    limit: 2", "waves\n    limit: 1"]
  - [a bridge does not open a mountain, "hexside in [road, bridge]", "hexside in [road]"]
  - [two may attack over a bridge, "stops = false\n      hexside_limit = 1", "stops = false\n      hexside_limit = 2"]
  - [ships cross ridges, "navigable = false", "navigable = true"]
  - [two may attack across a ridge, "false\n      hexside_limit = 1\n\nsites", "false\n      hexside_limit = 2\n\nsites"]
  - [a henge heals any block, " where wizard in block.traits", ""]
content/core/traits.yaml:
  - [aquatics do not bar ships, "blocks_voyages = true", "blocks_voyages = false"]
  - [aquatics may sail, "sails = false", "sails = true"]
  - [nomads gain nothing in desert, "+= 1 if terrain == desert", "+= 0 if terrain == desert"]
  - [mountainfolk cannot cross ridges, "crosses = true if hexside == ridge", "crosses = false if hexside == ridge"]
  - [heroes count for stacking, "stacks = false", "stacks = true"]
  - [heroes cannot cross ridges, "hexside in [river, ridge]", "hexside in [river]"]
  - [flyers pay for rough ground, "move_cost = 1", "move_cost += 0"]
  - [castles may regroup, "retreat, regroup as", "retreat as"]
  - [a castle is proof against spells at two steps, "self.steps == 1", "self.steps <= 2"]
  - [wizards can be rebuilt, "returns_to_pool = false", "returns_to_pool = true"]
  - [berserk costs nothing, "lose_steps(self, 1)", "lose_steps(self, 0)"]
  - [a werebeast's firepower may fall to 0, "firepower at least 1", "firepower at least 0"]

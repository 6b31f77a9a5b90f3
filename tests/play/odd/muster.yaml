# Choices during an in-turn set-up and the build, some of them put to another player.
format: 1
name: Muster
rules: {turns: 3, budget: 10, deployment: in_turn}
content:
  units:
    levy: {steps: 4, combat: C2, move: 2, cost: 1}
    ghost: {steps: 2, combat: A3, move: 2, cost: 2, traits: [ghostly]}
  artifacts:
    orb:
      kind: treasure
      steps: 2
      lost: captured
      actions:
        gaze:
          phase: [move, build, combat, regroup]
          choose: {a: "here.artifacts", s: "[henge]", h: "here.neighbours"}
          effect: |
            charge(a, -1)
            add_site(h, s, turn)
  traits:
    ghostly:
      effects: |
        on before_elimination if cause == hit { cancel(); then { withdraw(self) } }
        on recruit choose h from hexes(within=1) { teleport(self, h) }
        on raise choose x from [1,2] { self.mark = x }
variables:
  mark: {per: block}
  bet: {per: player, hidden: true}
special_rules:
  r:
    text: Odd things.
    effects: |
      on setup_start choose n from [1,2,3] by first(players) { first(players).bet = n }
      on player_start choose n from [1,2,3] "Bet?" { player.bet = n }
      on build choose ok from [true,false] "Allow the build?" by first(player.enemies) { if not ok { lose_steps(block, 1) } }
      on turn_end choose b from first(players).waiting, h from map by first(players) { place(b, h) }
      on battle_end if player != none choose h from hex.neighbours { set_hexside(hex, h, river, next_turn) }
      on capture if turn > 0 choose burn from [false, true] { if burn { raze(hex) } }
      prefer move by 5 - distance(hex, cities) if player == dead
map:
  grid: |
    . . . .
     . . . .
    . . . .
  cities:
    A1: {value: 3, home: red}
    B1: {value: 1, home: red}
    C2: {value: 3, home: blue}
    B3: {value: 1}
players:
  red:
    budget: 8
    pool: {levy: 3, ghost: 2, orb: 2}
    blocks:
      cap: {unit: ghost, deploy: true}
  blue:
    budget: 8
    pool: {levy: 3, ghost: 2, orb: 2}
    ground: C2..D2
  dead:
    seat: automatic
    budget: 3
    ground: A3
    pool: {levy: 1}
    blocks:
      zed: {unit: ghost, at: A3}
      zod: {unit: levy, deploy: [D3]}
      zud: {unit: levy, at: A3, turn: 2}

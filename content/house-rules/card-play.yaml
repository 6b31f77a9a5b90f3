format: 1
pack: {id: card-play, name: Turns driven by cards, text: The cards are this project's own.}

cards:
  one: {text: "Move {value} group, and build {value} step.", figures: {value: 1}}
  two: {text: "Move {value} groups, and build {value} steps.", figures: {value: 2}}
  three: {extends: two, figures: {value: 3}}
  relief:
    text: One of your blocks gains 2 steps.
    suit: event
    choose: {friend: player.blocks}
    effect: heal(friend, 2)
  truce:
    text: Nobody attacks this turn.
    suit: event
    effects: forbid move, sail as cards.truce "there is a truce" if hostile(hex, player)

decks:
  commands: {cards: {one: 10, two: 14, three: 6, relief: 3, truce: 2}}

variables:
  groups: {per: player, type: set of hex, quiet: true}
  steps_built: {per: player, start: 0, quiet: true, hidden: true}

phases:
  deal: {before: initiative, when: turn % 5 == 1, played: by_nobody}

functions:
  command: {parameters: {seat: player}, value: "total(seat.table, by=it.value)"}

special_rules:
  card_play:
    text: >-
      Every fifth turn each player is dealt five cards. Each turn all play one at once. Events go
      first, and then the higher card. Its value is the groups that may move, and the steps to build.
    effects: |
      on phase_start if phase == deal { shuffle(commands, commands.cards); draw(players, commands, 5) }
      on phase_start if phase == initiative choose card from player.hand where it.deck == commands
        "Play a card." by players {
        for seat in players { lay(seat.card, lasts=turn); seat.groups = []; seat.steps_built = 0 }
      }
      turn_order = ranked(players, by=if first(it.table).suit == event then 9 else command(it))
      on move_start { play(player.table where it.suit == event) }
      on move { player.groups += origin }
      on sail { player.groups += origin }
      forbid move, sail as cards.groups "your card moves no more groups"
        if count(player.groups + origin) > command(player)
      on build { player.steps_built += steps }
      on recruit { player.steps_built += 1 }
      forbid build, recruit as cards.steps "your card builds no more steps"
        if player.steps_built + steps > command(player)

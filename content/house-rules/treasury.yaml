format: 1
pack: {id: treasury, name: One treasury, requires: [war-chest]}

special_rules:
  treasury:
    text: All income goes to the war chest. In the build phase, `tribute` sends some to an ally.
    effects: |
      on build_start {
        for ruler in players { ruler.chest += take_gold(ruler.cities, 1000) }
      }
    actions:
      tribute:
        text: Once a turn, send gold to an ally, who has it when the turn ends.
        subject: player
        phase: build
        choose:
          ally: player.allies - player
          amount: numbers(1, player.chest)
        effect: |
          player.chest -= amount
          player.sent = amount
          player.sent_to = ally
  tribute_arrives:
    effects: |
      on build_end {
        for giver in players where giver.sent > 0 {
          giver.sent_to.chest += giver.sent
          giver.sent = 0
        }
      }

variables:
  sent: {text: Tribute on its way., per: player, start: 0}
  sent_to: {text: Who the tribute is for., per: player, type: player}

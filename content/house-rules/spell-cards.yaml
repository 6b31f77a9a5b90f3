format: 1
pack: {id: spell-cards, name: Spells paid with cards, text: The cards are this project's own.}

cards:
  ember: {suit: battle_magic, colour: "#b4491f"}
  frost: {suit: battle_magic, colour: "#1f7f8c"}
  herb: {suit: ritual, colour: "#3f7a2e"}
  ward: {text: Pays for one try at dispelling., colour: "#2c5f9e"}
  insight: {text: Draw two cards., phase: move, effect: "draw(player, arcana, 2)", colour: "#6a4394"}

decks:
  arcana: {cards: {ember: 8, frost: 8, herb: 6, ward: 6, insight: 2}}

functions:
  fuel:
    text: The cards in a player's hand that can pay for a spell now.
    parameters: {caster: player}
    value: caster.hand where it.suit == (if phase == combat then battle_magic else ritual)

special_rules:
  spell_cards:
    text: >-
      Magic costs cards, not steps: one for each level of a spell, of battle magic in battle and
      of ritual outside it. A dispel costs a Ward. Hands are filled to five cards each turn.
    effects: |
      on turn_start { for seat in players { draw(seat, arcana, 5 - count(seat.hand)) } }
      spell_cost = 0
      forbid cast as cards.spell "too few cards can pay for it" if count(fuel(player)) < spell.level
      on cast choose cards from fuel(player) exactly spell.level "Pay for the spell." { discard(cards) }
      dispel_cost = 0
      forbid dispel as cards.ward "that takes a Ward" if ward not in player.hand
      on dispel { pay(player, ward) }

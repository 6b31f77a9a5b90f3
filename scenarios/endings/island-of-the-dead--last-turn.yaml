# Nobody attacks (here the dead never wake), so the dead keep their lead.
format: 1
extends: island-of-the-dead
content:
  patch:
    special_rules:
      will_of_the_dead: {figures: {wakes: 9}}
unscripted: pass
script:
  - turn: 8
    expect:
      - winner: dead
      - ending == "last_turn"

# regroup.hex: the defender has gone before the battle, but the attackers are not allies, so the later one must
# still regroup out.
format: 1
name: Rivals on an empty field
packs: [core, drill.yaml]
map:
  grid: |
    . . .
     . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  green:
    blocks:
      stranger: {unit: levy, at: C1}
  blue:
    blocks:
      mage: {unit: sorcerer, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move stranger B1
      - join green attacker
      - cast mage blink mage C2
    combat:
      - at: B1
        regroup:
          - regroup stranger C1
    expect:
      raider: {at: B1}
      stranger: {at: C1}

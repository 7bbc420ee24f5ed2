# The contacts of The Road to Schleiden, and the headquarters tables that are its own.
tables:
  - id: contact-a
    name: Contact A
    rows:
      - { roll: 1, result: spotter }
      - { roll: 2, result: mg-nest }
      - { roll: 3, result: outpost }
      - { roll: 4, result: mg-bunker }
      - { roll: 5-6, result: strongpoint }
      - { roll: 7-8, result: ambush }
      - { roll: 9-10, result: counterattack }

  - id: contact-b
    name: Contact B
    rows:
      - { roll: 1, result: mines }
      - { roll: 2, result: sniper }
      - { roll: 3, result: spotter }
      - { roll: 4, result: mg-nest }
      - { roll: 5, result: outpost }
      - { roll: 6-7, result: mg-bunker }
      - { roll: 8-9, result: strongpoint }
      - { roll: 10, result: ambush }

  - id: contact-c
    name: Contact C
    rows:
      - { roll: 1-3, result: mines }
      - { roll: 4-6, result: sniper }
      - { roll: 7-9, result: spotter }
      - { roll: 10, result: mg-nest }

  - id: enemy-early
    name: German headquarters, early on
    rows:
      - { roll: 1, result: nothing }
      - { roll: 2, result: reinforce }
      - { roll: 3-6, result: rally }
      - { roll: 7, result: resupply }
      - { roll: 8, result: more-shells }
      - { roll: 9-10, result: fall-back }

  - id: enemy-middle
    name: German headquarters, midway
    rows:
      - { roll: 1, result: nothing }
      - { roll: 2-3, result: reinforce }
      - { roll: 4-5, result: rally }
      - { roll: 6, result: resupply }
      - { roll: 7, result: more-shells }
      - { roll: 8-9, result: fall-back }
      - { roll: 10, result: breaking-point }

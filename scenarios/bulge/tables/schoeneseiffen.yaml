# The contacts of Schöneseiffen, and the headquarters tables that are its own.
tables:
  - id: forest
    name: Contact B, at the edge of the forest
    rows:
      - { roll: 1-2, result: sniper }
      - { roll: 3, result: mines }
      - { roll: 4-6, result: spotter }
      - { roll: 7-8, result: mg-bunker }
      - { roll: 9-10, result: outpost }

  - id: plateau
    name: Contact A, on the plateau
    rows:
      - { roll: 1, result: sniper }
      - { roll: 2, result: mines }
      - { roll: 3-4, result: spotter }
      - { roll: 5, result: mg-bunker }
      - { roll: 6, result: outpost }
      - { roll: 7, result: strongpoint }
      - { roll: 8, result: flak }
      - { roll: 9, result: ambush }
      - { roll: 10, result: counterattack }

  - id: gardens
    name: Contact A, before the village
    rows:
      - { roll: 1, result: spotter }
      - { roll: 2-4, result: strongpoint }
      - { roll: 5-6, result: flak }
      - { roll: 7-9, result: ambush }
      - { roll: 10, result: counterattack }

  - id: village
    name: Contact B, in the village
    rows:
      - { roll: 1-3, result: sniper }
      - { roll: 4-6, result: booby-trap }
      - { roll: 7-8, result: incoming }
      - { roll: 9, result: mg-bunker }
      - { roll: 10, result: outpost }

  - id: battalion-middle
    name: Battalion, midway
    rows:
      - { roll: 1, result: sitrep }
      - { roll: 2, result: comm-trouble }
      - { roll: 3, result: rally }
      - { roll: 4, result: resupply }
      - { roll: 5, result: leadership }
      - { roll: 6, result: no-mortars }
      - { roll: 7-10, result: armour }

  - id: enemy-early
    name: German headquarters, early on
    rows:
      - { roll: 1-2, result: reinforce }
      - { roll: 3-6, result: rally }
      - { roll: 7, result: resupply }
      - { roll: 8, result: more-shells }
      - { roll: 9-10, result: fall-back }

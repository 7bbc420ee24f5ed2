# The contacts of Hill 629, and the headquarters table that is its own.
tables:
  - id: meadows
    name: Contact C, in the meadows
    rows:
      - { roll: 1-3, result: sniper }
      - { roll: 4-6, result: spotter }
      - { roll: 7-9, result: mg-nest }
      - { roll: 10, result: outpost }

  - id: stream
    name: Contact B, at the stream
    rows:
      - { roll: 1, result: sniper }
      - { roll: 2-3, result: spotter }
      - { roll: 4-5, result: mg-nest }
      - { roll: 6-7, result: outpost }
      - { roll: 8-9, result: strongpoint }
      - { roll: 10, result: counterattack }

  - id: slope
    name: Contact A, on the slope
    rows:
      - { roll: 1-2, result: spotter }
      - { roll: 3, result: mg-nest }
      - { roll: 4, result: outpost }
      - { roll: 5-8, result: strongpoint }
      - { roll: 9-10, result: counterattack }

  - id: crest
    name: Contact B, on the crest
    rows:
      - { roll: 1-3, result: spotter }
      - { roll: 4-5, result: mg-nest }
      - { roll: 6-7, result: outpost }
      - { roll: 8-10, result: counterattack }

  - id: enemy-early
    name: German headquarters, early on
    rows:
      - { roll: 1, result: nothing }
      - { roll: 2-3, result: reinforce }
      - { roll: 4-6, result: rally }
      - { roll: 7, result: resupply }
      - { roll: 8, result: more-shells }
      - { roll: 9-10, result: fall-back }

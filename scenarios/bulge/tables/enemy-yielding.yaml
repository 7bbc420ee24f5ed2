# The middle turns of Hill 629 and Schöneseiffen.
tables:
  - id: enemy-middle
    name: German headquarters, midway
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3, result: reinforce }
      - { roll: 4-5, result: rally }
      - { roll: 6, result: resupply }
      - { roll: 7, result: more-shells }
      - { roll: 8-9, result: fall-back }
      - { roll: 10, result: breaking-point }

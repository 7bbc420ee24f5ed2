# Turns 8 to 10 of the last three missions. Each has its own package "armour".
tables:
  - id: battalion-late
    name: Battalion, late on
    rows:
      - { roll: 1, result: sitrep }
      - { roll: 2, result: comm-trouble }
      - { roll: 3, result: rally }
      - { roll: 4-5, result: resupply }
      - { roll: 6, result: leadership }
      - { roll: 7-8, result: no-mortars }
      - { roll: 9-10, result: armour }

  - id: enemy-late
    name: German headquarters, late on
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3-4, result: rally }
      - { roll: 5-6, result: fall-back }
      - { roll: 7-8, result: breaking-point }
      - { roll: 9-10, result: surrender }

# The middle turns of Hill 629 and The Road to Schleiden. Each has its own package "armour".
tables:
  - id: battalion-middle
    name: Battalion, midway
    rows:
      - { roll: 1-2, result: sitrep }
      - { roll: 3, result: comm-trouble }
      - { roll: 4-5, result: rally }
      - { roll: 6-7, result: resupply }
      - { roll: 8, result: leadership }
      - { roll: 9, result: no-mortars }
      - { roll: 10, result: armour }

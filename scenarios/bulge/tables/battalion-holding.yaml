# The middle turns of Purple Heart Corner and Cat and Mouse.
tables:
  - id: battalion-middle
    name: Battalion, midway
    rows:
      - { roll: 1-2, result: sitrep }
      - { roll: 3, result: comm-trouble }
      - { roll: 4-5, result: rally }
      - { roll: 6-8, result: resupply }
      - { roll: 9, result: leadership }
      - { roll: 10, result: no-mortars }

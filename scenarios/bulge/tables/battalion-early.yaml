# Turns 2 to 4 of every mission but the first and the fourth.
tables:
  - id: battalion-early
    name: Battalion, early on
    rows:
      - { roll: 1-3, result: comm-trouble }
      - { roll: 4-5, result: rally }
      - { roll: 6-8, result: resupply }
      - { roll: 9, result: leadership }
      - { roll: 10, result: no-mortars }

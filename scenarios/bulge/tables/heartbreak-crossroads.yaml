tables:
  - id: forest
    name: Contact A, in the forest
    rows:
      - { roll: 1-4, result: sniper }
      - { roll: 5-8, result: spotter }
      - { roll: 9, result: mg-bunker }
      - { roll: 10, result: pillbox }
  - id: wire
    name: Contact A, at the wire
    rows:
      - { roll: 1, result: sniper }
      - { roll: 2-4, result: spotter }
      - { roll: 5-6, result: mg-bunker }
      - { roll: 7, result: strongpoint }
      - { roll: 8-10, result: pillbox }
  - id: direction
    name: Direction
    die: 3
    rows:
      - { roll: 1, result: left }
      - { roll: 2, result: front }
      - { roll: 3, result: right }
  - id: battalion
    name: Battalion
    rows:
      - { roll: 1, result: rain }
      - { roll: 2, result: sitrep }
      - { roll: 3-4, result: comm-trouble }
      - { roll: 5, result: rally }
      - { roll: 6, result: leadership }
      - { roll: 7-8, result: no-mortars }
      - { roll: 9-10, result: no-artillery }
  - id: enemy
    name: German headquarters
    rows:
      - { roll: 1, result: reinforce }
      - { roll: 2-5, result: rally }
      - { roll: 6, result: fall-back }
      - { roll: 7, result: surrender }
      - { roll: 8, result: resupply }
      - { roll: 9, result: more-shells }
      - { roll: 10, result: breaking-point }

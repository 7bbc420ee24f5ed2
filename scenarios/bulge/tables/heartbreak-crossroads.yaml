# The contacts and headquarters of Heartbreak Crossroads.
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

  - id: bunkers
    name: Contact B, among the bunkers
    rows:
      - { roll: 1-6, result: counterattack }
      - { roll: 7-9, result: base-of-fire }
      - { roll: 10, result: rear-spotter }

  - id: battalion-early
    name: Battalion, early on
    rows:
      - { roll: 1, result: rain }
      - { roll: 2, result: sitrep }
      - { roll: 3-4, result: comm-trouble }
      - { roll: 5, result: rally }
      - { roll: 6, result: leadership }
      - { roll: 7-8, result: no-mortars }
      - { roll: 9-10, result: no-artillery }

  - id: battalion-middle
    name: Battalion, midway
    rows:
      - { roll: 1, result: rain }
      - { roll: 2, result: sitrep }
      - { roll: 3, result: comm-trouble }
      - { roll: 4-5, result: rally }
      - { roll: 6-7, result: resupply }
      - { roll: 8, result: leadership }
      - { roll: 9, result: no-mortars }
      - { roll: 10, result: no-artillery }

  - id: battalion-late
    name: Battalion, late on
    rows:
      - { roll: 1, result: rain }
      - { roll: 2-3, result: sitrep }
      - { roll: 4, result: comm-trouble }
      - { roll: 5, result: rally }
      - { roll: 6-8, result: resupply }
      - { roll: 9, result: leadership }
      - { roll: 10, result: no-mortars }

  - id: enemy-early
    name: German headquarters, early on
    rows:
      - { roll: 1, result: reinforce }
      - { roll: 2-8, result: rally }
      - { roll: 9, result: more-shells }
      - { roll: 10, result: breaking-point }

  - id: enemy-middle
    name: German headquarters, midway
    rows:
      - { roll: 1, result: nothing }
      - { roll: 2, result: reinforce }
      - { roll: 3-5, result: rally }
      - { roll: 6-7, result: resupply }
      - { roll: 8-9, result: more-shells }
      - { roll: 10, result: breaking-point }

  - id: enemy-late
    name: German headquarters, late on
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3-4, result: reinforce }
      - { roll: 5-6, result: rally }
      - { roll: 7, result: resupply }
      - { roll: 8, result: more-shells }
      - { roll: 9, result: breaking-point }
      - { roll: 10, result: surrender }

# The contacts and headquarters of Purple Heart Corner.
tables:
  - id: contact-a
    name: Contact A
    die: 5
    rows:
      - { roll: 1-2, result: panthers }
      - { roll: 3, result: tank-destroyers }
      - { roll: 4, result: panther-column }
      - { roll: 5, result: assault }

  - id: contact-b
    name: Contact B
    rows:
      - { roll: 1-3, result: panthers }
      - { roll: 4-5, result: tank-destroyers }
      - { roll: 6-7, result: panther-column }
      - { roll: 8, result: assault }
      - { roll: 9, result: base-of-fire }
      - { roll: 10, result: infiltrators }

  - id: contact-c
    name: Contact C
    rows:
      - { roll: 1-2, result: incoming }
      - { roll: 3, result: panthers }
      - { roll: 4, result: tank-destroyers }
      - { roll: 5, result: panther-column }
      - { roll: 6, result: assault }
      - { roll: 7, result: base-of-fire }
      - { roll: 8-10, result: infiltrators }

  - id: battalion-late
    name: Battalion, late on
    rows:
      - { roll: 1-3, result: clearing }
      - { roll: 4, result: comm-trouble }
      - { roll: 5, result: leadership }
      - { roll: 6, result: no-mortars }
      - { roll: 7-10, result: shermans }

  - id: enemy-night
    name: German headquarters, by night
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3-4, result: panthers }
      - { roll: 5, result: flanking-move }
      - { roll: 6-7, result: rally }
      - { roll: 8-9, result: keep-moving }
      - { roll: 10, result: fall-back }

  - id: enemy-morning
    name: German headquarters, in the morning
    rows:
      - { roll: 1-3, result: nothing }
      - { roll: 4, result: panthers }
      - { roll: 5, result: flanking-move }
      - { roll: 6, result: rally }
      - { roll: 7-8, result: keep-moving }
      - { roll: 9-10, result: fall-back }

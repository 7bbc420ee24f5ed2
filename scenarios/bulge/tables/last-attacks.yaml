# The contacts and headquarters of Last Attacks on Krinkelt.
tables:
  - id: contact-a
    name: Contact A
    rows:
      - { roll: 1-2, result: panthers }
      - { roll: 3, result: tank-destroyer }
      - { roll: 4-6, result: assault }
      - { roll: 7-8, result: probe }
      - { roll: 9-10, result: base-of-fire }

  - id: contact-b
    name: Contact B
    rows:
      - { roll: 1, result: tank-destroyer }
      - { roll: 2-6, result: probe }
      - { roll: 7-10, result: base-of-fire }

  - id: contact-c
    name: Contact C
    rows:
      - { roll: 1-10, result: incoming }

  - id: battalion-early
    name: Battalion, early on
    rows:
      - { roll: 1, result: clearing }
      - { roll: 2, result: sitrep }
      - { roll: 3, result: comm-trouble }
      - { roll: 4, result: rally }
      - { roll: 5, result: resupply }
      - { roll: 6, result: leadership }
      - { roll: 7, result: no-mortars }
      - { roll: 8, result: shermans }
      - { roll: 9, result: m10s }
      - { roll: 10, result: quads }

  - id: battalion-middle
    name: Battalion, midway
    rows:
      - { roll: 1-3, result: clearing }
      - { roll: 4, result: sitrep }
      - { roll: 5, result: comm-trouble }
      - { roll: 6, result: rally }
      - { roll: 7, result: no-mortars }
      - { roll: 8, result: shermans }
      - { roll: 9, result: m10s }
      - { roll: 10, result: quads }

  - id: battalion-late
    name: Battalion, late on
    rows:
      - { roll: 1-3, result: clearing }
      - { roll: 4, result: comm-trouble }
      - { roll: 5, result: resupply }
      - { roll: 6, result: leadership }
      - { roll: 7, result: no-mortars }
      - { roll: 8, result: shermans }
      - { roll: 9, result: m10s }
      - { roll: 10, result: quads }

  - id: enemy-early
    name: German headquarters, early on
    rows:
      - { roll: 1-2, result: rockets }
      - { roll: 3-4, result: contact-a }
      - { roll: 5-10, result: rally }

  - id: enemy-middle
    name: German headquarters, midway
    rows:
      - { roll: 1, result: nothing }
      - { roll: 2-3, result: rockets }
      - { roll: 4, result: contact-a }
      - { roll: 5-8, result: rally }
      - { roll: 9, result: recall-tanks }
      - { roll: 10, result: fall-back }

  - id: enemy-late
    name: German headquarters, late on
    rows:
      - { roll: 1-3, result: nothing }
      - { roll: 4-6, result: rally }
      - { roll: 7-8, result: recall-tanks }
      - { roll: 9-10, result: fall-back }

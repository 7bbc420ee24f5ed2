# The contacts and headquarters of Cat and Mouse.
tables:
  - id: contact-a
    name: Contact A
    rows:
      - { roll: 1-2, result: panther }
      - { roll: 3, result: tank-destroyer }
      - { roll: 4-6, result: tank-hunters }
      - { roll: 7-8, result: sweep }
      - { roll: 9-10, result: base-of-fire }

  - id: contact-b
    name: Contact B
    rows:
      - { roll: 1-3, result: incoming }
      - { roll: 4-5, result: panther }
      - { roll: 6, result: tank-destroyer }
      - { roll: 7, result: tank-hunters }
      - { roll: 8, result: sweep }
      - { roll: 9-10, result: base-of-fire }

  - id: contact-c
    name: Contact C
    rows:
      - { roll: 1-10, result: incoming }

  - id: battalion-late
    name: Battalion, late on
    rows:
      - { roll: 1-3, result: sitrep }
      - { roll: 4, result: comm-trouble }
      - { roll: 5, result: leadership }
      - { roll: 6, result: no-mortars }
      - { roll: 7-10, result: m10s }

  - id: enemy-early
    name: German headquarters, early on
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3, result: rockets }
      - { roll: 4, result: contact-a }
      - { roll: 5-6, result: rally }
      - { roll: 7-10, result: flare }

  - id: enemy-middle
    name: German headquarters, midway
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3, result: rockets }
      - { roll: 4, result: contact-a }
      - { roll: 5-7, result: rally }
      - { roll: 8-9, result: flare }
      - { roll: 10, result: fall-back }

  - id: enemy-late
    name: German headquarters, late on
    rows:
      - { roll: 1-2, result: nothing }
      - { roll: 3, result: rockets }
      - { roll: 4-6, result: rally }
      - { roll: 7-8, result: flare }
      - { roll: 9, result: fall-back }
      - { roll: 10, result: melt-away }

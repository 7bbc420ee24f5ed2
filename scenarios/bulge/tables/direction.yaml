# Where a package appears (17.4), in every mission that rolls for it.
tables:
  - id: direction
    name: Direction
    die: 3
    rows:
      - { roll: 1, result: left }
      - { roll: 2, result: front }
      - { roll: 3, result: right }

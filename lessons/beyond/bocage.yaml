lesson: h-hour
name: Hedges, wire and charges
summary: See along a hedge, get over one, and blow a way through.
minutes: 4
scenario:
  turns: 2
  unitTypes: [../../units/british.csv, ../../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.movement }
  map:
    terrain:
      - ". . . . . . ."
      - " . . . . . . ."
      - ". . . . . . t"
      - " . . . . . . ."
      - ". . . . . . ."
    hedges: [A3-A4 A4-B3 B3-B4 B3-C4 C3-C4 C4-D3 D3-D4 D3-E4 E3-E4]

scenes:
  - scenario:
      modules: { bocage: { crossing: banks } }
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: C3 }
        - { id: tank, type: sherman, name: Sherman, hex: B2 }
        - { id: lorry, type: lorry, name: Lorry, hex: D2 }
        - { id: ost, type: ost, name: Outpost, hex: E7 }
    steps:
      - say: >-
          A hedge runs along the sides of hexes. It **blocks sight**, unless it borders the hex at one end of the line.
          Who can see the outpost in E7?
        point: [C3, B2, E7]
        rule: "14.2"
        choices:
          - { text: The Sherman, reply: "It stands a hex back, so the hedge is in its way." }
          - { text: Nobody, reply: "A unit right up against a hedge sees through it." }
          - {
              text: The riflemen,
              right: true,
              reply: "They line the hedge. They can be seen too, but fire at them through it takes +1 on the die.",
            }
      - say: These hedges stand on earth banks. Men climb one for **1 more point**. Move the riflemen to C4.
        point: C4
        rule: "14.4"
        do: { type: move, unit: rifle, hex: C4 }
        wrong: Pick the riflemen in C3, and send them over the hedge to C4.
        after: One hex took their whole move.
      - say: A tank drives straight through, and **leaves a gap**. Move the Sherman to B5.
        point: B5
        rule: "14.4"
        do: { type: move, unit: tank, hex: B5 }
        wrong: Pick the Sherman in B2, and drive it to B5.
        after: Anyone can now drive, walk and see through the gap.
      - say: A lorry needs a road or a gap, and now it has one. Move it to A5.
        point: A5
        rule: "14.7"
        do: { type: move, unit: lorry, hex: A5 }
        wrong: Pick the lorry in D2, and follow the tank to A5.

  - scenario:
      modules: { bocage: { crossing: tested } }
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: D3 }
        - { id: tank, type: sherman, name: Sherman, hex: B3 }
        - { id: ost, type: ost, name: Outpost, hex: C7 }
    steps:
      - say: >-
          Other hedges are **tested**. They cost no points, but men roll two dice at each, and stick on two 5s or 6s. A
          question mark shows each hex that takes a test. Move the riflemen to D5.
        point: D5
        rule: "14.5"
        do: { type: move, unit: rifle, hex: D5 }
        dice: [6, 3]
        wrong: Pick the riflemen in D3, and send them to D5.
        after: One 6 is not enough to stop them. Men stick one time in nine.
      - say: A tank rolls **four dice**, and leaves no gap. Try to move the Sherman to B5.
        point: B5
        rule: "14.5"
        do: { type: move, unit: tank, hex: B5 }
        dice: [5, 2, 6, 1]
        wrong: Pick the Sherman in B3, and try for B5.
        after: Stuck for the turn, as it will be two times in five. One that does get over shows its belly, for −1 to any gun watching.

  - scenario:
      modules: { bocage: { crossing: tested } }
      map:
        terrain:
          - ". . . . . . . . ."
          - " . . . . . . . . ."
          - ". . . . . t . . ."
          - " . . . . . . . . ."
          - ". . . . . . . . w"
        roads: [[C1, C2, C3, C4, C5, C6]]
        hedges: [A3-A4 A4-B3 B3-B4 B3-C4 C4-D3 D3-D4 D3-E4 E3-E4]
        wire: [C3-C4]
      units:
        - { id: sappers, type: engineer, name: Sappers, hex: C3 }
        - { id: lorry, type: lorry, name: Lorry, hex: C1 }
        - { id: ost, type: ost, name: Outpost, hex: E9 }
    steps:
      - say: >-
          Only a tank crosses wire, and you have none. But an engineer can spend a turn **laying a charge**, and blow it
          in the next. You have two turns to get the lorry to the farm in C6.
        point: C6
        rule: "14.8"
        puzzle:
          goal: [{ unit: lorry, hex: C6 }]
          hint: Pick the sappers, press Lay a charge and choose C4. End the phase. Next turn, blow it and drive through.
          solution:
            - { type: lay, unit: sappers, hex: C4 }
            - { type: end }
            - { type: blow, unit: sappers, hexside: C3-C4 }
            - { type: move, unit: lorry, hex: C6 }
        wrong: Time is up. The charge must be laid in the first turn, by sappers who have not moved.
        after: A gap also lets you assault a prepared position, which cannot be done across its hedge.

lesson: h-hour
name: Counters and moving
summary: Read a counter, move it, and see how a turn goes.
minutes: 4
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.movement }
  map:
    terrain:
      - ". . . . w . . . ."
      - " . . . . w w . t ."
      - ". . . . . . . t ."
      - " . . . . . . . . ."
      - ". w . . . . w w ."
    roads: [[D1, D2, D3, D4, D5, D6, D7, C8, B8, A9]]

scenes:
  - scenario:
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: B2 }
        - { id: tank, type: firefly, name: Tank, hex: D1 }
        - { id: reserve, type: ost, turn: 2, enter: [A9] }
    steps:
      - say: >-
          The map is cut into six-sided spaces called **hexes**, each about 250 metres across. A hex is named by its
          row's letter and its number along the row. The ringed one is B2.
        point: B2
        rule: "1.1"
      - say: >-
          The square card in B2 is a **counter**. It stands for one **unit**: here, a platoon of British riflemen. Every
          counter has the same five marks in the same places. They are named on the enlarged one in the panel.
        point: B2
        show: { counter: rifle }
        rule: "2.1"
      - say: Now read the tank's counter, in D1. How many **movement points** does it have each turn?
        point: D1
        show: { counter: rifle }
        choices:
          - { text: "14", reply: "That is at the top left: its attack, or how hard it hits." }
          - { text: "10", reply: "That is at the top right: its range, or how many hexes it can shoot." }
          - { text: "9", reply: "That is at the bottom left: its defence, or how hard it is to hurt." }
          - {
              text: "8",
              right: true,
              reply: "Yes. Movement is at the bottom right, so it has 8 points to the riflemen's 2.",
            }
      - say: >-
          A unit pays points for each hex that it enters, and open, **clear** ground costs 1. **Click the riflemen**, and numbers
          show what it costs to reach each hex. Then **click B4**.
        point: B4
        rule: "4.1"
        do: { type: move, unit: rifle, hex: B4 }
        slips:
          - {
              order: { type: move, unit: tank },
              say: "That is the tank, whose turn will come. Click the riflemen in B2 first.",
            }
        wrong: They could go there, but this time send them to the ringed hex, B4.
        after: Two clear hexes cost both their points, which they get back next turn. The arrow on the counter shows that it has moved.
      - say: Ground changes the cost, as the panel shows. A tank is **armour**. How many hexes of road would its 8 points buy?
        show: costs
        rule: "4.1"
        choices:
          - { text: "4", reply: "That would be woods, at 2 a hex. Look for the road in the panel." }
          - { text: "8", reply: "That would be clear ground, at 1 a hex. A road is cheaper." }
          - { text: "16", right: true, reply: "Yes. Each step along a road costs only ½." }
      - say: "**Click the tank**, and drive it along the road to the edge of the village, in D7."
        point: D7
        do: { type: move, unit: tank, hex: D7 }
        wrong: Go all the way in one order. With the tank picked, click D7.
        after: Six hexes for 3 points. A unit may stop, and spend the rest later in the same phase.
      - say: >-
          A **turn** is a fixed run of **phases**. The Germans fire, move and assault, and then the British do. You have
          finished moving, so press **End movement phase**.
        rule: "3.2"
        do: { type: end }
        until: allied.movement
        show: sequence
        wrong: The tank has gone far enough. Press End movement phase, in the panel.
        after: A phase ends by itself when you have nothing left to do in it, so it is already your movement phase of turn 2. Watch the top bar.

  - scenario:
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: C2 }
        - { id: reserve, type: ost, turn: 2, enter: [A9] }
    steps:
      - say: Get the riflemen to the village in C8 in **two turns**. It is six hexes away, and they have only 2 points a turn.
        point: C8
        puzzle:
          goal: [{ unit: rifle, hex: C8 }]
          hint: Step on to the road at once, in D2, and follow it with the point that is left.
          solution:
            - { type: move, unit: rifle, hex: D4 }
            - { type: move, unit: rifle, hex: C8 }
        wrong: Two turns have gone. Clear ground gives them only four hexes in that time, but a road costs half as much.
        after: The longer way was the quicker. You can now read any counter, and move it.

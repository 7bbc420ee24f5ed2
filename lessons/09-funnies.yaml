lesson: h-hour
name: Obstacles and the Funnies
summary: Mines, blocks and trenches, and the odd tanks that open them.
minutes: 5
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.fire }

scenes:
  - scenario:
      map:
        terrain:
          - "~ ~ ~ ~ ~ ~ ~ ~ ~"
          - " b b b b b b b b b"
          - "b b b b b b b b b"
          - " . . . . . . . . ."
          - ". . w . . t . . ."
      units:
        - { id: avre, type: avre, name: AVRE, hex: C1 }
        - { id: crab, type: crab, name: Crab, hex: C3 }
        - { id: bridger, type: bridgelayer, name: Bridgelayer, hex: C5 }
        - { id: bobbin, type: bobbin, name: Bobbin, hex: B7 }
        - { id: sappers, type: engineer, name: Engineers, hex: D8 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
      markers:
        - { kind: block, hex: D1 }
        - { kind: block, hex: D2 }
        - { kind: mines, hex: D3 }
        - { kind: mines, hex: D4 }
        - { kind: trench, hex: D5 }
        - { kind: trench, hex: D6 }
        - { kind: trench, hex: D7 }
        - { kind: mines, hex: D8 }
        - { kind: mines, hex: D9 }
    steps:
      - say: >-
          Three obstacles close this beach. No vehicle enters a **block** (D1) or a **trench** (D5), though men walk
          through both. **Mines** (D3) stop anyone who enters. The British have a special tank for each: the **Funnies**.
        point: [D1, D3, D5]
        rule: "9.2"
      - say: The **AVRE** demolishes a block next to it, in place of firing. It needs no die. **Click the AVRE, then D1.**
        point: D1
        rule: "9.5"
        do: { type: demolish, unit: avre, hex: D1 }
        wrong: Click the AVRE in C1, and then the block in D1.
        after: That was its fire, so it cannot move until next turn.
      - say: Mines do not harm the **Crab**, which beats the ground with chains. **Click the Crab, then D3.**
        point: D3
        rule: "9.4"
        do: { type: move, unit: crab, hex: D3 }
        wrong: The Crab is in C3. Drive it into the mines in D3.
        after: Anyone else would have had to stop here.
      - say: Clearing them costs half its points. With the Crab picked, press **Flail the mines** on its card.
        point: D3
        rule: "9.4"
        do: { type: clear, unit: crab, marker: mines }
        wrong: Driving through clears nothing. Press the button on the Crab's card, in the panel.
        after: The gap is open to everyone at once.
      - say: The **bridgelayer** spans a trench or a stream next to it, as its whole move. **Click it, then D5.**
        point: D5
        rule: "9.6"
        do: { type: bridge, unit: bridger, hex: D5 }
        wrong: It must not move first. Click the bridgelayer in C5, and then the trench in D5.
        after: It drives on to its bridge, and others can follow. It carries three.
      - say: The **Bobbin** unrolls a carpet that makes sand or a bluff as quick as open ground. **Click it**, and press **Lay a carpet**.
        point: B7
        rule: "9.7"
        do: { type: carpet, unit: bobbin }
        wrong: Click the Bobbin in B7, and press the button on its card.
        after: That costs it nothing. It carries three.
      - say: >-
          The engineers in D8 are standing in mines. They may try to lift them in the assault phase, and succeed on a 1
          or 2. If they fail, the mines attack at 2-1 in the German fire phase. Watch.
        point: D8
        rule: "9.3"
        watch: [{ type: clear, unit: sappers, marker: mines }]
        until: german.fire
        dice: [{ face: 5, predict: likeliest }, 4]
        after: They failed, and were dispersed for it. Use a Crab when you have one.

  - scenario:
      map:
        terrain:
          - ". . . m m m . . ."
          - " . . m m m m . . ."
          - ". . . . . . . t ."
          - " . . m m m m . . ."
          - ". . . m m m . . ."
      units:
        - { id: avre, type: avre, name: AVRE, hex: C3 }
        - { id: crab, type: crab, name: Crab, hex: B2 }
        - { id: bridger, type: bridgelayer, name: Bridgelayer, hex: D2 }
        - { id: tank, type: sherman, name: Sherman, hex: C2 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
      markers: [{ kind: block, hex: C4 }, { kind: mines, hex: C5 }, { kind: trench, hex: C6 }]
    steps:
      - say: >-
          One lane crosses the marsh, with a block, mines and a trench in it. **Get the Sherman to C8 in two turns.** It
          is your fire phase of turn 1. End the movement phase when you are ready for turn 2.
        point: C8
        dice: [2]
        puzzle:
          goal: [{ unit: tank, hex: C8 }]
          slips:
            - when: [{ unit: [tank, bridger], hex: C5 }, { hex: C5, has: mines }]
              say: The mines have stopped it. Send the Crab in first, and flail before anyone follows.
          hint: This turn, demolish C4, flail C5, and bring the bridgelayer up to C5. Next turn, bridge C6 and drive through.
          solution:
            - { type: demolish, unit: avre, hex: C4 }
            - { type: move, unit: crab, hex: C5 }
            - { type: clear, unit: crab, marker: mines }
            - { type: move, unit: bridger, hex: C5 }
            - { type: end }
            - { type: bridge, unit: bridger, hex: C6 }
            - { type: move, unit: tank, hex: C8 }
        wrong: Time is up. The bridgelayer must begin turn 2 next to the trench, so the block and the mines have to go in turn 1.
        after: That is a breach. On Gold Beach, keep each team of Funnies together and in this order.

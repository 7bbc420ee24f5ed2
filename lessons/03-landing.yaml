lesson: h-hour
name: Staging, drift and DD tanks
summary: Put boats offshore, run them in, and allow for the tide.
minutes: 5
scenario:
  turns: 3
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.staging }
  map:
    terrain:
      - "~ ~ ~ ~ ~ ~ ~ ~ ~"
      - " ~ ~ ~ ~ ~ ~ ~ ~ ~"
      - "b b b b b b b b b"
      - " . . . . . . . . ."
      - "w . . . t . . . w"

scenes:
  - scenario:
      units:
        - { id: rifle, type: rifle, name: Riflemen, turn: 2 }
        - { id: dd, type: sherman-dd, name: DD tank, turn: 2 }
        - { id: reserve, type: ost, turn: 3, enter: [E9] }
    steps:
      - say: >-
          The British come in **waves**. A turn before it lands, each wave is **staged**: its boats are put in the sea
          next to the beach. The riflemen are picked already, so **click B3**.
        point: B3
        rule: "8.1"
        do: { type: stage, unit: rifle, hex: B3 }
        slips:
          - { order: { type: stage, unit: dd }, say: "The tank is next. Pick the riflemen in the panel's list first." }
        wrong: Any lit hex is allowed. For now, use the ringed one, B3.
        after: They wait there in a landing craft.
      - say: A **DD tank** needs no boat, because it swims inside a canvas screen. **Click B6** to stage it.
        point: B6
        do: { type: stage, unit: dd, hex: B6 }
        wrong: Boats are safer spread out. Put the tank in B6.
        after: It swims there by itself.
      - say: The wave is in place. Press **End staging phase**.
        do: { type: end }
        until: allied.landing
        wrong: They are well placed. Press End staging phase, in the panel.
        after: The Germans have had their turn, with your boats in view. Now every boat must land.
      - say: >-
          You aim at a beach hex, and a die says where the tide takes you. On **1 or 2** you land as aimed; on **3**, one
          hex west (left); on **4 or 5**, one east; on **6**, two east. **Click C3** to aim the riflemen there.
        point: C3
        rule: "8.6"
        do: { type: land, unit: rifle, hex: C3 }
        dice: [{ face: 5, predict: 6 }]
        slips:
          - { order: { type: land, unit: dd }, say: "Boats may land in any order, but bring the riflemen in first." }
        wrong: That hex is in reach too. Aim at C3 this time.
        after: A 5, so they drifted one hex east. Half of all boats drift east, so aim west of where you want to be.
      - say: A DD tank rolls one die more. Before it drifts, **a 6 sinks it**. **Click C6** to send it in.
        point: C6
        rule: "8.5"
        do: { type: land, unit: dd, hex: C6 }
        dice: [{ face: 2, predict: likeliest }, 1]
        wrong: Aim the tank at C6.
        after: It swam in, and a 1 brought it ashore as aimed.
      - say: >-
          Landing is a unit's whole move, except that a DD tank keeps half its points. That is its reward for the risk.
          **Click the tank, then E5** to dash for the village.
        point: E5
        rule: "8.10"
        do: { type: move, unit: dd, hex: E5 }
        wrong: It can reach the village. Click E5.
        after: The riflemen must wait on the sand until next turn.

  - scenario:
      units:
        - { id: a, type: rifle, name: A Company, turn: 2 }
        - { id: b, type: rifle, name: B Company, turn: 2 }
        - { id: reserve, type: ost, turn: 3, enter: [E9] }
      markers: [{ kind: block, hex: C2 }, { kind: block, hex: C7 }, { kind: block, hex: C8 }]
    steps:
      - say: >-
          These steel obstacles are **blocks**. A boat that drifts on to one is lost with all aboard. So is one unit too
          many, if four boats come ashore in the same hex.
        point: [C2, C7, C8]
        rule: "8.7"
      - say: >-
          Stage both boats, end the phase, and land them safely. Leave nothing to luck, because **the die will be the
          worst that you could roll**. Point at a hex before you click, to see where a boat could end up.
        dice: [worst]
        puzzle:
          goal: [{ unit: a, is: ashore }, { unit: b, is: ashore }]
          slips:
            - when: [{ unit: [a, b], is: eliminated }]
              say: The tide put it on a block. A boat needs one clear hex west of its aim, and two clear to the east.
          hint: Only C4 is safe to aim at, and a boat must wait in a sea hex that touches it.
          solution:
            - { type: stage, unit: a, hex: B3 }
            - { type: stage, unit: b, hex: B4 }
            - { type: end }
            - { type: land, unit: a, hex: C4 }
            - { type: land, unit: b, hex: C4 }
        after: No die could have hurt you. In a game, a red figure on a hex warns of the same risk.

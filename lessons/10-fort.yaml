lesson: h-hour
name: Taking a fort
summary: Fire, assault, and win the ground.
minutes: 5
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  map:
    terrain:
      - "~ ~ ~ ~ ~ ~ ~ ~ ~"
      - " b b b b b b b b b"
      - ". . . . . . . . ."
      - " . . . . . . . . ."
      - "w . . . . . . . t"
  markers: [{ kind: fort, hex: D7, defence: 20, name: The fort }]
  objectives: [{ hex: D7, points: 2, name: The fort }]

scenes:
  - scenario:
      start: { phase: allied.fire }
      units:
        - { id: tank1, type: sherman, name: Sherman 1, hex: C4 }
        - { id: tank2, type: sherman, name: Sherman 2, hex: D3 }
        - { id: commando, type: commando, name: Commandos, hex: C7 }
        - { id: sappers, type: engineer, name: Engineers, hex: C7 }
        - { id: gun, type: 75mm-anti-tank, name: Fort gun, hex: D7 }
        - { id: ost, type: ost, name: Garrison, hex: D7 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
    steps:
      - say: >-
          Everything in a **fort** is one armoured target, with the fort's defence in place of its own. This one has 20.
          Each Sherman has 10 A, and is within half range. What odds do the two get together?
        point: D7
        rule: "6.3"
        choices:
          - {
              text: 1-2,
              reply: "Class A is halved against men in the open. A fort counts as armour, so it is doubled.",
            }
          - { text: 1-1, reply: "That is one tank, or both at long range. Each is doubled here." }
          - { text: 2-1, right: true, reply: "Yes: 40 against 20." }
      - say: "**Click the fort**, see that both tanks are ticked, and press **Fire**."
        point: D7
        do: { type: fire, units: [tank1, tank2], targets: [gun] }
        until: allied.movement
        dice: [4]
        wrong: One tank gets only 1-1. Tick both.
        after: The defenders are dispersed. Any attack on them now takes 1 off its die.
      - say: >-
          Bullets cannot hurt concrete, but men who did not fire may **assault** the hex next to them, in the last phase
          of their turn. They may move first. Yours are in place, so press **End movement phase**.
        point: C7
        rule: "11.2"
        do: { type: end }
        wrong: They are next to the fort already, and together. Press End movement phase.
        after: This is the assault phase. It comes only if someone can reach odds of 1-4.
      - say: >-
          An assault takes 2 off the die, and engineers with infantry from the same hex go one column up. **Click the
          fort**, with both units ticked, and press **Assault**.
        point: D7
        rule: "11.3"
        do: { type: assault, units: [commando, sappers], hex: D7 }
        dice: [{ face: 2, predict: 3 }]
        wrong: They must go in together. Tick both.
        after: Only 7 against 20, but shaken men cannot hold a fort. Fire first, and then assault.
      - say: >-
          Killing is not winning. The black cross marks an **objective**, which is worth points to the British only once a unit
          has entered it. It is turn 2, so **move the commandos in**: they are in the pile in C7.
        point: D7
        rule: "12.1"
        do: { type: move, unit: commando, hex: D7 }
        slips:
          - {
              order: { type: move, unit: sappers },
              say: "Those are the engineers. Click the pile again, or pick the commandos in the panel's list.",
            }
        wrong: Move the commandos from C7 into D7.
        after: It is yours until a German enters it. Objectives make most of the score, and each side's losses the rest.

  - scenario:
      start: { phase: allied.movement }
      units:
        - { id: avre, type: avre, name: AVRE, hex: C3 }
        - { id: tank1, type: sherman, name: Sherman 1, hex: B2 }
        - { id: tank2, type: sherman, name: Sherman 2, hex: D1 }
        - { id: crab, type: crab, name: Crab, hex: C4 }
        - { id: rifle, type: rifle, name: Riflemen, hex: D4 }
        - { id: gun, type: 75mm-anti-tank, name: Fort gun, hex: D7 }
        - { id: ost, type: ost, name: Garrison, hex: D7 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
    steps:
      - say: >-
          **Take the fort's hex by the end of turn 2.** Move into position now. Every die will be a 6, so you need 4-1:
          80 points. The AVRE has 30, but a range of only one hex. Whoever fires cannot move in.
        point: D7
        dice: [6]
        puzzle:
          goal: [{ hex: D7, holder: allied }]
          slips:
            - when: [{ unit: [avre, tank1, tank2, crab], is: fired }, { hex: D7, has: fort }]
              say: That was less than 80. It takes the AVRE next to the fort, and all three tanks within four hexes of it.
          hint: Put the AVRE in C7, both Shermans in row D no further off than D3, and the riflemen in D5. The Crab is near enough.
          solution:
            - { type: move, unit: avre, hex: C7 }
            - { type: move, unit: tank1, hex: C5 }
            - { type: move, unit: tank2, hex: D3 }
            - { type: move, unit: rifle, hex: D5 }
            - { type: end }
            - { type: fire, units: [avre, tank1, tank2, crab], targets: [gun] }
            - { type: move, unit: rifle, hex: D7 }
        wrong: The hex is still German. Destroy the fort with all four tanks, and have the riflemen within two hexes, ready to walk in.
        after: You know enough to play. In a game, the fort shoots back while you close in.

lesson: h-hour
name: Sight and spotting
summary: What blocks a shot, and how to find a hidden gun.
minutes: 4
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.fire }
  map:
    terrain:
      - ". . . . . . . . w"
      - " . . . . . . . . ."
      - ". . . w . . . w w"
      - " . . w w . . . w ."
      - ". . . t . . . . ."

scenes:
  - scenario:
      units:
        - { id: tank, type: firefly, name: Firefly, hex: C2 }
        - { id: panzer, type: panzer-iv, name: Panzer, hex: C6 }
        - { id: stug, type: stug, name: StuG, hex: A6 }
    steps:
      - say: >-
          To fire, a unit needs a **line of sight**: a straight line from the middle of its hex to the middle of the
          target's. Woods, towns and higher ground in between block it. Which German can the Firefly see?
        point: [C2, A6, C6]
        rule: "5.1"
        choices:
          - { text: The Panzer in C6, reply: "The line runs straight through the woods in C4." }
          - {
              text: The StuG in A6,
              right: true,
              reply: "Yes. Sight is the same both ways, so the StuG can see the Firefly too.",
            }
          - { text: Both, reply: "Follow row C from the Firefly to the Panzer. What is in C4?" }
      - say: >-
          You never have to guess. Press the **eye** in the top bar, or S, and click any hex: all that it cannot see goes
          dark. A hill sees over some woods, and fire up at it is halved. Try the tool, and then go on.
        rule: "5.3"
      - say: Only targets in sight get a red ring. **Click the StuG**, and press **Fire**.
        do: { type: fire, units: [tank], targets: [stug] }
        dice: [{ face: 3, predict: likeliest }]
        wrong: Click the StuG in A6, and press Fire.
        after: The Panzer, behind the trees, could neither be hit nor hit back.

  - scenario:
      start: { phase: german.fire }
      units:
        - { id: tank, type: centaur, name: Centaur, hex: B3 }
        - { id: gun, type: 50mm-anti-tank, name: Hidden gun, hex: C8 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
    steps:
      - say: >-
          A unit in woods or a town is **concealed**. You know that the gun is in C8, but your men cannot pick it out, so
          they cannot shoot at it. Watch what happens when it opens fire.
        point: C8
        rule: "5.4"
        watch: [{ type: fire, units: [gun], targets: [tank] }]
        dice: [5]
        after: It missed, and its flash gave it away. It is **spotted** for as long as it stays there and you keep it in sight.
      - say: Now it is a target. **Click the gun**, and press **Fire**. The woods still add 1 to your die.
        point: C8
        rule: "5.4"
        do: { type: fire, units: [tank], targets: [gun] }
        dice: [{ face: 3, predict: 6 }]
        wrong: Click the gun in C8, and press Fire.
        after: A hidden gun should wait for a shot that is worth being seen for.

  - scenario:
      start: { phase: allied.movement }
      units:
        - { id: tank, type: centaur, name: Centaur, hex: D2 }
        - { id: bren, type: bren-carrier, name: Bren carrier, hex: B2 }
        - { id: lorry, type: lorry, name: Truck, hex: A3 }
        - { id: gun, type: 50mm-anti-tank, name: Hidden gun, hex: C8 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
    steps:
      - say: >-
          There is one other way to find a concealed unit: put an **observer next to it**. Any unit will do, except a
          truck, which is unarmed (class C). Then everyone with a line of sight may fire.
        point: C8
        rule: "5.4"
      - say: >-
          This gun will not give itself away. **Move now, end the phase, and eliminate it** in next turn's fire phase.
          The die will be a 5, so only the Centaur hits hard enough.
        point: C8
        until: allied.movement
        dice: [5]
        puzzle:
          goal: [{ unit: gun, is: eliminated }]
          hint: Drive the Bren carrier up to C7, and move the Centaur out from behind the trees, to row B.
          solution:
            - { type: move, unit: bren, hex: C7 }
            - { type: move, unit: tank, hex: B3 }
            - { type: end }
            - { type: fire, units: [tank], targets: [gun] }
        wrong: The gun is still there. It takes an observer next to it, not the truck, and a clear line from the Centaur.
        after: Someone must go close. In a real game, send whoever you can best afford to lose.

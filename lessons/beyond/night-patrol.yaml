lesson: h-hour
name: A night patrol
summary: Creep up in the dark, find the enemy, and get the news home by dawn.
minutes: 4

scenes:
  - scenario:
      turns: 1
      unitTypes:
        - ../../units/british.csv
        - ../../units/german.csv
        - {
            id: patrol,
            name: Patrol,
            side: allied,
            kind: infantry,
            attack: 0,
            class: C,
            range: 0,
            defence: 3,
            move: 4,
            abilities: [patrol],
            picture: patrol,
          }
      options: { navalPoints: 0 }
      modules: { fog: {}, recon: { minutes: 50 } }
      map:
        terrain:
          - ". . . . . w . . . . . . ."
          - " . . . . . . . . . . . . ."
          - ". . . . . . . . . . . w ."
          - " . . . . . . . . . . . w ."
          - ". . w . . . . . w . . . ."
      formations:
        - { id: red, name: Red patrol, colour: "#c2453a" }
        - { id: blue, name: Blue patrol, colour: "#3f6fa8" }
      units:
        - { id: red, type: patrol, name: Red patrol, formation: red, enter: [C1] }
        - { id: blue, type: patrol, name: Blue patrol, formation: blue, enter: [C1] }
        - { id: company, type: rifle, name: A Coy, enter: [C1] }
        - { id: gun, type: 75mm-anti-tank, name: Pak, hex: C12 }
    steps:
      - say: >-
          It is night, and sight reaches three hexes. Your patrols share one clock, and each move or try takes **five
          minutes**. Send Red patrol out to C4.
        point: C4
        rule: "15.2"
        do: { type: move, unit: red, hex: C4 }
        dice: [2, 5]
        wrong: Red patrol is picked. Choose C4.
        after: >-
          After every move the sentries roll two dice, and have a shot on two 5s or 6s. They roll even if none is near,
          so the dice tell you nothing.
      - say: Red goes on towards the wood in C12, and Blue follows a little way.
        point: C12
        watch:
          - { type: move, unit: red, hex: C8 }
          - { type: move, unit: red, hex: C10 }
          - { type: move, unit: blue, hex: C4 }
          - { type: move, unit: blue, hex: C5 }
        dice: [3, 1, 6, 2, 4, 4, 1, 5]
      - say: Pick Red patrol, press **Spot**, and choose the wood. It needs a 6, or 4 to 6 from its fifth try.
        point: C12
        rule: "15.3"
        do: { type: spot, unit: red, hex: [C12, D12] }
        dice: [6]
        wrong: Pick Red patrol, press Spot on its card, and choose C12.
        after: The red chip says that someone is there. You learn who only if the news gets home.
      - say: Now press **Register a target**, and choose the same hex. By day your guns could fire on it at once.
        point: C12
        rule: "15.8"
        do: { type: register, unit: red, hex: C12 }
        dice: [{ face: 5, predict: 5 }, 6, 2, 5]
        wrong: Pick Red patrol, press Register a target, and choose C12.
        after: A first try needs a 6. A failure gives the sentries three dice, but they need all three to show 5 or 6.
      - say: Each try at a hex makes the next easier. **Try again**.
        point: C12
        rule: "15.8"
        do: { type: register, unit: red, hex: C12 }
        dice: [5]
        wrong: Register C12 once more with Red patrol.
        after: The second try needs only a 5. But look at the clock.
      - say: >-
          Red has stayed too long. **Ten minutes are left**, and it is fifteen from home. Patrols that are next to each
          other share their sightings. Get the news of C12 to C1 by dawn.
        point: [C1, C12]
        rule: "15.4"
        until: german.fire
        dice: [1]
        puzzle:
          goal: [{ unit: gun, is: sighted }]
          hint: Move Red to C6, next to Blue. Then move Blue to C1.
          solution:
            - { type: move, unit: red, hex: C6 }
            - { type: move, unit: blue, hex: C1 }
        wrong: Dawn came, and no patrol with a chip on C12 was home.
        after: >-
          The chip was an anti-tank gun. Red was lost, and its registration with it, because those are never shared. In
          the real thing, turn for home sooner.

lesson: h-hour
name: The bag
summary: Act a token at a time, take cover, rally, and beat the timer.
minutes: 4
scenario:
  turns: 1
  sides: { allied: American }
  unitTypes: [../../units/hedgerow.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.fire }

scenes:
  - scenario:
      modules:
        bag: { batteries: [{ id: mortars, name: Mortars, side: allied, kind: mortars, attack: 12, rounds: 2 }] }
      map:
        terrain:
          - ". . . . . . . ."
          - " . . . . . . . ."
          - ". . . . . . . ."
          - " . . . . . . . ."
          - "w . . . . . . ."
      units:
        - { id: first, type: us-rifle, name: 1st Platoon, hex: B2 }
        - { id: second, type: us-rifle, name: 2nd Platoon, hex: D4 }
        - { id: captain, type: us-captain, name: Captain, hex: D2 }
        - { id: zug, type: para, name: Paratroops, hex: B6 }
        - { id: mg, type: mg-42, name: MG 42, hex: D7 }
    steps:
      - say: >-
          There are no turns here. Every piece has a **token in the bag**, shown at the top. Each token drawn lets its
          side use any one piece that has yet to act, and the black timer ends the round.
        rule: "16.1"
      - say: >-
          The first token is yours. A dashed ring marks a hex from which a unit could still shoot. Move 1st Platoon to
          B4.
        point: B4
        rule: "16.4"
        do: { type: move, unit: first, hex: B4 }
        wrong: Pick 1st Platoon in B2, and move it to B4.
      - say: It has spent no more than two thirds of its move, so it may **fire, at +1**. Fire at the paratroops.
        point: B6
        rule: "16.4"
        do: { type: fire, units: [first], targets: [zug] }
        dice: [2]
        wrong: With 1st Platoon picked, choose the paratroops in B6, and press Fire.
        after: They are dispersed. Here that does not stop them, but they fire at +1 and move half as far.
      - say: The next token is German, and the machine gun opens up on 2nd Platoon.
        point: [D7, D4]
        draws: [german]
        watch: [{ type: fire, units: [mg], targets: [second] }]
      - say: >-
          Men who have yet to act may get down. That **halves all fire** at them for the round, and costs their
          activation. Compare the chances in the panel, and press **Take cover**.
        rule: "16.7"
        do: { type: cover }
        dice: [4]
        wrong: On a 4, standing fast would see them dispersed. Press Take cover.
        after: A miss, at the halved odds. But their token has left the bag.
      - say: >-
          Your token again. A commander **rallies** units within three hexes, or gets them up from cover, and that takes
          no token. Pick the captain, and rally 2nd Platoon.
        point: D2
        rule: "16.8"
        do: { type: rally, unit: second, by: captain }
        wrong: Pick the captain in D2, and press Rally 2nd Platoon on his card.
        after: They are up, and their token is back. He may do that twice a round, or once if he acts.
      - say: The token is still yours. Press **Mortars**, and fire them on the paratroops.
        point: B6
        rule: "16.10"
        do: { type: barrage, battery: mortars, hex: B6 }
        dice: [2]
        wrong: Press Mortars at the foot of the panel, choose B6, and confirm.
        after: A second hit finished them. Shots are counted, and mortars get one more every second round.

  - scenario:
      modules: { bag: {}, bocage: {} }
      map:
        terrain:
          - ". . . . . . . . ."
          - " . . . . . . . . ."
          - ". . . . t . . . ."
          - " . . . . . . . . ."
          - ". . . . . . . . w"
        wire: [A3-A4 A4-B3 B3-B4 B3-C4 C3-C4 C4-D3 D3-D4 D3-E4 E3-E4]
      units:
        - { id: first, type: us-rifle, name: 1st Platoon, hex: C2, dispersed: true }
        - { id: tanks, type: us-shermans, name: Shermans, hex: C3 }
        - { id: captain, type: us-captain, name: Captain, hex: D1 }
        - { id: zug, type: para, name: Paratroops, hex: E9 }
    steps:
      - say: >-
          You will draw **two tokens**, and then the timer. Get 1st Platoon into the hamlet in C5. It is dispersed, and
          only tanks cross wire.
        point: C5
        rule: "16.2"
        draws: [allied, allied, timer]
        puzzle:
          goal: [{ unit: first, hex: C5 }]
          hint: The captain's rally takes no token. Use the first on the Shermans, to flatten the wire towards C4.
          solution:
            - { type: rally, unit: first, by: captain }
            - { type: move, unit: tanks, hex: C4 }
            - { type: end }
            - { type: move, unit: first, hex: C5 }
        wrong: The timer ended the round first. Each token must count.
        after: In a real game nobody knows when the timer will come, so do first what matters most.
